package history

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/uokit/uokit/gen/internal/model"
	"github.com/uokit/uokit/serial"
)

// tablesFile lists the tables that a package opens. Each has a line, which can be deleted by itself.
const tablesFile = "tables.jsonl"

// checkTables reports a table whose rows a unit would no longer find or read.
// It returns the path and the content of the list, which is nil if it is empty.
func checkTables(u *model.Unit, problems *model.Problems) (path string, content []byte, err error) {
	path = filepath.Join(u.SchemaDir, tablesFile)
	data, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", nil, err
	}
	for _, side := range sides(bytes.TrimPrefix(data, []byte("\uFEFF"))) {
		for lines := json.NewDecoder(bytes.NewReader(side)); ; {
			var was model.Table
			if err := lines.Decode(&was); err != nil {
				if !errors.Is(err, io.EOF) {
					problems.Add(model.FileStart(path), "not a list of tables: %v; undo the edit", err)
				}
				break
			}
			checkTable(u, was, path, problems)
		}
	}
	tables := slices.SortedStableFunc(slices.Values(u.Tables), func(a, b model.Table) int { return strings.Compare(a.Name, b.Name) })
	for i, t := range tables {
		if i == 0 || t.Name != tables[i-1].Name {
			content = append(append(content, compact(t)...), '\n')
		} else {
			checkTable(u, tables[i-1], path, problems)
		}
	}
	return path, content, nil
}

func checkTable(u *model.Unit, was model.Table, path string, problems *model.Problems) {
	name, retired := u.Retired[was.Name]
	if !retired {
		name = was.Name
	}
	found := false
	for _, now := range u.Tables {
		if now.Name != name {
			continue
		}
		found = true
		const cure = "; open a table of another name, move the rows there in Start, and discard this one once they have moved"
		saved, opened := serial.Field{Number: 1, Name: "key", Type: was.Key, Enum: was.Enum}, serial.Field{Number: 1, Name: "key", Type: now.Key, Enum: now.Enum}
		renamed := func(r *model.Record) bool { return r.Name == now.Value && slices.Contains(r.Schema.Aliases, was.Value) }
		switch moves := moved(&saved, &opened); {
		case was.Key != now.Key && valueFit(saved, opened, false) == incompatible:
			problems.Add(now.Pos, "the table %s has keys of type %s, and is opened with %s"+cure, was.Name, was.Key, now.Key)
		case len(moves) > 0:
			problems.Add(now.Pos, "the keys of the table %s are saved as numbers, and the value of %s has changed; give each constant the value that it had, and new ones the next", was.Name, strings.Join(moves, ", "))
		case was.Value != now.Value && was.Value != "" && now.Value != "" && !slices.ContainsFunc(u.Records, renamed):
			problems.Add(now.Pos, "the table %s holds %s, and is opened for %s"+cure, was.Name, was.Value, now.Value)
		}
	}
	if !found && !retired {
		problems.Add(model.FileStart(path), "the table %s is no longer opened, so its rows would be lost to the code; call Setup.RenameTable or Setup.DiscardTable, or if other code opens it delete its line here", was.Name)
	}
}

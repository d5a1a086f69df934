// Package history compares saved types with their committed schema files. It
// numbers their fields, finds how each old version reaches the current one, and
// refuses any change that would lose or misread saved data.
package history

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/uokit/uokit/gen/internal/model"
	"github.com/uokit/uokit/serial"
)

// A file is a committed schema.
type file struct {
	path   string
	schema serial.Schema
	merge
}

var isSchema = regexp.MustCompile(`\.v[0-9]+\.json$`)

// fileName returns the name of a schema's file.
func fileName(s *serial.Schema) string { return fmt.Sprintf("%s.v%d.json", s.Name, s.Version) }

// readDir returns the schemas in a folder, oldest first. It leaves alone any
// file that is not named like one.
func readDir(dir string, problems *model.Problems) ([]file, error) {
	if info, err := os.Stat(dir); errors.Is(err, fs.ErrNotExist) || err == nil && !info.IsDir() {
		return nil, nil
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var files []file
	for _, entry := range entries {
		if !isSchema.MatchString(entry.Name()) {
			continue
		}
		f := file{path: filepath.Join(dir, entry.Name())}
		data, err := os.ReadFile(f.path)
		if err != nil {
			return nil, err
		}
		if pos, err := f.parse(data); err != nil {
			problems.Add(pos, "%v", err)
		}
		files = append(files, f)
	}
	slices.SortStableFunc(files, func(a, b file) int { return a.schema.Version - b.schema.Version })
	return files, nil
}

// parse reads the schema, and unites the two of a merge that git could not finish.
func (f *file) parse(data []byte) (pos token.Position, err error) {
	pos = model.FileStart(f.path)
	for i, text := range sides(data) {
		var side serial.Schema
		if err := side.UnmarshalBinary(text); err != nil {
			if syntax, ok := errors.AsType[*json.SyntaxError](err); ok && len(text) == len(data) {
				pos.Line += bytes.Count(data[:min(int(syntax.Offset), len(data))], []byte("\n"))
			}
			return pos, fmt.Errorf("%w; undo the edit, or in a merge bring back the conflict (git checkout --merge), which the generator resolves", err)
		}
		if fileName(&side) != filepath.Base(f.path) {
			return pos, fmt.Errorf("the file holds the schema of %s v%d; name it %s", side.Name, side.Version, fileName(&side))
		}
		if i > 0 {
			side, err = f.schemas(f.schema, side)
		}
		f.schema = side
	}
	return pos, err
}

// format returns the content of a schema's file: JSON with a field to a line.
func format(s *serial.Schema) []byte {
	head := *s
	head.Fields = nil
	b := bytes.TrimSuffix(compact(head), []byte("null}"))
	return append(appendFields(b, s.Fields, ""), "}\n"...)
}

func appendFields(b []byte, fields []serial.Field, indent string) []byte {
	b = append(b, '[')
	for i, f := range fields {
		if i > 0 {
			b = append(b, ',')
		}
		inner := f.Fields
		f.Fields = nil
		b = fmt.Appendf(b, "\n%s  %s", indent, compact(f))
		if len(inner) > 0 {
			b = append(b[:len(b)-1], `, "fields": `...)
			b = append(appendFields(b, inner, indent+"  "), '}')
		}
	}
	return fmt.Appendf(b, "\n%s]", indent)
}

// compact returns JSON on one line, with a space after each colon and comma.
func compact(v any) []byte {
	b, _ := json.MarshalIndent(v, "", "") // schemas hold only strings, numbers and bools
	return bytes.ReplaceAll(bytes.ReplaceAll(b, []byte(",\n"), []byte(", ")), []byte("\n"), nil)
}

// Package generate runs the generator's stages, and writes or checks the result.
package generate

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/uokit/uokit/gen/internal/emit"
	"github.com/uokit/uokit/gen/internal/history"
	"github.com/uokit/uokit/gen/internal/model"
	"github.com/uokit/uokit/gen/internal/source"
)

// Run brings the generated code and schemas of the matching packages up to
// date. With check it changes nothing, and fails if they are not. The error has
// a line for each problem. While there is any, no file is written.
func Run(dir string, patterns []string, check bool) error {
	var problems model.Problems
	files, err := plan(dir, patterns, &problems)
	if err != nil {
		return err
	}
	if len(problems) > 0 {
		return report(dir, problems)
	}
	var obsolete []string
	for _, path := range slices.Sorted(maps.Keys(files)) {
		want := files[path]
		have, err := os.ReadFile(path)
		switch missing := errors.Is(err, fs.ErrNotExist); {
		case err != nil && !missing:
			return err
		case bytes.Equal(normalize(have), want):
		case check:
			problems.Add(model.FileStart(path), "the file is %s; run go generate", staleness(missing, want == nil))
		case want == nil:
			obsolete = append(obsolete, path)
		default:
			if err := write(path, want); err != nil {
				return err
			}
		}
	}
	for _, path := range obsolete { // only now, so that a renamed schema is never absent
		if err := os.Remove(path); err != nil {
			return err
		}
	}
	return report(dir, problems)
}

func staleness(missing, obsolete bool) string {
	switch {
	case missing:
		return "missing"
	case obsolete:
		return "no longer needed"
	}
	return "out of date"
}

// plan returns the content that each file should have: nil if it should go.
func plan(dir string, patterns []string, problems *model.Problems) (map[string][]byte, error) {
	units, err := source.Load(dir, patterns, problems)
	if err != nil || len(*problems) > 0 {
		return nil, err
	}
	files, err := history.Resolve(units, problems)
	if err != nil || len(*problems) > 0 {
		return nil, err
	}
	for _, u := range units {
		old, err := os.ReadFile(u.Output)
		switch ours := err == nil && source.IsOutput(old); {
		case len(u.Records) == 0:
			if ours {
				files[u.Output] = nil
			}
			continue
		case len(old) > 0 && !ours:
			problems.Add(model.FileStart(u.Output), "the generator needs this file's name, and did not write the file; rename it")
		}
		before := len(*problems)
		if files[u.Output], err = emit.File(u, problems); err != nil {
			return nil, err
		}
		if len(*problems) == before {
			u.Check(files[u.Output], problems)
		}
	}
	return files, nil
}

// normalize undoes what git or an editor on Windows may do to a text file.
func normalize(text []byte) []byte {
	return bytes.ReplaceAll(bytes.TrimPrefix(text, []byte("\uFEFF")), []byte("\r\n"), []byte("\n"))
}

// write replaces a file in one step, so that nothing ever reads half of it.
func write(path string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	temporary := path + ".tmp"
	err := os.WriteFile(temporary, content, 0o666)
	if err == nil {
		err = os.Rename(temporary, path)
	}
	if err != nil {
		_ = os.Remove(temporary) // the first error says more
	}
	return err
}

func report(dir string, problems model.Problems) error {
	if len(problems) == 0 {
		return nil
	}
	slices.SortStableFunc(problems, func(a, b model.Problem) int {
		return cmp.Or(cmp.Compare(a.Pos.Filename, b.Pos.Filename), a.Pos.Line-b.Pos.Line)
	})
	base, _ := filepath.Abs(dir)
	var lines []string
	for _, p := range problems {
		name := p.Pos.Filename
		if short, err := filepath.Rel(base, name); err == nil && filepath.IsLocal(short) {
			name = short
		}
		if line := fmt.Sprintf("%s:%d: %s", name, p.Pos.Line, p.Text); !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	return errors.New(strings.Join(lines, "\n"))
}

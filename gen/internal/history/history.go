package history

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/uokit/uokit/gen/internal/model"
	"github.com/uokit/uokit/serial"
)

// Resolve fills in the field numbers, older versions and schemas of the units'
// records. It returns what each file of their schema folders is to hold: nil if it should go.
func Resolve(units []*model.Unit, problems *model.Problems) (map[string][]byte, error) {
	byDir := map[string][]*model.Unit{}
	for _, u := range units {
		byDir[u.SchemaDir] = append(byDir[u.SchemaDir], u)
	}
	contents, strays := map[string][]byte{}, &strays{byRoot: map[string]map[string][]string{}}
	for dir, units := range byDir {
		if err := resolveDir(dir, units, strays, contents, problems); err != nil {
			return nil, err
		}
	}
	return contents, nil
}

func resolveDir(dir string, units []*model.Unit, strays *strays, contents map[string][]byte, problems *model.Problems) error {
	before, unreadable := len(*problems), problems
	units = slices.DeleteFunc(units, func(u *model.Unit) bool { return len(u.Records) == 0 })
	if len(units) == 0 {
		unreadable = new(model.Problems) // the folder may be anyone's
	}
	files, err := readDir(dir, unreadable)
	if err != nil {
		return err
	}
	owners := claim(units, problems)
	if len(*problems) > before {
		return nil
	}
	stored := map[*model.Record][]file{}
	for _, f := range files {
		if owner := owners[f.schema.Name]; owner != nil {
			stored[owner], contents[f.path] = append(stored[owner], f), nil
		} else if f.schema.Name != "" {
			problems.Add(model.FileStart(f.path), "no type here is marked %s any more; if it was renamed add was=%[1]s to its marker, if it has moved move this file too, and if it is gone delete this file", f.schema.Name)
		}
	}
	for _, u := range units {
		output, err := os.ReadFile(u.Output)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		for _, record := range u.Records {
			r := resolver{record: record, unit: u, output: output, dir: filepath.Base(dir), problems: problems}
			if err := r.checkLost(stored[record], strays); err != nil {
				return err
			}
			r.resolve(stored[record])
			for _, schema := range append([]serial.Schema{record.Schema}, record.Schema.Older...) {
				contents[filepath.Join(dir, fileName(&schema))] = format(&schema)
			}
		}
		if len(*problems) == before {
			reportStrayMigrations(u, problems)
		}
		if !u.Test {
			path, content, err := checkTables(u, problems)
			if err != nil {
				return err
			}
			contents[path] = content
		}
	}
	return nil
}

// reportStrayMigrations finds those that are misspelt, or whose version was not raised.
func reportStrayMigrations(u *model.Unit, problems *model.Problems) {
	stray := maps.Clone(u.Migrations)
	for _, record := range u.Records {
		for _, v := range record.Older {
			delete(stray, v.Migration)
		}
	}
	for name, m := range stray {
		problems.Add(m.Pos, "%s is not the migration from an older version of any saved type, so it would never run; raise the type's version, correct the name, or remove it", name)
	}
}

// claim returns the record that goes by each name.
func claim(units []*model.Unit, problems *model.Problems) map[string]*model.Record {
	owners := map[string]*model.Record{}
	for _, u := range units {
		for _, record := range u.Records {
			for _, name := range append([]string{record.Name}, record.Aliases...) {
				if other := owners[name]; other != nil {
					problems.Add(record.Pos, "the name %s is already used by %s; give each saved type a name of its own", name, other.Struct().Name)
				}
				owners[name] = record
			}
		}
	}
	return owners
}

// A resolver works on one record.
type resolver struct {
	record   *model.Record
	unit     *model.Unit
	output   []byte // as it was last generated
	dir      string
	problems *model.Problems

	raised    bool        // the version has no file yet
	rivals    []string    // see merge
	spent     []string    // the paths of the fields that had been dropped before
	unhandled [][2]string // constants that a migration must look for: the saved name, and the generated one
}

func (r *resolver) resolve(files []file) {
	rec := r.record
	if !r.checkVersions(files) {
		return
	}
	var latest file
	var all [][]serial.Field
	rec.Schema = serial.Schema{Name: rec.Name, Version: rec.Version, Aliases: rec.Aliases}
	for _, f := range files {
		latest, all = f, append(all, f.schema.Fields)
		rec.Schema.Aliases = slices.Concat(rec.Schema.Aliases, f.schema.Aliases)
		if r.raised = f.schema.Version < rec.Version; r.raised {
			rec.Schema.Older = append(rec.Schema.Older, serial.Schema{Name: rec.Name, Version: f.schema.Version, Migration: f.schema.Migration, Fields: f.schema.Fields})
		} else {
			rec.Schema.Migration = f.schema.Migration
		}
		if f.converts && rec.Struct().Role != model.Part {
			r.problems.Add(model.FileStart(f.path), "two branches have used the same numbers for different things, and a bare record does not tell which it is of; keep the side of the conflict that has stored records without serial.Marshal, or else either, and generate again")
		}
	}
	before := len(*r.problems)
	r.rivals, r.spent = latest.rivals, droppedPaths(latest.schema.Fields, "")
	rec.Schema.Aliases = others(rec.Schema.Aliases, rec.Name)
	rec.Schema.Fields = r.number(rec.Struct(), latest.schema.Fields, all, "")

	dropped := droppedPaths(rec.Schema.Fields, "")
	for _, path := range rec.Drops {
		if !slices.Contains(dropped, path) {
			r.problems.Add(rec.Pos, "drop=%s names no saved field that was removed or retyped; correct it or remove it", path)
		}
	}
	if _, err := rec.Schema.MarshalBinary(); err != nil {
		r.problems.Add(rec.Pos, "%v; use smaller arrays, or fewer levels of nesting", err)
	}
	if len(*r.problems) == before {
		r.chain()
	}
}

func (r *resolver) checkVersions(files []file) bool {
	rec := r.record
	missing := func(version int) bool {
		name := fileName(&serial.Schema{Name: rec.Name, Version: version})
		r.problems.Add(rec.Pos, "%s/%s is missing; restore it from version control, or if that version never existed mark the type v%d", r.dir, name, version)
		return false
	}
	last := 0
	for i, f := range files {
		switch version := f.schema.Version; {
		case version == last:
			r.problems.Add(model.FileStart(f.path), "%s describes the same version of %s; delete the one that was never released", filepath.Base(files[i-1].path), rec.Name)
			return false
		case version > rec.Version:
			r.problems.Add(rec.Pos, "%s is marked v%d, but %s/%s exists; mark it v%d, or delete that file if no save was made with it",
				rec.Name, rec.Version, r.dir, filepath.Base(f.path), version)
			return false
		case i > 0 && version > last+1:
			return missing(last + 1)
		}
		last = f.schema.Version
	}
	return rec.Version <= last+1 || missing(last+1)
}

// others returns names in order, once each, and without name itself.
func others(names []string, name string) []string {
	names = slices.Compact(slices.Sorted(slices.Values(names)))
	if names = slices.DeleteFunc(names, func(n string) bool { return n == name }); len(names) == 0 {
		return nil
	}
	return names
}

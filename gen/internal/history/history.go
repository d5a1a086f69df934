package history

import (
	"go/types"
	"maps"
	"path/filepath"
	"slices"

	"github.com/uokit/uokit/gen/internal/model"
	"github.com/uokit/uokit/serial"
)

// Resolve fills in the field numbers, older versions and schemas of the units'
// records. It returns the paths of the schema files that it read.
func Resolve(units []*model.Unit, problems *model.Problems) (paths []string, err error) {
	byDir := map[string][]*model.Unit{}
	for _, u := range units {
		byDir[u.SchemaDir] = append(byDir[u.SchemaDir], u)
	}
	for dir, units := range byDir {
		if !slices.ContainsFunc(units, func(u *model.Unit) bool { return len(u.Records) > 0 }) {
			continue // the folder may be anyone's
		}
		before := len(*problems)
		files, err := readDir(dir, problems)
		if err != nil {
			return nil, err
		}
		owners := claim(units, problems)
		if len(*problems) > before {
			continue
		}
		stored := map[*model.Record][]file{}
		for _, f := range files {
			owner := owners[f.schema.Name]
			if owner == nil {
				problems.Add(model.FileStart(f.path), "no type is marked %s any more; if it was renamed add was=%[1]s to its marker, and if it is gone delete this file", f.schema.Name)
			}
			stored[owner] = append(stored[owner], f)
			paths = append(paths, f.path)
		}
		for _, u := range units {
			for _, record := range u.Records {
				r := resolver{record: record, pkg: u.Package, dir: filepath.Base(dir), problems: problems}
				r.resolve(stored[record])
			}
			if len(*problems) == before && len(u.Records) > 0 {
				reportStrayMigrations(u, problems)
			}
		}
	}
	return paths, nil
}

// reportStrayMigrations finds those that are misspelt, or whose version was not raised.
func reportStrayMigrations(u *model.Unit, problems *model.Problems) {
	stray := maps.Clone(u.Migrations)
	for _, record := range u.Records {
		for _, v := range record.Older {
			delete(stray, v.Migration)
		}
	}
	for name, pos := range stray {
		problems.Add(pos, "%s is not the migration from an older version of any saved type, so it would never run; raise the type's version, correct the name, or remove it", name)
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
	pkg      *types.Package
	dir      string
	problems *model.Problems

	losses  []loss
	dropped []string // the paths of the schema's dropped fields
}

func (r *resolver) resolve(files []file) {
	rec := r.record
	if !r.checkVersions(files) {
		return
	}
	var older []serial.Schema
	var latest []serial.Field
	aliases, highest := rec.Aliases, 0
	for _, f := range files {
		aliases = slices.Concat(aliases, f.schema.Aliases)
		latest, highest = f.schema.Fields, max(highest, highestNumber(f.schema.Fields))
		if f.schema.Version < rec.Version {
			older = append(older, serial.Schema{Name: rec.Name, Version: f.schema.Version, Fields: f.schema.Fields})
		}
	}
	fields := r.number(rec.Struct(), latest, highest, "")
	rec.Schema = serial.Schema{Name: rec.Name, Version: rec.Version, Aliases: others(aliases, rec.Name), Fields: fields, Older: older}

	before := len(*r.problems)
	for _, path := range rec.Drops {
		if !slices.Contains(r.dropped, path) {
			r.problems.Add(rec.Pos, "drop=%s names no saved field that was removed or retyped; correct it or remove it", path)
		}
	}
	if len(files) > len(older) { // the version has not been raised
		for _, l := range r.losses {
			r.reportLoss(l)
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
		name := FileName(&serial.Schema{Name: rec.Name, Version: version})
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
	return slices.DeleteFunc(names, func(n string) bool { return n == name })
}

func highestNumber(fields []serial.Field) int {
	if len(fields) == 0 {
		return 0
	}
	return fields[len(fields)-1].Number
}

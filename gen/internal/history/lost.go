package history

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/uokit/uokit/gen/internal/model"
	"github.com/uokit/uokit/serial"
)

// checkLost reports a schema file that a record seems to have had. Without it
// the fields would be numbered anew, and could read each other's values.
func (r *resolver) checkLost(files []file, strays *strays) error {
	rec := r.record
	name := fileName(&serial.Schema{Name: rec.Name, Version: rec.Version})
	if len(files) == 0 && !r.unit.Test {
		path, err := strays.find(r.unit.SchemaDir, append([]string{rec.Name}, rec.Aliases...))
		if path != "" {
			r.problems.Add(rec.Pos, "%s has no schema file here, and %s has no type; move that file and its other versions to this package's folder %s", rec.Name, path, r.dir)
		}
		if path != "" || err != nil {
			return err
		}
	}
	// A part is read by the schema in its save, so its file may be deleted to rework a version.
	if rec.Struct().Role == model.Part || len(files) > 0 && files[len(files)-1].schema.Version == rec.Version {
		return nil
	}
	for _, was := range append([]string{rec.Name}, rec.Aliases...) {
		if regexp.MustCompile(fmt.Sprintf(`Name:\s+%s,\s+Version:\s+%d,`, regexp.QuoteMeta(`"`+was+`"`), rec.Version)).Match(r.output) {
			r.problems.Add(rec.Pos, "%s/%s is missing, and records made with it could be misread; restore it from version control, or if none was ever stored delete %s too",
				r.dir, name, filepath.Base(r.unit.Output))
		}
	}
	return nil
}

// strays finds schema files that a type has left behind in another package of its module.
type strays struct {
	byRoot map[string]map[string][]string // from a module's folder and a saved name to files
}

// find returns the path, within the module, of a file for one of the names that no marker beside it claims.
func (s *strays) find(schemaDir string, names []string) (string, error) {
	root := filepath.Dir(schemaDir)
	for !exists(filepath.Join(root, "go.mod")) && filepath.Dir(root) != root {
		root = filepath.Dir(root)
	}
	if s.byRoot[root] == nil && exists(filepath.Join(root, "go.mod")) {
		if err := s.search(root); err != nil {
			return "", err
		}
	}
	for _, name := range names {
		for _, path := range s.byRoot[root][name] {
			sources, _ := filepath.Glob(filepath.Join(filepath.Dir(filepath.Dir(path)), "*.go"))
			claims := regexp.MustCompile(`//uokit:saved +` + regexp.QuoteMeta(name) + ` `)
			if !slices.ContainsFunc(sources, func(source string) bool { text, _ := os.ReadFile(source); return claims.Match(text) }) {
				short, err := filepath.Rel(root, path)
				return filepath.ToSlash(short), err
			}
		}
	}
	return "", nil
}

func (s *strays) search(root string) error {
	found := map[string][]string{}
	s.byRoot[root] = found
	return filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case errors.Is(err, fs.ErrPermission), errors.Is(err, fs.ErrNotExist):
			return nil // such a folder holds no package that is built
		case err != nil:
			return err
		case entry.IsDir() && path != root:
			name := entry.Name()
			if strings.ContainsAny(name[:1], "._") || name == "testdata" || name == "vendor" || exists(filepath.Join(path, "go.mod")) {
				return filepath.SkipDir
			}
		case filepath.Base(filepath.Dir(path)) == "schemas" && isSchema.MatchString(path):
			name := isSchema.ReplaceAllString(entry.Name(), "")
			found[name] = append(found[name], path)
		}
		return nil
	})
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

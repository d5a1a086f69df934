package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/mod/module"
)

// A request is what the command line asks for.
type request struct{ dir, module, uokit string }

func (r request) create(ctx context.Context, progress io.Writer) (err error) {
	dir, err := filepath.Abs(r.dir)
	if err != nil {
		return err
	}
	path := cmp.Or(r.module, filepath.Base(dir))
	if err := checkPath(ctx, path); err != nil {
		return fmt.Errorf("%w; give another module path with -module", err)
	}
	from, err := findOrigin(ctx, r.uokit)
	if err != nil {
		return err
	}
	draft, err := newDraft(dir)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, draft.finish(err == nil)) }()

	tool := goTool{draft.path, progress}
	if err := from.writeModule(ctx, tool, path); err != nil {
		return err
	}
	if err := copySample(filepath.Join(from.dir, filepath.FromSlash(sample)), draft.path, path); err != nil {
		return err
	}
	for _, step := range []string{"mod tidy", "generate ./..."} {
		_, _ = fmt.Fprintln(progress, "go "+step)
		if _, err := tool.run(ctx, strings.Fields(step)...); err != nil {
			return err
		}
	}
	return nil
}

// checkPath refuses a module path that the go command would, now or later.
func checkPath(ctx context.Context, path string) error {
	if err := module.CheckImportPath(path); err != nil {
		return err
	}
	if _, _, ok := module.SplitPathVersion(path); !ok {
		return fmt.Errorf("%q ends in a version that no module may have", path)
	}
	root, err := goTool{}.run(ctx, "env", "GOROOT")
	if err != nil {
		return err
	}
	elements := strings.Split(path, "/")
	_, notStandard := os.Stat(filepath.Join(root, "src", filepath.FromSlash(path)))
	switch {
	case notStandard == nil || slices.Contains(strings.Fields("all std cmd tool work main toolchain C"), elements[0]):
		return fmt.Errorf("%q is a name of Go's own", path)
	case strings.HasPrefix(path+"/", uokit+"/"):
		return fmt.Errorf("%q is within uokit", path)
	case slices.Contains(elements, "vendor"):
		return fmt.Errorf("%q has the element vendor, which cannot be imported", path)
	}
	return nil
}

func (r request) nextSteps(ctx context.Context) string {
	dir := r.dir
	if strings.ContainsAny(dir, " '&;()") {
		dir = `"` + dir + `"`
	}
	steps := "  cd " + dir + "\n"
	if workspace, err := (goTool{dir: r.dir}).workspace(ctx); err == nil && workspace != "" {
		steps += "  go work use .   # since the folder is under " + strconv.Quote(workspace) + "\n"
	}
	return "The shard is ready. Next:\n\n" + steps + `  go test ./...
  go run .

Then point a client at 127.0.0.1:2593, and log in with any new name and password.
README.md tells the rest.
`
}

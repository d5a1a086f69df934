package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"

	"golang.org/x/mod/modfile"
)

const uokit = "github.com/uokit/uokit"

// An origin is the uokit that the new shard builds on.
type origin struct {
	version string // empty for a clone
	dir     string // of its files; for a version, empty until it is fetched
}

func findOrigin(ctx context.Context, given string) (*origin, error) {
	if given != "" {
		// A branch may have a slash in its name, but no version begins as a path does.
		if _, err := os.Stat(filepath.Join(given, "go.mod")); err == nil || modfile.IsDirectoryPath(given) {
			return clone(given)
		}
		return &origin{version: given}, nil
	}
	// A build in a clone can have a version too, but only a fetched module has a checksum.
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Path == uokit && info.Main.Sum != "" {
		return &origin{version: info.Main.Version}, nil
	}
	found, err := goTool{}.run(ctx, "list", "-m", "-f", "{{if or .Main .Replace}}{{.Dir}}{{end}}", uokit)
	if err != nil || found == "" {
		return nil, errors.New("which uokit? Run this in a clone of it, or give -uokit a version or a clone's folder")
	}
	return clone(found)
}

func clone(dir string) (*origin, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	text, err := os.ReadFile(filepath.Join(dir, "go.mod"))
	if err != nil || modfile.ModulePath(text) != uokit {
		return nil, errors.Join(fmt.Errorf("%s is not a clone of %s", dir, uokit), err)
	}
	return &origin{dir: dir}, nil
}

// writeModule writes go.mod and go.sum, and fetches uokit if it must.
func (o *origin) writeModule(ctx context.Context, tool goTool, path string) error {
	goMod := filepath.Join(tool.dir, "go.mod")
	text := "module " + path + "\n"
	if err := os.WriteFile(goMod, []byte(text), 0o666); err != nil {
		return err
	}
	require, err := o.fetch(ctx, tool)
	if err != nil {
		return err
	}
	theirs, err := os.ReadFile(filepath.Join(o.dir, "go.mod"))
	if err != nil {
		return err
	}
	parsed, err := modfile.ParseLax(uokit+"/go.mod", theirs, nil)
	if err != nil || parsed.Go == nil {
		return errors.Join(errors.New("uokit's go.mod names no version of Go"), err)
	}
	// The tool line is written here, since go get -tool would look for a module of that path too.
	text += fmt.Sprintf("\ngo %s\n\n%s\n\ntool %s/gen\n", parsed.Go.Version, require, uokit)
	// With uokit's checksums a full module cache is enough, and no network is needed.
	sums, err := os.ReadFile(filepath.Join(o.dir, "go.sum"))
	return errors.Join(err, os.WriteFile(goMod, []byte(text), 0o666), os.WriteFile(filepath.Join(tool.dir, "go.sum"), sums, 0o666))
}

// fetch settles the origin's version and folder, and returns its lines for go.mod.
func (o *origin) fetch(ctx context.Context, tool goTool) (lines string, err error) {
	if o.version == "" {
		return fmt.Sprintf("require %s v0.0.0\n\nreplace %[1]s => %s", uokit, modfile.AutoQuote(filepath.ToSlash(o.dir))), nil
	}
	query := uokit + "@" + o.version
	if _, err := tool.run(ctx, "mod", "download", query); err != nil {
		return "", err
	}
	found, err := tool.run(ctx, "list", "-m", "-f", "{{.Version}} {{.Dir}}", query)
	o.version, o.dir, _ = strings.Cut(found, " ")
	return "require " + uokit + " " + o.version, err
}

package main

import (
	"errors"
	"fmt"
	"go/format"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"golang.org/x/mod/module"
)

// sample is the shard that a new one is a copy of. It is built and tested with the rest of uokit.
const sample = "examples/myshard"

// copySample copies what is written by hand, under the new module's names.
func copySample(from, to, modulePath string) error {
	unversioned, _, _ := module.SplitPathVersion(modulePath)
	program := path.Base(unversioned)
	rename := strings.NewReplacer(uokit+"/"+sample, modulePath, path.Base(sample), program)
	if _, err := os.Stat(from); err != nil {
		return fmt.Errorf("that uokit has no sample shard: %w", err)
	}
	files := os.DirFS(from)
	return fs.WalkDir(files, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !isSource(name) {
			return err
		}
		if top, _, _ := strings.Cut(name, "/"); strings.EqualFold(top, program) || program == "shard-data" {
			return fmt.Errorf("the program and a folder of the shard would both be named %s; give another module path with -module", program)
		}
		text, err := fs.ReadFile(files, name)
		text = []byte(rename.Replace(string(text)))
		if err == nil && path.Ext(name) == ".go" {
			text, err = format.Source(text) // which sorts the imports anew
		}
		if err != nil {
			return fmt.Errorf("%s of the sample: %w", name, err)
		}
		target := filepath.Join(to, filepath.FromSlash(name))
		return errors.Join(os.MkdirAll(filepath.Dir(target), 0o777), os.WriteFile(target, text, 0o666))
	})
}

// isSource leaves out what is generated, and what a run or a build leaves in a clone.
func isSource(name string) bool {
	isContent, _ := path.Match("shard-data/content/*.toml", name)
	return isContent || name == "README.md" || name == ".gitignore" || path.Ext(name) == ".go" && path.Base(name) != "saved_gen.go"
}

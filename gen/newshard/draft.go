package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// A draft is a folder inside the target, where the shard is made. The target
// itself cannot be renamed into place, as it may be the working directory.
type draft struct {
	path, target string
	made         []string // the folders that were not there, the deepest first
}

func newDraft(target string) (*draft, error) {
	entries, err := os.ReadDir(target)
	if len(entries) > 0 {
		return nil, fmt.Errorf("%s is not empty: it has %s", target, entries[0].Name())
	} else if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	d := &draft{target: target}
	for dir := target; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Lstat(dir); errors.Is(err, fs.ErrNotExist) {
			d.made = append(d.made, dir)
		}
	}
	if err = os.MkdirAll(target, 0o777); err == nil {
		d.path, err = os.MkdirTemp(target, "newshard-draft-")
	}
	if err != nil {
		return nil, errors.Join(err, d.finish(false))
	}
	return d, nil
}

// finish moves the draft's files to the target, or else leaves no trace.
func (d *draft) finish(keep bool) (err error) {
	if keep {
		err = d.moveUp()
	}
	err = errors.Join(err, os.RemoveAll(d.path))
	for _, dir := range d.made {
		_ = os.Remove(dir) // which spares one that is not empty
	}
	return err
}

func (d *draft) moveUp() error {
	entries, err := os.ReadDir(d.path)
	for i, e := range entries {
		if err := os.Rename(filepath.Join(d.path, e.Name()), filepath.Join(d.target, e.Name())); err != nil {
			for _, moved := range entries[:i] {
				err = errors.Join(err, os.RemoveAll(filepath.Join(d.target, moved.Name())))
			}
			return err
		}
	}
	return err
}

package clientfiles

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// folders are the places to look for a file, in order.
type folders []folder

type folder struct {
	path  string
	names []string
}

func listFolders(dirs []string) (folders, error) {
	if len(dirs) == 0 {
		return nil, errors.New("client files: no folder given")
	}
	list := make(folders, len(dirs))
	for i, dir := range dirs {
		entries, err := os.ReadDir(dir)
		if err != nil {
			return nil, fmt.Errorf("client files: expected a folder of an Ultima Online installation: %w", err)
		}
		list[i].path = dir
		for _, e := range entries {
			if !e.IsDir() {
				list[i].names = append(list[i].names, e.Name())
			}
		}
	}
	return list, nil
}

// find returns the path of a file, or "". The exact name beats other cases.
func (d folder) find(name string) string {
	i := slices.Index(d.names, name)
	if i < 0 {
		i = slices.IndexFunc(d.names, func(n string) bool { return strings.EqualFold(n, name) })
	}
	if i < 0 {
		return ""
	}
	return filepath.Join(d.path, d.names[i])
}

// find returns the path of a file in the first folder that has it, or "".
func (ds folders) find(name string) string {
	for _, d := range ds {
		if path := d.find(name); path != "" {
			return path
		}
	}
	return ""
}

// hasContent reports whether a file is present and not empty.
func (ds folders) hasContent(name string) bool {
	info, err := os.Stat(ds.find(name))
	return err == nil && info.Size() > 0
}

// prefersUOP chooses between the two forms of a file. The first folder with
// either decides. If it has both, the client takes the UOP form only in an
// installation that has MainMisc.uop.
func (ds folders) prefersUOP(uop, mul string) bool {
	for _, d := range ds {
		hasUOP, hasMul := d.find(uop) != "", d.find(mul) != ""
		if hasUOP || hasMul {
			return hasUOP && (!hasMul || ds.find("MainMisc.uop") != "")
		}
	}
	return false
}

// open maps a file into memory. The purpose is for the error if it is absent.
func (ds folders) open(name, purpose string) (*file, error) {
	path := ds.find(name)
	if path == "" {
		return nil, fmt.Errorf("%s: %w, expected %s", name, fs.ErrNotExist, purpose)
	}
	return openFile(path)
}

// explain completes an error for the caller of the package.
func (ds folders) explain(err error) error {
	paths := make([]string, len(ds))
	for i, d := range ds {
		paths[i] = d.path
	}
	return fmt.Errorf("client files: %w (searched %s)", err, strings.Join(paths, ", "))
}

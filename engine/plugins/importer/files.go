package importer

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/uokit/uokit/engine/plugins/importer/internal/format"
	"github.com/uokit/uokit/net/uo"
)

// The limits of one import, which holds all its records in memory.
const (
	mostFiles   = 10_000
	mostRecords = 2_000_000
)

type file struct {
	*format.File
	name  string // as the caller would write it
	onMap string // of its decorations; empty if nothing tells
}

func (f file) at(line int) Place { return Place{f.name, line} }

// A tree is one of the caller's paths.
type tree struct {
	fsys   fs.FS
	root   string
	shown  func(name string) string
	folder func(name string) string // the name of the one that holds a file
}

func treeOf(fsys fs.FS, given string) (tree, error) {
	if fsys != nil {
		return tree{fsys, path.Clean(given), path.Clean, func(name string) string { return path.Base(path.Dir(name)) }}, nil
	}
	info, err := os.Stat(given)
	if err != nil {
		return tree{}, err
	}
	dir, root := given, "."
	if !info.IsDir() {
		dir, root = filepath.Dir(given), filepath.Base(given)
	}
	abs, err := filepath.Abs(dir)
	return tree{
		os.DirFS(dir), root,
		func(name string) string { return filepath.Join(dir, name) },
		func(name string) string { return filepath.Base(filepath.Join(abs, path.Dir(name))) },
	}, err
}

// read returns the files in the order of the paths and, within a folder, of their names.
func (p *plan) read(ctx context.Context, opts Options) (files []file, err error) {
	seen, records := 0, 0
	for _, given := range opts.Paths {
		t, err := treeOf(opts.FS, given)
		if err != nil {
			return nil, err
		}
		err = fs.WalkDir(t.fsys, t.root, func(name string, entry fs.DirEntry, err error) error {
			f, named := file{name: t.shown(name), onMap: cmp.Or(opts.Map, p.mapOfFolder(t.folder(name)))}, name == t.root
			switch seen++; {
			case err != nil:
				return f.blame(err)
			case ctx.Err() != nil:
				return ctx.Err()
			case seen > mostFiles:
				return fmt.Errorf("%s: an import looks at no more than %d files and folders", given, mostFiles)
			case entry.IsDir() && !named && strings.HasPrefix(entry.Name(), "."):
				p.tally.note(Skipped, "a hidden folder", f.at(0))
				return fs.SkipDir
			case entry.IsDir():
				return nil
			}
			switch f.File, err = readFile(t.fsys, name); {
			case errors.Is(err, format.ErrUnknown) && !named:
				p.tally.skip(sortFiles, "a file of no known format", f.at(0))
				return nil
			case err != nil:
				return f.blame(err)
			case named && f.onMap == "" && slices.ContainsFunc(f.Decorations, func(d format.Decoration) bool { return d.Map == "" }):
				return f.blame(errors.New("its folder is not named for a map, so say which it is for with --map"))
			}
			if records += len(f.Spawners) + len(f.Regions) + len(f.Teleporters) + len(f.Decorations) + len(f.Accounts); records > mostRecords {
				return f.blame(fmt.Errorf("an import takes no more than %d records", mostRecords))
			}
			p.tally.row(sortFiles).Read++
			p.ignore(f, f.Ignored)
			files = append(files, f)
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}

func readFile(fsys fs.FS, name string) (*format.File, error) {
	info, err := fs.Stat(fsys, name)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() { // such as a pipe, on which Open would wait, or a link to a folder
		return nil, format.ErrUnknown
	}
	source, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer source.Close() //nolint:errcheck // it is only read
	return format.Read(source)
}

// blame puts the file's name, and its line if that is known, before an error.
func (f file) blame(err error) error {
	if fault, ok := errors.AsType[*format.Error](err); ok {
		return fmt.Errorf("%v: %s", f.at(fault.Line), fault.Cause)
	}
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = inner.Err // its path is not the caller's
	}
	return fmt.Errorf("%v: %w", f.at(0), err)
}

// mapOfFolder returns the name if it is that of a map, also of a facet that the shard lacks.
func (p *plan) mapOfFolder(name string) string {
	if isBritannia(name) || p.w.Map(name) != nil || new(uo.Facet).UnmarshalText([]byte(name)) == nil {
		return name
	}
	return ""
}

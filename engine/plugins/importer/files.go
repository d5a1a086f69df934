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
	fsys  fs.FS
	root  string
	base  string // the full path of the top of fsys, with slashes
	shown func(name string) string
}

func treeOf(fsys fs.FS, given string) (tree, error) {
	if fsys != nil {
		return tree{fsys, path.Clean(given), "", path.Clean}, nil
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
	return tree{os.DirFS(dir), root, filepath.ToSlash(abs), func(name string) string { return filepath.Join(dir, name) }}, err
}

// above returns the names of the folders that hold a file, from the outermost.
func (t tree) above(name string) []string {
	return strings.Split(path.Join(t.base, path.Dir(name)), "/")
}

// A search finds and reads the files of an import.
type search struct {
	*plan
	opts          Options
	files         []file
	seen, records int
}

// read returns the files in the order of the paths and, within a folder, of their names.
func (p *plan) read(ctx context.Context, opts Options) ([]file, error) {
	s := &search{plan: p, opts: opts}
	for _, given := range opts.Paths {
		t, err := treeOf(opts.FS, given)
		if err == nil {
			err = s.walk(ctx, t)
		}
		if err != nil {
			return nil, err
		}
	}
	if s.records == 0 {
		return nil, s.nothing()
	}
	return s.files, nil
}

// nothing is the error of a search that has read no record. It has the commonest reason.
func (s *search) nothing() error {
	const text = "nothing can be imported from %s"
	paths, notes := strings.Join(s.opts.Paths, ", "), s.tally.report().Notes
	if i := slices.IndexFunc(notes, func(n Note) bool { return n.Class == Skipped || n.Class == Left }); i >= 0 {
		return fmt.Errorf(text+": %s (%v)", paths, notes[i].Text, notes[i].Places[0])
	}
	return fmt.Errorf(text+": it has no spawns, regions, teleporters, decorations, signs or accounts", paths)
}

func (s *search) walk(ctx context.Context, t tree) error {
	folders := map[string]folder{}
	return fs.WalkDir(t.fsys, t.root, func(name string, entry fs.DirEntry, err error) error {
		at, named := Place{File: t.shown(name)}, name == t.root
		switch s.seen++; {
		case err != nil && named:
			return fmt.Errorf("%v: %w", at, withoutPath(err))
		case err != nil:
			s.tally.note(Skipped, fmt.Sprintf("a folder that cannot be read: %v", withoutPath(err)), at)
			return nil
		case ctx.Err() != nil:
			return ctx.Err()
		case s.seen > mostFiles:
			return fmt.Errorf("%s: an import looks at no more than %d files and folders", t.shown(t.root), mostFiles)
		}
		outer, above := folders[path.Dir(name)], t.above(name)
		switch wanted := named || s.wants(outer, above[len(above)-1], entry, at); {
		case !wanted && entry.IsDir():
			return fs.SkipDir
		case !wanted:
			return nil
		case !entry.IsDir():
			return s.take(t.fsys, name, file{name: at.File, onMap: cmp.Or(s.opts.Map, s.mapOfFolder(above))}, named)
		}
		f := survey(t.fsys, name)
		if f.inWorld = f.inWorld || outer.inWorld; f.world {
			s.tally.note(Chosen, "the data of a whole world", at)
			s.whole = cmp.Or(s.whole, at)
		}
		folders[name] = f
		return nil
	})
}

// wants reports whether to read something that is in a folder, and says why.
func (s *search) wants(in folder, outer string, entry fs.DirEntry, at Place) bool {
	class, why := s.choose(in, outer, entry)
	switch hidden := entry.IsDir() && strings.HasPrefix(entry.Name(), "."); {
	case in.server && class == Left && (hidden || !entry.IsDir()): // such as its README, which no one would miss
		return false
	case hidden:
		class, why = Left, "a hidden folder"
	}
	if why != "" {
		s.tally.note(class, why, at)
	}
	return class != Left
}

// take reads a file. One that cannot be read is passed over.
func (s *search) take(fsys fs.FS, name string, f file, named bool) (err error) {
	f.File, err = readFile(fsys, name)
	fault, faulty := errors.AsType[*format.Error](err)
	switch {
	case errors.Is(err, format.ErrUnknown):
		s.tally.skip(sortFiles, "a file of no known format", f.at(0))
	case faulty:
		s.tally.skip(sortFiles, fault.Cause, f.at(fault.Line))
	case err != nil:
		s.tally.skip(sortFiles, fmt.Sprintf("a file that cannot be read: %v", withoutPath(err)), f.at(0))
	case named && f.onMap == "" && slices.ContainsFunc(f.Decorations, func(d format.Decoration) bool { return d.Map == "" }):
		return fmt.Errorf("%v: its folder is not named for a map, so say which it is for with --map", f.at(0))
	case s.records+f.Len()+len(f.Bad) > mostRecords:
		return fmt.Errorf("%v: an import takes no more than %d records", f.at(0), mostRecords)
	default:
		s.tally.row(sortFiles).Read++
		s.ignore(f, f.Ignored)
		for _, bad := range f.Bad {
			s.tally.skip(bad.Sort, bad.Skip, f.at(bad.Line))
		}
		s.files, s.records = append(s.files, f), s.records+f.Len()
	}
	return nil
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

// withoutPath drops the path from an error, since it is not the caller's.
func withoutPath(err error) error {
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		return inner.Err
	}
	return err
}

// Package savetest holds what the tests of the store and of its backups share.
package savetest

import (
	"io"
	"log/slog"
	"maps"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/serial/internal/savedir"
	"github.com/uokit/uokit/serial/store"
	"github.com/uokit/uokit/serial/store/storetest"
)

// T is satisfied by the test handles of both testing and rapid.
type T = require.TestingT

// State is all that a store holds.
type State struct {
	Records  map[store.Key]string
	Clock    int64
	Revision uint64
}

// Empty returns the state of a new store.
func Empty() State { return State{Records: map[store.Key]string{}} }

// Options returns settings under which a store is silent and starts no work of its own.
func Options(fsys store.FS) store.Options {
	return store.Options{FS: fsys, Logger: slog.New(slog.DiscardHandler), CompactAfter: -1}
}

// ReadOnly is Options for a read-only store.
func ReadOnly(fsys store.FS) store.Options {
	o := Options(fsys)
	o.ReadOnly = true
	return o
}

// Open opens a store with Options.
func Open(t T, fsys store.FS, dir string) *store.Store {
	s, err := store.Open(dir, Options(fsys))
	require.NoError(t, err)
	return s
}

// Read returns the state of an open store, and checks the order of its scan.
func Read(t T, s *store.Store) State {
	st := State{Records: map[store.Key]string{}, Clock: s.Clock(), Revision: s.Revision()}
	var last store.Key
	require.NoError(t, s.Scan(func(k store.Key, value []byte) error {
		if len(st.Records) > 0 && (k.ID < last.ID || k.ID == last.ID && k.Type <= last.Type) {
			require.Failf(t, "scan out of order", "%v after %v", k, last)
		}
		st.Records[k], last = string(value), k
		return nil
	}))
	return st
}

// Load returns the state of the store in dir, which must exist. It changes nothing.
func Load(t T, fsys store.FS, dir string) State {
	s, err := store.Open(dir, ReadOnly(fsys))
	require.NoError(t, err)
	st := Read(t, s)
	require.NoError(t, s.Close())
	return st
}

// Step returns a batch that depends only on n, and the state that it leads to.
func (st State) Step(n int) (*store.Batch, State) {
	rng := rand.New(rand.NewPCG(uint64(n), 1))
	next := State{Records: maps.Clone(st.Records), Clock: int64(n), Revision: st.Revision + 1}
	b := &store.Batch{Clock: next.Clock}
	gone := rng.Uint64N(8)
	b.DeleteAll(gone)
	maps.DeleteFunc(next.Records, func(k store.Key, _ string) bool { return k.ID == gone })
	for range 3 {
		k, value := store.Key{ID: rng.Uint64N(8), Type: rng.Uint32N(2)}, Noise(rng.Uint64(), rng.IntN(300))
		b.Put(k, value)
		next.Records[k] = string(value)
	}
	return b, next
}

// Advance commits the given steps to s, whose state is st, and returns the new state.
func (st State) Advance(t T, s *store.Store, steps ...int) State {
	for _, n := range steps {
		var b *store.Batch
		b, st = st.Step(n)
		require.NoError(t, s.Commit(b))
	}
	return st
}

// Noise returns bytes that do not compress.
func Noise(seed uint64, size int) []byte {
	rng, p := rand.NewPCG(seed, 2), make([]byte, size)
	for i := range p {
		p[i] = byte(rng.Uint64())
	}
	return p
}

// ReadFile returns the content of a file.
func ReadFile(t T, fsys store.FS, path string) []byte {
	f, err := fsys.OpenFile(path, os.O_RDONLY)
	require.NoError(t, err)
	p, err := io.ReadAll(io.NewSectionReader(f, 0, math.MaxInt64))
	require.NoError(t, err)
	require.NoError(t, f.Close())
	return p
}

// WriteFile puts a new, durable file at path. Links to an old one keep their content.
func WriteFile(t T, fsys store.FS, path string, content []byte) {
	require.NoError(t, savedir.MkdirAll(fsys, filepath.Dir(path)))
	_ = fsys.Remove(path) // if it is there and stays, the next line fails
	f, err := fsys.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_EXCL)
	require.NoError(t, err)
	_, err = f.WriteAt(content, 0)
	require.NoError(t, err)
	require.NoError(t, f.Sync())
	require.NoError(t, f.Close())
	require.NoError(t, fsys.SyncDir(filepath.Dir(path)))
}

// Flip changes one bit in the middle of a file.
func Flip(t T, fsys store.FS, path string) {
	p := ReadFile(t, fsys, path)
	p[len(p)/2] ^= 4
	WriteFile(t, fsys, path, p)
}

// Names lists a folder. An absent one is empty.
func Names(t T, fsys store.FS, dir string) []string {
	entries, err := fsys.ReadDir(dir)
	if err != nil {
		require.ErrorIs(t, err, os.ErrNotExist)
	}
	var names []string
	for _, e := range entries {
		names = append(names, e.Name())
	}
	return names
}

// Files returns the content of each file in a folder but the lock.
func Files(t T, fsys store.FS, dir string) map[string][]byte {
	files := map[string][]byte{}
	for _, name := range Names(t, fsys, dir) {
		if name != savedir.Lock {
			files[name] = ReadFile(t, fsys, filepath.Join(dir, name))
		}
	}
	return files
}

// EachFault calls run with a fault at each operation in turn, passing or lasting
// and clean or torn. Run returns the number of operations that it failed.
func EachFault(t *testing.T, run func(t *testing.T, fault storetest.Fault) int) {
	for name, fault := range map[string]storetest.Fault{
		"once":         {},
		"once torn":    {Tear: true},
		"lasting":      {Lasting: true},
		"lasting torn": {Lasting: true, Tear: true},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			defer func() { t.Logf("reached operation %d", fault.After) }()
			for fault.Ops = storetest.AnyOp; run(t, fault) > 0; {
				fault.After++
			}
			require.Positive(t, fault.After)
		})
	}
}

// Aftermaths returns what a kill and several power cuts would leave of fsys.
func Aftermaths(fsys *storetest.FS, seed int) []*storetest.FS {
	all := []*storetest.FS{fsys.Crash(), fsys.PowerCut(0)}
	for i := range 3 {
		all = append(all, fsys.PowerCut(uint64(seed*3+i+1)))
	}
	return all
}

// Hooked is a file system that calls Before ahead of opening, linking or
// removing a file, and fails if it does.
type Hooked struct {
	store.FS
	Before func(op, path string) error
}

// OpenFile implements [store.FS]. Its op is "create" or "open".
func (h Hooked) OpenFile(name string, flag int) (store.File, error) {
	op := "open"
	if flag&os.O_CREATE != 0 {
		op = "create"
	}
	if err := h.Before(op, name); err != nil {
		return nil, err
	}
	return h.FS.OpenFile(name, flag)
}

// Link implements [store.FS]. Its op is "link".
func (h Hooked) Link(oldName, newName string) error {
	if err := h.Before("link", oldName); err != nil {
		return err
	}
	return h.FS.Link(oldName, newName)
}

// Remove implements [store.FS]. Its op is "remove".
func (h Hooked) Remove(name string) error {
	if err := h.Before("remove", name); err != nil {
		return err
	}
	return h.FS.Remove(name)
}

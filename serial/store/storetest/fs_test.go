package storetest_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/serial/internal/savetest"
	"github.com/uokit/uokit/serial/store"
	"github.com/uokit/uokit/serial/store/storetest"
)

const create = os.O_RDWR | os.O_CREATE | os.O_EXCL

func Example() {
	fsys := new(storetest.FS)
	s, err := store.Open("save", store.Options{FS: fsys})
	if err != nil {
		panic(err)
	}
	var b store.Batch
	b.Put(store.Key{ID: 1}, []byte("lantern"))

	fsys.Inject(storetest.Fault{Ops: storetest.AnyOp, Lasting: true}) // a full disk
	fmt.Println(errors.Is(s.Commit(&b), storetest.ErrInjected))
	fsys.Heal()
	fmt.Println(s.Commit(&b))

	s, err = store.Open("save", store.Options{FS: fsys.PowerCut(0)})
	if err != nil {
		panic(err)
	}
	fmt.Println(s.Revision())
	// Output:
	// true
	// <nil>
	// 1
}

func TestItBehavesLikeTheRealOne(t *testing.T) {
	for root, fsys := range map[string]store.FS{"/": new(storetest.FS), t.TempDir(): store.OSFS{}} {
		dir := filepath.Join(root, "dir")
		a, b, c := filepath.Join(dir, "a"), filepath.Join(dir, "b"), filepath.Join(dir, "c")
		_, err := fsys.OpenFile(a, create)
		require.ErrorIs(t, err, fs.ErrNotExist)
		require.NoError(t, fsys.Mkdir(dir))
		require.ErrorIs(t, fsys.Mkdir(dir), fs.ErrExist)

		f, err := fsys.OpenFile(a, create)
		require.NoError(t, err)
		_, err = fsys.OpenFile(a, create)
		require.ErrorIs(t, err, fs.ErrExist)
		require.NoError(t, fsys.Link(a, b))
		require.ErrorIs(t, fsys.Link(a, b), fs.ErrExist)
		_, err = f.WriteAt([]byte("xyz"), 2)
		require.NoError(t, err)
		require.NoError(t, f.Truncate(4))
		n, err := f.ReadAt(make([]byte, 9), 1)
		require.Equal(t, 3, n)
		require.Equal(t, io.EOF, err)
		require.NoError(t, f.Close())
		require.ErrorIs(t, f.Sync(), fs.ErrClosed)

		savetest.WriteFile(t, fsys, c, []byte("old"))
		require.NoError(t, fsys.Rename(b, c))
		require.NoError(t, fsys.Remove(a))
		require.ErrorIs(t, fsys.Remove(a), fs.ErrNotExist)
		require.Error(t, fsys.Remove(dir))
		require.Equal(t, map[string][]byte{"c": []byte("\x00\x00xy")}, savetest.Files(t, fsys, dir))
	}
}

func TestAPowerCutKeepsAnyPartOfWhatWasNotSynced(t *testing.T) {
	fsys := new(storetest.FS)
	savetest.WriteFile(t, fsys, "log", []byte("synced"))
	f, err := fsys.OpenFile("log", os.O_RDWR)
	require.NoError(t, err)
	_, err = f.WriteAt(bytes.Repeat([]byte{7}, 1018), 6)
	require.NoError(t, err)
	require.NoError(t, fsys.Mkdir("a"))
	require.NoError(t, fsys.Mkdir("b"))

	require.Len(t, savetest.ReadFile(t, fsys.Crash(), "log"), 1024)
	require.Equal(t, map[string][]byte{"log": []byte("synced")}, savetest.Files(t, fsys.Crash().PowerCut(0), "."))
	names, sectors := map[string]bool{}, map[[2]bool]bool{}
	for seed := range uint64(100) {
		after := fsys.PowerCut(seed)
		names[strings.Join(savetest.Names(t, after, "."), " ")] = true
		log := savetest.ReadFile(t, after, "log")
		require.Equal(t, log, savetest.ReadFile(t, fsys.PowerCut(seed), "log"))
		require.Equal(t, "synced", string(log[:6]))
		if len(log) == 1024 {
			sectors[[2]bool{log[100] == 7, log[1000] == 7}] = true
		}
	}
	require.Len(t, names, 4)
	require.Len(t, sectors, 4)
}

func TestAFailedSyncForgetsTheWritesBeforeIt(t *testing.T) {
	fsys := new(storetest.FS)
	savetest.WriteFile(t, fsys, "log", []byte("old"))
	f, err := fsys.OpenFile("log", os.O_RDWR)
	require.NoError(t, err)
	fsys.Inject(storetest.Fault{Ops: storetest.Sync})
	_, err = f.WriteAt([]byte("new"), 0)
	require.NoError(t, err)
	require.ErrorIs(t, f.Sync(), storetest.ErrInjected)
	require.NoError(t, f.Sync())
	require.Equal(t, "new", string(savetest.ReadFile(t, fsys, "log")))
	require.Equal(t, "old", string(savetest.ReadFile(t, fsys.PowerCut(1), "log")))
}

func TestAFaultTearsTheChosenWrite(t *testing.T) {
	fsys := new(storetest.FS)
	fsys.Inject(storetest.Fault{Ops: storetest.Write, After: 1, Tear: true})
	f, err := fsys.OpenFile("log", create)
	require.NoError(t, err)
	for i, want := range []error{nil, storetest.ErrInjected, nil} {
		_, err := f.WriteAt([]byte("ab"), int64(2*i))
		require.ErrorIs(t, err, want)
	}
	require.Equal(t, 1, fsys.Heal())
	require.Equal(t, "aba\x00ab", string(savetest.ReadFile(t, fsys, "log")))
}

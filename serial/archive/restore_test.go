package archive_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/serial/archive"
	"github.com/uokit/uokit/serial/internal/savetest"
	"github.com/uokit/uokit/serial/store"
	"github.com/uokit/uokit/serial/store/storetest"
)

func (sh *shard) restore(source string) (*archive.Restored, error) {
	return sh.Restore(sh.t.Context(), source, sh.save, at("06-01 12:00"))
}

func (sh *shard) boot() (*archive.Restored, error) {
	return sh.Recover(sh.t.Context(), sh.save, at("06-01 12:00"))
}

func TestRestoreSetsTheCurrentSaveAside(t *testing.T) {
	noLinks := savetest.Hooked{FS: new(storetest.FS), Before: func(op, _ string) error {
		if op == "link" {
			return errors.ErrUnsupported
		}
		return nil
	}}
	for _, fsys := range []store.FS{store.OSFS{}, noLinks} {
		var proven savetest.State
		sh := newShard(t, archive.Options{FS: fsys, Prove: func(s *store.Store) error {
			proven = savetest.Read(t, s)
			return nil
		}})
		backup := sh.state
		point, _ := sh.point(at("03-01 12:00"))
		sh.commit(4)
		current := sh.state

		_, err := sh.restore(point.Path)
		require.ErrorIs(t, err, store.ErrLocked)
		sh.close()
		sh.put("save/notes.txt", []byte("mine"))
		restored, err := sh.restore(point.Path)
		require.NoError(t, err)
		require.Equal(t, &archive.Restored{From: point.Path, SetAside: sh.path("backups/replaced/2030-06-01-06-30-00Z")}, restored)
		require.Equal(t, backup, proven)
		require.Equal(t, archive.Replaced, sh.list()[1].Kind)
		require.Contains(t, sh.names("save"), "notes.txt")

		sh.open()
		require.Equal(t, backup, sh.state)
		sh.commit(5, 6)
		sh.close()
		require.Equal(t, backup, sh.load(point.Path), "playing on leaves the point alone")

		_, err = sh.restore(restored.SetAside)
		require.NoError(t, err)
		require.Equal(t, current, sh.load(sh.save))
	}
}

func TestADamagedSaveIsSetAsideAsItIs(t *testing.T) {
	sh := newShard(t, archive.Options{})
	point, _ := sh.point(at("03-01 12:00"))
	sh.close()
	sh.flip("save/00000002.snap")
	require.NoError(t, sh.opts.FS.Remove(sh.path("save/head")))
	damaged := sh.files("save")
	restored, err := sh.restore(point.Path)
	require.NoError(t, err)
	require.Equal(t, damaged, savetest.Files(t, sh.opts.FS, restored.SetAside))
	require.Equal(t, sh.state, sh.load(sh.save))
}

func TestASaveThatFailsItsProofChangesNothing(t *testing.T) {
	refusal := errors.New("unknown schema")
	sh := newShard(t, archive.Options{Prove: func(*store.Store) error { return refusal }})
	sh.put("good.tar", sh.pack(archive.Tar))
	sh.close()
	before, damaged := sh.files("save"), sh.files("save")
	damaged["00000003.changes"][40] ^= 1
	sh.put("damaged.tar", makeTar(under("", damaged)))
	require.NoError(t, sh.opts.FS.Mkdir(sh.path("empty")))

	for source, want := range map[string]error{"good.tar": refusal, "absent.tar": os.ErrNotExist, "empty": store.ErrNoStore} {
		_, err := sh.restore(sh.path(source))
		require.ErrorIs(t, err, want)
	}
	_, err := sh.restore(sh.path("damaged.tar"))
	require.ErrorAs(t, err, new(*store.DamageError))
	require.Equal(t, before, sh.files("save"))
	require.Empty(t, sh.list())
}

func TestADroppedArchiveIsRestoredOnce(t *testing.T) {
	for i, name := range []string{"world", "world.zip", "world.txt", "WORLD.TAR.ZST"} { // no name fits its format
		sh := newShard(t, archive.Options{})
		want, packed := sh.state, sh.pack(formats()[i])
		sh.commit(4)
		sh.put("save/"+name, packed)
		sh.put("save/notes.txt", []byte("no archive"))
		sh.put("save/._world.zip", []byte("a fork from macOS"))
		_, err := sh.boot()
		require.ErrorIs(t, err, store.ErrLocked)
		sh.close()

		restored, err := sh.boot()
		require.NoError(t, err)
		require.Equal(t, sh.path("save/"+name), restored.From)
		require.Equal(t, sh.state, sh.load(restored.SetAside))
		require.Equal(t, want, sh.load(sh.save))
		require.Equal(t, map[string][]byte{name: packed}, sh.files("backups/restored/2030-06-01-06-30-00Z"))
		restored, err = sh.boot()
		require.NoError(t, err)
		require.Nil(t, restored)
	}
}

func TestRecoverInANewFolder(t *testing.T) {
	source := newShard(t, archive.Options{})
	sh := shardAt(t, "new", archive.Options{FS: new(storetest.FS)})
	restored, err := sh.boot()
	require.NoError(t, err)
	require.Nil(t, restored)
	require.Empty(t, sh.names("."))

	sh.put("save/world.zip", source.pack(archive.Zip))
	restored, err = sh.boot()
	require.NoError(t, err)
	require.Empty(t, restored.SetAside)
	require.Equal(t, source.state, sh.load(sh.save))
}

func TestSeveralOrBadDroppedArchivesChangeNothing(t *testing.T) {
	base := newShard(t, archive.Options{})
	good := base.pack(archive.TarZstd)
	for message, dropped := range map[string]map[string][]byte{
		"several archives (a.tar.zst, b)": {"a.tar.zst": good, "b": good},
		"cut short":                       {"a.tar.zst": good[:len(good)-1]},
		"a.zip":                           {"a.zip": nil},
		"not a tar.zst":                   {"a.7z": []byte("7z")},
	} {
		sh := base.on(t, base.memory().Crash())
		for name, content := range dropped {
			sh.put("save/"+name, content)
		}
		before := sh.files("save")
		_, err := sh.boot()
		require.ErrorContains(t, err, message)
		require.Equal(t, before, sh.files("save"))
		require.Empty(t, sh.names("backups"))
	}
}

func TestRestoringAnArchiveInTheSaveFolderMovesItAway(t *testing.T) {
	sh := newShard(t, archive.Options{FS: store.OSFS{}})
	sh.put("save/world.tar", sh.pack(archive.Tar))
	sh.close()
	t.Chdir(sh.root)
	_, err := sh.restore(filepath.Join("save", "world.tar"))
	require.NoError(t, err)
	require.NotContains(t, sh.names("save"), "world.tar")
}

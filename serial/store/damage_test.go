package store_test

import (
	"bytes"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/serial/internal/savetest"
	"github.com/uokit/uokit/serial/store"
	"github.com/uokit/uokit/serial/store/storetest"
)

// smallSave returns a save that was never closed, with a compressed snapshot and
// two logs. Saves with different fills differ in nothing but one byte of each value.
func smallSave(t *testing.T, fill byte) *storetest.FS {
	fsys := new(storetest.FS)
	o := savetest.Options(fsys)
	o.CompactAfter = 2000
	s, err := store.Open("save", o)
	require.NoError(t, err)
	for i, size := range []int{1200, 5, 5, 5, 5} {
		var b store.Batch
		b.Put(store.Key{ID: uint64(i)}, append(make([]byte, size), fill))
		require.NoError(t, s.Commit(&b))
		if i == 0 {
			require.NoError(t, s.Compact())
		}
	}
	require.Equal(t, []string{"00000002.snap", "00000003.changes", "00000004.changes", "head", "lock"}, savetest.Names(t, fsys, "save"))
	return fsys.Crash()
}

// requireDamage checks that the save is refused, for writing as for reading.
func requireDamage(t *testing.T, fsys store.FS, name string) store.DamageError {
	var damage *store.DamageError
	for _, o := range []store.Options{savetest.Options(fsys), savetest.ReadOnly(fsys)} {
		_, err := store.Open("save", o)
		require.ErrorAs(t, err, &damage)
		require.Equal(t, filepath.Join("save", name), damage.File, err)
		require.ErrorContains(t, err, fmt.Sprintf("%s at offset %d", damage.File, damage.Offset))
		require.ErrorContains(t, err, "restore")
	}
	return *damage
}

func TestEveryChangedByteIsNamed(t *testing.T) {
	t.Parallel()
	fsys := smallSave(t, 1)
	for name, content := range savetest.Files(t, fsys, "save") {
		for at := range content {
			for _, mask := range []byte{1, 2 << (at % 6), 128, 255} {
				changed := bytes.Clone(content)
				changed[at] ^= mask
				savetest.WriteFile(t, fsys, "save/"+name, changed)
				require.LessOrEqual(t, requireDamage(t, fsys, name).Offset, int64(at))
			}
		}
		savetest.WriteFile(t, fsys, "save/"+name, content)
	}
}

func TestEveryTruncationIsNamed(t *testing.T) {
	fsys := smallSave(t, 1)
	for name, content := range savetest.Files(t, fsys, "save") {
		for size := range content {
			savetest.WriteFile(t, fsys, "save/"+name, content[:size])
			require.LessOrEqual(t, requireDamage(t, fsys, name).Offset, int64(size))
		}
		savetest.WriteFile(t, fsys, "save/"+name, content)
	}
}

func TestAMissingOrWrongFileIsNamedAndNothingIsTouched(t *testing.T) {
	base, twin := smallSave(t, 1), savetest.Files(t, smallSave(t, 2), "save")
	files := savetest.Files(t, base, "save")
	for name, content := range files {
		wrong := [][]byte{nil, make([]byte, len(content)), savetest.Noise(1, len(content))}
		for other := range files {
			if other != name {
				wrong = append(wrong, files[other])
			}
		}
		if name != "head" {
			wrong = append(wrong, twin[name])
		}
		if name != "00000004.changes" {
			wrong = append(wrong, append(bytes.Clone(content), 0))
		}
		for _, replacement := range wrong {
			fsys := base.Crash()
			require.NoError(t, fsys.Remove("save/"+name))
			if replacement != nil {
				savetest.WriteFile(t, fsys, "save/"+name, replacement)
			}
			before := savetest.Files(t, fsys, "save")
			requireDamage(t, fsys, name)
			require.Equal(t, before, savetest.Files(t, fsys, "save"))
		}
	}
	savetest.WriteFile(t, base, "save/head", twin["head"])
	requireDamage(t, base, "00000002.snap")
}

func TestAnOldHeadIsDamage(t *testing.T) {
	for name, test := range map[string]struct {
		before, after []int
		compact       bool
	}{
		"two commits in its log":   {before: []int{1}, after: []int{2, 3}},
		"two commits in a new log": {after: []int{1, 2}},
		"a snapshot":               {after: []int{1}, compact: true},
	} {
		t.Run(name, func(t *testing.T) {
			fsys := new(storetest.FS)
			s := savetest.Open(t, fsys, "save")
			st := savetest.Empty().Advance(t, s, test.before...)
			old := savetest.ReadFile(t, fsys, "save/head")
			st.Advance(t, s, test.after...)
			if test.compact {
				require.NoError(t, s.Compact())
			}
			require.NoError(t, s.Close())
			savetest.WriteFile(t, fsys, "save/head", old)
			requireDamage(t, fsys, "head")
		})
	}
}

func TestATornTailIsDroppedAndLogged(t *testing.T) {
	const log = "save/00000004.changes"
	base := smallSave(t, 1)
	want, committed := savetest.Load(t, base, "save"), savetest.ReadFile(t, base, log)
	later := base.Crash()
	var b store.Batch
	b.Put(store.Key{ID: 9}, []byte("never reported durable"))
	require.NoError(t, savetest.Open(t, later, "save").Commit(&b))
	whole := savetest.ReadFile(t, later, log)[len(committed):]

	tails := [][]byte{make([]byte, 4096), savetest.Noise(1, 4096), committed}
	for at := range whole {
		holed := bytes.Clone(whole)
		holed[at] ^= 0x80
		tails = append(tails, whole[:at+1], holed)
	}
	for _, tail := range tails {
		fsys := base.Crash()
		savetest.WriteFile(t, fsys, log, slices.Concat(committed, tail))
		require.Equal(t, want, savetest.Load(t, fsys, "save"))
		require.Len(t, savetest.ReadFile(t, fsys, log), len(committed)+len(tail))

		var lines strings.Builder
		s, err := store.Open("save", store.Options{FS: fsys, Logger: slog.New(slog.NewTextHandler(&lines, nil))})
		require.NoError(t, err)
		require.Equal(t, want, savetest.Read(t, s))
		require.Regexp(t, fmt.Sprintf(`^.*torn tail.*00000004.changes"? offset=%d bytes=%d\n$`, len(committed), len(tail)), lines.String())
		require.Equal(t, committed, savetest.ReadFile(t, fsys, log))
	}
}

func TestAFolderWithOtherFilesGetsNoNewStore(t *testing.T) {
	fsys := new(storetest.FS)
	savetest.WriteFile(t, fsys, "save/world.tar.zst", []byte("x"))
	require.ErrorContains(t, requireDamage(t, fsys, "head").Err, "world.tar.zst")

	require.NoError(t, fsys.Rename("save/world.tar.zst", "save/.gitkeep"))
	require.NoError(t, fsys.Mkdir("save/lost+found"))
	require.Equal(t, savetest.Empty(), savetest.Read(t, savetest.Open(t, fsys, "save")))
}

func TestDamageAfterOpenIsNamedAndNeverCompacted(t *testing.T) {
	fsys := smallSave(t, 1)
	s := savetest.Open(t, fsys, "save")
	f, err := fsys.OpenFile("save/00000003.changes", os.O_RDWR)
	require.NoError(t, err)
	_, err = f.WriteAt([]byte{0xee}, 52)
	require.NoError(t, err)
	before := savetest.Files(t, fsys, "save")

	_, _, getErr := s.Get(store.Key{ID: 1})
	_, imageErr := s.Image()
	for _, err := range []error{getErr, imageErr, s.Scan(func(store.Key, []byte) error { return nil }), s.Compact()} {
		var damage *store.DamageError
		require.ErrorAs(t, err, &damage)
		require.Equal(t, filepath.Join("save", "00000003.changes"), damage.File)
		require.EqualValues(t, 21, damage.Offset)
	}
	require.Equal(t, before, savetest.Files(t, fsys, "save"))
}

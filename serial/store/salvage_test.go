package store_test

import (
	"maps"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/serial/internal/savetest"
	"github.com/uokit/uokit/serial/store"
	"github.com/uokit/uokit/serial/store/storetest"
)

// salvage returns the remains of the folder "save", and the records in them.
func salvage(t *testing.T, fsys store.FS, spares ...store.Spare) (*store.Remains, map[store.Key]string) {
	remains, err := store.Salvage("save", slices.Values(spares), savetest.Options(fsys))
	require.NoError(t, err)
	s := savetest.Open(t, new(storetest.FS), "salvaged")
	defer func() { require.NoError(t, s.Close()) }()
	require.NoError(t, s.Replace(&remains.Records))
	return remains, savetest.Read(t, s).Records
}

// smallStore leaves a snapshot and a log of three commits in "save".
func smallStore(t savetest.T) (*storetest.FS, savetest.State) {
	fsys := new(storetest.FS)
	s := savetest.Open(t, fsys, "save")
	state := savetest.Empty().Advance(t, s, 1, 2)
	require.NoError(t, s.Compact())
	state = state.Advance(t, s, 3, 4, 5)
	require.NoError(t, s.Close())
	return fsys, state
}

// putRange commits records that do not compress, 64 to a block.
func putRange(t *testing.T, s *store.Store, from, to, seed uint64) {
	b := store.Batch{Clock: int64(seed)}
	for id := from; id < to; id++ {
		b.Put(store.Key{ID: id}, savetest.Noise(seed<<32|id, 1024))
	}
	require.NoError(t, s.Commit(&b))
}

// scribble overwrites 40 bytes of the only file with an extension.
func scribble(t *testing.T, fsys store.FS, extension string, at func(size int) int) {
	names := slices.DeleteFunc(savetest.Names(t, fsys, "save"), func(name string) bool { return !strings.HasSuffix(name, extension) })
	require.Len(t, names, 1)
	path := filepath.Join("save", names[0])
	p := savetest.ReadFile(t, fsys, path)
	copy(p[at(len(p)):], savetest.Noise(7, 40))
	savetest.WriteFile(t, fsys, path, p)
}

func middle(size int) int { return size / 2 }

func TestSalvagePutsAnySingleByteRight(t *testing.T) {
	fsys, state := smallStore(t)
	rng := rand.New(rand.NewPCG(1, 1))
	for name, content := range savetest.Files(t, fsys, "save") {
		for at := range content {
			broken, p := fsys.Crash(), slices.Clone(content)
			p[at] ^= byte(1 + rng.IntN(255))
			savetest.WriteFile(t, broken, "save/"+name, p)
			remains, records := salvage(t, broken)
			require.Equal(t, state.Records, records, "%s at %d", name, at)
			require.Equal(t, state.Clock, remains.Records.Clock)
			require.Len(t, remains.Faults, 1)
			f := remains.Faults[0]
			require.True(t, f.Mended && f.File == name && f.Offset <= int64(at) && int64(at) < f.Offset+f.Size, "%s at %d: %+v", name, at, f)
		}
	}
}

func TestSalvageTakesTheSameBytesFromASpare(t *testing.T) {
	fsys := new(storetest.FS)
	s := savetest.Open(t, fsys, "save")
	putRange(t, s, 0, 300, 1)
	require.NoError(t, s.Compact())
	putRange(t, s, 0, 10, 2)
	spare := store.Spare{Name: "earlier", FS: fsys.Crash(), Dir: "save"}
	putRange(t, s, 100, 200, 3)
	want := savetest.Read(t, s).Records
	require.NoError(t, s.Close())

	// The spare is damaged too, but elsewhere.
	scribble(t, spare.FS, ".snap", func(int) int { return 100 })
	scribble(t, fsys, ".snap", middle)
	remains, records := salvage(t, fsys, spare)
	require.Equal(t, want, records)
	require.Len(t, remains.Faults, 1)
	require.True(t, remains.Faults[0].Mended)
	require.Equal(t, "earlier", remains.Faults[0].Spare)
}

func TestSalvageFillsALostBlockFromTheNewestSoundSpare(t *testing.T) {
	fsys := new(storetest.FS)
	s := savetest.Open(t, fsys, "save")
	putRange(t, s, 0, 300, 1)
	old, spare := savetest.Read(t, s).Records, store.Spare{Name: "sound", FS: fsys.Crash(), Dir: "save"}
	putRange(t, s, 0, 300, 2)
	require.NoError(t, s.Compact())
	putRange(t, s, 150, 155, 3)
	want := savetest.Read(t, s).Records
	require.NoError(t, s.Close())
	scribble(t, fsys, ".snap", middle)

	remains, records := salvage(t, fsys, store.Spare{Name: "empty", FS: new(storetest.FS), Dir: "save"}, spare)
	require.Equal(t, "sound", remains.Base)
	require.Len(t, remains.Faults, 1)
	lost := remains.Faults[0]
	require.Equal(t, [2]uint64{127, 192}, [2]uint64{lost.First, lost.Last})
	require.Len(t, remains.Stale, 64-5, "the block's, less those that the log has")
	without := maps.Clone(want)
	for _, k := range remains.Stale {
		want[k] = old[k]
		delete(without, k)
	}
	require.Equal(t, want, records)

	_, records = salvage(t, fsys)
	require.Equal(t, without, records)
}

func TestSalvageKeepsTheCommitsAfterALostOne(t *testing.T) {
	fsys := new(storetest.FS)
	s := savetest.Open(t, fsys, "save")
	for i := range uint64(3) {
		putRange(t, s, 10*i, 10*i+10, i)
	}
	want := savetest.Read(t, s).Records
	require.NoError(t, s.Close())
	scribble(t, fsys, ".changes", middle)
	remains, records := salvage(t, fsys)
	maps.DeleteFunc(want, func(k store.Key, _ string) bool { return k.ID/10 == 1 })
	require.Equal(t, want, records)
	require.Len(t, remains.Faults, 1)
	require.Equal(t, [2]uint64{10, 19}, [2]uint64{remains.Faults[0].First, remains.Faults[0].Last})
}

func TestSalvageOfAMissingFile(t *testing.T) {
	fsys := new(storetest.FS)
	s := savetest.Open(t, fsys, "save")
	state := savetest.Empty().Advance(t, s, 1, 2)
	require.NoError(t, s.Compact())
	then := state.Advance(t, s, 3)
	spare := store.Spare{Name: "earlier", FS: fsys.Crash(), Dir: "save"}
	now := then.Advance(t, s, 4)
	require.NoError(t, s.Close())
	for name, want := range map[string]savetest.State{"head": now, "00000002.snap": now, "00000003.changes": then} {
		broken := fsys.Crash()
		require.NoError(t, broken.Remove("save/"+name))
		remains, records := salvage(t, broken, spare)
		require.Equal(t, want.Records, records, name)
		require.Equal(t, name == "head", remains.HeadLost)
		require.Equal(t, want.Revision != now.Revision, slices.ContainsFunc(remains.Faults, func(f store.Fault) bool { return !f.Mended }), name)
	}
	remains, records := salvage(t, new(storetest.FS), spare)
	require.Equal(t, then.Records, records, "with no folder at all")
	require.Equal(t, then.Clock, remains.Records.Clock)
}

func TestSalvageSeesThroughAnOldHead(t *testing.T) {
	for _, compact := range []bool{false, true} {
		fsys, state := smallStore(t)
		head := savetest.ReadFile(t, fsys, "save/head")
		s := savetest.Open(t, fsys, "save")
		if state = state.Advance(t, s, 6, 7); compact {
			require.NoError(t, s.Compact())
		}
		require.NoError(t, s.Close())
		savetest.WriteFile(t, fsys, "save/head", head)
		remains, records := salvage(t, fsys)
		require.Equal(t, state.Records, records)
		require.True(t, remains.HeadLost)
	}
}

func FuzzSalvage(f *testing.F) {
	fsys, state := smallStore(f)
	files := savetest.Files(f, fsys, "save")
	names := slices.Sorted(maps.Keys(files))
	for i := range names {
		f.Add(uint8(i), uint16(30), []byte("scribble"), false)
		f.Add(uint8(i), uint16(60), []byte{}, true)
	}
	f.Fuzz(func(t *testing.T, which uint8, at uint16, noise []byte, cut bool) {
		name, broken := names[int(which)%len(names)], fsys.Crash()
		p := slices.Clone(files[name])
		from := int(at) % len(p)
		if n := copy(p[from:], noise); cut {
			p = p[:from+n]
		}
		savetest.WriteFile(t, broken, "save/"+name, p)
		_, records := salvage(t, broken, store.Spare{FS: fsys, Dir: "save"})
		require.Equal(t, state.Records, records)
	})
}

package store_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/serial/internal/savetest"
	"github.com/uokit/uokit/serial/store"
	"github.com/uokit/uokit/serial/store/storetest"
)

func whole(state savetest.State) *store.Batch {
	b := &store.Batch{Clock: state.Clock}
	for k, value := range state.Records {
		b.Put(k, []byte(value))
	}
	b.Delete(store.Key{ID: 99})
	return b
}

func TestVerifyFindsWhatWasDoneUnderAnOpenStoreAndReplaceMendsIt(t *testing.T) {
	for harm, do := range map[string]func(path string) error{
		"removed":     os.Remove,
		"cut short":   func(path string) error { return os.Truncate(path, 30) },
		"swapped":     func(path string) error { savetest.Flip(t, store.OSFS{}, path); return nil },
		"all removed": func(path string) error { return os.RemoveAll(filepath.Dir(path)) },
	} {
		for _, name := range []string{"head", "00000002.snap", "00000003.changes"} {
			dir := filepath.Join(t.TempDir(), "save")
			s := savetest.Open(t, store.OSFS{}, dir)
			state := savetest.Empty().Advance(t, s, 1, 2)
			require.NoError(t, s.Compact())
			state = state.Advance(t, s, 3)
			require.NoError(t, s.Verify())

			require.NoError(t, do(filepath.Join(dir, name)))
			require.True(t, store.IsDamage(s.Verify()), "%s %s", name, harm)
			if harm == "all removed" || harm == "removed" && name != "head" {
				require.True(t, store.IsDamage(s.Commit(new(store.Batch))), "%s %s", name, harm)
			}
			require.NoError(t, s.Replace(whole(state)))
			state.Revision++
			state = state.Advance(t, s, 4)
			require.NoError(t, s.Verify())
			require.Equal(t, state, savetest.Load(t, store.OSFS{}, dir))
			require.Len(t, savetest.Names(t, store.OSFS{}, dir), 4, "a head, a lock, a snapshot and a log")
			_, err := store.Open(dir, savetest.Options(store.OSFS{}))
			require.ErrorIs(t, err, store.ErrLocked)
			require.NoError(t, s.Close())
		}
	}
}

func TestReplaceIsWholeOrAbsentAfterAnyFault(t *testing.T) {
	savetest.EachFault(t, func(t *testing.T, fault storetest.Fault) int {
		fsys := new(storetest.FS)
		s := savetest.Open(t, fsys, "save")
		old := savetest.Empty().Advance(t, s, 1, 2)
		require.NoError(t, s.Compact())
		_, other := savetest.Empty().Step(9)
		other.Revision = old.Revision + 1

		fsys.Inject(fault)
		err := s.Replace(whole(other))
		failures := fsys.Heal()
		for _, after := range savetest.Aftermaths(fsys, fault.After) {
			if got := savetest.Load(t, after, "save"); err == nil || got.Clock == other.Clock {
				require.Equal(t, other, got)
			} else {
				require.Equal(t, old, got)
			}
		}
		if err != nil {
			require.NoError(t, s.Replace(whole(other)))
		}
		require.Equal(t, other, savetest.Load(t, fsys.PowerCut(0), "save"))
		require.NoError(t, s.Close())
		return failures
	})
}

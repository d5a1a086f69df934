package store_test

import (
	"bytes"
	"flag"
	"maps"
	"math"
	"os"
	"testing"

	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"
	"pgregory.net/rapid"

	"github.com/uokit/uokit/serial/internal/savetest"
	"github.com/uokit/uokit/serial/store"
	"github.com/uokit/uokit/serial/store/storetest"
)

func TestMain(m *testing.M) {
	if dir := os.Getenv(childEnv); dir != "" {
		commitForever(dir)
	}
	// These are defaults: the command line is parsed later, and wins.
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "25"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	goleak.VerifyTestMain(m)
}

func drawKey(t *rapid.T) store.Key {
	return store.Key{
		ID:   rapid.SampledFrom([]uint64{0, 1, 2, 3, 200, 1 << 40, math.MaxUint64}).Draw(t, "id"),
		Type: rapid.SampledFrom([]uint32{0, 1, 300, math.MaxUint32}).Draw(t, "type"),
	}
}

func drawValue(t *rapid.T) []byte {
	size := rapid.SampledFrom([]int{0, 1, 5, 30, 30, 30, 200, 2000, 70_000}).Draw(t, "size")
	seed := rapid.Byte().Draw(t, "seed")
	if size > 2000 || seed%2 == 0 {
		return bytes.Repeat([]byte{seed}, size)
	}
	return savetest.Noise(uint64(seed), size)
}

// drawBatch refills b, and returns the state that it leads to.
func drawBatch(t *rapid.T, b *store.Batch, st savetest.State) savetest.State {
	b.Reset()
	b.Clock = rapid.Int64().Draw(t, "clock")
	st.Records, st.Clock = maps.Clone(st.Records), b.Clock
	puts := map[store.Key]string{}
	count := rapid.IntRange(0, 10).Draw(t, "count")
	for range count {
		switch k := drawKey(t); rapid.IntRange(0, 4).Draw(t, "op") {
		case 3:
			b.Delete(k)
			delete(st.Records, k)
		case 4:
			b.DeleteAll(k.ID)
			maps.DeleteFunc(st.Records, func(other store.Key, _ string) bool { return other.ID == k.ID })
		default:
			value := drawValue(t)
			b.Put(k, value)
			puts[k] = string(value)
			clear(value) // Put has its own copy
		}
	}
	require.Equal(t, count, b.Len())
	maps.Copy(st.Records, puts)
	if count > 0 {
		st.Revision++
	}
	return st
}

func TestStoreMatchesAMap(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		fsys, want := new(storetest.FS), savetest.Empty()
		compactAfter := rapid.SampledFrom([]int64{-1, 0, 5000}).Draw(t, "compactAfter")
		open := func() *store.Store {
			o := savetest.Options(fsys)
			o.CompactAfter = compactAfter
			s, err := store.Open("shard/save", o)
			require.NoError(t, err)
			return s
		}
		s := open()
		defer func() { require.NoError(t, s.Close()) }()
		fingerprint := s.Fingerprint()

		var b store.Batch
		commit := func(t *rapid.T, fault storetest.Fault) {
			next := drawBatch(t, &b, want)
			fsys.Inject(fault)
			err := s.Commit(&b)
			fsys.Heal()
			if err != nil {
				require.ErrorIs(t, err, storetest.ErrInjected)
				require.Equal(t, want, savetest.Read(t, s))
				require.NoError(t, s.Commit(&b))
			}
			require.Equal(t, b.Len() == 0, s.Fingerprint() == fingerprint)
			want, fingerprint = next, s.Fingerprint()
		}
		t.Repeat(map[string]func(*rapid.T){
			"commit": func(t *rapid.T) { commit(t, storetest.Fault{}) },
			"commit through a fault": func(t *rapid.T) {
				commit(t, storetest.Fault{
					Ops: storetest.AnyOp, After: rapid.IntRange(0, 12).Draw(t, "after"),
					Lasting: rapid.Bool().Draw(t, "lasting"), Tear: rapid.Bool().Draw(t, "tear"),
				})
			},
			"compact": func(t *rapid.T) { require.NoError(t, s.Compact()) },
			"reopen": func(t *rapid.T) {
				require.NoError(t, s.Close())
				s = open()
			},
			"cut the power": func(t *rapid.T) {
				fsys = fsys.PowerCut(rapid.Uint64().Draw(t, "seed"))
				require.NoError(t, s.Close())
				s = open()
			},
			"get": func(t *rapid.T) {
				k := drawKey(t)
				value, ok, err := s.Get(k)
				require.NoError(t, err)
				wantValue, wantOK := want.Records[k]
				require.Equal(t, wantOK, ok)
				require.Equal(t, wantValue, string(value))
			},
			"": func(t *rapid.T) {
				require.Equal(t, want, savetest.Read(t, s))
				require.Equal(t, fingerprint, s.Fingerprint())
			},
		})
	})
}

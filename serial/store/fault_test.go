package store_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/serial/internal/savetest"
	"github.com/uokit/uokit/serial/store"
	"github.com/uokit/uokit/serial/store/storetest"
)

// requireSurvives checks that a crash now would leave one of the given states,
// and that the next process could build on it, even if the power then failed.
func requireSurvives(t *testing.T, fsys *storetest.FS, seed int, allowed ...savetest.State) {
	for _, after := range savetest.Aftermaths(fsys, seed) {
		s := savetest.Open(t, after, "shard/save")
		got := savetest.Read(t, s)
		require.Contains(t, allowed, got)
		got = got.Advance(t, s, 99)
		require.Equal(t, got, savetest.Load(t, after.PowerCut(uint64(seed)), "shard/save"))
		require.NoError(t, s.Close())
	}
}

func TestEveryFaultLeavesAWholeStateAndAUsableStore(t *testing.T) {
	t.Parallel()
	savetest.EachFault(t, func(t *testing.T, fault storetest.Fault) (failures int) {
		fsys, durable := new(storetest.FS), savetest.Empty()
		fsys.Inject(fault)
		var s *store.Store
		// try runs a step, and again on a healed disk if it fails.
		try := func(next savetest.State, step func() error) {
			err := step()
			if err != nil {
				require.ErrorIs(t, err, storetest.ErrInjected)
				requireSurvives(t, fsys, fault.After, durable, next)
				if s != nil {
					require.Equal(t, durable, savetest.Read(t, s))
				}
				failures += fsys.Heal()
				require.NoError(t, step())
				requireSurvives(t, fsys, fault.After, next)
			}
			durable = next
		}
		open := func() (err error) {
			s, err = store.Open("shard/save", savetest.Options(fsys))
			return err
		}
		commit := func(n int) {
			b, next := durable.Step(n)
			if n == 2 { // several blocks
				for id := range uint64(2) {
					k, value := store.Key{ID: 100 + id}, make([]byte, 66_000)
					b.Put(k, value)
					next.Records[k] = string(value)
				}
			}
			if n == 3 {
				for id := range uint64(2) {
					b.DeleteAll(100 + id)
					delete(next.Records, store.Key{ID: 100 + id})
				}
			}
			try(next, func() error { return s.Commit(b) })
		}

		try(durable, open)
		commit(1)
		commit(2)
		commit(3)
		try(durable, s.Compact)
		commit(4)
		try(savetest.State{Records: durable.Records, Revision: durable.Revision, Clock: 77}, func() error {
			return s.Commit(&store.Batch{Clock: 77})
		})
		require.NoError(t, s.Close())
		try(durable, open)
		commit(5)
		try(durable, s.Compact)
		failures += fsys.Heal()
		require.NoError(t, s.Close())
		require.Equal(t, durable, savetest.Load(t, fsys.PowerCut(0), "shard/save"))
		return failures
	})
}

// A second fault strikes while the store cleans up after the first and takes a
// different batch, so that a mix of the two would show.
func TestEveryPairOfFaults(t *testing.T) {
	t.Parallel()
	for _, newLog := range []bool{false, true} {
		base := new(storetest.FS)
		s := savetest.Open(t, base, "shard/save")
		start := savetest.Empty().Advance(t, s, 1)
		if newLog {
			require.NoError(t, s.Compact())
		}
		a, afterA := start.Step(2)
		b, afterB := start.Step(3)

		savetest.EachFault(t, func(t *testing.T, first storetest.Fault) (failures int) {
			for second := 0; ; second++ {
				fsys := base.Crash()
				s := savetest.Open(t, fsys, "shard/save")
				fsys.Inject(first)
				err := s.Commit(a)
				if failures = fsys.Heal(); err == nil {
					return failures
				}
				fsys.Inject(storetest.Fault{Ops: storetest.AnyOp, After: second, Lasting: true, Tear: first.Tear})
				if s.Commit(b) == nil {
					require.Equal(t, afterB, savetest.Load(t, fsys.PowerCut(0), "shard/save"))
					return failures
				}
				for _, after := range savetest.Aftermaths(fsys, first.After*100+second) {
					require.Contains(t, []savetest.State{start, afterA, afterB}, savetest.Load(t, after, "shard/save"))
				}
			}
		})
	}
}

// A killed process leaves a head that can be seen but is not durable. The next
// one must not log a commit behind it until it is.
func TestAFaultAfterAKillInACommit(t *testing.T) {
	fsys := new(storetest.FS)
	s := savetest.Open(t, fsys, "save")
	start := savetest.Empty().Advance(t, s, 1)
	a, afterA := start.Step(2)
	fsys.Inject(storetest.Fault{Ops: storetest.Sync, After: 2, Lasting: true})
	require.Error(t, s.Commit(a))

	fsys = fsys.Crash()
	s = savetest.Open(t, fsys, "save")
	require.Equal(t, afterA, savetest.Read(t, s))
	b, _ := afterA.Step(3)
	fsys.Inject(storetest.Fault{Ops: storetest.Write, After: 1, Lasting: true})
	require.Error(t, s.Commit(b))
	require.Equal(t, afterA, savetest.Load(t, fsys.PowerCut(0), "save"))
}

// Only the last log may have a tail, so one must be gone for good before
// another log follows.
func TestTheTailOfAFaultDoesNotReturnInAnEarlierLog(t *testing.T) {
	fsys := new(storetest.FS)
	s := savetest.Open(t, fsys, "save")
	want := savetest.Empty().Advance(t, s, 1)
	b, _ := want.Step(2)
	fsys.Inject(storetest.Fault{Ops: storetest.Create})
	require.Error(t, s.Commit(b))
	fsys.Inject(storetest.Fault{Ops: storetest.Create})
	require.Error(t, s.Compact()) // it has ended the log all the same
	want = want.Advance(t, s, 3)
	require.Equal(t, want, savetest.Load(t, fsys.PowerCut(0), "save"))
}

func TestALongOutageLeavesNoLitter(t *testing.T) {
	fsys := new(storetest.FS)
	s := savetest.Open(t, fsys, "save")
	b, want := savetest.Empty().Step(1)
	fsys.Inject(storetest.Fault{Ops: storetest.Write, Lasting: true, Tear: true})
	for range 100 {
		require.ErrorIs(t, s.Commit(b), storetest.ErrInjected)
	}
	require.Equal(t, []string{"head", "lock"}, savetest.Names(t, fsys, "save"))
	fsys.Heal()
	require.NoError(t, s.Commit(b))
	require.Equal(t, want, savetest.Load(t, fsys.PowerCut(0), "save"))
}

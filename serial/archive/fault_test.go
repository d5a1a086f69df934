package archive_test

import (
	"errors"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/serial/archive"
	"github.com/uokit/uokit/serial/internal/savetest"
	"github.com/uokit/uokit/serial/store"
	"github.com/uokit/uokit/serial/store/storetest"
)

// underFault runs step on a copy of base with a fault. It then calls check on
// that shard, healed, and on what a kill or a power cut would leave of it.
func underFault(t *testing.T, base *shard, fault storetest.Fault, step func(*shard) error, check func(sh *shard, done bool)) int {
	sh := base.on(t, base.memory().Crash())
	if base.store != nil {
		sh.open()
	}
	sh.memory().Inject(fault)
	err := step(sh)
	failures := sh.memory().Heal()
	if err != nil {
		require.ErrorIs(t, err, storetest.ErrInjected)
	}
	for _, fsys := range savetest.Aftermaths(sh.memory(), fault.After) {
		check(sh.on(t, fsys), err == nil)
	}
	sh.close()
	check(sh, err == nil)
	return failures
}

func TestEveryFaultInARestorePoint(t *testing.T) {
	t.Parallel()
	base, now := newShard(t, archive.Options{}), at("03-01 12:00")
	savetest.EachFault(t, func(t *testing.T, fault storetest.Fault) int {
		return underFault(t, base, fault, func(sh *shard) error {
			_, _, err := sh.AddPoint(t.Context(), sh.store, now)
			return err
		}, func(sh *shard, done bool) {
			sh.open()
			require.Equal(t, base.state, sh.state)
			present := len(sh.list()) == 1
			require.True(t, present || !done)
			point, added := sh.point(now)
			require.Equal(t, !present, added)
			require.Len(t, sh.names("backups/points"), 1)
			require.Equal(t, base.state, savetest.Load(t, sh.memory().PowerCut(0), point.Path))
		})
	})
}

func TestEveryFaultInARollUp(t *testing.T) {
	t.Parallel()
	base, now := newShard(t, archive.Options{Format: archive.Tar, Keep: archive.Keep{Hourly: 1}}), at("03-02 08:00")
	want := map[string]savetest.State{}
	want["2030-03-01-22.tar"] = base.play(at("03-01 22:30"))
	want["2030-03-01-23.tar"] = base.play(at("03-01 23:30"))
	want["2030-03-01.tar"] = base.state
	base.play(now)
	base.close()
	// Archives are reproducible, so one that is sound has these very bytes.
	finished := shardAt(t, base.root, archive.Options{FS: base.memory().Crash(), Format: archive.Tar})
	finished.rollUp(now)
	sound := map[string][]byte{}
	for _, backup := range finished.list() {
		if name := filepath.Base(backup.Path); backup.Kind != archive.Point {
			require.Equal(t, want[name], finished.content(backup.Path))
			sound[name] = savetest.ReadFile(t, finished.opts.FS, backup.Path)
		}
	}

	savetest.EachFault(t, func(t *testing.T, fault storetest.Fault) int {
		survivors := func(sh *shard) (names []string) {
			for _, backup := range sh.list() {
				name := filepath.Base(backup.Path)
				if names = append(names, name); backup.Kind == archive.Point {
					sh.load(backup.Path)
				} else {
					require.Equal(t, sound[name], savetest.ReadFile(t, sh.opts.FS, backup.Path))
				}
			}
			return names
		}
		return underFault(t, base, fault, func(sh *shard) error { return sh.RollUp(t.Context(), now) }, func(sh *shard, _ bool) {
			survivors(sh)
			sh.rollUp(now)
			require.Equal(t, []string{"2030-03-01.tar", "2030-03-01-23.tar", "2030-03-02-02-30-00Z"}, survivors(sh))
			require.Len(t, sh.names("backups/points"), 1)
			require.Len(t, sh.names("backups/hourly"), 1)
		})
	})
}

func TestEveryFaultInWriteFile(t *testing.T) {
	base := newShard(t, archive.Options{})
	old := base.state
	base.put("backup.tar", base.pack(archive.Tar))
	base.commit(4)
	savetest.EachFault(t, func(t *testing.T, fault storetest.Fault) int {
		write := func(sh *shard) error {
			return archive.WriteFile(t.Context(), sh.store, sh.path("backup.tar"), at("03-01 12:00"), sh.opts)
		}
		return underFault(t, base, fault, write, func(sh *shard, done bool) {
			if got := sh.content(sh.path("backup.tar")); done || got.Revision != old.Revision {
				require.Equal(t, base.state, got)
			} else {
				require.Equal(t, old, got)
			}
			sh.open()
			require.NoError(t, write(sh))
		})
	})
}

func TestEveryFaultInARestore(t *testing.T) {
	t.Parallel()
	now := at("03-01 12:00")
	for _, way := range []string{"point", "dropped"} {
		base := newShard(t, archive.Options{})
		backup, packed := base.state, base.pack(archive.Tar)
		point, _ := base.point(now)
		base.commit(4) // the log keeps its name, and the snapshot is the same
		current := base.state
		base.close()
		step := func(sh *shard) error {
			_, err := sh.Restore(sh.t.Context(), point.Path, sh.save, now)
			return err
		}
		boot := func(sh *shard) error {
			_, err := sh.Recover(sh.t.Context(), sh.save, now)
			return err
		}
		if way == "dropped" {
			base.put("save/world.tar", packed)
			step = boot
		}

		savetest.EachFault(t, func(t *testing.T, fault storetest.Fault) int {
			return underFault(t, base, fault, step, func(sh *shard, done bool) {
				allowed := []savetest.State{backup, current}
				s, err := store.Open(sh.save, savetest.Options(sh.memory().Crash()))
				if done || errors.Is(err, store.ErrRestoring) {
					allowed = allowed[:1]
				}
				if done || !errors.Is(err, store.ErrRestoring) {
					require.NoError(t, err)
					require.Contains(t, allowed, savetest.Read(t, s))
				}

				// The next boot is cut short too, and the one after it is not.
				sh.memory().Inject(storetest.Fault{Ops: storetest.AnyOp, After: fault.After * 7 % 23, Lasting: true})
				_ = boot(sh)
				sh = sh.on(t, sh.memory().PowerCut(uint64(fault.After)))
				require.NoError(t, boot(sh))
				require.Equal(t, []string{"00000002.snap", "00000003.changes", "head", "lock"}, sh.names("save"))
				sh = sh.on(t, sh.memory().PowerCut(0))
				got := sh.load(sh.save)
				require.Contains(t, allowed, got)
				if got.Revision == backup.Revision {
					require.Equal(t, current, sh.load(sh.path("backups/replaced/2030-03-01-06-30-00Z")))
				}
				if way == "dropped" {
					require.Equal(t, backup, got)
					require.Equal(t, packed, sh.files("backups/restored/2030-03-01-06-30-00Z")["world.tar"])
				}
			})
		})
	}
}

package engine_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/internal/rig"
	"github.com/uokit/uokit/engine/internal/rig/eras/first"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/serial/archive"
	"github.com/uokit/uokit/serial/store"
	"github.com/uokit/uokit/serial/store/storetest"
)

func (d *disk) inSave(name string) string { return filepath.Join(d.dir, "save", name) }

// edit changes a file of the save in place.
func (d *disk) edit(name string, change func(f store.File, size int64) error) {
	f, err := d.fs.OpenFile(d.inSave(name), os.O_RDWR)
	require.NoError(d.t, err)
	info, err := f.Stat()
	require.NoError(d.t, errors.Join(err, change(f, info.Size()), f.Sync(), f.Close()))
}

func (d *disk) removeSave() {
	entries, err := d.fs.ReadDir(d.inSave(""))
	for _, e := range entries {
		err = errors.Join(err, d.fs.Remove(d.inSave(e.Name())))
	}
	require.NoError(d.t, errors.Join(err, d.fs.Remove(d.inSave(""))))
}

func TestWhicheverFileIsDamagedUnderARunningShardNothingIsLost(t *testing.T) {
	const people = 100
	harms := map[string]func(d *disk, name string){
		"overwritten": func(d *disk, name string) {
			d.edit(name, func(f store.File, size int64) error { _, err := f.WriteAt([]byte("scribble"), size/2); return err })
		},
		"cut short": func(d *disk, name string) {
			d.edit(name, func(f store.File, size int64) error { return f.Truncate(size / 2) })
		},
		"removed":     func(d *disk, name string) { require.NoError(d.t, d.fs.Remove(d.inSave(name))) },
		"all removed": func(d *disk, _ string) { d.removeSave() },
	}
	finders := map[string]func(*rig.Shard) error{
		"a save":   func(s *rig.Shard) error { return s.Save(s.Context()) },
		"the stop": (*rig.Shard).Stop,
		"time":     func(*rig.Shard) error { time.Sleep(2 * time.Minute); return nil },
	}
	for _, name := range []string{"head", "00000002.snap", "00000003.changes"} {
		for harm, do := range harms {
			for finder, find := range finders {
				t.Run(fmt.Sprint(name, " ", harm, ", found by ", finder), func(t *testing.T) {
					t.Parallel()
					onDisk(t, func(t *testing.T, d *disk) {
						var lantern *world.Item // whose plugin is then left out
						d.visit(func(s *rig.Shard, w *world.World) {
							openMarket(w, people)
							lantern = s.Item(w, "lantern", 1, rig.Ground(w, 0, 0))
							require.NoError(t, world.TableOf[string, *rig.Score](w, "scores").Put("anna", rig.NewScore(7)))
						}, rig.Content(), first.Plugin())
						fuel := d.recordsOf(lantern.ID())
						st := d.open(false)
						require.NoError(t, errors.Join(st.Compact(), st.Close()))

						s := d.run()
						staff := s.Join("Seer")
						var mk *market
						s.With(func(w *world.World) {
							w.Account("Seer").SetAccess(world.AccessSeer)
							mk = openMarket(w, people)
							mk.people = traders(w) // and so not the seer
							mk.trade(50)
						})
						require.NoError(t, s.Save(s.Context()))

						do(d, name)
						var want map[string]string
						s.With(func(w *world.World) { mk.trade(50); want = portrait(w) })
						require.NoError(t, find(s))
						rewritten := name != "head" || harm == "all removed" // since each commit replaces the head
						require.Equal(t, rewritten, strings.Contains(s.Log.String(), "a whole new save has been written"))
						if finder != "the stop" {
							require.Equal(t, rewritten, staff.Heard("files are damaged"))
						}
						after := d.afterPowerCut(0)
						require.Equal(t, fuel, after.recordsOf(lantern.ID()))
						after.visit(func(_ *rig.Shard, w *world.World) { require.Equal(t, want, portrait(w)) }, rig.Content())
					})
				})
			}
		}
	}
}

func traders(w *world.World) (people []*world.Mobile) {
	for m := range w.Mobiles() {
		if world.PartOf[*rig.Purse](m) != nil {
			people = append(people, m)
		}
	}
	return people
}

func (d *disk) recordsOf(id world.ID) map[uint32]string {
	all, _ := d.records()
	own := map[uint32]string{}
	for key, data := range all {
		if key.ID == uint64(id) {
			own[key.Type] = data
		}
	}
	require.Len(d.t, own, 2)
	return own
}

func TestASaveIsWrittenAnewInSlicesAsOneInstant(t *testing.T) {
	onDisk(t, func(t *testing.T, d *disk) {
		const people = 400
		cfg, ticks := d.config("save.interval=1h"), new(atomic.Int64)
		cfg.Clock.Ticks = func() time.Duration { return time.Duration(ticks.Add(int64(time.Millisecond))) } // so every slice is too long
		s := rig.Run(t, cfg, rig.Content())
		var mk *market
		s.With(func(w *world.World) { mk = openMarket(w, people) })
		require.NoError(t, s.Save(s.Context()))
		d.removeSave()

		saved, rounds := false, 0
		var trade func(*world.World)
		trade = func(*world.World) {
			if rounds = mk.trade(20); !saved {
				_ = s.Post(trade)
			}
		}
		require.NoError(t, errors.Join(s.SaveThen(func(err error) { saved = err == nil }), s.Post(trade)))
		synctest.Wait()
		require.Greater(t, rounds, 50, "play went on")
		d.afterPowerCut(0).requireBooks(people, 20)
	})
}

// A fullFolder refuses new files under one path while it is full.
type fullFolder struct {
	*storetest.FS
	path string
	full atomic.Bool
}

func (f *fullFolder) OpenFile(name string, flag int) (store.File, error) {
	if f.full.Load() && flag&os.O_CREATE != 0 && strings.HasPrefix(name, f.path) {
		return nil, errors.New("no space left on device")
	}
	return f.FS.OpenFile(name, flag)
}

func TestAShardThatCannotSaveStopsOnlyByForceAndThenLeavesAnArchive(t *testing.T) {
	onDisk(t, func(t *testing.T, d *disk) {
		cfg, fsys := d.config("save.rescue=/spare"), &fullFolder{FS: d.fs, path: d.dir}
		cfg.FS = fsys
		require.NoError(t, d.fs.Mkdir("/spare"))
		s := rig.Run(t, cfg, rig.Content())
		staff := s.Join("Seer")
		fsys.full.Store(true)
		var want map[string]string
		s.With(func(w *world.World) {
			w.Account("Seer").SetAccess(world.AccessSeer)
			openMarket(w, 20).trade(50)
			want = portrait(w)
		})
		s.Restart()
		s.Shard.Stop()
		require.True(t, staff.Heard("The shard plays on, since the world cannot be saved"))
		s.With(func(*world.World) {})

		s.End(engine.Ending{Force: true})
		synctest.Wait()
		require.ErrorIs(t, s.Post(func(*world.World) {}), engine.ErrStopped)
		err := s.Stop()
		require.ErrorContains(t, err, "could not be saved")
		path := regexp.MustCompile(`save restore (.spare.*tar.zst)`).FindStringSubmatch(err.Error())
		require.NotNil(t, path, err)

		_, err = archive.New(filepath.Join(d.dir, "backups"), archive.Options{FS: d.fs}).Restore(t.Context(), path[1], d.inSave(""), time.Now())
		require.NoError(t, err)
		d.visit(func(_ *rig.Shard, w *world.World) { require.Equal(t, want, portrait(w)) }, rig.Content())
	})
}

func TestACleanStopFinishesTheAudit(t *testing.T) {
	onDisk(t, func(t *testing.T, d *disk) {
		var candle *world.Item
		d.visit(func(s *rig.Shard, w *world.World) { candle = s.Item(w, "candle", 1, rig.Ground(w, 0, 0)) }, rig.Content())
		s, err := engine.New(d.config(), rig.Content()) // which is not strict
		require.NoError(t, err)
		require.NoError(t, s.Edit(func(w *world.World) error {
			wax := reflect.ValueOf(world.PartOf[*rig.Candle](w.Item(candle.Serial()))).Elem().FieldByName("wax")
			*(*int)(wax.Addr().UnsafePointer()) = 77
			return nil
		}))
		d.visit(func(_ *rig.Shard, w *world.World) {
			require.Equal(t, 77, world.PartOf[*rig.Candle](w.Item(candle.Serial())).Wax())
		}, rig.Content())
	})
}

func TestByDefaultArchivesThinOutWithAge(t *testing.T) {
	s, err := engine.New(engine.Config{})
	require.NoError(t, err)
	set := s.Settings().Backup
	require.Equal(t, [4]int{48, 30, 0, 0}, [4]int{set.KeepHourly, set.KeepDaily, set.KeepMonthly, set.KeepManual})
	onDisk(t, func(t *testing.T, d *disk) {
		s := d.run("backup.every=1h", "backup.format=tar", "save.interval=1m", "save.audit=0")
		for range 60 {
			s.With(func(w *world.World) { s.Item(w, "anvil", 1, rig.Ground(w, 0, 0)) })
			time.Sleep(time.Hour + time.Second)
		}
		hourly, err := d.fs.ReadDir(filepath.Join(d.dir, "backups", "hourly"))
		require.NoError(t, err)
		require.Len(t, hourly, 48)
	})
}

package engine_test

import (
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/internal/rig"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/uo"
	"github.com/uokit/uokit/serial/store"
	"github.com/uokit/uokit/serial/store/storetest"
)

// A disk holds one shard's save in memory, from one run to the next.
type disk struct {
	t   *testing.T
	dir string
	fs  *storetest.FS
}

func onDisk(t *testing.T, fn func(*testing.T, *disk)) {
	dir := t.TempDir()
	synctest.Test(t, func(t *testing.T) { fn(t, &disk{t, dir, new(storetest.FS)}) })
}

func (d *disk) config(overrides ...string) engine.Config {
	return engine.Config{Dir: d.dir, FS: d.fs, Overrides: overrides, Logger: slog.New(slog.DiscardHandler)}
}

func (d *disk) run(overrides ...string) *rig.Shard {
	return rig.Run(d.t, d.config(overrides...), rig.Content())
}

// visit runs a shard with the plugins just long enough to call fn, and returns its log.
func (d *disk) visit(fn func(*rig.Shard, *world.World), plugins ...engine.Plugin) string {
	d.t.Helper()
	s := rig.Run(d.t, d.config(), plugins...)
	s.With(func(w *world.World) { fn(s, w) })
	require.NoError(d.t, s.Stop())
	return s.Log.String()
}

// afterPowerCut returns the disk as it would be found if the power failed now.
func (d *disk) afterPowerCut(seed uint64) *disk { return &disk{d.t, d.dir, d.fs.PowerCut(seed)} }

func (d *disk) open(readOnly bool) *store.Store {
	st, err := store.Open(filepath.Join(d.dir, "save"), store.Options{FS: d.fs, ReadOnly: readOnly})
	require.NoError(d.t, err)
	return st
}

// records returns the bytes of every record, and the count of commits that changed any.
func (d *disk) records() (all map[store.Key]string, revision uint64) {
	st, all := d.open(true), map[store.Key]string{}
	require.NoError(d.t, errors.Join(st.Scan(func(k store.Key, data []byte) error { all[k] = string(data); return nil }), st.Close()))
	return all, st.Revision()
}

// portrait describes all that is saved of a world, through its public methods alone.
func portrait(w *world.World) map[string]string {
	all := map[string]string{}
	for it := range w.Items() {
		all[it.String()+" decays"] = fmt.Sprint(it.DecaysAt())
		all[it.String()] = fmt.Sprint(it.Name(), it.Graphic(), it.Hue(), it.Amount(), it.Movable(), it.Hidden(), it.Weight(),
			it.Place(), it.Place().Point(), it.Place().Layer(), slices.Collect(it.Contents()))
		if c := world.PartOf[*rig.Candle](it); c != nil {
			all[it.String()] += fmt.Sprint(c.Wax(), c.Marks(), c.Owner(), c.Burn().Due(), c.Expiry().Due(), c.Spoilt())
		}
	}
	for m := range w.Mobiles() {
		all[m.String()] = fmt.Sprint(m.Kind().ID, m.Title(), m.Map(), m.Position(), m.Direction().Facing(), m.Body(), m.Hue(), m.Hair(), m.Beard(),
			m.Race(), m.Female(), m.Hidden(), m.Notoriety(), m.Account(), m.Stat(uo.Str), m.Stat(uo.Int), m.StatLock(uo.Dex),
			m.Vital(uo.Hits), m.MaxVital(uo.Mana), m.Skill(uo.Mining), m.Skill(uo.Magery))
		if p := world.PartOf[*rig.Purse](m); p != nil {
			all[m.String()] += fmt.Sprint(" purse ", p.Coins())
		}
	}
	for a := range w.Accounts() {
		all[a.String()] = fmt.Sprint(a.ID(), a.Access(), a.Banned(), a.Created(), a.LastLogin(), slices.Collect(a.Characters()))
	}
	for name, score := range world.TableOf[string, *rig.Score](w, "scores").All() {
		all["score "+name] = fmt.Sprint(score.Points())
	}
	if score := world.PartOf[*rig.Score](w); score != nil {
		all["world"] = fmt.Sprint(score.Points())
	}
	return all
}

// tinker changes what only saving cares about.
func (b *brawl) tinker(w *world.World) {
	it, m, n := pick(b.rand, slices.Collect(w.Items())), pick(b.rand, slices.Collect(w.Mobiles())), b.rand.IntN(4)
	scores := world.TableOf[string, *rig.Score](w, "scores")
	candle, purse := world.PartOf[*rig.Candle](it), world.PartOf[*rig.Purse](m)
	if candle == nil {
		candle = new(rig.Candle)
	}
	pick(b.rand, []func(){
		func() { it.SetName(fmt.Sprint("name ", n)); it.SetMovable(n > 0); it.SetGraphic(uo.Graphic(n)) },
		func() { _ = it.SetAmount(1 + n) },
		func() { m.SetTitle(fmt.Sprint(n)); m.SetHue(uo.Hue(n)); m.SetFemale(n > 1); m.SetRace(uo.Race(n % 3)) },
		func() {
			m.SetBeard(world.Hair{Hue: uo.Hue(n)})
			m.SetNotoriety(uo.Notoriety(n))
			m.Face(uo.Direction(n))
		},
		func() { m.SetStat(uo.Str, 20+n); m.SetStatLock(uo.Dex, uo.Lock(n)); m.SetMaxVital(uo.Mana, n) },
		func() { m.SetVital(uo.Hits, n); m.SetRegeneration(uo.Hits, time.Duration(n)*time.Second) },
		func() { m.SetSkill(uo.Mining, n); m.SetSkillCap(uo.Magery, n); m.SetSkillLock(uo.Mining, uo.Lock(n)) },
		func() { _ = world.Attach(it, candle); candle.SetWax(n); candle.AddToMarks("x"); candle.SetOwner(m) },
		func() { candle.StartBurn(time.Duration(n) * time.Second) },
		func() {
			if !it.Is("candle") { // whose kind would bring the part back
				world.Detach(candle)
			}
		},
		func() {
			if purse != nil {
				world.Detach(purse)
			}
			purse = new(rig.Purse)
			purse.SetCoins(n)
			require.NoError(b.T, world.Attach(m, purse))
		},
		func() { require.NoError(b.T, scores.Put(fmt.Sprint(n), rig.NewScore(b.rand.Int()))) },
		func() { scores.Delete(fmt.Sprint(n)) },
		func() {
			for _, score := range scores.All() {
				score.SetPoints(n)
			}
			_ = world.Attach(w, rig.NewScore(0))
			world.PartOf[*rig.Score](w).SetPoints(n)
		},
		func() {
			if a, err := w.NewAccount(fmt.Sprint("spare", n)); err == nil {
				a.SetBanned(n > 1)
			} else {
				w.Account(fmt.Sprint("spare", n)).Delete()
			}
		},
	})()
}

// The rig's shards are strict: at each stop every record is encoded afresh, and must
// equal the one that the commits have left. So the commits add up to a full save.
func TestAfterAnyChangesTheLogAndSnapshotLoadToTheSameWorld(t *testing.T) {
	for seed := range seeds() {
		onDisk(t, func(t *testing.T, d *disk) {
			b := newBrawl(d.run(), seed)
			for round := range 4 {
				for step := range 40 {
					b.act()
					b.With(b.meddle)
					b.With(b.tinker)
					b.With(b.tinker)
					time.Sleep(time.Duration(step%3) * 400 * time.Millisecond)
				}
				var want map[string]string
				for _, p := range b.players {
					p.Quit()
				}
				b.With(func(w *world.World) { want = portrait(w) })
				require.NoError(t, b.Save(b.Context()))
				d.afterPowerCut(seed).visit(func(_ *rig.Shard, w *world.World) { require.Equal(t, want, portrait(w), "seed %d", seed) }, rig.Content())

				require.NoError(t, b.Stop())
				if round%2 == 0 {
					st := d.open(false)
					require.NoError(t, errors.Join(st.Compact(), st.Close()))
				}
				b.Shard = d.run()
				b.With(func(w *world.World) { require.Equal(t, want, portrait(w), "seed %d", seed) })
				for i := range b.players {
					b.players[i] = b.join(i)
				}
			}
		})
	}
}

func TestAnIdleWorldsRecordsNeverChange(t *testing.T) {
	for seed := range seeds() {
		onDisk(t, func(t *testing.T, d *disk) {
			b := newBrawl(d.run("shard.decay=100h"), seed)
			for range 100 {
				b.With(b.tinker)
			}
			b.With(func(w *world.World) {
				m := b.Person(w, 1, 1)
				m.SetVital(uo.Hits, 1)
				m.SetRegeneration(uo.Hits, time.Minute)
				candle := world.PartOf[*rig.Candle](b.Item(w, "candle", 1, m.Feet()))
				candle.SetWax(0)
				candle.RepeatBurn(time.Second, 7*time.Second)
			})
			time.Sleep(5 * time.Second)
			records, revision := d.records()
			unchanged := func() {
				t.Helper()
				now, nowRevision := d.records()
				require.Equal(t, records, now)
				require.Equal(t, revision, nowRevision)
			}
			for range 3 {
				b.With(func(w *world.World) { portrait(w) }) // which reads everything, as staff may
				require.NoError(t, errors.Join(b.players[0].AskStatus(1), b.players[0].AskSkills(), b.players[0].Click(2)))
				time.Sleep(4 * time.Minute)
				require.NoError(t, b.Save(b.Context()))
				unchanged()
			}
			require.NoError(t, b.Stop())
			time.Sleep(time.Hour)
			s := d.run("shard.decay=100h")
			time.Sleep(time.Minute)
			require.NoError(t, s.Stop())
			unchanged()
		})
	}
}

func TestDowntimeLeavesWorldTimeAloneAndMakesWallTimeDue(t *testing.T) {
	for seed := range seeds() {
		onDisk(t, func(t *testing.T, d *disk) {
			played := time.Duration(1+seed*137%590) * time.Second
			var serial uo.Serial
			s := d.run()
			s.With(func(w *world.World) {
				it := s.Item(w, "candle", 1, rig.Ground(w, 0, 0))
				serial = it.Serial()
				require.NoError(t, s.Person(w, 0, 0).Use(it)) // which lights it for ten minutes
				world.PartOf[*rig.Candle](it).StartExpiry(w.WallTime().Add(10 * time.Minute))
			})
			time.Sleep(played)
			require.NoError(t, s.Stop())
			time.Sleep(time.Hour)

			s = d.run()
			expect := func(after time.Duration, wax int, spoilt bool) {
				t.Helper()
				time.Sleep(after)
				s.With(func(w *world.World) {
					c := world.PartOf[*rig.Candle](w.Item(serial))
					require.Equal(t, []any{wax, spoilt}, []any{c.Wax(), c.Spoilt()})
				})
			}
			s.With(func(w *world.World) {
				require.Equal(t, 10*time.Minute-played, world.PartOf[*rig.Candle](w.Item(serial)).Burn().Remaining())
			})
			expect(10*time.Millisecond, 10, true)
			expect(10*time.Minute-played-20*time.Millisecond, 10, true)
			expect(20*time.Millisecond, 0, true)
			require.NoError(t, s.Stop())
			d.visit(func(_ *rig.Shard, w *world.World) {
				require.False(t, world.PartOf[*rig.Candle](w.Item(serial)).Burn().Running())
			}, rig.Content())
		})
	}
}

func TestACrashLosesAtMostASecondOfChangesAndHalfAMinuteOfWalking(t *testing.T) {
	onDisk(t, func(t *testing.T, d *disk) {
		s := d.run()
		anna := s.Join("Anna")
		var gold *world.Item
		s.With(func(w *world.World) { gold = s.Item(w, "gold", 100, world.CarriedBy(anna.Mobile)) })
		require.NoError(t, anna.Lift(gold.Serial(), 30))
		time.Sleep(1010 * time.Millisecond)
		d.afterPowerCut(0).visit(func(_ *rig.Shard, w *world.World) {
			m := w.Account("Anna").Character(0)
			require.False(t, m.InWorld())
			require.True(t, w.Item(gold.Serial()).Within(m.Backpack()), "what was held is back in the pack")
			require.Equal(t, 100, census(w)["gold"])
		}, rig.Content())

		_, before := d.records()
		for range 100 {
			require.NoError(t, anna.Walk(s.Context(), uo.South))
			time.Sleep(time.Second)
		}
		_, after := d.records()
		require.EqualValues(t, 3, after-before)
		d.afterPowerCut(0).visit(func(_ *rig.Shard, w *world.World) {
			require.InDelta(t, rig.Near(0, 100).Y, w.Mobile(anna.Self().Serial).Position().Y, 31)
		}, rig.Content())
	})
}

func TestAPasswordAndItsNewCostSurviveARestart(t *testing.T) {
	onDisk(t, func(t *testing.T, d *disk) {
		hashed := func(cost string) bool {
			records, _ := d.records()
			text := strings.Join(slices.Collect(maps.Values(records)), "")
			require.NotContains(t, text, rig.Password)
			return strings.Contains(text, "$argon2id$v=19$"+cost)
		}
		for _, passes := range []string{"1", "3"} {
			s := d.run("login.hash_passes=" + passes)
			s.Join("Anna")
			_, err := s.Login(client.Dialer{}, "Anna", "guess")
			refusal(t, err)
			require.NoError(t, s.Stop())
			require.True(t, hashed("m=8,t="+passes))
		}
	})
}

func TestASerialIsNotIssuedAgainAfterARestart(t *testing.T) {
	onDisk(t, func(t *testing.T, d *disk) {
		issued := map[uo.Serial]bool{}
		for range 3 {
			d.visit(func(s *rig.Shard, w *world.World) {
				for i := range 100 {
					m := s.Person(w, 0, 0)
					for _, serial := range []uo.Serial{m.Serial(), m.Backpack().Serial()} {
						require.False(t, issued[serial])
						issued[serial] = true
					}
					if i > 0 {
						m.Delete()
					}
				}
			}, rig.Content())
		}
	})
}

func TestChangingACloneLeavesTheOriginalsRecordsAlone(t *testing.T) {
	onDisk(t, func(t *testing.T, d *disk) {
		var serial uo.Serial
		d.visit(func(s *rig.Shard, w *world.World) {
			it := s.Item(w, "candle", 1, rig.Ground(w, 0, 0))
			world.PartOf[*rig.Candle](it).SetMarks([]string{"mine"})
			serial = it.Serial()
		}, rig.Content())
		before, _ := d.records()
		d.visit(func(_ *rig.Shard, w *world.World) {
			twin, err := w.Item(serial).Clone(rig.Ground(w, 1, 0))
			require.NoError(t, err)
			world.PartOf[*rig.Candle](twin).SetMarksAt(0, "theirs")
			twin.SetHue(9)
		}, rig.Content())
		after, _ := d.records()
		compared := 0
		for key, data := range before {
			if key.ID == uint64(serial) {
				require.Equal(t, data, after[key])
				compared++
			}
		}
		require.Equal(t, 2, compared)
	})
}

func TestASaveGivesTheSameInstantsInAnyZone(t *testing.T) {
	onDisk(t, func(t *testing.T, d *disk) {
		made := time.Now()
		s := d.run("shard.time_zone=Asia/Kathmandu")
		s.Join("Anna")
		require.NoError(t, s.Stop())
		d.run("shard.time_zone=America/New_York").With(func(w *world.World) {
			require.Equal(t, "America/New_York", w.WallTime().Location().String())
			require.Equal(t, made.UTC(), w.Account("Anna").Created())
			require.Equal(t, made.UTC(), w.Account("Anna").LastLogin())
		})
	})
}

func TestSavesAskedForFromManyGoroutinesAllComplete(t *testing.T) {
	onDisk(t, func(t *testing.T, d *disk) {
		s := d.run("save.interval=1h")
		ctx, errs := s.Context(), make([]error, 20)
		var wg sync.WaitGroup
		for i := range errs {
			wg.Go(func() {
				made := s.Do(ctx, func(w *world.World) error { _, err := w.NewAccount(fmt.Sprint(i)); return err })
				errs[i] = errors.Join(made, s.Save(ctx))
			})
		}
		wg.Wait()
		require.NoError(t, errors.Join(errs...))
		d.afterPowerCut(0).visit(func(_ *rig.Shard, w *world.World) { require.Equal(t, 20, w.Counts().Accounts) })

		done := make(chan error, 1)
		s.With(func(*world.World) { require.NoError(t, s.SaveThen(func(err error) { done <- err })) })
		require.NoError(t, <-done)
	})
}

func TestTheAuditSavesAndNamesAChangeThatWasNotRecorded(t *testing.T) {
	onDisk(t, func(t *testing.T, d *disk) {
		var wax *int
		var serial uo.Serial
		start := func(overrides ...string) *rig.Shard {
			s := d.run(overrides...)
			s.With(func(w *world.World) {
				it := s.Item(w, "candle", 1, rig.Ground(w, 0, 0))
				wax, serial = world.PartOf[*rig.Candle](it).WaxField(), it.Serial()
			})
			require.NoError(t, s.Save(s.Context()))
			s.With(func(*world.World) { *wax = 77 })
			return s
		}
		s := start()
		time.Sleep(3 * time.Second)
		require.Contains(t, s.Log.String(), "type=rig.candle field=wax id="+serial.String())
		d.afterPowerCut(0).visit(func(_ *rig.Shard, w *world.World) {
			require.Equal(t, 77, world.PartOf[*rig.Candle](w.Item(serial)).Wax())
		}, rig.Content())
		require.Error(t, s.Stop())

		s = start("save.audit=0")
		time.Sleep(time.Minute)
		require.NotContains(t, s.Log.String(), "without a Touch")
		require.EqualError(t, s.Stop(), "rig.candle of "+serial.String()+": field wax changed without a Touch", "a strict shard audits all")
	})
}

package engine_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/internal/rig"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/uo"
	"github.com/uokit/uokit/serial"
	"github.com/uokit/uokit/serial/archive"
	"github.com/uokit/uokit/serial/store"
	"github.com/uokit/uokit/serial/store/storetest"
)

const coinsEach = 1000

// A market is money in piles and purses that changes hands, so that a save
// which mixes two instants has the wrong total.
type market struct {
	w      *world.World
	people []*world.Mobile
	rand   *rand.Rand
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func newTrader(w *world.World, coins int) *world.Mobile {
	m, purse := must(w.NewMobile("person", w.Map("Felucca"), rig.Near(100, 100))), new(rig.Purse)
	must(w.NewItem("bank", 1, world.WornBy(m)))
	must(0, world.Attach(m, purse))
	purse.SetCoins(coins)
	return m
}

// openMarket fills an empty world with people, or finds those of a loaded one.
func openMarket(w *world.World, people int) *market {
	if world.PartOf[*rig.Score](w) == nil {
		must(0, world.Attach(w, rig.NewScore(0)))
		for range people {
			newTrader(w, coinsEach)
		}
	}
	mk := &market{w: w, rand: rand.New(rand.NewPCG(w.Rand().Uint64(), 0))}
	mk.people = slices.DeleteFunc(slices.Collect(w.Mobiles()), func(m *world.Mobile) bool { return !m.Is("person") })
	return mk
}

// trade moves money n times, and returns the number of the round.
func (mk *market) trade(n int) int {
	for range n {
		from, to := pick(mk.rand, mk.people), pick(mk.rand, mk.people)
		purse, bank := world.PartOf[*rig.Purse](from), to.Worn(uo.LayerBank)
		if piles := slices.Collect(bank.Contents()); len(piles) > 0 {
			purse.SetCoins(purse.Coins() + piles[0].Amount())
			piles[0].Delete()
		} else if mk.rand.IntN(10) == 0 { // an heir takes over
			mk.people[slices.Index(mk.people, to)] = newTrader(mk.w, world.PartOf[*rig.Purse](to).Coins())
			to.Delete()
		} else if amount := min(purse.Coins(), 1+mk.rand.IntN(500)); amount > 0 {
			purse.SetCoins(purse.Coins() - amount)
			must(mk.w.NewItem("gold", amount, world.Inside(bank)))
		}
	}
	rounds := world.PartOf[*rig.Score](mk.w)
	rounds.SetPoints(rounds.Points() + 1)
	return rounds.Points()
}

// books returns all the money in a world, and the last round of trade.
func books(w *world.World) (money, round int) {
	money = census(w)["gold"]
	for m := range w.Mobiles() {
		if purse := world.PartOf[*rig.Purse](m); purse != nil {
			money += purse.Coins()
		}
	}
	return money, world.PartOf[*rig.Score](w).Points()
}

func (d *disk) requireBooks(people, leastRound int) {
	d.t.Helper()
	d.visit(func(_ *rig.Shard, w *world.World) {
		money, round := books(w)
		require.Equal(d.t, people*coinsEach, money)
		require.GreaterOrEqual(d.t, round, leastRound)
	}, rig.Content())
}

func TestEachCommitIsOneInstantThoughPlayGoesOnBetweenItsSlices(t *testing.T) {
	onDisk(t, func(t *testing.T, d *disk) {
		const people = 400
		cfg, ticks := d.config("save.interval=1h"), new(atomic.Int64)
		cfg.Clock.Ticks = func() time.Duration { return time.Duration(ticks.Add(int64(time.Millisecond))) } // so every slice is too long
		s := rig.Run(t, cfg, rig.Content())
		var mk *market
		s.With(func(w *world.World) { mk = openMarket(w, people) })
		for range 10 {
			var frozenAt, last int
			var trade func(*world.World)
			trade = func(*world.World) {
				if last = mk.trade(20); last < frozenAt+200 {
					_ = s.Post(trade)
				}
			}
			done := make(chan error, 1)
			s.With(func(*world.World) {
				frozenAt = mk.trade(people) + 1
				require.NoError(t, errors.Join(s.SaveThen(func(err error) { done <- err }), s.Post(trade)))
			})
			require.NoError(t, <-done)
			synctest.Wait()
			d.afterPowerCut(0).visit(func(_ *rig.Shard, w *world.World) {
				money, round := books(w)
				require.Equal(t, []int{people * coinsEach, frozenAt}, []int{money, round})
			}, rig.Content())
		}
		require.Positive(t, s.Stats().SaveHold)
	})
}

func TestOnAFullDiskTheShardPlaysOnWarnsItsStaffAndCatchesUp(t *testing.T) {
	onDisk(t, func(t *testing.T, d *disk) {
		s := d.run()
		anna, staff := s.Join("Anna"), s.Join("Seer")
		var mk *market
		s.With(func(w *world.World) {
			w.Account("Seer").SetAccess(world.AccessSeer)
			mk = openMarket(w, 20)
		})
		require.NoError(t, s.Save(s.Context()))

		d.fs.Inject(storetest.Fault{Ops: storetest.AnyOp, Lasting: true, Tear: true})
		for range 90 {
			s.With(func(*world.World) { mk.trade(5) })
			time.Sleep(time.Second)
		}
		require.ErrorIs(t, s.Save(s.Context()), storetest.ErrInjected)
		require.NoError(t, anna.Walk(s.Context(), uo.South))
		require.True(t, staff.Heard("The world cannot be saved"))
		require.False(t, anna.Heard("saved"))
		require.Equal(t, 2, strings.Count(s.Log.String(), "the world cannot be saved"), "once a minute")
		require.ErrorIs(t, s.Stats().SaveErr, storetest.ErrInjected)
		require.InDelta(t, 90, s.Stats().CommitLag.Seconds(), 1, "what a crash would lose")
		d.afterPowerCut(7).requireBooks(20, 0)

		d.fs.Heal()
		time.Sleep(2100 * time.Millisecond)
		require.True(t, staff.Heard("being saved again"))
		d.afterPowerCut(0).requireBooks(20, 90)

		time.Sleep(30 * time.Second)
		commits := s.Stats().Commits
		s.With(func(*world.World) { mk.trade(5) })
		time.Sleep(1100 * time.Millisecond)
		require.NoError(t, s.Stats().SaveErr)
		require.Equal(t, commits+1, s.Stats().Commits)
		require.Equal(t, time.Second, s.Stats().CommitLag, "a quiet spell is no lag")

		s.With(func(*world.World) { mk.trade(5) })
		d.fs.Inject(storetest.Fault{Ops: storetest.AnyOp, Lasting: true})
		require.ErrorContains(t, s.Stop(), "the last changes could not be saved")
	})
}

func TestWhicheverOperationFailsOneWholeWorldLoads(t *testing.T) {
	for _, tear := range []bool{false, true} {
		for after, hit := 0, true; hit; after++ {
			onDisk(t, func(t *testing.T, d *disk) {
				time.Sleep(time.Hour - 4*time.Second) // so that an hour ends, and is archived
				s := d.run("backup.every=3s", "shard.time_zone=UTC")
				var mk *market
				s.With(func(w *world.World) { mk = openMarket(w, 5) })
				require.NoError(t, s.Save(s.Context()))
				d.fs.Inject(storetest.Fault{Ops: storetest.AnyOp, After: after, Tear: tear})
				durable := 0
				for range 5 {
					var round int
					s.With(func(*world.World) { round = mk.trade(3) })
					if s.Save(s.Context()) == nil {
						durable = round
					}
					time.Sleep(time.Second)
					synctest.Wait()
					d.afterPowerCut(uint64(after+round)%3*uint64(after)).requireBooks(5, durable)
				}
				if hit = d.fs.Heal() > 0; !hit {
					require.Greater(t, after, 30)
					backups, err := archive.New(filepath.Join(d.dir, "backups"), archive.Options{FS: d.fs}).List(time.UTC)
					require.NoError(t, err)
					require.True(t, slices.ContainsFunc(backups, func(b archive.Backup) bool { return b.Kind == archive.Hourly }))
				}
				require.NoError(t, s.Stop())
				d.afterPowerCut(0).requireBooks(5, 5)
			})
		}
	}
}

// brittle is a part whose encoder can be made to panic.
type brittle struct {
	world.WorldPart
	kind  *world.PartType
	value uint64
}

func (b *brittle) PartType() *world.PartType { return b.kind }

func (b *brittle) set(value uint64) {
	b.Touch()
	b.value = value
}

func TestAnEncoderThatPanicsKeepsItsLastRecordAndSparesTheRest(t *testing.T) {
	kind := &world.PartType{Schema: &serial.Schema{Name: "test.brittle", Version: 1, Fields: []serial.Field{{Number: 1, Name: "value", Type: "uint64"}}}}
	kind.New = func() world.Part { return &brittle{kind: kind} }
	kind.Encode = func(p world.Part, w *serial.Writer) { w.Uint(100 / p.(*brittle).value) }
	kind.Decode = func(p world.Part, r *serial.Reader) error {
		p.(*brittle).set(100 / r.Uint())
		return r.Finish()
	}
	plugins := []engine.Plugin{{Name: "brittle", Parts: []*world.PartType{kind}}, rig.Content()}
	onDisk(t, func(t *testing.T, d *disk) {
		s, part := rig.Run(t, d.config(), plugins...), &brittle{kind: kind, value: 5}
		staff := s.Join("Seer")
		s.With(func(w *world.World) {
			w.Account("Seer").SetAccess(world.AccessSeer)
			require.NoError(t, world.Attach(w, part))
		})
		require.NoError(t, s.Save(s.Context()))
		s.With(func(w *world.World) {
			part.set(0)
			s.Item(w, "gold", 3, rig.Ground(w, 0, 0))
		})
		time.Sleep(2 * time.Second)
		require.True(t, staff.Heard("test.brittle of 0x80000000 could not be saved"))
		require.ErrorContains(t, s.Stop(), "panics")
		d.visit(func(_ *rig.Shard, w *world.World) {
			require.EqualValues(t, 5, world.PartOf[*brittle](w).value)
			require.Equal(t, 3, census(w)["gold"])
		}, plugins...)
	})
}

func TestADamagedSaveStopsTheBootAndIsLeftAlone(t *testing.T) {
	dir := t.TempDir()
	s := rig.Run(t, engine.Config{Dir: dir}, rig.Content())
	s.With(func(w *world.World) { openMarket(w, 50).trade(50) })
	_, err := rig.TryRun(t, engine.Config{Dir: dir})
	require.ErrorIs(t, err, store.ErrLocked)
	require.NoError(t, s.Stop())

	files, _ := filepath.Glob(filepath.Join(dir, "save", "*"))
	tried := 0
	for _, file := range files {
		whole := must(os.ReadFile(file))
		if len(whole) == 0 {
			continue
		}
		flipped := slices.Clone(whole)
		flipped[len(whole)/2] ^= 1
		for _, damaged := range [][]byte{flipped, whole[:len(whole)/2], {}} {
			require.NoError(t, os.WriteFile(file, damaged, 0o600))
			_, err := rig.TryRun(t, engine.Config{Dir: dir}, rig.Content())
			require.ErrorAs(t, err, new(*store.DamageError))
			require.ErrorContains(t, err, file)
			require.Equal(t, damaged, must(os.ReadFile(file)))
			tried++
		}
		require.NoError(t, os.WriteFile(file, whole, 0o600))
	}
	require.GreaterOrEqual(t, tried, 6)
}

func TestRestorePointsComeOnTheClockAndOnlyForChanges(t *testing.T) {
	var heard []string
	listener := plugin("listener", func(s *engine.Setup) {
		world.On(s.World(), func(e *engine.BackedUp) {
			heard = append(heard, fmt.Sprint(e.Time.Format("15:04:05 "), e.Added, e.Err))
		})
	})
	onDisk(t, func(t *testing.T, d *disk) {
		time.Sleep(77 * time.Second) // after midnight in UTC, which is 05:45 in this zone
		s := rig.Run(t, d.config("shard.time_zone=Asia/Kathmandu", "backup.every=10m", "backup.warning=30s"), listener, rig.Content())
		anna := s.Join("Anna")
		time.Sleep(3*time.Minute + 12*time.Second)
		require.False(t, anna.Heard("backed up"))
		time.Sleep(2 * time.Second)
		require.True(t, anna.Heard("The world will be backed up in 30s."))
		time.Sleep(15 * time.Minute)
		require.NoError(t, anna.Walk(s.Context(), uo.South))
		time.Sleep(10 * time.Minute)
		s.With(func(*world.World) {
			require.Equal(t, []string{"05:50:00 true <nil>", "06:00:00 false <nil>", "06:10:00 true <nil>"}, heard)
		})
		anna.See(func(pic *client.Picture) { require.Len(t, pic.Journal, 3) })
	})
}

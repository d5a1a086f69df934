package engine_test

import (
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/engine/internal/rig"
	"github.com/uokit/uokit/engine/internal/view"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
	"github.com/uokit/uokit/timer"
)

const (
	runSouth = uo.South | uo.Running // the way that a new character faces
	runStep  = 200 * time.Millisecond
)

// dash sends steps at once, numbered from zero, without regard for their answers.
func dash(t *testing.T, p *rig.Player, steps int) {
	t.Helper()
	p.See(func(*client.Picture) {})
	for i := range steps {
		require.NoError(t, p.Send(&packet.Step{Direction: runSouth, Sequence: uint8(i)}))
	}
	synctest.Wait()
}

// tilesSouth returns how far the server has a player from the start.
func tilesSouth(s *rig.Shard, p *rig.Player) (tiles int) {
	synctest.Wait()
	s.With(func(*world.World) { tiles = p.Mobile.Position().Y - rig.Start.Y })
	return tiles
}

// timeSteps returns how long steps take when each is sent as the last is answered.
func timeSteps(s *rig.Shard, p *rig.Player, d uo.Direction, steps int) time.Duration {
	began := time.Now()
	for range steps {
		require.NoError(s.T, p.Walk(s.Context(), d))
	}
	return time.Since(began)
}

func countOf[P packet.Packet](packets []packet.Packet) int {
	return len(slices.DeleteFunc(slices.Clone(packets), func(p packet.Packet) bool { _, ok := p.(P); return !ok }))
}

func TestEachGaitHasItsLegalPace(t *testing.T) {
	stable := engine.Plugin{Name: "stable", Configure: func(s *engine.Setup) error {
		s.Item(world.ItemKind{ID: "horse", Graphic: 0x3EA0, Layer: uo.LayerMount})
		return nil
	}}
	rig.Test(t, func(t *testing.T, s *rig.Shard) {
		anna := s.Join("Anna")
		takes := func(d uo.Direction, each time.Duration) {
			t.Helper()
			time.Sleep(time.Second + time.Millisecond)
			late := timeSteps(s, anna, d, 51) - (50*each - 200*time.Millisecond)
			require.True(t, 0 <= late && late <= timer.Tick, "%v at %v a step is %v late", d, each, late)
		}
		takes(uo.South, 400*time.Millisecond)
		takes(runSouth, 200*time.Millisecond)
		s.With(func(*world.World) { anna.Mobile.SetFlying(true) })
		takes(runSouth, 100*time.Millisecond)
		s.With(func(w *world.World) {
			anna.Mobile.SetFlying(false)
			s.Item(w, "horse", 1, world.WornBy(anna.Mobile))
		})
		takes(uo.South, 200*time.Millisecond)
		takes(runSouth, 100*time.Millisecond)
	}, stable)
}

func TestAQueuedStepIsAnsweredWhenItRuns(t *testing.T) {
	rig.Test(t, func(t *testing.T, s *rig.Shard) {
		anna, sent := joinTapped(s)
		s.With(func(w *world.World) {
			world.On(w, func(e *world.Walk) {
				if e.To == rig.Near(0, 4) {
					e.Deny("The gate is shut.")
				}
			})
		})
		dash(t, anna, 5)
		require.Equal(t, []int{2, 2}, []int{tilesSouth(s, anna), countOf[*packet.StepAccepted](sent.take())})
		time.Sleep(runStep + timer.Tick)
		require.Equal(t, []int{3, 1}, []int{tilesSouth(s, anna), countOf[*packet.StepAccepted](sent.take())})
		time.Sleep(time.Minute)
		require.Equal(t, []int{3, 1}, []int{tilesSouth(s, anna), countOf[*packet.StepRefused](sent.take())})
		require.True(t, anna.Heard("The gate is shut."))
	})
}

func TestAResetEmptiesTheQueueAndForgivesNothing(t *testing.T) {
	for name, reset := range map[string]func(*testing.T, *rig.Shard, *rig.Player) *rig.Player{
		"teleport": func(t *testing.T, s *rig.Shard, p *rig.Player) *rig.Player {
			s.With(func(*world.World) { require.NoError(t, p.Mobile.Teleport(p.Mobile.Map(), rig.Near(9, 2))) })
			return p
		},
		"resync": func(t *testing.T, _ *rig.Shard, p *rig.Player) *rig.Player {
			require.NoError(t, p.Send(&packet.Resync{}))
			return p
		},
		"overflow": func(t *testing.T, _ *rig.Shard, p *rig.Player) *rig.Player {
			dash(t, p, 8)
			return p
		},
		"login": func(_ *testing.T, s *rig.Shard, p *rig.Player) *rig.Player {
			p.Quit()
			return s.Join("Anna")
		},
	} {
		t.Run(name, func(t *testing.T) {
			rig.Test(t, func(t *testing.T, s *rig.Shard) {
				anna, began := s.Join("Anna"), time.Now()
				dash(t, anna, 5)
				anna = reset(t, s, anna)
				dash(t, anna, 1)
				require.Less(t, time.Since(began), runStep)
				require.Equal(t, 2, tilesSouth(s, anna))
				time.Sleep(time.Minute)
				require.Equal(t, 3, tilesSouth(s, anna))
			})
		})
	}
}

func TestAClientThatKeepsAskingToResyncIsAnsweredLater(t *testing.T) {
	rig.Test(t, func(t *testing.T, s *rig.Shard) {
		anna, sent := joinTapped(s)
		for range 50 {
			require.NoError(t, anna.Send(&packet.Resync{}))
		}
		require.Equal(t, 5, countOf[*packet.PlacePlayer](sent.take()))
		time.Sleep(time.Minute)
		require.Equal(t, 1, countOf[*packet.PlacePlayer](sent.take()))
	})
}

func TestOnlyAPlayerWhoMovesIsProbed(t *testing.T) {
	rig.Test(t, func(t *testing.T, s *rig.Shard) {
		const lag = 70 * time.Millisecond
		sent := new(tap)
		anna := s.JoinAs(client.Dialer{PingInterval: -1, OnFrame: func(frame []byte) {
			if sent.record(frame); frame[0] == 0xBD {
				time.Sleep(lag)
			}
		}}, "Anna")
		trip := func() (d time.Duration) {
			synctest.Wait()
			s.With(func(*world.World) { d = anna.Mobile.Client().RoundTrip() })
			return d
		}
		time.Sleep(time.Minute)
		require.NoError(t, anna.Send(&packet.VersionReply{Text: "1.2.3"}))
		require.Zero(t, trip())
		require.Zero(t, countOf[*packet.VersionRequest](sent.take()))

		timeSteps(s, anna, runSouth, 2)
		time.Sleep(time.Minute)
		require.Equal(t, lag, trip())
		require.Equal(t, 1, countOf[*packet.VersionRequest](sent.take()))
	})
}

func TestACheatIsReportedAndAnHonestRunnerIsNot(t *testing.T) {
	rig.Test(t, func(t *testing.T, s *rig.Shard) {
		anna, bruno, gwen := s.Join("Anna"), s.Join("Bruno"), s.Join("Gwen")
		var reported []string
		s.With(func(w *world.World) {
			gwen.Mobile.Account().SetAccess(world.AccessCounselor)
			world.On(w, func(e *world.Speeding) {
				if e.Ahead >= time.Second && e.Queued > 0 {
					reported = append(reported, e.Mobile.Name())
				}
			})
		})
		race := func() {
			for i := range 120 { // Bruno keeps the legal pace, and the others run half again as fast
				if i%2 == 0 {
					require.NoError(t, anna.Step(s.Context(), runSouth))
					require.NoError(t, gwen.Step(s.Context(), runSouth))
				}
				if i%3 == 0 {
					require.NoError(t, bruno.Step(s.Context(), runSouth))
				}
				if time.Sleep(runStep/3 + time.Microsecond); i%24 == 23 {
					time.Sleep(2 * time.Second)
				}
			}
		}
		reports := func(want ...string) {
			t.Helper()
			s.With(func(*world.World) { require.Equal(t, want, reported) })
			require.Equal(t, len(want), strings.Count(s.Log.String(), "player is speeding"))
		}
		race()
		reports("Anna")
		require.True(t, gwen.Heard("Anna (account Anna) is speeding"))
		require.False(t, bruno.Heard("speeding"))
		require.Equal(t, 60, tilesSouth(s, anna), "no step is refused")

		anna.Quit()
		anna = s.Join("Anna")
		race()
		reports("Anna")
		time.Sleep(5 * time.Minute)
		race()
		reports("Anna", "Anna")
	})
}

func TestStepsThatArriveDuringASlowPassAreNotEarly(t *testing.T) {
	rig.Test(t, func(t *testing.T, s *rig.Shard) {
		anna := s.Join("Anna")
		for range 10 {
			s.With(func(w *world.World) { world.After(w, 2*runStep, func() { time.Sleep(time.Second) }) })
			for range 10 {
				require.NoError(t, anna.Step(s.Context(), runSouth))
				time.Sleep(runStep)
			}
			time.Sleep(2 * time.Second)
		}
		require.Equal(t, 100, tilesSouth(s, anna))
		require.NotContains(t, s.Log.String(), "speeding")
	})
}

func TestMovementSettings(t *testing.T) {
	for setting, tiles := range map[string][]int{ // at once, and in the end
		"credit=200ms":     {2, 2},
		"credit=1s":        {6, 14},
		"hard_limit=12":    {2, 14},
		"unthrottled=true": {14, 14},
	} {
		synctest.Test(t, func(t *testing.T) {
			s := rig.Run(t, engine.Config{Overrides: []string{"movement." + setting}}, rig.Content())
			anna := s.Join("Anna")
			dash(t, anna, 14)
			atOnce := tilesSouth(s, anna)
			time.Sleep(time.Minute)
			require.Equal(t, tiles, []int{atOnce, tilesSouth(s, anna)}, setting)
		})
	}
	_, err := engine.New(engine.Config{Overrides: []string{"movement.soft_limit=11"}})
	require.ErrorContains(t, err, "movement.soft_limit: it must not exceed movement.hard_limit, which is 10")
}

func TestStaffAreNotThrottled(t *testing.T) {
	rig.Test(t, func(t *testing.T, s *rig.Shard) {
		gwen := s.Join("Gwen")
		s.With(func(*world.World) { gwen.Mobile.Account().SetAccess(world.AccessCounselor) })
		require.Zero(t, timeSteps(s, gwen, runSouth, 50))
	})
}

// A deafWire is a connection that drops what it is sent.
type deafWire struct{ link.Wire }

func (deafWire) Send([]byte)           {}
func (deafWire) SendCompressed([]byte) {}

func TestAQueuedStepAllocatesNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var now atomic.Int64
		ticks := func() time.Duration { return time.Duration(now.Load()) }
		s := rig.Run(t, engine.Config{Clock: engine.Clock{Ticks: ticks}}, rig.Content())
		anna := s.Join("Anna")
		synctest.Wait()
		s.With(func(w *world.World) {
			ctl := link.Of(w)
			vw := ctl.Outlet(anna.Mobile.Client()).(*view.Viewer)
			vw.Wire = deafWire{vw.Wire}
			d := runSouth
			lap := func() {
				for range 5 {
					vw.Step(d, 0)
				}
				vw.Echo()
				for range 5 {
					now.Add(int64(runStep))
					ctl.Advance(w.WallTime(), ticks())
				}
				d = d.Turn(4)
				vw.Step(d, 0)
				now.Add(int64(runStep))
			}
			lap()
			require.Equal(t, rig.Near(0, 5), anna.Mobile.Position())
			require.Zero(t, testing.AllocsPerRun(20, lap))
		})
	})
}

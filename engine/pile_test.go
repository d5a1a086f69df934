package engine_test

import (
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/internal/rig"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// knowsExactly waits until a player's client knows just what is in view, as it now is.
func knowsExactly(t *testing.T, s *shardtest.Shard, p *shardtest.Player) {
	t.Helper()
	want, mobiles := map[uo.Serial]uo.Hue{}, -1
	for it := range p.Mobile.Map().Items(p.Mobile.Position(), world.ViewRange) {
		if p.Mobile.CanSee(it) {
			want[it.Serial()] = it.Hue()
		}
	}
	for range p.Mobile.Map().Mobiles(p.Mobile.Position(), world.ViewRange) {
		mobiles++
	}
	for tries, right := 0, false; !right; tries++ {
		require.True(t, p.Connected(), s.Log())
		require.Less(t, tries, 1000, "the client never catches up")
		s.Advance(50 * time.Millisecond)
		p.See(func(pic *client.Picture) {
			ground := pic.Ground()
			right = len(ground) == len(want) && len(pic.Mobiles()) == mobiles
			for _, it := range ground {
				hue, ok := want[it.Serial]
				right = right && ok && hue == it.Hue
			}
		})
	}
}

func TestAPileIsShownByDegreesAndDisconnectsNoOne(t *testing.T) {
	t.Parallel()
	s := shardtest.Options{Set: []string{"net.max_output_kib=64"}}.New(t, rig.Content())
	anna := s.Join("Anna")
	here, far, w := anna.Near(0, 0), anna.Near(100, 0), s.World()
	anna.Quit()
	var pile []*world.Item
	for range 10_000 {
		pile = append(pile, must(w.NewItem("sword", 1, here)))
	}
	for range 600 {
		must(w.NewMobile("person", here.Map(), here.Point()))
	}
	secret := pile[9000]
	secret.SetHidden(true)
	anna = s.Join("Anna")
	knowsExactly(t, s, anna)

	for i, it := range pile {
		if it.SetHue(5); i%2 == 1 {
			it.Delete()
		}
	}
	knowsExactly(t, s, anna)

	for i := range 41 { // in and out of sight, faster than it can be shown
		to := [...]world.Place{far, here}[i%2]
		must(0, anna.Mobile.Teleport(to.Map(), to.Point()))
		pile[2*i].Delete()
	}
	knowsExactly(t, s, anna)
	anna.Teleport(here)
	bert := s.Join("Bert")
	knowsExactly(t, s, anna)
	knowsExactly(t, s, bert)

	anna.Teleport(world.Ground(w.Map("Mirror"), here.Point())) // where a client forgets nothing by itself
	knowsExactly(t, s, anna)
	for _, p := range shardtest.Received[*packet.Remove](anna) {
		require.NotEqual(t, secret.Serial(), p.Serial, "a hidden item is given away")
	}
}

func TestATooltipThatInvalidatesItselfIsAskedOnce(t *testing.T) {
	t.Parallel()
	s := shardtest.New(t, rig.Content())
	anna, asked := s.Join("Anna"), 0
	sword := s.NewItem("sword", 1, anna.Near(1, 0))
	world.On(s.World(), func(*world.Tooltip) {
		asked++
		sword.InvalidateTooltip()
		anna.Mobile.InvalidateTooltip()
	})
	sword.InvalidateTooltip()
	for range 10 {
		s.Advance(time.Second)
	}
	require.Equal(t, 1, asked)
}

func TestAClientThatReadsSlowlyGetsAllOfAPileInTheEnd(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const size = 10_000
		s := rig.Run(t, engine.Config{Overrides: []string{"net.max_output_kib=64"}}, rig.Content())
		var stalled atomic.Bool
		reading := make(chan struct{})
		anna := s.JoinAs(client.Dialer{OnFrame: func([]byte) {
			if stalled.Load() {
				<-reading
			}
		}}, "Anna")
		var pack *world.Item
		s.With(func(w *world.World) {
			pack = s.Item(w, "pack", 1, rig.Ground(w, 1, 0))
			require.NoError(t, anna.Mobile.Client().Open(pack))
		})
		synctest.Wait()
		stalled.Store(true)
		s.With(func(w *world.World) {
			for range size {
				s.Item(w, "sword", 1, rig.Ground(w, 0, 1))
				s.Item(w, "sword", 1, world.Inside(pack).Overfill())
			}
		})
		time.Sleep(3 * time.Second)
		close(reading)
		time.Sleep(time.Minute)
		anna.See(func(pic *client.Picture) {
			require.Equal(t, []int{size + 1, size}, []int{len(pic.Ground()), len(pic.Contents(pack.Serial()))})
		})
	})
}

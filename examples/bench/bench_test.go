package main

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
)

func TestAnEmptyWorldIsFilledOnceWithTheMix(t *testing.T) {
	s := shardtest.Options{Set: []string{"bench.items=200", "bench.mobiles=7"}}.New(t, standard.Plugin(), bench())
	for range 2 {
		found := map[string]int{}
		for it := range s.World().Items() {
			found[fmt.Sprint(it.Kind().ID, " ", it.Place().Map() != nil)]++
		}
		require.Equal(t, map[string]int{
			scenery + " true": 60, goods.GoldKind + " true": 20, goods.BackpackKind + " true": 10,
			stack + " false": 60, sword + " false": 30, plain + " false": 20,
		}, found)
		require.Equal(t, 7, s.World().Counts().Mobiles)
		s.Restart()
	}
}

func TestCharactersStartAllOverTheSquareAndTheLagIsReported(t *testing.T) {
	var shard *engine.Shard
	spy := engine.Plugin{Name: "spy", Configure: func(s *engine.Setup) error { shard = s.Shard(); return nil }}
	s := shardtest.Options{Set: []string{"bench.spread=2", "save.interval=1s"}}.New(t, standard.Plugin(), bench(), spy)
	tiles := map[string]bool{}
	for _, letter := range "abcdefghijklmnopqrst" {
		m := s.Join("Bot " + string(letter)).Mobile
		tiles[fmt.Sprint(m.Map(), m.Position().X, m.Position().Y)] = true
	}
	require.Equal(t, map[string]bool{"Trammel 1999 1999": true, "Trammel 1999 2000": true, "Trammel 2000 1999": true, "Trammel 2000 2000": true}, tiles)
	s.Advance(time.Second)
	s.Until(func() bool { return shard.Stats().Commits > 0 })
	s.Advance(time.Second)
	s.Stop()
	require.Regexp(t, `until it is durable.* commits=[1-9]\d* p50=\S+ p99=`, s.Log())
}

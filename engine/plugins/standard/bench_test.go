package standard_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/magic"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// A throng is a grandmaster of everything with a full backpack, among orcs that stand still.
type throng struct {
	*shardtest.Shard
	anna *shardtest.Player
	me   *world.Mobile
	orcs []*world.Mobile
}

func newThrong(b *testing.B, orcs int) *throng {
	g := &throng{Shard: shardtest.New(b, standard.Plugin())}
	g.anna = g.Join("Anna")
	g.me = g.anna.Mobile
	g.anna.Teleport(g.anna.Near(-300, 0))
	for s := range uo.Skill(uo.SkillCount) {
		g.me.SetSkill(s, 1200)
	}
	g.me.SetStat(uo.Str, 200)
	g.me.SetStat(uo.Int, 100)
	for pack := g.me.Backpack(); pack.Count() < 120; {
		g.NewItem("weapon.dagger", 1, world.Inside(pack))
	}
	for i := range orcs {
		orc := g.NewMobile("monster.orc", g.anna.Near(i%13-6, i/13%13-6))
		orc.SetFrozen(true)
		g.orcs = append(g.orcs, orc)
	}
	g.Advance(time.Second)
	return g
}

// BenchmarkInAThrong times the one step of each skill that can touch many, with the test client's reading of what it is sent.
func BenchmarkInAThrong(b *testing.B) {
	cast := func(spell string) func(*throng) func() {
		return func(g *throng) func() {
			g.me.SetVital(uo.Mana, 100)
			require.NoError(b, magic.Cast(g.me, spell, g.me))
			return func() { g.Advance(2300 * time.Millisecond) }
		}
	}
	aimAtSelf := func(g *throng, s uo.Skill) func() {
		require.NoError(b, skills.Use(g.me, s))
		return func() { g.anna.Target(g.me) }
	}
	for _, c := range []struct {
		name  string
		begin func(*throng) (step func())
	}{
		{"earthquake", cast("earthquake")},
		{"mass curse", cast("mass_curse")},
		{"detect", func(g *throng) func() { return aimAtSelf(g, uo.DetectingHidden) }},
		{"peace", func(g *throng) func() {
			g.anna.Use(g.anna.Give("instrument.lute", 1))
			for _, orc := range g.orcs {
				require.NoError(b, combat.Attack(orc, g.me))
			}
			return aimAtSelf(g, uo.Peacemaking)
		}},
		{"track", func(g *throng) func() {
			g.anna.Send(&packet.UseSkill{Skill: uo.Tracking})
			return func() { g.anna.Press("Monsters") }
		}},
		{"decode", func(g *throng) func() {
			chart := g.anna.Give("map.treasure_1", 1)
			return func() { g.anna.Use(chart) }
		}},
		{"craft gump", func(g *throng) func() {
			tools := g.anna.Give("tool.tinkers_tools", 1)
			return func() { g.anna.Use(tools) }
		}},
		{"reclaim", func(g *throng) func() {
			gem := g.anna.Give("gem.ruby", 1)
			combat.Kill(g.me)
			require.NoError(b, combat.Resurrect(g.me))
			return func() { g.anna.Use(gem.Place().Container()) }
		}},
	} {
		for _, orcs := range []int{100, 1000} {
			b.Run(fmt.Sprint(c.name, "/", orcs), func(b *testing.B) {
				for b.Loop() {
					b.StopTimer()
					g := newThrong(b, orcs)
					step := c.begin(g)
					b.StartTimer()
					step()
				}
			})
		}
	}
}

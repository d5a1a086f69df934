package thievery_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/plugins/thievery"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// An alley is on Felucca. It has Anna, a thief of the guild, and Bruno beside her. Their backpacks and hands are empty.
type alley struct {
	*shardtest.Shard
	t           *testing.T
	anna, bruno *shardtest.Player
}

func start(t *testing.T, set ...string) *alley {
	t.Parallel()
	mules := engine.Plugin{Name: "mules", Configure: func(s *engine.Setup) error {
		s.Mobile(world.MobileKind{ID: "mule", Name: "a mule", Body: 0x123, Notoriety: uo.Attackable})
		return nil
	}}
	a := &alley{Shard: shardtest.Options{Set: append([]string{"skills.gain_rate=0"}, set...)}.New(t, standard.Plugin(), mules), t: t}
	a.anna, a.bruno = a.Join("Anna"), a.Join("Bruno")
	a.moveTo("Felucca")
	for _, p := range []*shardtest.Player{a.anna, a.bruno} {
		for it := range p.Mobile.Backpack().Contents() {
			it.Delete()
		}
		for _, hand := range []uo.Layer{uo.LayerOneHand, uo.LayerTwoHands} {
			if it := p.Mobile.Worn(hand); it != nil {
				it.Delete()
			}
		}
		p.Journal()
	}
	a.skill(uo.Snooping, 100)
	a.skill(uo.Stealing, 100)
	require.NoError(t, thievery.SetInGuild(a.anna.Mobile, true))
	return a
}

func (a *alley) moveTo(name string) {
	a.anna.Teleport(world.Ground(a.World().Map(name), uo.Point{X: 1000, Y: 1000}))
	a.bruno.Teleport(a.anna.Near(1, 0))
}

func (a *alley) skill(s uo.Skill, points int) { a.anna.Mobile.SetSkill(s, 10*points) }

// use has Anna wait until she can use a skill, use it on some targets, and returns what she is told.
func (a *alley) use(s uo.Skill, targets ...world.Object) string {
	a.Advance(10 * time.Second)
	a.anna.Journal()
	a.anna.Send(&packet.UseSkill{Skill: s})
	for _, o := range targets {
		if a.anna.Targeting() {
			a.anna.Target(o)
		}
	}
	a.Advance(2100 * time.Millisecond)
	return a.anna.Journal()
}

// snoop has Anna try some containers in turn, and reports whether she then sees into the last.
func (a *alley) snoop(bags ...*world.Item) bool {
	for _, bag := range bags {
		a.Advance(time.Second)
		a.anna.Use(bag)
	}
	return a.anna.Mobile.Client().Watches(bags[len(bags)-1])
}

// count does something many times, and counts how often a text comes of it.
func count(times int, text string, do func() string) (n int) {
	for range times {
		n += strings.Count(do(), text)
	}
	return n
}

func TestEachSkillGains(t *testing.T) {
	a := start(t, "skills.gain_rate=1")
	smith, pack := a.NewMobile("townsfolk.blacksmith", a.anna.Near(0, 1)), a.bruno.Mobile.Backpack()
	smith.SetFrozen(true)
	a.skill(uo.Snooping, 0)
	a.skill(uo.Stealing, 0)
	a.bruno.Give("food.apple", 1)
	a.use(uo.Begging, smith) // first, while her karma lets her try
	a.snoop(pack)
	a.use(uo.Poisoning, a.anna.Give("potion.lesser_poison", 1), a.anna.Give("food.apple", 1))
	a.use(uo.Stealing, a.bruno.Mobile)
	for _, skill := range []uo.Skill{uo.Begging, uo.Snooping, uo.Poisoning, uo.Stealing} {
		require.Positive(t, a.anna.Mobile.Skill(skill).Value, skill)
	}
}

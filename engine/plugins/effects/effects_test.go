package effects_test

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/effects"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

var ringEffect = effects.Effect{Bonus: effects.Bonus{Str: 7, Luck: 3}, Group: "might", Guise: world.Guise{Name: "a ringbearer"}}

// rings has a ring with an effect.
func rings(e effects.Effect) engine.Plugin {
	return engine.Plugin{Name: "rings", Configure: func(s *engine.Setup) error {
		s.Item(world.ItemKind{ID: "ring", Graphic: 0x108A, Layer: uo.LayerRing, Traits: []world.Trait{effects.Worn(e)}})
		return nil
	}}
}

func stage(t *testing.T) (*shardtest.Shard, *shardtest.Player) {
	s := shardtest.New(t, effects.Plugin(), rings(ringEffect))
	anna := s.Join("Anna")
	anna.Mobile.SetStat(uo.Str, 50)
	return s, anna
}

// endings returns the list to which each effect that ends in this boot is added, with whether it expired.
func endings(s *shardtest.Shard) *[]string {
	ended := new([]string)
	world.On(s.World(), func(e *effects.Ended) { *ended = append(*ended, fmt.Sprint(e.Source, " ", e.Expired)) })
	return ended
}

func sources(m *world.Mobile) (all []string) {
	for e := range effects.All(m) {
		all = append(all, e.Source)
	}
	return all
}

func TestBonusesAddUpButInAGroupTheStrongestOfEachNumberCounts(t *testing.T) {
	_, anna := stage(t)
	m := anna.Mobile
	m.SetStat(uo.Dex, 50)
	m.SetStat(uo.Int, 50)
	hiding := map[uo.Skill]int{uo.Hiding: 5}
	for _, e := range []effects.Effect{
		{Source: "a", Bonus: effects.Bonus{Str: 99}},
		{Source: "a", Bonus: effects.Bonus{Str: 1, Skills: hiding, Armour: 4, Light: 25, Resist: uo.Resistances{Fire: 1, Cold: 2}}},
		{Source: "b", Group: "g", Bonus: effects.Bonus{Str: 10, Dex: 5, Int: 2, Skills: hiding, Light: 25, Resist: uo.Resistances{Fire: 5, Poison: 3}}},
		{Source: "c", Group: "g", Bonus: effects.Bonus{Str: 4, Dex: -8, Luck: 9, Skills: map[uo.Skill]int{uo.Hiding: 3}, Resist: uo.Resistances{Fire: 10, Energy: 4}}},
	} {
		effects.Lay(m, e)
	}
	clear(hiding) // the effects have copies
	resist := uo.Resistances{Fire: 11, Cold: 2, Poison: 3, Energy: 4}
	require.Equal(t, effects.Bonus{Str: 11, Dex: -8, Int: 2, Skills: map[uo.Skill]int{uo.Hiding: 10}, Armour: 4, Luck: 9, Light: 50, Resist: resist}, effects.Total(m))
	anna.See(func(pic *client.Picture) {
		bar, skill := pic.Status, pic.Skills[uo.Hiding]
		require.Equal(t, []any{61, 42, 52, 4, 9, resist, 30, 100}, []any{bar.Str, bar.Dex, bar.Int, bar.Armour, bar.Luck, bar.Resist, pic.PersonalLight, skill.Value - skill.Base})
	})
}

func TestAnEffectEndsOnceByItsTimeALiftOrADeath(t *testing.T) {
	s, anna := stage(t)
	s.Advance(time.Hour) // so that the longest Duration would overflow
	m, ended := anna.Mobile, endings(s)
	world.On(s.World(), func(e *effects.Ended) {
		if e.Source == "drunk" {
			effects.Lay(m, effects.Effect{Source: "hangover"})
		}
	})
	for _, e := range []effects.Effect{
		{Source: "renewed", Duration: time.Second}, {Source: "renewed", Duration: 3 * time.Second}, {Source: "brief", Duration: time.Second + 1},
		{Source: "lifted", Freezes: true}, {Source: "drunk", Duration: math.MaxInt64}, {Source: "curse", OutlastsDeath: true}, {Source: "negative", Duration: -1},
	} {
		effects.Lay(m, e)
	}
	require.Zero(t, anna.Walk(uo.East, 1))
	effects.Lift(m, "lifted")
	effects.Lift(m, "lifted")
	require.False(t, m.Frozen())
	s.Advance(time.Minute)
	m.Die(nil)
	effects.Lay(m, effects.Effect{Source: "for the living"})
	require.Equal(t, []string{"lifted false", "brief true", "renewed true", "drunk false"}, *ended)
	require.Equal(t, []string{"curse"}, sources(m))
}

func TestATimedEffectIsSavedWholeAndDowntimeDoesNotUseItUp(t *testing.T) {
	for name, stop := range map[string]func(*shardtest.Shard){"stop": (*shardtest.Shard).Stop, "crash": (*shardtest.Shard).Crash} {
		t.Run(name, func(t *testing.T) {
			s, anna := stage(t)
			e := effects.Effect{
				Source: "timed", Duration: time.Hour, Group: "g", OutlastsDeath: true, Icon: 0x3F0, Title: 1, Text: 2, Freezes: true,
				Bonus: effects.Bonus{Str: 30, Skills: map[uo.Skill]int{uo.Hiding: 5}, Light: 9},
				Guise: world.Guise{Name: "Iolo", Hue: new(uo.Hue(0)), Hair: &world.Hair{}},
			}
			effects.Lay(anna.Mobile, e)
			effects.Lay(anna.Mobile, effects.Effect{Source: "untimed"})
			anna.Mobile.SetVital(uo.Hits, 75)
			s.Advance(20 * time.Minute)
			stop(s)
			s.Advance(24 * time.Hour)
			s.Start()

			m, ended := s.Mobile(anna.Mobile), endings(s)
			got, _ := effects.Find(m, "timed")
			require.InDelta(t, 40, got.Duration.Minutes(), 1)
			e.Duration = got.Duration
			require.Equal(t, []effects.Effect{e}, slices.Collect(effects.All(m)))
			require.Equal(t, []any{80, 75, "Iolo", true}, []any{m.Stat(uo.Str), m.Vital(uo.Hits), m.ShownName(), m.Frozen()})
			anna = s.Join("Anna")
			require.Len(t, shardtest.Received[*packet.Buff](anna), 1)
			anna.See(func(pic *client.Picture) { require.Equal(t, 9, pic.PersonalLight) })

			s.Advance(e.Duration)
			require.Equal(t, []string{"timed true"}, *ended)
			require.Equal(t, []any{50, 50, "Anna", false}, []any{m.Stat(uo.Str), m.Vital(uo.Hits), m.ShownName(), m.Frozen()})
			anna.See(func(pic *client.Picture) { require.Zero(t, pic.PersonalLight) })
		})
	}
}

func TestWithoutItsPluginAnEffectLeavesNoTrace(t *testing.T) {
	s, anna := stage(t)
	s.NewItem("ring", 1, world.WornBy(anna.Mobile))
	effects.Lay(anna.Mobile, effects.Effect{Source: "ogre", Duration: time.Hour, Bonus: effects.Bonus{Str: 30}, Guise: world.Guise{Name: "an ogre"}})
	for _, c := range []struct {
		plugins []engine.Plugin
		want    []any
	}{
		{[]engine.Plugin{effects.Plugin()}, []any{80, "an ogre"}},
		{[]engine.Plugin{rings(ringEffect)}, []any{50, "Anna"}},
		{[]engine.Plugin{effects.Plugin(), rings(ringEffect)}, []any{57, "a ringbearer"}}, // the hour has passed meanwhile
	} {
		s.Stop()
		s.Start(c.plugins...)
		s.Advance(25 * time.Minute)
		m := s.Mobile(anna.Mobile)
		require.Equal(t, c.want, []any{m.Stat(uo.Str), m.ShownName()})
	}
}

func TestAWornEffectEndsHoweverItsItemComesOff(t *testing.T) {
	s, anna := stage(t)
	m, bruno := anna.Mobile, s.Join("Bruno").Mobile
	for name, takeOff := range map[string]func(*world.Item){
		"dropped": func(it *world.Item) { anna.DropAt(it, m.Position()) },
		"deleted": (*world.Item).Delete,
		"moved":   func(it *world.Item) { require.NoError(t, it.MoveTo(world.WornBy(bruno))) },
	} {
		ring := s.NewItem("ring", 1, world.WornBy(m))
		effects.Lift(m, "ring")
		require.True(t, effects.Has(m, "ring"), name)
		anna.See(func(pic *client.Picture) { require.Equal(t, 57, pic.Status.Str, name) })
		takeOff(ring)
		require.False(t, effects.Has(m, "ring"), name)
		anna.See(func(pic *client.Picture) {
			require.Equal(t, []int{50, 0}, []int{pic.Status.Str, pic.Status.Luck}, name)
		})
	}
	require.Equal(t, "a ringbearer", bruno.ShownName())

	_, err := engine.New(engine.Config{}, rings(effects.Effect{Duration: time.Second}))
	require.ErrorContains(t, err, "can have no Duration")
}

func TestAnIconShowsWhileAnyEffectHasIt(t *testing.T) {
	s, anna := stage(t)
	lay := func(source string, icon uint16, d time.Duration) func() {
		return func() { effects.Lay(anna.Mobile, effects.Effect{Source: source, Icon: icon, Duration: d}) }
	}
	for i, step := range []struct {
		do   func()
		sent map[uint16]time.Duration // the last word on each icon; -1 takes it away
	}{
		{lay("long", 1001, time.Hour), map[uint16]time.Duration{1001: time.Hour}},
		{lay("endless", 1002, 0), map[uint16]time.Duration{1002: 0}},
		{lay("plain", 0, time.Second), map[uint16]time.Duration{}},
		{lay("short", 1001, time.Minute), map[uint16]time.Duration{1001: time.Minute}},
		{func() { s.Advance(time.Minute) }, map[uint16]time.Duration{1001: 59 * time.Minute}},
		{func() { anna.Quit(); anna = s.Join("Anna") }, map[uint16]time.Duration{1001: 59 * time.Minute, 1002: 0}},
		{func() { anna.Mobile.Die(nil) }, map[uint16]time.Duration{1001: -1, 1002: -1}},
	} {
		step.do()
		sent := map[uint16]time.Duration{}
		for _, b := range shardtest.Received[*packet.Buff](anna) {
			sent[b.Icon] = b.Duration.Round(time.Minute)
			if b.Remove {
				sent[b.Icon] = -1
			}
		}
		require.Equal(t, step.sent, sent, i)
	}
}

package main

import (
	"fmt"
	"image"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/champions"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/effects"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/houses"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/plugins/mounts"
	"github.com/uokit/uokit/engine/plugins/murders"
	"github.com/uokit/uokit/engine/plugins/raffle"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
	"github.com/uokit/uokit/serial"
)

// inventory describes every entity, with the saved bytes of its parts.
func inventory(w *world.World) (lines []string) {
	note := func(e world.Entity, facts ...any) {
		lines = append(lines, fmt.Sprintln(facts...))
		for _, p := range world.Parts(e) {
			var record serial.Writer
			p.PartType().Encode(p, &record)
			lines = append(lines, fmt.Sprintf("%v has %s: %x", facts[0], p.PartType().Schema.Name, record.Bytes()))
		}
	}
	note(w, "the world")
	for a := range w.Accounts() {
		note(a, a)
	}
	for m := range w.Mobiles() {
		note(m, m, m.Kind().ID, m.Feet(), m.Body(), m.Stowed(), m.Stat(uo.Str), m.Vital(uo.Hits), m.Notoriety())
	}
	for it := range w.Items() {
		note(it, it, it.Place(), it.Amount(), it.Name(), it.Hue(), it.Graphic(), it.Movable())
	}
	slices.Sort(lines)
	return lines
}

// furnish gives a world one of every kind, and some state of each plugin that has any.
func furnish(t *testing.T, s *shardtest.Shard) {
	anna, bruno, w := s.Join("Anna"), s.Join("Bruno"), s.World()
	for k := range w.ItemKinds() {
		s.NewItem(k.ID, 1, anna.Near(200, 200))
	}
	for k := range w.MobileKinds() {
		s.NewMobile(k.ID, anna.Near(200, -200))
	}
	m, horse, dog := anna.Mobile, s.NewMobile("animal.horse", anna.Near(1, 0)), s.NewMobile("animal.dog", anna.Near(1, 0))
	stone := s.NewItem(raffle.StoneKind, 1, anna.Near(0, 1))
	_, err := houses.Build(m, "deed.small_stone_house", anna.Near(-100, 0))
	for _, err := range []error{
		err, money.Deposit(m, 99999), followers.SetMaster(horse, m), followers.SetMaster(dog, m), mounts.Ride(m, horse),
		raffle.Open(stone, raffle.Terms{Plot: image.Rect(9, 9, 29, 29)}), combat.Envenom(nil, m, combat.PoisonLesser),
	} {
		require.NoError(t, err)
	}
	anna.Use(stone)
	anna.Press("Yes")
	followers.Park(dog)
	murders.Set(m, murders.Counts{Short: 2, Long: 6})
	champions.Award(m, champions.Glade, 400)
	effects.Lay(m, effects.Effect{Source: "test", Duration: time.Hour, Bonus: effects.Bonus{Str: 10}})
	combat.Kill(bruno.Mobile)
}

// without leaves out a stock plugin and all that need it.
func without(name string) engine.Plugin {
	gone := []string{name}
	for i := 0; i < len(gone); i++ {
		for _, p := range standard.Plugin().Includes {
			if slices.Contains(p.Needs, gone[i]) && !slices.Contains(gone, p.Name) {
				gone = append(gone, p.Name)
			}
		}
	}
	return standard.Plugin().Without(gone...)
}

func TestASaveLosesNothingWhileAnyPluginIsLeftOut(t *testing.T) {
	s := shardtest.Options{Set: []string{"shard.expansion=TOL"}}.New(t, standard.Plugin(), camp())
	furnish(t, s)
	visit := func() {
		s.Join("Anna").Quit()
		s.Join("Bruno").Quit()
	}
	s.Restart()
	visit()
	before := inventory(s.World())
	for _, p := range standard.Plugin().Includes {
		s.Stop()
		s.Start(without(p.Name))
		visit()
		s.Stop()
		s.Start(standard.Plugin(), camp())
		visit() // at which a character's notoriety is judged anew
		require.Equal(t, before, inventory(s.World()), "without %s", p.Name)
	}
}

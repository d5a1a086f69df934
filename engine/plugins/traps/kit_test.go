package traps_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/traps"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

func useOn(p *shardtest.Player, tool, on *world.Item) string {
	p.Use(tool)
	if p.Targeting() {
		p.Target(on)
	}
	return p.Journal()
}

// lockbox returns one beside Anna, who has its key.
func (sc *scene) lockbox() (box, key *world.Item) {
	box = sc.NewItem("container.lockbox", 1, sc.anna.Near(1, 0))
	key = slices.Collect(box.Contents())[0]
	sc.anna.Drop(key, sc.anna.Mobile.Backpack())
	return box, key
}

func TestATinkerMakesEachTrapAndSetsItBySkill(t *testing.T) {
	for _, c := range []struct {
		trap, takes   string
		points, level int
	}{{"dart", "supply.bolt", 30, 1}, {"poison", "potion.lesser_poison", 60, 3}, {"explosion", "potion.lesser_explosion", 100, 5}} {
		t.Run(c.trap, func(t *testing.T) {
			sc := start(t)
			me, kind := sc.anna.Mobile, fmt.Sprintf("trap.%s_kit", c.trap)
			me.SetSkill(uo.Tinkering, 1200)
			sc.anna.Give("supply.iron_ingot", 1)
			sc.anna.Give(c.takes, 1)
			sc.anna.Use(sc.anna.Give("tool.tinkers_tools", 1))
			sc.anna.Press("Traps")
			sc.anna.Press(c.trap + " trap")
			sc.Advance(5 * time.Second)
			all := slices.Collect(me.Backpack().Contents())
			kit := all[slices.IndexFunc(all, func(it *world.Item) bool { return it.Is(kind) })]

			box, _ := sc.lockbox()
			me.SetSkill(uo.Tinkering, 299)
			require.Contains(t, useOn(sc.anna, kit, box), "You lack the skill")
			me.SetSkill(uo.Tinkering, 10*c.points)
			useOn(sc.anna, kit, box)
			set, _ := traps.Armed(box)
			require.Equal(t, traps.Setting{Trap: c.trap, Level: c.level, By: me}, set)
			require.Zero(t, goods.Count(me.Backpack(), kind))
		})
	}
}

func TestATinkersTrapSparesTheKeyAndHurtsThePicker(t *testing.T) {
	sc := start(t)
	anna, bruno := sc.anna, sc.Join("Bruno")
	anna.Mobile.SetSkill(uo.Tinkering, 1000)
	box, key := sc.lockbox()
	set := func(on *world.Item) string { return useOn(anna, anna.Give("trap.dart_kit", 1), on) }
	require.Contains(t, set(anna.Give("container.crate", 1)), "to which you have the key")
	require.Contains(t, set(box), "off until you lock it")
	require.Contains(t, set(box), "one trap")
	anna.Use(box)
	require.Contains(t, useOn(anna, key, box), "The trap is set.")
	require.Contains(t, set(box), "unlocked object")
	require.Contains(t, useOn(anna, key, box), "You turn the trap off.")
	anna.Use(box)
	require.Empty(t, sc.wounds)

	useOn(anna, key, box)
	bruno.Mobile.SetSkill(uo.Lockpicking, 1000)
	useOn(bruno, bruno.Give("supply.lockpick", 1), box)
	sc.Advance(4 * time.Second)
	bruno.Use(box)
	require.Len(t, sc.wounds, 1)
	require.InDelta(t, 50, sc.wounds[0].Amount, 25)
	require.True(t, combat.IsCriminal(anna.Mobile))
}

func TestATrapOnADoorGoesOffWhenEitherLeafIsOpened(t *testing.T) {
	sc := start(t)
	left, right := sc.NewItem("door.metal", 1, sc.anna.Near(1, 1)), sc.NewItem("door.metal", 1, sc.anna.Near(2, 1))
	require.NoError(t, fixtures.Pair(left, right))
	require.NoError(t, traps.Arm(right, traps.Setting{Trap: "dart", Level: 1}))
	for range 3 {
		sc.anna.Use(left)
	}
	require.Len(t, sc.wounds, 1)
}

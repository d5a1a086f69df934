package magic_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/magic"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/plugins/traps"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// A locksmage is a grandmaster who reads the spells from scrolls.
type locksmage struct {
	*shardtest.Player
	s *shardtest.Shard
}

func newLocksmage(t *testing.T, game engine.Plugin) locksmage {
	t.Parallel()
	s := shardtest.Options{Set: []string{"combat.hits_pace=0s", "skills.gain_rate=0"}}.New(t, game)
	g := locksmage{s.Join("Anna"), s}
	g.Mobile.SetSkill(uo.Magery, 1000)
	g.Mobile.SetStat(uo.Int, 100)
	return g
}

func (g locksmage) read(spell string, at *world.Item) string {
	g.Mobile.SetVital(uo.Mana, 100)
	g.Use(g.Give("scroll."+spell, 1))
	g.s.Advance(3 * time.Second)
	g.Journal()
	g.Target(at)
	return g.Journal()
}

func TestMagicLockLocksOnlyAChestThatOneCouldTake(t *testing.T) {
	g := newLocksmage(t, standard.Plugin())
	box, fixed := g.Give("container.lockbox", 1), g.s.NewItem("container.lockbox", 1, g.Near(1, 0))
	fixed.SetMovable(false)
	require.Equal(t, "The chest is now locked!", g.read("magic_lock", box))
	require.True(t, box.Sealed())
	for _, it := range []*world.Item{box, g.Give("container.bag", 1), g.s.NewItem("door.metal", 1, g.Near(0, 1))} {
		require.Equal(t, "The target must be an unlocked chest.", g.read("magic_lock", it))
	}
	require.Equal(t, "That is not yours to use.", g.read("magic_lock", fixed))
}

func TestUnlockOpensUpToFourFifthsOfMageryLessFour(t *testing.T) {
	g := newLocksmage(t, standard.Plugin())
	crate, door := g.s.NewItem("container.crate", 1, g.Near(5, 0)), g.s.NewItem("door.metal", 1, g.Near(0, 1))
	fixtures.SetLocked(door, true)
	require.Equal(t, "You cannot unlock that.", g.read("unlock", door))
	for _, it := range []*world.Item{crate, door} {
		for _, least := range []int{77, 76} {
			require.NoError(t, fixtures.FitLock(it, fixtures.Lock{MinDifficulty: least, MaxDifficulty: 100, Locked: true}))
			g.read("unlock", it)
			require.Equal(t, least > 76, fixtures.Locked(it))
		}
	}
	require.Equal(t, "That did not need to be unlocked.", g.read("unlock", crate))
}

func TestMagicTrapStingsOnceAndBlamesNoOne(t *testing.T) {
	g := newLocksmage(t, standard.Plugin())
	pouch, bruno := g.s.NewItem("container.pouch", 1, g.Near(1, 0)), g.s.Join("Bruno")
	require.Equal(t, "This spell does not work on that.", g.read("magic_trap", g.Mobile.Backpack()))
	require.Equal(t, "It is now trapped.", g.read("magic_trap", pouch))
	require.Contains(t, g.read("magic_trap", pouch), "one trap")
	bruno.Use(pouch)
	bruno.Use(pouch)
	require.Equal(t, bruno.Mobile.MaxVital(uo.Hits)-1, bruno.Mobile.Vital(uo.Hits))
	require.False(t, combat.IsCriminal(g.Mobile))
}

func TestMagicUntrapUndoesOnlyAMagicTrap(t *testing.T) {
	g := newLocksmage(t, standard.Plugin())
	pouch := g.Give("container.pouch", 1)
	g.read("magic_trap", pouch)
	require.Equal(t, "You render the trap harmless.", g.read("magic_untrap", pouch))
	require.Equal(t, "That does not appear to be trapped.", g.read("magic_untrap", pouch))
	require.NoError(t, traps.Arm(pouch, traps.Setting{Trap: "dart", Level: 1}))
	require.Equal(t, "That trap is not one of magic.", g.read("magic_untrap", pouch))
}

func TestTheSpellsForTrapsDoWithoutThePlugin(t *testing.T) {
	require.NotContains(t, magic.Plugin().Needs, traps.Name)
	g := newLocksmage(t, standard.Plugin().Without(traps.Name))
	require.Equal(t, "This spell does not work on that.", g.read("magic_trap", g.Give("container.pouch", 1)))
}

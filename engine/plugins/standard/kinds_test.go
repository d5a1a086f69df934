package standard_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/vendors"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// spot gives each kind a place of its own, out of sight of the others.
func (g *stage) spot(i int) world.Place {
	return world.Ground(g.me.Map(), uo.Point{X: 1000 + 60*(i%50), Y: 1000 + 60*(i/50)})
}

// arrive puts Anna beside a place, alive and well, with nothing pending.
func (g *stage) arrive(at world.Place) {
	if g.me.Dead() {
		require.NoError(g.t, combat.Resurrect(g.me))
	}
	combat.Cure(g.me)
	g.me.SetMaxVital(uo.Hits, 60000)
	g.me.SetVital(uo.Hits, 60000)
	g.anna.Teleport(world.Ground(at.Map(), at.Point().Step(uo.West)))
	for len(g.anna.Gumps()) > 0 {
		g.anna.CloseGump()
	}
	if g.anna.Targeting() {
		g.anna.CancelTarget()
	}
	g.anna.Journal()
}

// answers uses an item, and reports whether Anna is told or shown anything, or the item changes.
func (g *stage) answers(it *world.Item) bool {
	shown := func() int {
		return len(g.anna.Journal()) + len(g.anna.Gumps()) + len(shardtest.Received[*packet.OpenContainer](g.anna)) + len(shardtest.Received[*packet.BookPages](g.anna))
	}
	shown()
	graphic, place := it.Graphic(), it.Place()
	g.anna.Use(it)
	return shown() > 0 || g.anna.Targeting() || it.Deleted() || it.Graphic() != graphic || it.Place() != place
}

// restarted requires that a restart changes nothing that is seen of some objects, and returns them as they are after it.
func restarted[O world.Object](g *stage, all []O, find func(O) O) (again []O) {
	all = slices.DeleteFunc(slices.Clone(all), O.Deleted)
	var before, after [][]string
	for _, o := range all {
		before = append(before, world.TooltipOf(o).Lines(nil))
	}
	g.Restart()
	for _, o := range all {
		again = append(again, find(o))
		after = append(after, world.TooltipOf(find(o)).Lines(nil))
	}
	require.Equal(g.t, before, after)
	return again
}

func TestEveryKindOfItemIsMadeSeenUsedKeptAndDeleted(t *testing.T) {
	t.Parallel()
	g := newStage(t)
	var made []*world.Item
	for i, k := range slices.Collect(g.World().ItemKinds()) {
		at := g.spot(i)
		g.arrive(at)
		carried := !k.Immovable && !k.Multi
		kept := g.NewItem(k.ID, 1, at)
		made = append(made, kept)
		g.anna.Click(kept)
		assert.NotEmpty(t, world.TooltipOf(kept).Lines(nil), k.ID)
		used := kept
		if carried {
			used = g.anna.Give(k.ID, 1)
		}
		assert.True(t, g.answers(used) || !carried, "nothing comes of using %s", k.ID)
		g.Advance(time.Second)
		if carried {
			used.Delete()
		}
	}
	require.Greater(t, len(made), 600)
	for _, it := range restarted(g, made, g.Item) {
		it.Delete()
	}
	g.Restart()
	for _, it := range made {
		require.Nil(t, g.World().Item(it.Serial()))
	}
}

func TestEveryKindOfCreatureIsMadeSeenFoughtKeptAndKilled(t *testing.T) {
	t.Parallel()
	g := newStage(t)
	var made []*world.Mobile
	for i, k := range slices.Collect(g.World().MobileKinds()) {
		if k.ID == world.PlayerKind {
			continue
		}
		g.arrive(g.spot(i))
		m := g.NewMobile(k.ID, g.spot(i))
		made = append(made, m)
		assert.NotEmpty(t, m.Name(), k.ID)
		g.anna.Click(m)
		assert.Contains(t, g.anna.Tooltip(m), m.Name(), k.ID)
		g.anna.ContextMenu(m)
		g.anna.Use(m)
		if _, sells := world.TraitOf[vendors.Shop](m); sells {
			g.anna.Say("buy")
			assert.NotEmpty(t, g.anna.Shop(), k.ID)
		}
		if teaches, _ := world.TraitOf[vendors.Teacher](m); teaches {
			g.anna.Say("train")
			assert.Contains(t, g.anna.Journal(), "There is nothing that I can teach you.", k.ID)
		}
		if combat.Attack(m, g.me) == nil {
			g.Advance(4 * time.Second)
		}
	}
	require.Greater(t, len(made), 400)
	g.arrive(g.spot(len(made) + 100))
	for _, m := range restarted(g, made, g.Mobile) {
		combat.Kill(m)
		require.True(t, m.Deleted(), m.Kind().ID)
	}
	g.Restart()
	for _, m := range made {
		require.Nil(t, g.World().Mobile(m.Serial()))
	}
}

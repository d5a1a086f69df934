package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/world"
)

// gift is the cause of what the test itself hands out.
const gift world.Reason = "soak.gift"

// holdings are amounts by the ID of their kind.
type holdings map[string]int

func (h holdings) add(kind string, amount int) {
	if h[kind] += amount; h[kind] == 0 {
		delete(h, kind)
	}
}

func holdingsOf(w *world.World) holdings {
	h := holdings{}
	for it := range w.Items() {
		h.add(it.Kind().ID, it.Amount())
	}
	return h
}

// books follow all that is made and destroyed in a world, from when they are opened.
type books struct {
	expected holdings
	byCause  map[world.Reason]holdings
}

func openBooks(w *world.World) *books {
	b := &books{expected: holdingsOf(w), byCause: map[world.Reason]holdings{}}
	enter := func(it *world.Item, amount int, why world.Reason) {
		if b.byCause[why] == nil {
			b.byCause[why] = holdings{}
		}
		b.expected.add(it.Kind().ID, amount)
		b.byCause[why].add(it.Kind().ID, amount)
	}
	const first = -1000 // before a hook can merge or delete it
	world.OnPriority(w, first, func(e *world.Placed) {
		if e.From == (world.Place{}) {
			enter(e.Item, e.Amount, e.Why)
		}
	})
	world.On(w, func(e *world.Resized) { enter(e.Item, e.Gain, e.Why) })
	world.On(w, func(e *world.Deleted) {
		if it, ok := e.Entity.(*world.Item); ok {
			enter(it, -it.Amount(), e.Why)
		}
	})
	return b
}

// audit checks that the world has what the books say, that gold has come only from where it should,
// and that what only moves things has made and destroyed none.
func (b *books) audit(t *testing.T, w *world.World) {
	assert.Equal(t, b.expected, holdingsOf(w))
	mints := []world.Reason{gift, "combat.death", "vendors.deal", "money.bank", "thievery.beg", "cartography.dig", "harvest.swing"}
	movers := []string{"lift", "equip", "bounce", "merge", "split", "thievery.steal", "thievery.snoop", "moves.", "bards.discord", "pets.order", "pets.claim"}
	assert.Zero(t, b.byCause[""][goods.GoldKind], "gold has come or gone with no cause")
	for why, change := range b.byCause {
		if !slices.Contains(mints, why) {
			assert.LessOrEqual(t, change[goods.GoldKind], 0, "%q has made gold", why)
		}
		if slices.ContainsFunc(movers, func(prefix string) bool { return strings.HasPrefix(string(why), prefix) }) {
			assert.Empty(t, change, "%q only moves things", why)
		}
	}
}

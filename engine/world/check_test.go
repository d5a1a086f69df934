package world

import (
	"log/slog"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/net/uo"
)

// The public API cannot break the invariants, nor reach the end of the serials
// in a test's time. So these tests reach inside.

func smallWorld(t *testing.T) (w *World, m *Mobile, bag, gold *Item) {
	w = new(World)
	link.Of(w).Boot(w, link.Options{Logger: slog.New(slog.DiscardHandler), Rand: rand.New(rand.NewPCG(1, 1)), Decay: time.Hour})
	require.NoError(t, w.registerMap(MapSpec{Name: "Felucca"}))
	require.NoError(t, declareKind(&w.catalog.items, ItemKind{ID: "bag", Graphic: 1, Layer: uo.LayerBackpack, Container: &Container{}}))
	require.NoError(t, declareKind(&w.catalog.items, ItemKind{ID: "gold", Graphic: 2, Weight: 1, Stackable: true}))
	m, err := w.NewMobile(PlayerKind, w.Map("Felucca"), uo.Point{X: 5, Y: 5})
	require.NoError(t, err)
	bag, err = w.NewItem("bag", 1, m.Feet())
	require.NoError(t, err)
	gold, err = w.NewItem("gold", 5, Inside(bag))
	require.NoError(t, err)
	return w, m, bag, gold
}

func TestCheckFindsEachKindOfFault(t *testing.T) {
	for want, damage := range map[string]func(m *Mobile, bag, gold *Item){
		"wrong totals":           func(_ *Mobile, _, gold *Item) { gold.amount++ },
		"but 1 are in some":      func(_ *Mobile, bag, _ *Item) { bag.box = nil },
		"listed where it is not": func(m *Mobile, _, gold *Item) { m.worn = append(m.worn, gold) },
		"in the wrong place":     func(m *Mobile, _, _ *Item) { m.at.x += 100 },
		"would miss its decay":   func(m *Mobile, _, _ *Item) { m.on.sectorAt(m.at).decay.timer.Stop() },
		"shares its layer": func(m *Mobile, bag, gold *Item) {
			bag.relocate(Place{parent: m, layer: uo.LayerHead})
			gold.relocate(Place{parent: m, layer: uo.LayerHead})
		},
	} {
		w, m, bag, gold := smallWorld(t)
		require.NoError(t, w.Check())
		damage(m, bag, gold)
		require.ErrorContains(t, w.Check(), want)
	}
}

func TestSerialsWrapAroundThoseInUseAndIDsNeverRepeat(t *testing.T) {
	w, m, bag, gold := smallWorld(t)
	w.items.next = lastItemSerial - 2
	ids, serials := map[ID]bool{bag.ID(): true, gold.ID(): true}, map[uo.Serial]bool{bag.Serial(): true, gold.Serial(): true}
	first := bag.Serial()
	bag.Delete()
	delete(serials, first)
	delete(serials, gold.Serial())
	kept, err := w.NewItem("gold", 1, m.Feet())
	require.NoError(t, err)
	for range 500 {
		it, err := w.NewItem("gold", 1, m.Feet())
		require.NoError(t, err)
		require.True(t, it.Serial().IsItem())
		require.False(t, ids[it.ID()] || serials[it.Serial()])
		ids[it.ID()], serials[it.Serial()] = true, true
	}
	require.True(t, serials[first], "a free serial comes round again")
	require.Nil(t, w.entity(bag.ID()), "but not with its old ID")

	w.items.next = 1<<32 | ID(kept.Serial())
	it, err := w.NewItem("gold", 1, m.Feet())
	require.NoError(t, err)
	require.NotEqual(t, kept.Serial(), it.Serial())
	require.NoError(t, w.Check())
}

package parttest

import (
	"math/big"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/timer/schedule"
)

func TestPointersAreKeptAndWritesThroughThemAreSaved(t *testing.T) {
	s := newShard(t)
	h := attach(s, s.World, &Hoard{})
	put, queued, first := &entry{}, &entry{}, &entry{}
	h.putInByName("a", put)
	h.addToQueue(queued)
	h.setFirst(first)
	h.putInLists("a", []int{0})
	put.n++
	queued.n++
	first.n++
	s.commit()

	for _, change := range []func(){
		func() {
			for _, e := range h.AllByName() {
				e.n++
			}
		},
		func() {
			for _, list := range h.allLists() {
				list[0]++
			}
		},
		func() { h.ByName()["a"].n++ },
		func() { h.First().n++ },
		func() { put.n++; h.putInByName("a", put) },
		func() { queued.n++; h.setQueueAt(0, queued) },
	} {
		change()
		assert.Equal(t, []string{"test.hoard"}, s.commit())
	}
	loaded := world.PartOf[*Hoard](s.restart(0).World)
	assert.Equal(t, []int{4, 1, 2, 2}, []int{loaded.byName["a"].n, loaded.lists["a"][0], loaded.queue[0].n, loaded.first.n})

	twin := &entry{n: queued.n}
	h.addToQueue(twin)
	h.removeFromQueue(twin)
	assert.Same(t, queued, h.queue[0], "the pointer itself goes before an equal one")
	h.removeFromQueue(twin)
	assert.Empty(t, h.queue)
}

// hidden keeps the analyzer from seeing a write that a test makes on purpose.
func hidden[T any](v T) T { return reflect.ValueOf(v).Interface().(T) }

func TestASetterRecordsWhatWasChangedInPlace(t *testing.T) {
	s := newShard(t)
	h := attach(s, s.World, &Hoard{order: []int{3, 1, 2}, counts: map[string]int{"a": 1}})
	for _, change := range []func(){
		func() { slices.Sort(hidden(h.order)); h.setOrder(h.order) },
		func() { clear(hidden(h.counts)); h.setCounts(h.counts) },
	} {
		change()
		assert.Equal(t, []string{"test.hoard"}, s.commit())
	}
	h.setOrder([]int{1, 2, 3})
	assert.Empty(t, s.commit(), "an equal slice of the caller's own is no change")
	assert.Empty(t, h.calls.take())
	loaded := world.PartOf[*Hoard](s.restart(0).World)
	assert.Equal(t, []int{1, 2, 3}, loaded.order)
	assert.Empty(t, loaded.counts)
}

func TestTypesThatMarshalThemselvesAreSaved(t *testing.T) {
	s := newShard(t)
	h := attach(s, s.World, &Hoard{})
	rule := schedule.Weekly(time.Saturday).At(6, 0).At(18, 0).In("Europe/Paris")
	h.setOpens(rule)
	h.setDebt(*new(big.Int).Lsh(big.NewInt(1), 100))
	loaded := world.PartOf[*Hoard](s.restart(0).World)
	assert.True(t, loaded.opens == rule)
	assert.Equal(t, "1267650600228229401496703205376", loaded.debt.String())

	property := h.PartType().Properties[0]
	require.NoError(t, property.Set(h, "daily at 8pm"))
	assert.Equal(t, "every day at 20:00", property.Get(h))
}

func TestACopiedStructLeavesAnotherPartItsObjects(t *testing.T) {
	s, other := newShard(t), newShard(t)
	g, rival := attach(s, s.World, &Guild{}), attach(other, other.World, &Guild{})
	b := &box{}
	g.SetVault(vault{boxes: []*box{b}})
	assert.Same(t, b, g.vault.boxes[0])

	rival.SetVault(*g.Vault())
	assert.NotSame(t, b, rival.vault.boxes[0])
	s.commit()
	other.commit()
	b.setLabel("ours")
	assert.Equal(t, []string{"test.guild"}, s.commit())
	assert.Empty(t, other.commit())
}

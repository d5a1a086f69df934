package spawners

import (
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/world"
)

// brood is on a creature that holds a place in a spawner or an altar.
//
//uokit:saved spawners.brood v1
type brood struct {
	world.MobilePart
	source world.Ref[world.Item]
}

func (b *brood) OnDeleted(*world.Deleted) { vacate(b.source.Get(), b.Mobile()) }

func (b *brood) OnMasterChanged(e *followers.MasterChanged) {
	if source, m := b.source.Get(), b.Mobile(); e.Is != nil {
		world.Detach(b)
		vacate(source, m)
	}
}

func (b *brood) OnDied(e *combat.Died) {
	if r := riteOf(b.source.Get()); r != nil {
		r.count(e)
	}
}

func (b *brood) OnHarmed(e *combat.Harmed) {
	if r := riteOf(b.source.Get()); r != nil && e.Amount > 0 {
		r.stir()
	}
}

// yield is on an item that holds a place in a spawner.
//
//uokit:saved spawners.yield v1
type yield struct {
	world.ItemPart
	source world.Ref[world.Item] `save:"noclone"`
}

func (y *yield) OnDeleted(*world.Deleted) { vacate(y.source.Get(), y.Item()) }

func (y *yield) OnDecay(e *world.Decay) { e.Deny("") }

func (y *yield) OnEvacuate(e *world.Evacuate) { e.Saved = false }

func (y *yield) OnPlaced(*world.Placed) {
	if source, it := y.source.Get(), y.Item(); source == nil || it.Place().Map() == nil {
		world.Detach(y)
		vacate(source, it)
	}
}

func vacate(source *world.Item, o world.Object) {
	if s := spawnerOf(source); s != nil {
		s.lose(o)
	} else if r := riteOf(source); r != nil {
		r.lose(o.(*world.Mobile))
	}
}

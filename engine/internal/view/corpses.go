package view

import (
	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
)

// completeItem adds what follows the showing of an item.
func (vw *Viewer) completeItem(it *world.Item) {
	vw.showRevision(it)
	r, _ := link.Of(vw.view.world).Remains(it)
	if len(r.Worn) == 0 || it.Place().Map() == nil || vw.HasOpen(it) { // whose contents a new list would replace
		return
	}
	contents, dress := packet.ContainerContents{}, packet.CorpseEquipment{Corpse: it.Serial()}
	for _, worn := range r.Worn {
		if worn.Place().Container() == it && !worn.Hidden() {
			contents.Items = append(contents.Items, containerItem(worn))
			dress.Items = append(dress.Items, packet.CorpseItem{Layer: worn.Kind().Layer, Serial: worn.Serial()})
		}
	}
	if len(dress.Items) > 0 {
		vw.send(&contents)
		vw.send(&dress)
	}
}

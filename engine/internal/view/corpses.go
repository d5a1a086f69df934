package view

import (
	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// firstCorpseHairSerial begins the virtual serials of corpses' hair and beards. Two corpses
// share theirs only if they are 16 million serials apart, and then one is drawn bald.
const firstCorpseHairSerial uo.Serial = 0x7C000000

// completeItem adds what follows the showing of an item.
func (vw *Viewer) completeItem(it *world.Item) {
	vw.announceDesign(it)
	vw.showRevision(it)
	vw.dressCorpse(it)
}

func (vw *Viewer) dressCorpse(it *world.Item) {
	r, _ := link.Of(vw.view.world).Remains(it)
	if len(r.Worn) == 0 && r.Hair.Graphic == 0 && r.Beard.Graphic == 0 || it.Place().Map() == nil || vw.HasOpen(it) { // whose contents a new list would replace
		return
	}
	contents, dress := packet.ContainerContents{}, packet.CorpseEquipment{Corpse: it.Serial()}
	for _, worn := range r.Worn {
		if worn.Place().Container() == it && !worn.Hidden() {
			contents.Items = append(contents.Items, containerItem(worn))
			dress.Items = append(dress.Items, packet.CorpseItem{Layer: worn.Kind().Layer, Serial: worn.Serial()})
		}
	}
	for i, hair := range [...]world.Hair{r.Hair, r.Beard} {
		if hair.Graphic != 0 {
			serial := firstCorpseHairSerial + 2*(it.Serial()&0xFFFFFF) + uo.Serial(i)
			contents.Items = append(contents.Items, packet.ContainerItem{Serial: serial, Graphic: hair.Graphic, Amount: 1, Hue: hair.Hue, Container: it.Serial()})
			dress.Items = append(dress.Items, packet.CorpseItem{Layer: [...]uo.Layer{uo.LayerHair, uo.LayerBeard}[i], Serial: serial})
		}
	}
	if len(dress.Items) > 0 {
		vw.send(&contents)
		vw.send(&dress)
	}
}

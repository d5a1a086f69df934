package client

import (
	"slices"

	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// multiReach stands in for the size of a multi, which a real client adds to its
// view range and reads from its files.
const multiReach = 18

func (p *Picture) applyObjects(received packet.Packet) {
	switch r := received.(type) {
	case *packet.ShowMobile:
		p.showMobile(r)
	case *packet.MoveMobile:
		p.updateMobile(r.Mobile)
	case *packet.MobileName:
		if m := p.mobiles[r.Serial]; m != nil {
			m.Name = r.Name
		}
	case *packet.HealthBars:
		p.tint(r)
	case *packet.Remove:
		p.forget(r.Serial)
	case *packet.MobileDied:
		p.forget(r.Serial)
	case *packet.GroundItem:
		p.showOnGround(r)
	case *packet.GroundItems:
		for i := range r.Items {
			p.showOnGround(&r.Items[i])
		}
	case *packet.WornItem:
		p.wear(r.Wearer, packet.Equipment{Serial: r.Serial, Graphic: r.Graphic, Layer: r.Layer, Hue: r.Hue})
	case *packet.CorpseEquipment:
		for _, worn := range r.Items {
			if item := p.items[worn.Serial]; item != nil && item.Parent == r.Corpse {
				item.Layer = worn.Layer
			}
		}
	case *packet.OpenContainer:
		if container := p.items[r.Serial]; container != nil {
			container.Open = true
			p.empty(r.Serial)
		}
	case *packet.CloseWindow:
		if container := p.items[r.Serial]; container != nil && r.Window == packet.WindowContainer {
			container.Open = false
		}
	case *packet.ContainerItem:
		p.showInContainer(r)
	case *packet.ContainerContents:
		for i := range r.Items {
			if i == 0 {
				p.empty(r.Items[i].Container)
			}
			p.showInContainer(&r.Items[i])
		}
	case *packet.LiftRefused:
		p.LiftsRefused++
		p.LiftRefusal = r.Reason
		if back := p.lifted; p.items[back.Serial] == nil {
			back.Open = false
			p.put(back)
		}
		p.lifted, p.holding = Item{}, false
	case *packet.DropAccepted, *packet.DropRefused:
		p.lifted, p.holding = Item{}, false
	}
}

func (p *Picture) showMobile(r *packet.ShowMobile) {
	if p.mobiles[r.Serial] == nil && r.Serial.IsMobile() {
		p.mobiles[r.Serial] = &Mobile{}
	}
	if !p.updateMobile(r.Mobile) {
		return
	}
	p.forgetChildren(r.Serial, func(item *Item) bool { return item.Layer != uo.LayerBackpack && !item.Open })
	for _, worn := range r.Equipment {
		p.wear(r.Serial, worn)
	}
}

// updateMobile reports whether the mobile is in view afterwards.
func (p *Picture) updateMobile(look packet.Mobile) bool {
	m := p.mobiles[look.Serial]
	switch {
	case m == nil:
		return false
	case m == p.self:
		look.At, look.Direction = m.At, m.Direction
	case p.isDistant(look.At, 0):
		p.forget(look.Serial)
		return false
	}
	if p.version >= uo.SinceStygianAbyss { // only a health bar tells of poison
		look.Flags |= m.Flags & packet.MobilePoisoned
	}
	m.Mobile = look
	return true
}

func (p *Picture) tint(r *packet.HealthBars) {
	m := p.mobiles[r.Serial]
	if m == nil {
		return
	}
	for _, bar := range r.Bars {
		var flag packet.MobileFlags
		switch bar.Color {
		case packet.BarPoison:
			flag = packet.MobilePoisoned
		case packet.BarYellow:
			flag = packet.MobileYellowBar
		}
		if m.Flags &^= flag; bar.Level > 0 {
			m.Flags |= flag
		}
	}
}

func (p *Picture) showOnGround(r *packet.GroundItem) {
	p.put(Item{
		Serial: r.Serial, Graphic: r.Graphic + uo.Graphic(r.GraphicOffset), Hue: r.Hue, Amount: r.Amount,
		At: r.At, Flags: r.Flags, Multi: r.Kind == packet.GroundMulti,
	})
}

func (p *Picture) wear(wearer uo.Serial, worn packet.Equipment) {
	if p.mobiles[wearer] != nil {
		p.put(Item{Serial: worn.Serial, Graphic: worn.Graphic, Hue: worn.Hue, Parent: wearer, Layer: worn.Layer})
	}
}

// showInContainer makes the item afresh, as a real client does: if it is itself
// a container, its window closes and its contents are forgotten.
func (p *Picture) showInContainer(r *packet.ContainerItem) {
	if !p.knows(r.Container) || !r.Serial.IsItem() {
		return
	}
	var layer uo.Layer
	if old := p.items[r.Serial]; old != nil && old.Parent == r.Container && p.isCorpse(r.Container) {
		layer = old.Layer
	}
	p.forget(r.Serial)
	p.put(Item{
		Serial: r.Serial, Graphic: r.Graphic + uo.Graphic(r.GraphicOffset), Hue: r.Hue, Amount: r.Amount,
		Parent: r.Container, Layer: layer, At: uo.Point{X: r.X, Y: r.Y},
	})
}

// put adds or moves an item. It keeps its contents, and its window stays open.
func (p *Picture) put(item Item) {
	if !item.Serial.IsItem() || item.Parent != 0 && !p.knows(item.Parent) {
		return
	}
	if old := p.items[item.Serial]; old != nil {
		item.Open = old.Open
		p.detach(old)
	}
	if !p.holding && item.Serial == p.lifted.Serial {
		p.lifted = Item{} // it has landed
	}
	item.Amount = max(item.Amount, 1)
	p.items[item.Serial] = &item
	if item.Parent != 0 {
		p.children[item.Parent] = append(p.children[item.Parent], item.Serial)
	} else if p.isDistant(item.At, item.reach()) {
		p.forget(item.Serial)
	}
}

func (p *Picture) lift(serial uo.Serial) {
	if p.holding {
		return
	}
	p.lifted, p.holding = value(p.items[serial])
	if p.holding {
		p.forget(serial)
	}
}

func (p *Picture) knows(serial uo.Serial) bool {
	return p.items[serial] != nil || p.mobiles[serial] != nil
}

func (p *Picture) isCorpse(serial uo.Serial) bool {
	item := p.items[serial]
	return item != nil && item.Graphic == packet.CorpseGraphic
}

// empty forgets a container's contents, but not the clothes of a corpse.
func (p *Picture) empty(container uo.Serial) {
	corpse := p.isCorpse(container)
	p.forgetChildren(container, func(item *Item) bool { return !corpse || item.Layer == 0 })
}

func (p *Picture) forgetChildren(parent uo.Serial, goes func(*Item) bool) {
	children := p.children[parent]
	delete(p.children, parent)
	children = slices.DeleteFunc(children, func(child uo.Serial) bool {
		gone := goes(p.items[child])
		if gone {
			p.forget(child)
		}
		return gone
	})
	if len(children) > 0 {
		p.children[parent] = children
	}
}

// forget drops an item, or any mobile but the player, with all that it holds.
func (p *Picture) forget(serial uo.Serial) {
	if serial == p.self.Serial {
		return
	}
	p.forgetChildren(serial, func(*Item) bool { return true })
	if item := p.items[serial]; item != nil {
		p.detach(item)
	}
	delete(p.items, serial)
	delete(p.mobiles, serial)
}

func (p *Picture) detach(item *Item) {
	siblings := p.children[item.Parent]
	if i := slices.Index(siblings, item.Serial); i >= 0 {
		p.children[item.Parent] = slices.Delete(siblings, i, i+1)
	}
}

func (item *Item) reach() int {
	if item.Multi {
		return multiReach
	}
	return 0
}

func (p *Picture) isDistant(at uo.Point, reach int) bool {
	return p.self.At.Distance(at) > p.ViewRange+reach
}

func (p *Picture) forgetDistant() { p.forgetWhere(p.isDistant) }

// forgetWhere drops the mobiles and the items on the ground at some places.
func (p *Picture) forgetWhere(goes func(at uo.Point, reach int) bool) {
	for serial, m := range p.mobiles {
		if goes(m.At, 0) {
			p.forget(serial)
		}
	}
	for serial, item := range p.items {
		if item.Parent == 0 && goes(item.At, item.reach()) {
			p.forget(serial)
		}
	}
}

package goods

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// A liquid is a record of the section "liquid".
type liquid struct {
	Sources []uo.Graphic `help:"The scenery at which a vessel is filled with it."`
}

// A vessel is the trait of a kind that holds a drink.
type vessel struct {
	Holds     int        `catalog:",bare" default:"1" min:"1" max:"100" help:"How many draughts."`
	Liquid    string     `refers:"liquid" help:"What a new one is full of."`
	Throwaway bool       `help:"It is gone once it is empty."`
	Looks     []look     `help:"Its graphic with each liquid that shows."`
	Empty     uo.Graphic `help:"Its graphic otherwise, if it has looks."`
}

type look struct {
	Liquid  string     `catalog:",key" refers:"liquid"`
	Graphic uo.Graphic `catalog:",bare"`
}

func (v vessel) Check() error {
	if v.Throwaway && v.Liquid == "" {
		return errors.New("a throwaway one needs a liquid")
	}
	return nil
}

func (vessel) CheckKind(k *world.ItemKind) error {
	if k.Stackable {
		return errors.New("it cannot be stackable")
	}
	return nil
}

func (vessel) Hooks() []world.Hook {
	return []world.Hook{world.Handle(useVessel), world.Handle(nameVessel)}
}

// contents are what a vessel has in it. With no draughts it has no liquid.
type contents struct {
	liquid   string
	draughts int
}

// A drink is on a vessel whose contents are no longer those of a new one.
//
//uokit:saved goods.drink v1
type drink struct {
	world.ItemPart
	liquid   string `save:"intern,tooltip"`
	draughts int    `save:"tooltip"`
}

func contentsOf(it *world.Item) contents {
	v, _ := world.TraitOf[vessel](it)
	switch d := world.PartOf[*drink](it); {
	case d != nil:
		return contents{d.liquid, min(d.draughts, v.Holds)}
	case v.Liquid != "":
		return contents{v.Liquid, v.Holds}
	}
	return contents{}
}

// show gives a vessel the look of its contents. One whose look never changes keeps the way that it faces.
func show(it *world.Item, c contents) {
	if v, _ := world.TraitOf[vessel](it); len(v.Looks) > 0 {
		g := v.Empty
		if i := slices.IndexFunc(v.Looks, func(l look) bool { return l.Liquid == c.liquid }); i >= 0 {
			g = v.Looks[i].Graphic
		}
		it.SetGraphic(g)
	}
}

func setContents(it *world.Item, c contents) error {
	if v, _ := world.TraitOf[vessel](it); c.draughts == 0 && v.Throwaway {
		it.Delete()
		return nil
	} else if c.draughts == 0 {
		c.liquid = ""
	}
	d, err := world.EnsurePart[*drink](it)
	if err != nil {
		return err
	}
	d.setLiquid(c.liquid)
	d.setDraughts(c.draughts)
	show(it, c)
	return nil
}

// Fill fills a pitcher, a bottle or the like to the brim with a liquid, such as "ale". It
// reports whether the item holds drinks and the catalogue has that liquid.
func Fill(it *world.Item, name string) bool {
	full, ok := fullOf(it.World(), it.Kind(), name)
	return ok && setContents(it, full) == nil
}

// CanFill reports whether [Fill] takes an item of a kind, and a liquid.
func CanFill(w *world.World, kind *world.ItemKind, name string) bool {
	_, ok := fullOf(w, kind, name)
	return ok
}

func fullOf(w *world.World, kind *world.ItemKind, name string) (contents, bool) {
	v, isVessel := world.TraitIn[vessel](kind.Traits)
	for id := range catalog.Records[liquid](w) {
		if isVessel && strings.EqualFold(id, name) {
			return contents{id, v.Holds}, true
		}
	}
	return contents{}, false
}

func nameVessel(t *world.Tooltip) {
	it := t.Of.(*world.Item)
	v, _ := world.TraitOf[vessel](it)
	c := contentsOf(it)
	if t.Name == it.Kind().Name {
		if t.Name = strings.TrimSuffix(t.Name, " of "+v.Liquid); c.draughts > 0 {
			t.Name += " of " + c.liquid
		}
	}
	if c.draughts > 0 && v.Holds > 1 {
		t.Text(fmt.Sprintf("%d of %d draughts", c.draughts, v.Holds))
	}
}

func useVessel(e *world.Use) {
	by, it := e.By, e.Target.(*world.Item)
	aim := world.Aim{Prompt: "Target yourself to drink, or a vessel to pour into.", Ground: true}
	if contentsOf(it).draughts == 0 {
		aim.Prompt = "Fill it from what?"
	}
	serve := act.Action{Name: "goods.drink", Target: it, Alters: true}
	act.Ask(by, serve, aim, func(t world.Target) error {
		other := t.Item()
		_, isVessel := world.TraitOf[vessel](other)
		switch empty := contentsOf(it).draughts == 0; {
		case isVessel && other != it:
			from, to := it, other
			if empty {
				from, to = other, it
			}
			serve.Then = func() error {
				return act.Begin(by, act.Action{Name: "goods.pour", Target: other, Alters: true, Then: func() error { return pour(by, from, to) }})
			}
		case empty:
			serve.At, serve.Then = world.Ground(t.Map, t.At), func() error { return draw(by, it, t) }
		case t.Mobile() == by:
			serve.Then = func() error { return swallow(by, it) }
		default:
			return world.Denied("You cannot pour it there.")
		}
		return act.Begin(by, serve)
	})
}

const pourSound uo.Sound = 0x4E

func swallow(by *world.Mobile, it *world.Item) error {
	c := contentsOf(it)
	by.PlaySound(0x30)
	by.Tell("You drink some " + c.liquid + ".")
	return drain(Served{By: by, From: it}, 1)
}

// drain takes some draughts out of a vessel.
func drain(e Served, draughts int) error {
	c := contentsOf(e.From)
	c.draughts -= draughts
	e.Drained = c.draughts == 0
	world.EmitTo(e.From, e, ServedHook.OnServed)
	return setContents(e.From, c)
}

func pour(by *world.Mobile, from, to *world.Item) error {
	v, _ := world.TraitOf[vessel](to)
	source, held := contentsOf(from), contentsOf(to)
	n := min(source.draughts, v.Holds-held.draughts)
	switch {
	case source.draughts == 0:
		return world.Denied("That is empty.")
	case held.draughts > 0 && held.liquid != source.liquid:
		return world.Denied("That holds another drink.")
	case n == 0:
		return world.Denied("That is full.")
	}
	by.PlaySound(pourSound)
	if err := setContents(to, contents{source.liquid, held.draughts + n}); err != nil {
		return err
	}
	return drain(Served{By: by, From: from, Into: to}, n)
}

// draw fills a vessel at a trough or the like, whether that is an item or part of the map.
func draw(by *world.Mobile, it *world.Item, at world.Target) error {
	g := at.Static
	if source := at.Item(); source != nil && source.Place().Map() != nil {
		g = source.Graphic()
	}
	for name, l := range catalog.Records[liquid](it.World()) {
		if slices.Contains(l.Sources, g) && Fill(it, name) {
			by.PlaySound(pourSound)
			by.Tell("You fill it with " + name + ".")
			return nil
		}
	}
	return world.Denied("You cannot fill it from that.")
}

// VesselOf returns a pitcher or the like in a container, at any depth, that has some of a liquid. It may be nil.
func VesselOf(container *world.Item, liquid string) *world.Item {
	if container == nil {
		return nil
	}
	for it := range container.AllContents() {
		if _, isVessel := world.TraitOf[vessel](it); isVessel && strings.EqualFold(contentsOf(it).liquid, liquid) {
			return it
		}
	}
	return nil
}

// TakeDraught uses up one draught of a liquid from a vessel in a container. If there is none, the error is [ErrTooFew].
func TakeDraught(container *world.Item, liquid string) error {
	it := VesselOf(container, liquid)
	if it == nil {
		return ErrTooFew
	}
	c := contentsOf(it)
	c.draughts--
	return setContents(it, c)
}

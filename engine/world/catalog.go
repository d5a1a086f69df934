package world

import (
	"fmt"
	"math"
	"reflect"
	"strings"

	"github.com/uokit/uokit/net/uo"
	"github.com/uokit/uokit/timer"
)

// The catalog holds what plugins register.
type catalog struct {
	items     shelf[itemKind, ItemKind]
	mobiles   shelf[mobileKind, MobileKind]
	parts     map[*PartType]timer.Tag // with the plugin that lists each
	partNames map[string]*PartType
	goTypes   map[*PartType]reflect.Type
	retired   retired
	bank      string // the ID of the boxes that Mobile.Bank makes, once it is known

	// While plugins are configured, merge has the shelves supplied anew. That is needed before
	// a lookup if they are stale, and before a list also if a declared kind is unlisted.
	merge           func()
	stale, unlisted bool
}

func (c *catalog) settle() {
	if c.stale {
		c.stale, c.unlisted = false, false
		c.merge()
	}
}

// origin ties a kind, and so each of its instances, to a world and a plugin.
type origin struct {
	world   *World
	plugin  timer.Tag
	unknown bool // it stands in for a kind that the save names and no plugin registers
}

// weight is in thousandths of a stone, so that totals stay exact.
type weight int64

func stones(n float64) weight    { return weight(math.Round(n * 1000)) }
func (w weight) stones() float64 { return float64(w) / 1000 }

func (c *catalog) init(w *World) {
	c.parts, c.partNames = map[*PartType]timer.Tag{}, map[string]*PartType{}
	c.goTypes, c.retired.parts = map[*PartType]reflect.Type{}, map[string]bool{}
	c.items = shelf[itemKind, ItemKind]{
		world: w, sort: "item", byName: map[string]*slot[itemKind, ItemKind]{}, declared: map[string]int{},
		make: newItemKind, names: func(k *ItemKind) (string, *[]string) { return k.ID, &k.Aliases },
	}
	c.mobiles = shelf[mobileKind, MobileKind]{
		world: w, sort: "mobile", byName: map[string]*slot[mobileKind, MobileKind]{}, declared: map[string]int{},
		make: newMobileKind, names: func(k *MobileKind) (string, *[]string) { return k.ID, &k.Aliases },
	}
	// Both are valid. The second is no content, and so is in no list.
	_ = declareKind(&c.mobiles, MobileKind{ID: PlayerKind, Name: "Generic Player", Body: uo.Human.Body(false)})
	c.items.byName[lostAndFound] = new(slot[itemKind, ItemKind])
	_ = fillSlot(&c.items, c.items.byName[lostAndFound], &lostAndFoundKind, origin{})
}

// bankKind returns the ID of the container that is worn as a bank box, if there is one. Of several
// it is the earliest plugin's, and one that only the owner's files have comes last.
func (c *catalog) bankKind() string {
	if c.bank != "" {
		return c.bank
	}
	var earliest timer.Tag
	for _, k := range allKinds(&c.items) {
		if k.Layer != uo.LayerBank || k.Container == nil {
			continue
		}
		if plugin := findKind(&c.items, k.ID).current.plugin; c.bank == "" || plugin != 0 && (earliest == 0 || plugin < earliest) {
			c.bank, earliest = k.ID, plugin
		}
	}
	return c.bank
}

func (w *World) addPartType(t *PartType) error {
	if _, err := t.Schema.MarshalBinary(); err != nil {
		return fmt.Errorf("part %s: %w", t.Schema.Name, err)
	}
	for _, name := range append([]string{t.Schema.Name}, t.Schema.Aliases...) {
		if strings.HasPrefix(name, corePrefix) {
			return fmt.Errorf("part %s: names that begin with %q are the engine's", name, corePrefix)
		}
		if w.catalog.partNames[name] != nil {
			return fmt.Errorf("part %s: that name or alias is registered already", name)
		}
		if w.catalog.retired.parts[name] {
			return fmt.Errorf("part %s: another plugin discards it", name)
		}
		w.catalog.partNames[name] = t
	}
	w.catalog.parts[t], w.catalog.goTypes[t] = w.guard.running, reflect.TypeOf(t.New())
	return nil
}

// corePrefix begins the names of the engine's own records.
const corePrefix = "uokit."

// declaredParts makes and admits the parts that a kind gives to a new entity e.
func (o origin) declaredParts(e Entity, kind string, declare func() []Part) (parts []Part, err error) {
	if declare == nil {
		return nil, nil
	}
	if !o.world.contain(o.plugin, kind, func() { parts = declare() }) {
		return nil, fmt.Errorf("kind %q: its Parts function panicked", kind)
	}
	for i, p := range parts {
		if err := o.world.admit(e, p, parts[:i]); err != nil {
			return nil, fmt.Errorf("kind %q: %w", kind, err)
		}
	}
	return parts, nil
}

func kindHooks(e Entity) ([]Hook, timer.Tag) {
	switch e := e.(type) {
	case *Item:
		return e.kind.hooks, e.kind.plugin
	case *Mobile:
		return e.kind.hooks, e.kind.plugin
	}
	return nil, 0
}

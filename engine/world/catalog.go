package world

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"maps"
	"math"
	"reflect"
	"slices"
	"strings"

	"github.com/uokit/uokit/engine/internal/suggest"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
	"github.com/uokit/uokit/timer"
)

// The catalog holds what plugins register. Kinds are keyed by their IDs and
// aliases in lower case.
type catalog struct {
	items     map[string]*itemKind
	mobiles   map[string]*mobileKind
	parts     map[*PartType]timer.Tag // with the plugin that lists each
	partNames map[string]*PartType
	goTypes   map[*PartType]reflect.Type
	retired   retired
	bank      *itemKind // of the boxes that Mobile.Bank makes
}

// origin ties a kind, and so each of its instances, to a world and a plugin.
type origin struct {
	world   *World
	plugin  timer.Tag
	unknown bool // it stands in for a kind that the save names and no plugin registers
}

type itemKind struct {
	ItemKind
	origin
	weight, maxWeight weight
	declare           func() []Part // its own parts and its traits'
}

type mobileKind struct {
	MobileKind
	origin
	declare func() []Part
}

// weight is in thousandths of a stone, so that totals stay exact.
type weight int64

func stones(n float64) weight    { return weight(math.Round(n * 1000)) }
func (w weight) stones() float64 { return float64(w) / 1000 }

const (
	// mostItems keeps the list of a container's contents well within one packet.
	mostItems = 1000
	heaviest  = 1e6 // stones
)

func (c *catalog) init(w *World) {
	c.items, c.parts, c.partNames = map[string]*itemKind{}, map[*PartType]timer.Tag{}, map[string]*PartType{}
	c.goTypes, c.retired.parts = map[*PartType]reflect.Type{}, map[string]bool{}
	player := MobileKind{ID: PlayerKind, Name: "Generic Player", Body: uo.Human.Body(false)}
	c.mobiles = map[string]*mobileKind{PlayerKind: newMobileKind(player, origin{world: w})}
	c.items[lostAndFound], _ = w.newItemKind(lostAndFoundKind) // which is valid
}

func (w *World) addItemKind(spec ItemKind) error {
	k, err := w.newItemKind(spec)
	if err != nil {
		return err
	}
	if w.catalog.bank == nil && k.Layer == uo.LayerBank && k.Container != nil {
		w.catalog.bank = k
	}
	return enlist(w.catalog.items, "item", k, spec.ID, spec.Aliases)
}

func (w *World) editItemKind(id string, edit func(*ItemKind)) error {
	k, err := lookUp(w.catalog.items, id)
	if err != nil {
		return err
	}
	spec := k.ItemKind
	spec.Aliases, spec.Traits, spec.Hooks = slices.Clone(spec.Aliases), slices.Clone(spec.Traits), slices.Clone(spec.Hooks)
	edit(&spec)
	edited, err := w.newItemKind(spec)
	if err != nil {
		return err
	}
	edited.origin = k.origin
	*k = *edited
	return relist(w.catalog.items, "item", k, spec.ID, spec.Aliases)
}

func (w *World) newItemKind(spec ItemKind) (*itemKind, error) {
	if err := cmp.Or(spec.check(), checkTraits(spec.Traits)); err != nil {
		return nil, fmt.Errorf("item kind %q: %w", spec.ID, err)
	}
	k := &itemKind{ItemKind: spec, origin: origin{world: w, plugin: w.guard.running}, weight: stones(spec.Weight)}
	k.declare = withTraits(spec.Parts, spec.Traits)
	if spec.Container != nil {
		c := *spec.Container
		c.Gump, c.MaxItems, c.MaxWeight = cmp.Or(c.Gump, 0x3C), cmp.Or(c.MaxItems, 125), cmp.Or(c.MaxWeight, 400)
		if c.Bounds.Empty() {
			c.Bounds = image.Rect(44, 65, 142, 140)
		}
		k.Container, k.maxWeight = &c, stones(c.MaxWeight)
	}
	return k, nil
}

func (k *ItemKind) check() error {
	c := k.Container
	switch {
	case k.Multi && (k.Stackable || k.Layer != 0 || c != nil):
		return errors.New("a Multi cannot be stacked, be worn or be a container")
	case k.Graphic == 0 && !k.Multi:
		return errors.New("it has no Graphic")
	case !(k.Weight >= 0 && k.Weight <= heaviest):
		return fmt.Errorf("its Weight of %v is not from 0 to %.0f", k.Weight, heaviest)
	case k.Layer > uo.LayerBank, k.Layer == uo.LayerHair, k.Layer == uo.LayerBeard:
		return fmt.Errorf("no item can be worn on layer %#x", k.Layer)
	case k.BothHands && k.Layer != uo.LayerTwoHands:
		return errors.New("BothHands needs Layer to be uo.LayerTwoHands")
	case c == nil:
		return nil
	case k.Stackable:
		return errors.New("a container cannot be Stackable")
	case c.Gump == packet.ShopGump, c.Gump == packet.SpellbookGump:
		return fmt.Errorf("the client keeps gump %#x for shops or spellbooks", c.Gump)
	case c.MaxItems < 0, c.MaxItems > mostItems:
		return fmt.Errorf("its MaxItems of %d is not from 1 to %d", c.MaxItems, mostItems)
	}
	return nil
}

func (w *World) addMobileKind(spec MobileKind) error {
	if err := spec.check(); err != nil {
		return err
	}
	k := newMobileKind(spec, origin{world: w, plugin: w.guard.running})
	return enlist(w.catalog.mobiles, "mobile", k, spec.ID, spec.Aliases)
}

func (w *World) editMobileKind(id string, edit func(*MobileKind)) error {
	k, err := lookUp(w.catalog.mobiles, id)
	if err != nil {
		return err
	}
	spec := k.MobileKind
	spec.Aliases, spec.Traits, spec.Hooks = slices.Clone(spec.Aliases), slices.Clone(spec.Traits), slices.Clone(spec.Hooks)
	edit(&spec)
	if err := spec.check(); err != nil {
		return err
	}
	*k = *newMobileKind(spec, k.origin)
	return relist(w.catalog.mobiles, "mobile", k, spec.ID, spec.Aliases)
}

func (k *MobileKind) check() error {
	err := checkTraits(k.Traits)
	if k.Body == 0 {
		err = errors.New("it has no Body")
	}
	if err != nil {
		return fmt.Errorf("mobile kind %q: %w", k.ID, err)
	}
	return nil
}

// relist adds the new names of a kind that has been edited. Its former ones still find it.
func relist[K any](kinds map[string]*K, sort string, k *K, id string, aliases []string) error {
	for _, name := range append([]string{id}, aliases...) {
		if kinds[strings.ToLower(name)] != k {
			if err := enlist(kinds, sort, k, name, nil); err != nil {
				return err
			}
		}
	}
	return nil
}

func newMobileKind(spec MobileKind, o origin) *mobileKind {
	spec.Notoriety = cmp.Or(spec.Notoriety, uo.Innocent)
	spec.Str, spec.Dex, spec.Int = cmp.Or(spec.Str, 10), cmp.Or(spec.Dex, 10), cmp.Or(spec.Int, 10)
	return &mobileKind{MobileKind: spec, origin: o, declare: withTraits(spec.Parts, spec.Traits)}
}

func enlist[K any](kinds map[string]*K, sort string, k *K, id string, aliases []string) error {
	const allowed = "abcdefghijklmnopqrstuvwxyz0123456789.-_"
	for _, name := range append([]string{id}, aliases...) {
		key := strings.ToLower(name)
		if key == "" || strings.Trim(key, allowed) != "" {
			return fmt.Errorf("%s kind %q: an ID is made of letters, digits, dots, dashes and underscores", sort, name)
		}
		if kinds[key] != nil {
			return fmt.Errorf("%s kind %q: that ID or alias is registered already", sort, name)
		}
		kinds[key] = k
	}
	return nil
}

func lookUp[K any](kinds map[string]*K, id string) (*K, error) {
	if k := kinds[strings.ToLower(id)]; k != nil {
		return k, nil
	}
	return nil, fmt.Errorf("%w %q%s", ErrUnknownKind, id, suggest.Hint(id, slices.Sorted(maps.Keys(kinds))))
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
		return e.kind.Hooks, e.kind.plugin
	case *Mobile:
		return e.kind.Hooks, e.kind.plugin
	}
	return nil, 0
}

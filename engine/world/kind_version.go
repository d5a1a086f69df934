package world

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// An itemKind is one version of a kind of item.
type itemKind struct {
	ItemKind
	origin
	slot              *slot[itemKind, ItemKind]
	weight, maxWeight weight
	declare           func() []Part // its own parts and its traits'
	hooks             []Hook        // likewise
}

// A mobileKind is one version of a kind of mobile.
type mobileKind struct {
	MobileKind
	origin
	slot          *slot[mobileKind, MobileKind]
	declare       func() []Part
	hooks         []Hook
	hits, maxHits int // of its HardyTrait
}

const (
	// mostItems keeps the list of a container's contents well within one packet.
	mostItems = 1000
	heaviest  = 1e6 // stones
)

func newItemKind(spec ItemKind, o origin, s *slot[itemKind, ItemKind]) (*itemKind, *ItemKind, error) {
	if err := cmp.Or(spec.check(), checkTraits(spec.Traits)); err != nil {
		return nil, nil, err
	}
	k := &itemKind{
		ItemKind: spec.filled(), origin: o, slot: s, weight: stones(spec.Weight),
		declare: withTraits(spec.Parts, spec.Traits), hooks: withHooks(spec.Hooks, spec.Traits),
	}
	if k.Container != nil {
		k.maxWeight = stones(k.Container.MaxWeight)
	}
	return k, &k.ItemKind, nil
}

func newMobileKind(spec MobileKind, o origin, s *slot[mobileKind, MobileKind]) (*mobileKind, *MobileKind, error) {
	if err := cmp.Or(spec.check(), checkTraits(spec.Traits)); err != nil {
		return nil, nil, err
	}
	k := &mobileKind{MobileKind: spec.filled(), origin: o, slot: s, declare: withTraits(spec.Parts, spec.Traits), hooks: withHooks(spec.Hooks, spec.Traits)}
	if hardy, ok := TraitIn[HardyTrait](spec.Traits); ok {
		k.hits, k.maxHits = hardy.HitPoints()
	}
	return k, &k.MobileKind, nil
}

// filled returns a copy with the defaults, which can be changed without harm to the kind.
func (k *ItemKind) filled() ItemKind {
	f := *k
	f.Aliases, f.Tags, f.Traits, f.Hooks = slices.Clone(f.Aliases), slices.Clone(f.Tags), slices.Clone(f.Traits), slices.Clone(f.Hooks)
	if f.Container != nil {
		c := *f.Container
		c.Gump, c.MaxItems, c.MaxWeight = cmp.Or(c.Gump, 0x3C), cmp.Or(c.MaxItems, 125), cmp.Or(c.MaxWeight, 400)
		if c.Bounds.Empty() {
			c.Bounds = image.Rect(44, 65, 142, 140)
		}
		f.Container = &c
	}
	return f
}

func (k *MobileKind) filled() MobileKind {
	f := *k
	f.Aliases, f.Tags, f.Traits, f.Hooks = slices.Clone(f.Aliases), slices.Clone(f.Tags), slices.Clone(f.Traits), slices.Clone(f.Hooks)
	f.Notoriety = cmp.Or(f.Notoriety, uo.Innocent)
	f.Str, f.Dex, f.Int = cmp.Or(f.Str, 10), cmp.Or(f.Dex, 10), cmp.Or(f.Int, 10)
	return f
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

func (k *MobileKind) check() error {
	if k.Body == 0 {
		return errors.New("it has no Body")
	}
	return nil
}

func checkKindID(id string) error {
	if id == "" || strings.ContainsFunc(id, func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') && (r < '0' || r > '9') && r != '.' && r != '-' && r != '_'
	}) {
		return errors.New("an ID is made of letters, digits, dots, dashes and underscores")
	}
	return nil
}

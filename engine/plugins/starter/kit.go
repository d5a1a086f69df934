package starter

import (
	"slices"
	"strconv"
	"strings"

	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// A Kit is equipment for the new characters who meet all of its conditions. Each
// condition that is left empty is met by all.
type Kit struct {
	Name string // to find it by

	Professions []string   // any of these, by the TrueName in Prof.txt
	Skills      []uo.Skill // any of these
	Races       []uo.Race
	Sex         Sex
	From, Until uo.Expansion // the first and the last era

	// Gear is put on, in the order of the kits, or else packed. What the character
	// has from an earlier kit, and a kind that no plugin registers, is left out.
	Gear []Gear
}

// Sex is a condition of a [Kit].
type Sex uint8

// The conditions.
const (
	Either Sex = iota
	Male
	Female
)

// String returns "either", "male" or "female".
func (s Sex) String() string {
	if s > Female {
		return strconv.Itoa(int(s))
	}
	return [...]string{"either", "male", "female"}[s]
}

// Gear is one item of a [Kit].
type Gear struct {
	Kind   string `catalog:",key" refers:"item"`
	Amount int    `catalog:",bare" default:"1" min:"1" max:"60000"` // default 1
	// Hue is by default the one that the player chose, for a shirt or legwear, and otherwise the kind's.
	Hue    uo.Hue
	Packed bool // it is not put on
}

func (k *Kit) suits(e *world.CharacterCreated, profession string) bool {
	era := e.Mobile.World().Expansion()
	return (len(k.Professions) == 0 || slices.ContainsFunc(k.Professions, func(name string) bool { return strings.EqualFold(name, profession) })) &&
		(len(k.Skills) == 0 || slices.ContainsFunc(k.Skills, func(s uo.Skill) bool { return e.Skills[s] > 0 })) &&
		(len(k.Races) == 0 || slices.Contains(k.Races, e.Race)) &&
		(k.Sex == Either || e.Female == (k.Sex == Female)) &&
		era >= k.From && (k.Until == 0 || era <= k.Until)
}

func (st *state) equip(e *world.CharacterCreated) {
	m, w, profession := e.Mobile, e.Mobile.World(), ""
	if p := st.profession(w, e.Profession); p != nil {
		profession = p.TrueName
	}
	goods.Wear(m, goods.BackpackKind)
	given := map[*world.ItemKind]bool{nil: true}
	if st.Gold > 0 {
		st.give(e, Gear{Kind: goods.GoldKind, Amount: st.Gold})
	}
	for _, k := range st.kits {
		for _, g := range k.Gear {
			if kind := w.ItemKind(g.Kind); !given[kind] && k.suits(e, profession) {
				given[kind] = true
				st.give(e, g)
			}
		}
	}
}

func (st *state) give(e *world.CharacterCreated, g Gear) {
	m, w := e.Mobile, e.Mobile.World()
	count, each := max(g.Amount, 1), 1
	if w.ItemKind(g.Kind).Stackable {
		count, each = 1, count
	}
	for range count {
		it, err := w.NewItem(g.Kind, each, world.CarriedBy(m).Overfill())
		if err == nil && g.Kind != goods.GoldKind && goods.LootTypeOf(it) == goods.Regular {
			err = goods.SetLootType(it, goods.Newbied)
		}
		if err != nil {
			w.Logger().Error("a new character lacks some of its kit", "character", e.Name, "error", err)
			return
		}
		switch layer, cloth := it.Kind().Layer, strings.HasPrefix(it.Kind().ID, "clothing."); {
		case g.Hue != 0:
			it.SetHue(g.Hue)
		case cloth && (layer == uo.LayerShirt || layer == uo.LayerInnerTorso):
			it.SetHue(e.ShirtHue)
		case cloth && (layer == uo.LayerPants || layer == uo.LayerSkirt):
			it.SetHue(e.PantsHue)
		}
		if !g.Packed {
			_ = it.MoveTo(world.WornBy(m)) // or else it stays in the backpack
		}
	}
}

package arms

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/internal/random"
	"github.com/uokit/uokit/engine/world"
)

// An enchantment is a record: one sort of magic that arms can have, in grades.
type enchantment struct {
	Weapons, Armour bool    // what it is found on
	Chance          float64 `min:"0" max:"1"` // that a magic item has it
	Grades          []grade // weakest first
	Alike           bool    // the grades are as good as each other, and one is picked whatever the intensity
}

type grade struct {
	Prefix, Suffix string // of the item's name
	From           int    `min:"0" max:"100"` // the least intensity that gives it

	Damage     int      `min:"0" max:"1000"`
	Accuracy   int      `min:"0" max:"1000"`
	Rating     int      `min:"0" max:"1000"`
	Durability int      `min:"0" max:"1000"`
	Slays      []string // tags of creatures
}

func (e enchantment) Check() error {
	if len(e.Grades) == 0 || !slices.IsSortedFunc(e.Grades, func(a, b grade) int { return a.From - b.From }) {
		return errors.New("it needs grades, with the lowest \"from\" first")
	}
	return nil
}

func (e enchantment) suits(it *world.Item) bool {
	_, isWeapon := world.TraitOf[Weapon](it)
	_, isArmour := world.TraitOf[Armour](it)
	return e.Weapons && isWeapon || e.Armour && isArmour
}

// magic is on an item that is enchanted, or that has been unidentified.
//
//uokit:saved arms.magic v1
type magic struct {
	world.ItemPart
	grades       map[string]int `save:"tooltip"` // from 1, by the ID of the enchantment
	unidentified bool           `save:"tooltip,access=gm"`
}

// each yields the item's grades, in the order of their records. One that a reload has taken away counts as the best that is left.
func (m *magic) each(yield func(grade) bool) {
	if m == nil {
		return
	}
	for id, e := range catalog.Records[enchantment](m.World()) {
		if n := min(m.grades[id], len(e.Grades)); n > 0 && !yield(e.Grades[n-1]) {
			return
		}
	}
}

func magicOf(it *world.Item) *magic {
	if it == nil {
		return nil
	}
	return world.PartOf[*magic](it)
}

// Powers are what an item's enchantments add to it, whether or not it has been identified.
type Powers struct {
	Damage     int // points, to each roll
	Accuracy   int // points of Tactics or, for what shoots, of its own skill
	Rating     int // points of armour
	Durability int // percent
}

// PowersOf returns those of an item, which may be nil.
func PowersOf(it *world.Item) (p Powers) {
	for g := range magicOf(it).each {
		p = Powers{p.Damage + g.Damage, p.Accuracy + g.Accuracy, p.Rating + g.Rating, p.Durability + g.Durability}
	}
	return p
}

// Slays reports whether a weapon, which may be nil, is the bane of a creature, as silver is of the undead.
func Slays(weapon *world.Item, m *world.Mobile) bool {
	for g := range magicOf(weapon).each {
		if slices.ContainsFunc(g.Slays, m.Kind().HasTag) {
			return true
		}
	}
	return false
}

// Enchant rolls each enchantment that suits a weapon or armour, and leaves the item unidentified if it gets any.
// Each has an intensity from least to most, out of 100, which decides its grade. It does nothing to any other item.
func Enchant(it *world.Item, least, most int) {
	r := it.World().Rand()
	for id, e := range catalog.Records[enchantment](it.World()) {
		if !e.suits(it) || r.Float64() >= e.Chance {
			continue
		}
		intensity, n := random.Between(it.World(), least, most), 0
		for n < len(e.Grades) && e.Grades[n].From <= intensity {
			n++
		}
		if e.Alike {
			n = 1 + r.IntN(len(e.Grades))
		}
		if n > 0 && SetEnchantment(it, id, n) == nil {
			SetIdentified(it, false)
		}
	}
}

// SetEnchantment gives an item a grade, from 1, of a record of the section [enchantment], or with zero takes that away.
// It fails if there is no such record or grade, or if the enchantment is not for such an item.
func SetEnchantment(it *world.Item, id string, grade int) error {
	for own, e := range catalog.Records[enchantment](it.World()) {
		switch {
		case !strings.EqualFold(own, id):
			continue
		case !e.suits(it):
			return fmt.Errorf("the enchantment %q is not for %v", id, it)
		case grade < 0 || grade > len(e.Grades):
			return fmt.Errorf("the enchantment %q has no grade %d", id, grade)
		}
		m, err := world.EnsurePart[*magic](it)
		if err == nil && grade == 0 {
			m.removeFromGrades(own)
		} else if err == nil {
			m.putInGrades(own, grade)
		}
		return err
	}
	return fmt.Errorf("there is no enchantment %q", id)
}

// title returns a name with what the item's magic adds, such as "durable, accurate katana of ruin".
func (m *magic) title(name string) string {
	if m.unidentified {
		return "unidentified " + name
	}
	var before, after []string
	for g := range m.each {
		if g.Prefix != "" {
			before = append(before, g.Prefix)
		}
		if g.Suffix != "" {
			after = append(after, g.Suffix)
		}
	}
	return strings.TrimSpace(strings.Join(before, ", ") + " " + name + " " + strings.Join(after, " and "))
}

func (m *magic) OnLabel(e *world.Label)     { e.Text = m.title(e.Text) }
func (m *magic) OnTooltip(t *world.Tooltip) { t.Name = m.title(t.Name) }

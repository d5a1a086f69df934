// Package arms registers the classic weapons, armour and shields, and the traits
// that make any kind of item one. It also has their magic, and the skill Item Identification.
// The rules that read them are in package combat.
//
// IDs are such as "weapon.katana", "armour.plate_chest" and "shield.buckler". The
// numbers are those of the Renaissance era, as ModernUO has them.
package arms

import (
	"errors"
	"strconv"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/classic"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/cliloc"
	"github.com/uokit/uokit/net/uo"
)

//go:generate go tool github.com/uokit/uokit/gen

// Name is the plugin's name, for another's Needs.
const Name = "arms"

// Plugin returns the plugin.
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, After: []string{skills.Name}, Parts: savedParts(), Configure: func(s *engine.Setup) error {
		classic.Ship(s, Name)
		catalog.ItemKey[Weapon](s, "weapon", "Makes it something to fight with.")
		catalog.MobileKey[Weapon](s, "weapon", "Its teeth or fists.")
		catalog.ItemKey[Armour](s, "armour", "Makes it armour or, on the layer two_hands, a shield.")
		catalog.MobileKey[Armour](s, "armour", "Its hide.")
		catalog.Section[enchantment](s, "enchantment", "The magic of weapons and armour.")
		skills.HandleDefault(s, uo.ItemIdentification, appraise)
		if s.World().Expansion() >= uo.StygianAbyss {
			skills.Hint(s, uo.Throwing, "That skill works by itself when you fight with such a weapon.")
		}
		world.On(s.World(), describe)
		world.On(s.World(), checkStrength)
		world.On(s.World(), hinder)
		return nil
	}}
}

// A Style is how a weapon is swung, which decides what is seen and heard.
type Style uint8

// The styles.
const (
	Slash Style = iota
	Pierce
	Bash
	Shoot
	Wrestle
)

// String returns the style's name, such as "slash".
func (s Style) String() string {
	if s > Wrestle {
		return strconv.Itoa(int(s))
	}
	return [...]string{"slash", "pierce", "bash", "shoot", "wrestle"}[s]
}

// Weapon is the trait of what can be fought with. On a kind of creature it is its teeth or fists.
type Weapon struct {
	Skill                uo.Skill
	MinDamage, MaxDamage int `min:"0" max:"65535"`
	Speed                int `min:"1" max:"1000"`  // from 10, a heavy crossbow's, to 58, a katana's
	Strength             int `min:"0"`             // that it takes to wield
	Durability           int `min:"1" max:"65535"` // default 50
	Style                Style
	Element              uo.Element // of its damage; default physical
	// Ammo is the kind of item that each shot uses up, and Range how many tiles it flies.
	Ammo  string `refers:"item"`
	Range int    `min:"1" max:"18"` // default 1
}

// Check implements [world.Trait].
func (w Weapon) Check() error {
	if w.Speed < 1 || w.MinDamage < 0 || w.MaxDamage < w.MinDamage || w.Skill >= uo.SkillCount {
		return errors.New("it needs a Skill, a Speed, and a MinDamage from 0 to its MaxDamage")
	}
	if w.Style > Wrestle {
		return errors.New("its Style is unknown")
	}
	if w.Element > uo.Energy {
		return errors.New("its Element is unknown")
	}
	return nil
}

// Armour is the trait of what protects. On uo.LayerTwoHands it is a shield, and on a kind of creature its hide.
type Armour struct {
	Rating     int `catalog:",bare" min:"1" max:"10000"` // of a whole suit of it
	Strength   int `min:"0"`                             // that it takes to wear
	Durability int `min:"1" max:"65535"`                 // default 50
	// Heavy armour, which is all but leather, hinders meditation.
	Heavy bool
}

// Check implements [world.Trait].
func (a Armour) Check() error {
	if a.Rating < 1 {
		return errors.New("it needs a Rating")
	}
	return nil
}

// Cover returns the share of a body, and so of the blows, that armour on a layer takes.
func Cover(layer uo.Layer) float64 {
	switch layer {
	case uo.LayerNeck, uo.LayerGloves:
		return 0.07
	case uo.LayerArms:
		return 0.14
	case uo.LayerHead:
		return 0.15
	case uo.LayerPants:
		return 0.22
	case uo.LayerInnerTorso:
		return 0.35
	}
	return 0
}

func strengthFor(it *world.Item) int {
	w, _ := world.TraitOf[Weapon](it)
	a, _ := world.TraitOf[Armour](it)
	return max(w.Strength, a.Strength)
}

func checkStrength(e *world.Equip) {
	if e.Wearer.Stat(uo.Str) < strengthFor(e.Item) && e.By.Access() == world.AccessPlayer {
		e.Deny("You are not strong enough to equip that.")
	}
}

func describe(t *world.Tooltip) {
	it, _ := t.Of.(*world.Item)
	w, isWeapon := world.TraitOf[Weapon](it)
	a, isArmour := world.TraitOf[Armour](it)
	if !isWeapon && !isArmour || it.World().Expansion() < uo.AgeOfShadows { // in which a click shows each line
		return
	}
	var known Powers
	if Identified(it) {
		known = PowersOf(it)
	}
	if isWeapon {
		t.Text("Damage: ", cliloc.Int(w.MinDamage+known.Damage), cliloc.Text(" to "), cliloc.Int(w.MaxDamage+known.Damage))
		t.Text("Speed: ", cliloc.Int(w.Speed))
	} else {
		t.Text("Armour: ", cliloc.Int(a.Rating+known.Rating))
	}
	if strength := strengthFor(it); strength > 0 {
		t.Text("Strength needed: ", cliloc.Int(strength))
	}
	if left, most := Durability(it); Identified(it) {
		t.Text("Durability: ", cliloc.Int(left), cliloc.Text(" of "), cliloc.Int(most))
	}
}

// hinder has heavy armour slow the return of mana, and arms in hand prevent a trance.
func hinder(e *skills.Hindrance) {
	for it := range e.Of.Equipment() {
		_, isWeapon := world.TraitOf[Weapon](it)
		a, isArmour := world.TraitOf[Armour](it)
		layer := it.Kind().Layer
		if a.Heavy {
			e.Seconds += float64(a.Rating) * Cover(layer) / 4
		}
		if (isWeapon || isArmour) && (layer == uo.LayerOneHand || layer == uo.LayerTwoHands) {
			e.HandsFull = true
		}
	}
}

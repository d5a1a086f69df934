// Package decorations has what players furnish with: lights that burn down, dye
// tubs, add-ons that unfold from a deed, deeds that offer a choice, and things to sign.
//
// Each is a trait, so a new one is a [world.ItemKind] with a [Light], a [DyeTub], an
// [Addon], a [Picker] or a [Signable]. Its section of the settings is [decorations].
//
// By itself the plugin lets anyone place an add-on anywhere, and take up any that
// they can reach. Package houses narrows that by answering [Arrange].
package decorations

import (
	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
)

//go:generate go tool github.com/uokit/uokit/gen

// Name is the plugin's name, for another's Needs.
const Name = "decorations"

type settings struct {
	BurnOut bool `help:"Candles, torches and lanterns use up their fuel while they are lit."`
}

// Plugin returns the plugin.
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Parts: savedParts(), Start: checkPickers, Configure: func(s *engine.Setup) error {
		set := &settings{BurnOut: true}
		world.Provide(s.World(), set)
		for _, kinds := range [][]world.ItemKind{lights(), dyeing(), addons(), gifts(), {static()}} {
			s.Item(kinds...)
		}
		return engine.LoadSettings(s, set)
	}}
}

// alive reports whether the user lives, and otherwise denies the use.
func alive(e *world.Use) bool {
	if e.By.Dead() {
		e.Deny("You cannot do that while dead.")
	}
	return !e.By.Dead()
}

// inReach holds while a mobile lives and can reach an item.
func inReach(m *world.Mobile, it *world.Item) world.Tie {
	return world.Tie{To: it, While: func() bool { return !m.Dead() }}
}

// inPack holds while a mobile lives and has an item in its backpack.
func inPack(m *world.Mobile, it *world.Item) world.Tie {
	return world.Tie{To: it, Carried: true, While: func() bool { return !m.Dead() && it.Within(m.Backpack()) }}
}

// fromPack reports whether the user lives and has the item in their backpack, and otherwise denies the use.
func fromPack(e *world.Use, it *world.Item) bool {
	if alive(e) && !it.Within(e.By.Backpack()) {
		e.Deny("That must be in your backpack for you to use it.")
	}
	return e.Err() == nil
}

// Package pastimes has what players practise on and play with: training dummies, pickpocket
// dips, archery buttes, dart boards, dice, and boards for chess, checkers and backgammon.
//
// A new one is a record with the key "dummy", "butte", "dart_board", "dice" or "board".
// None has a timer while no one uses it.
package pastimes

import (
	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/classic"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/world"
)

//go:generate go tool github.com/uokit/uokit/gen

// Name is the plugin's name, for another's Needs.
const Name = "pastimes"

// Plugin returns the plugin. It needs combat.Plugin.
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Needs: []string{combat.Name}, Dispensable: true, Parts: savedParts(), Configure: func(s *engine.Setup) error {
		classic.Ship(s, Name)
		catalog.ItemKey[dummy](s, "dummy", "Lets a novice practise a weapon or Stealing on it.")
		catalog.ItemKey[butte](s, "butte", "Makes it a target for archers.")
		catalog.ItemKey[dartBoard](s, "dart_board", "Makes it a target for knives.")
		catalog.ItemKey[Dice](s, "dice", "Lets it be rolled.")
		catalog.ItemKey[gameBoard](s, "board", "Makes a container the board of a game, with these pieces.")
		// This goes first, so that no vendor or trade takes a piece.
		const first = -100
		world.OnPriority(s.World(), first, guardBoards)
		return nil
	}}
}

// announce shows a line over an item to those who see it, and tells it to those who see only the mobile.
func announce(by *world.Mobile, it *world.Item, text string) {
	for m := range by.Map().Mobiles(by.Position(), world.ViewRange) {
		switch {
		case m.Client() == nil || !m.CanSee(by):
		case m.CanSee(it):
			m.TellFrom(it, text)
		default:
			m.Tell(text)
		}
	}
}

// turnTo leaves alone a mobile that faces the item, since a turn puts a player back a step.
func turnTo(m *world.Mobile, it *world.Item) {
	here, there := m.Position(), it.Position()
	if d := here.Toward(there); here.Distance(there) > 0 && m.Direction().Facing() != d {
		m.Face(d)
	}
}

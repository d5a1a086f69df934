package moves

import (
	"strings"

	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
)

// The client's numbers for the two abilities of bare hands. Before Age of Shadows each has a packet of its own.
const disarmAbility, stunAbility = 5, 11

// A stance is the memo of a player who has readied a move.
type stance struct {
	ability int // or zero
	rested  world.Time
}

func readied(m *world.Mobile) int {
	if s := world.MemoOf[stance](m); s != nil {
		return s.ability
	}
	return 0
}

// relax leaves no move ready, and puts out the client's button.
func relax(m *world.Mobile) {
	world.EnsureMemo[stance](m).ability = 0
	m.Client().Send(&packet.ClearWeaponAbility{})
}

func toggle(m *world.Mobile, ability int) {
	if readied(m) == ability {
		ability = 0
	}
	ready(m, ability)
}

// ready answers the button of an ability, or with zero its release.
func ready(m *world.Mobile, ability int) {
	if ability == 0 {
		if readied(m) != 0 {
			relax(m)
			m.Tell("You decide not to try your move.")
		}
		return
	}
	err := act.Begin(m, act.Action{Name: "moves.ready", WhileFrozen: true, Stealthy: true, Then: func() error {
		id, err := moveFor(m, ability)
		if err == nil {
			world.EnsureMemo[stance](m).ability = ability
			m.Tell("You get ready to " + strings.ReplaceAll(id, "_", " ") + " your opponent.")
		}
		return err
	}})
	if err != nil {
		relax(m)
		m.Explain(err)
	}
}

// moveFor returns the ID of the move of an ability, if a mobile can make that now.
func moveFor(m *world.Mobile, ability int) (string, error) {
	for id, mv := range catalog.Records[move](m.World()) {
		switch {
		case mv.Ability != ability:
		case !mv.suits(m, combat.WeaponOf(m).Item):
			return "", world.Denied("You cannot make that move with what you are holding.")
		case !mv.knownTo(m):
			return "", world.Denied("You are not skilled enough for that move.")
		default:
			return id, nil
		}
	}
	return "", world.Denied("This shard lacks that special move.")
}

package lore

import (
	"slices"
	"strings"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/plugins/thievery"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

const (
	mostLooters  = 8  // that a corpse remembers
	thiefSpotter = 40 // the Forensic Evaluation that it takes to tell a thief
)

// Clues are on a corpse, and on a lock that has been picked. Their names are those that were shown at the time.
//
//uokit:saved lore.clues v1
type clues struct {
	world.ItemPart
	victim  world.Ref[world.Mobile] // who does not count as a looter
	killer  string                  `save:"intern"`
	looters []string
	picker  string
}

func noteDeath(e *combat.Died) {
	if e.Corpse == nil {
		return
	}
	if c, err := world.EnsurePart[*clues](e.Corpse); err == nil {
		if e.Mobile.Account() != nil {
			c.setVictim(e.Mobile)
		}
		if e.Killer != nil {
			c.setKiller(e.Killer.ShownName())
		}
	}
}

func noteLooting(e *world.Placed) {
	by, from := e.Item.Place().Holder(), e.From.Container()
	if by == nil || from == nil || by.Access() > world.AccessPlayer {
		return
	}
	for from.Place().Container() != nil {
		from = from.Place().Container()
	}
	c := world.PartOf[*clues](from)
	if c != nil && isCorpse(from) && c.victim.Get() != by && len(c.looters) < mostLooters && !slices.Contains(c.looters, by.ShownName()) {
		c.addToLooters(by.ShownName())
	}
}

func notePicking(e *fixtures.Turned) {
	if !e.Picked {
		return
	}
	if c, err := world.EnsurePart[*clues](e.Item); err == nil {
		c.setPicker(e.By.ShownName())
	}
}

func isCorpse(it *world.Item) bool { return it.Is(combat.CorpseKind) }

// investigate is Forensic Evaluation.
func investigate(m *world.Mobile, t world.Target) {
	it, least := t.Item(), 0.0
	if it == nil {
		least = thiefSpotter
	}
	switch {
	case it != nil && !fixtures.Opens(it.Kind()):
		m.Tell("You can only examine a corpse, a lock or a person.")
	case !skills.Check(m, uo.ForensicEvaluation, least, 100):
		m.Tell("You cannot determine anything useful.")
	case it == nil && thievery.InGuild(t.Mobile()):
		m.Tell("That individual is a thief!")
	case it != nil && world.PartOf[*clues](it) != nil:
		world.PartOf[*clues](it).tell(m)
	default:
		m.Tell("You notice nothing unusual.")
	}
}

func (c *clues) tell(m *world.Mobile) {
	if !isCorpse(c.Item()) {
		m.Tell("This lock was picked by " + c.picker + ".")
		return
	}
	if c.killer == "" {
		m.Tell("You find no sign of a killer.")
	} else {
		m.Tell("This one was killed by " + c.killer + ".")
	}
	if len(c.looters) == 0 {
		m.Tell("The corpse has not been desecrated.")
	} else {
		m.Tell("The corpse has been looted by " + strings.Join(c.looters, ", ") + ".")
	}
}

// Package healing has the skills Healing and Veterinary, which are used through
// bandages, and the healers who resurrect ghosts.
package healing

import (
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/classic"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/internal/listed"
	"github.com/uokit/uokit/engine/plugins/internal/stock"
	"github.com/uokit/uokit/engine/plugins/internal/words"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// Name is the plugin's name, for another's Needs.
const Name = "healing"

// Rules are the formulas. Replace any in a plugin's Configure, through [RulesOf].
type Rules struct {
	// Delay is how long a bandage takes.
	Delay func(Treatment) time.Duration
	// Amount is the hit points that one gives, before the healer's slips are taken off.
	Amount func(Treatment) int
}

// A Treatment is the applying of one bandage.
type Treatment struct {
	By, Patient *world.Mobile
	// Skill and Lore are Healing and Anatomy or, for a beast, Veterinary and Animal Lore.
	Skill, Lore uo.Skill
}

type state struct{ Rules }

// RulesOf returns a world's formulas, to change or to call.
func RulesOf(w *world.World) *Rules { return &listed.State[*state](w, Name).Rules }

// Plugin returns the plugin. It needs [combat.Plugin].
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Needs: []string{combat.Name}, Configure: func(s *engine.Setup) error {
		w, st := s.World(), &state{Rules{Delay: delay, Amount: amount}}
		world.Provide(w, st)
		classic.Ship(s, Name)
		catalog.MobileKey[Healer](s, "healer", "Has it offer resurrection to ghosts.")
		catalog.ItemKey[Healer](s, "healer", "Makes it a shrine that offers resurrection.")
		stock.Hooks(s, bandage, world.Handle(st.use))
		engine.HandlePacket(s, packet.ID{Code: 0xBF, Sub: 0x2C}, useOn)
		world.On(w, slip)
		world.On(w, approach)

		return nil
	}}
}

// Healer is the trait of a kind of mobile, or of an item such as a shrine, that
// offers resurrection to a ghost who comes within two tiles.
type Healer struct {
	Anyone bool // also to criminals and murderers
}

// Check implements [world.Trait].
func (Healer) Check() error { return nil }

const healerRange = 2

func approach(e *world.Moved) {
	ghost := e.Mobile
	if !ghost.Dead() || ghost.Client() == nil {
		return
	}
	offer := func(giver world.Object) (done bool) {
		h, ok := world.TraitOf[Healer](giver)
		// One who died beside a healer is put back where they fell, which counts as coming.
		wasNear := !e.Teleported && e.From.Distance(giver.Position()) <= healerRange
		switch {
		case !ok || wasNear || !ghost.InSight(giver):
			return false
		case !h.Anyone && law.IsOutlaw(ghost):
			ghost.Tell(words.Subject(giver) + " will not resurrect an outlaw.")
			return false
		}
		combat.OfferResurrection(ghost, giver, 2*healerRange)
		return true
	}
	for m := range ghost.Map().Mobiles(ghost.Position(), healerRange) {
		if offer(m) {
			return
		}
	}
	for it := range ghost.Map().Items(ghost.Position(), healerRange) {
		if offer(it) {
			return
		}
	}
}

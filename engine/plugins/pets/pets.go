// Package pets has the skills Animal Taming, Animal Lore and Herding, followers that obey their master, their feeding
// and their bonds, pack animals, and stables.
//
// Any creature that is given a master with followers.SetMaster follows and defends it, and takes
// orders by speech and by context menu. A kind with the trait creatures.Taming can be
// tamed, and one with the trait [Stable] keeps pets. The section of the settings is [pets].
package pets

import (
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/classic"
	"github.com/uokit/uokit/engine/plugins/creatures"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/internal/listed"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

//go:generate go tool github.com/uokit/uokit/gen

// Name is the plugin's name, for another's Needs.
const Name = "pets"

type settings struct {
	TamingDelay time.Duration `help:"How long an attempt to tame takes." min:"0s" max:"1m"`
	StableFee   int64         `help:"The gold that it costs to stable a pet." min:"0"`
	LoyaltyTime time.Duration `help:"How long a pet that is out of the stables stays with a master who does not feed it. Zero means for ever." min:"0s"`
	BondingTime time.Duration `help:"How long after its first meal a pet can bond with its master. Zero means that none does." min:"0s"`
}

// Rules are the formulas. Replace any in a plugin's Configure, through [RulesOf].
type Rules struct {
	// TameChance is the chance, from 0 to 1, that an attempt succeeds. At zero none can be made.
	TameChance func(tamer, creature *world.Mobile) float64
	// ControlChance is the chance that a pet which was tamed obeys an order, when it is as loyal as can be.
	ControlChance func(master, pet *world.Mobile) float64
	// Stalls is how many pets a player may have in the stables.
	Stalls func(*world.Mobile) int
}

// RulesOf returns a world's formulas, to change or to call.
func RulesOf(w *world.World) *Rules { return &stateOf(w).Rules }

func stateOf(w *world.World) *state { return listed.State[*state](w, Name) }

type state struct {
	settings
	Rules
}

// Plugin returns the plugin. It needs [creatures.Plugin] and [money.Plugin].
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Needs: []string{creatures.Name, money.Name}, Parts: savedParts(), Configure: configure}
}

func configure(s *engine.Setup) error {
	w := s.World()
	st := &state{
		settings: settings{TamingDelay: 9 * time.Second, StableFee: 30, LoyaltyTime: 10 * time.Hour, BondingTime: 7 * 24 * time.Hour},
		Rules:    Rules{TameChance: tameChance, ControlChance: controlChance, Stalls: stalls},
	}
	world.Provide(w, st)
	catalog.MobileKey[Stable](s, "stable", "Has it keep pets.")
	classic.Ship(s, Name)
	catalog.Section[diet](s, "diet", "Sorts of food for pets.")
	catalog.MobileKey[eats](s, "eats", "The diets that it has as a pet. The default is meat.")
	catalog.ItemKey[panniers](s, "panniers", "Makes it a backpack that its wearer's master can use.")
	catalog.ItemKey[crook](s, "crook", "Makes it a tool for Herding.")
	skills.Handle(s, uo.AnimalTaming, st.useTaming)
	skills.HandleDefault(s, uo.AnimalLore, useLore)
	engine.HandlePacket(s, packet.ID{Code: 0x75}, rename)

	world.On(w, holdStill)
	world.On(w, noteAnger)
	world.On(w, st.hearStable)
	world.On(w, st.offerStable)
	world.On(w, obey)
	world.On(w, defend)
	world.On(w, hearCommand)
	world.On(w, offerCommands)
	world.On(w, followHerder)
	const afterOthers = 100 // which may have a use of their own for what a pet is given
	world.OnPriority(w, afterOthers, st.receive)
	world.On(w, openPanniers)
	world.On(w, offerPanniers)
	world.On(w, func(e *followers.MasterChanged) {
		forget(e.Follower)
		st.changeHands(e.Follower)
	})
	world.On(w, func(e *world.StowChanged) {
		st.tend(e.Mobile)
		// One that leaves the world with its master keeps its orders.
		if master := followers.Master(e.Mobile); e.Mobile.Stowed() && (master == nil || master.InWorld() || followers.IsParked(e.Mobile)) {
			forget(e.Mobile)
		}
	})
	world.On(w, func(e *world.Renamable) { e.Allowed = e.Allowed || followers.Master(e.Of) == e.By })
	return engine.LoadSettings(s, &st.settings)
}

func apart(a, b *world.Mobile) int { return a.Position().Distance(b.Position()) }

// near reports whether two mobiles are in the world within some tiles of each other.
func near(a, b *world.Mobile, tiles int) bool {
	return a.InWorld() && b.InWorld() && a.Map() == b.Map() && apart(a, b) <= tiles
}

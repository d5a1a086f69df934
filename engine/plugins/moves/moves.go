// Package moves has the special moves of the Renaissance era, and the macro that takes up the last weapon.
//
// A move is a record of the section [move]. A wrestler readies a stun or a disarm, and the others come by chance.
package moves

import (
	"errors"
	"fmt"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/classic"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// Name is the plugin's name, for another's Needs.
const Name = "moves"

// Plugin returns the plugin. It needs [combat.Plugin].
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Needs: []string{combat.Name}, Dispensable: true, Configure: func(s *engine.Setup) error {
		classic.Ship(s, Name)
		catalog.Section[move](s, "move", "Special moves.")
		engine.HandlePacket(s, packet.ID{Code: 0xBF, Sub: 0x09}, func(c *world.Client, _ *packet.Disarm) { toggle(c.Mobile(), disarmAbility) })
		engine.HandlePacket(s, packet.ID{Code: 0xBF, Sub: 0x0A}, func(c *world.Client, _ *packet.Stun) { toggle(c.Mobile(), stunAbility) })
		engine.HandlePacket(s, packet.ID{Code: 0xD7, Sub: 0x19}, func(c *world.Client, p *packet.SetWeaponAbility) { ready(c.Mobile(), p.Ability) })
		engine.HandlePacket(s, packet.ID{Code: 0xD7, Sub: 0x1E}, rearm)
		world.On(s.World(), swing)
		world.On(s.World(), noteWeapon)
		world.On(s.World(), func(e *catalog.Review) { review(s.World(), e) })
		return nil
	}}
}

// A move is a record: something more that a swing can do.
type move struct {
	Weapons   string           `help:"The tag of the weapons that have it. With none it is for bare hands."`
	BothHands bool             `help:"Only a weapon that takes both hands has it."`
	Needs     map[uo.Skill]int `help:"The least points of skills."`
	// Odds is the chance in percent for each point of some skills. With none the move is certain.
	Odds map[uo.Skill]float64

	// Ability is the number of the client's button that readies it. It is then tried at each swing until it works. Any other comes with hits.
	Ability int           `min:"1" max:"255"`
	Stamina int           `min:"0" max:"1000" help:"What each try costs."`
	Rest    time.Duration `help:"From a success until a readied move can be tried again."`

	Damage             float64              `min:"0" max:"1000" help:"The percent that it adds to the damage."`
	Might              map[uo.Skill]float64 `help:"The percent that each point of a skill adds."`
	MinTires, MaxTires int                  `min:"0" max:"1000" help:"The stamina that the victim loses."`
	Freezes            time.Duration
	Dazes              time.Duration `help:"How long the victim has half its intelligence."`
	Disarms            bool

	Sound           uo.Sound
	Tells, Suffered string `help:"Lines for the attacker and for the victim."`
}

func (mv move) Check() error {
	if min(mv.Rest, mv.Freezes, mv.Dazes) < 0 {
		return errors.New("one of its times is negative")
	}
	return nil
}

func review(w *world.World, e *catalog.Review) {
	for id, mv := range catalog.Records[move](w) {
		if mv.Weapons != "" && len(catalog.Match(w, "#"+mv.Weapons)) == 0 {
			e.Warn(id, fmt.Sprintf("no weapon has the tag %q, so the move is never made", mv.Weapons))
		}
	}
}

// suits reports whether the move can be made with what a mobile holds.
func (mv move) suits(m *world.Mobile, weapon *world.Item) bool {
	if mv.Weapons == "" {
		return weapon == nil && m.Worn(uo.LayerTwoHands) == nil && m.Humanoid()
	}
	return weapon != nil && weapon.Kind().HasTag(mv.Weapons) && (!mv.BothHands || weapon.Kind().BothHands)
}

func (mv move) knownTo(m *world.Mobile) bool {
	for s, least := range mv.Needs {
		if skills.Value(m, s) < float64(least) {
			return false
		}
	}
	return true
}

// weigh adds up a mobile's points in some skills, each times its weight.
func weigh(m *world.Mobile, weights map[uo.Skill]float64) (sum float64) {
	for s, weight := range weights {
		sum += skills.Value(m, s) * weight
	}
	return sum
}

func (mv move) succeeds(m *world.Mobile) bool {
	return len(mv.Odds) == 0 || m.World().Rand().Float64()*100 < weigh(m, mv.Odds)
}

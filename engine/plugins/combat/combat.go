// Package combat has all harm and what follows from it: melee and archery, poison,
// the criminal flag, death, ghosts, corpses and resurrection.
//
// Whatever hurts a mobile goes through [Hurt], so one hook of [Harm] can guard a
// place or a creature. The rules are the Renaissance era's, and [Rules] replaces
// them. Its section of the settings is [combat].
package combat

import (
	"errors"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/arms"
	"github.com/uokit/uokit/engine/plugins/classic"
	"github.com/uokit/uokit/engine/plugins/effects"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/internal/listed"
	"github.com/uokit/uokit/engine/plugins/internal/stock"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

//go:generate go tool github.com/uokit/uokit/gen

// Name is the plugin's name, for another's Needs.
const Name = "combat"

type settings struct {
	LawlessFacets []uo.Facet    `help:"The facets on which players can harm and rob each other."`
	HitsPace      time.Duration `help:"The time in which a mobile regains a hit point. Zero means never." min:"0s"`
	CriminalTime  time.Duration `help:"How long a crime makes a player a criminal, and an attack leaves its victim free to strike back." min:"1s"`
	CorpseTime    time.Duration `help:"How long a corpse lies, in world time." min:"1s"`
	LootTime      time.Duration `help:"How long a creature's corpse belongs to those who fought it." min:"0s"`
}

type state struct {
	settings
	Rules
	world *world.World
}

func stateOf(w *world.World) *state { return listed.State[*state](w, Name) }

// Listed reports whether a shard has the plugin, without which [Hurt] and [Kill] panic.
func Listed(w *world.World) bool {
	_, ok := world.Service[*state](w)
	return ok
}

// Plugin returns the plugin. It needs those of packages goods, arms, skills and followers.
func Plugin() engine.Plugin {
	return engine.Plugin{
		Name: Name, Needs: []string{goods.Name, arms.Name, skills.Name, followers.Name, act.Name, effects.Name},
		Parts: savedParts(), Configure: configure,
	}
}

func configure(s *engine.Setup) error {
	const first, last = -100, 100
	w := s.World()
	st := &state{world: w, Rules: classicRules(), settings: settings{
		LawlessFacets: []uo.Facet{uo.Felucca}, HitsPace: 11 * time.Second, CriminalTime: 2 * time.Minute, CorpseTime: 7 * time.Minute, LootTime: 2 * time.Minute,
	}}
	world.Provide(w, st)
	classic.Ship(s, Name)
	catalog.MobileKey[Fighter](s, "", "")
	stock.Part[*corpse](s, CorpseKind)
	engine.HandlePacket(s, packet.ID{Code: attackPacket}, attackRequest)
	engine.HandlePacket(s, packet.ID{Code: warModePacket}, warModeRequest)
	world.On(w, st.showStatus)
	world.On(w, noteMove)
	world.On(w, watchHiding)
	world.On(w, holdCriminals)
	world.OnPriority(w, first, garble)
	world.OnPriority(w, first, func(e *law.Crime) { Incriminate(e.By) })
	world.On(w, func(e *world.Connected) {
		st.paceHits(e.Mobile)
		manifest(e.Mobile)
	})
	world.OnPriority(w, last, st.delayLogout)
	err := engine.LoadSettings(s, &st.settings)
	st.setLaw()
	return err
}

const attackPacket, warModePacket = 0x05, 0x72

// setLaw hands the settings on to package law.
func (st *state) setLaw() {
	law.RulesOf(st.world).FightTime = st.CriminalTime
	law.SetFacet(st.world, uo.Felucca, law.Local{Fights: law.Forbidden})
	for _, facet := range st.LawlessFacets {
		law.SetFacet(st.world, facet, law.Local{Fights: law.Criminal})
	}
}

// Fighter is the trait of a kind of creature that fights. Its teeth and its hide
// are the traits arms.Weapon and arms.Armour, and its skills skills.Innate.
type Fighter struct {
	// Hits is by default its strength. With a higher MaxHits, each creature has a number of its own in that range.
	Hits, MaxHits int `min:"0" max:"65535"`
	// Sound is the first of five: when it is angered, idle, attacks, is hurt and dies.
	Sound       uo.Sound
	Venom       Poison  // that its blows may give
	VenomChance float64 `min:"0.000001" max:"1"` // of that, for each blow; default a half
	Immune      Poison  // the strongest poison that does nothing to it
}

// Check implements [world.Trait].
func (f Fighter) Check() error {
	if f.Hits < 0 || f.Hits > 0xFFFF || f.Venom > PoisonLethal || f.Immune > PoisonLethal || f.VenomChance < 0 || f.VenomChance > 1 {
		return errors.New("one of its numbers is out of range")
	}
	return nil
}

// HitPoints implements [world.HardyTrait].
func (f Fighter) HitPoints() (least, most int) { return f.Hits, f.MaxHits }

// paceHits has hit points return, unless the mobile is dead or poisoned.
func (st *state) paceHits(m *world.Mobile) {
	if m.Dead() || m.Poisoned() {
		m.SetRegeneration(uo.Hits, 0)
	} else {
		m.SetRegeneration(uo.Hits, st.HitsPace)
	}
}

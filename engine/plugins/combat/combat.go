// Package combat has all harm and what follows from it: melee and archery, poison,
// crimes and notoriety, death, ghosts, corpses and resurrection.
//
// Whatever hurts a mobile goes through [Hurt], so one hook of [Harm] can guard a
// place or a creature. The rules are the Renaissance era's, and [Rules] replaces
// them. Its section of the settings is [combat].
package combat

import (
	"errors"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/arms"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/internal/listed"
	"github.com/uokit/uokit/engine/plugins/murders"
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

// An arena is the plugin's state in one world.
type arena struct {
	settings
	Rules
	world    *world.World
	fighters map[*world.Mobile]*fighter
}

func arenaOf(w *world.World) *arena { return listed.State[*arena](w, Name) }

// Plugin returns the plugin. It needs those of packages goods, arms, skills and
// followers, and works with those of murders, stamina and mounts where they are listed.
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Needs: []string{goods.Name, arms.Name, skills.Name, followers.Name}, Parts: savedParts(), Configure: configure, Start: checkAmmo}
}

func configure(s *engine.Setup) error {
	w := s.World()
	a := &arena{world: w, Rules: classicRules(), fighters: map[*world.Mobile]*fighter{}, settings: settings{
		LawlessFacets: []uo.Facet{uo.Felucca}, HitsPace: 11 * time.Second, CriminalTime: 2 * time.Minute, CorpseTime: 7 * time.Minute, LootTime: 2 * time.Minute,
	}}
	world.Provide(w, a)
	s.Item(corpseKind(), shroudKind(), robeKind())
	engine.HandlePacket(s, packet.ID{Code: 0x05}, attackRequest)
	engine.HandlePacket(s, packet.ID{Code: 0x72}, warModeRequest)

	world.On(w, giveHits)
	world.On(w, a.showStatus)
	world.On(w, a.noteMove)
	world.On(w, a.watchHiding)
	world.On(w, a.guardCorpses)
	world.On(w, a.punishLooting)
	world.On(w, func(e *murders.CountsChanged) { judge(e.Mobile) })
	world.On(w, func(e *followers.MasterChanged) { judge(e.Follower) })
	world.On(w, func(e *world.Connected) {
		a.paceHits(e.Mobile)
		judge(e.Mobile)
		manifest(e.Mobile)
	})
	world.OnPriority(w, 100, a.delayLogout)
	world.On(w, func(e *world.Deleted) {
		if m, ok := e.Entity.(*world.Mobile); ok {
			a.withdraw(m)
		}
	})
	restrainGhosts(w)
	return engine.LoadSettings(s, &a.settings)
}

// Fighter is the trait of a kind of creature that fights. Its teeth and its hide
// are the traits arms.Weapon and arms.Armour, and its skills skills.Innate.
type Fighter struct {
	Hits int // default its strength
	// Sound is the first of five: when it is angered, idle, attacks, is hurt and dies.
	Sound       uo.Sound
	Venom       Poison  // that its blows may give
	VenomChance float64 // of that, for each blow; default a half
	Immune      Poison  // the strongest poison that does nothing to it
}

// Check implements [world.Trait].
func (f Fighter) Check() error {
	if f.Hits < 0 || f.Hits > 0xFFFF || f.Venom > PoisonLethal || f.Immune > PoisonLethal || f.VenomChance < 0 || f.VenomChance > 1 {
		return errors.New("one of its numbers is out of range")
	}
	return nil
}

func giveHits(e *world.Created) {
	m, _ := e.Entity.(*world.Mobile)
	if f, _ := world.TraitOf[Fighter](m); f.Hits > 0 {
		m.SetMaxVital(uo.Hits, f.Hits)
		m.SetVital(uo.Hits, f.Hits)
	}
}

// paceHits has hit points return, unless the mobile is dead or poisoned.
func (a *arena) paceHits(m *world.Mobile) {
	if m.Dead() || m.Poisoned() {
		m.SetRegeneration(uo.Hits, 0)
	} else {
		m.SetRegeneration(uo.Hits, a.HitsPace)
	}
}

// responsible returns who answers for what a mobile does and suffers: its master, or else itself.
func responsible(m *world.Mobile) *world.Mobile {
	if master := followers.Master(m); master != nil {
		return master
	}
	return m
}

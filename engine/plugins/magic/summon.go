package magic

import (
	"cmp"
	"slices"
	"time"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/internal/random"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// summoned is on a creature that a spell has made. Its timer also runs while it is parked or ridden.
//
//uokit:saved magic.summoned v1
type summoned struct {
	world.MobilePart
	expiry world.Timer `save:"fire=vanish"`
}

func (s *summoned) OnDying(e *combat.Dying) { e.NoCorpse = true }

func (s *summoned) OnBoard(e *followers.Board) { e.Deny("") }

// OnMasterChanged ends a summons that is released or given away.
func (s *summoned) OnMasterChanged(e *followers.MasterChanged) {
	if e.Was != nil {
		s.vanish()
	}
}

func (s *summoned) vanish() {
	m := s.Mobile()
	if m.InWorld() {
		m.Map().ShowEffect(m.Position(), world.Effect{Graphic: 0x3728})
		m.PlaySound(0x201)
	}
	m.Delete()
}

// Summon makes a creature of a kind that follows the caster for some time. It leaves no
// corpse, and vanishes early if it loses its master. It fails as [world.World.NewMobile]
// and [followers.SetMaster] do.
func (c *Casting) Summon(kind string, d time.Duration) (*world.Mobile, error) {
	return c.summonAt(c.By.Position(), kind, d)
}

func (c *Casting) summonAt(at uo.Point, kind string, d time.Duration) (*world.Mobile, error) {
	m, err := c.state.world.NewMobile(kind, c.By.Map(), at)
	if err != nil {
		return nil, err
	}
	s := new(summoned)
	s.startExpiry(d)
	if err = world.Attach(m, s); err == nil {
		err = followers.SetMaster(m, c.By)
	}
	if err != nil {
		m.Delete()
		return nil, err
	}
	return m, nil
}

func isSummoned(m *world.Mobile) bool { return world.PartOf[*summoned](m) != nil }

func summoningSpells() []Spell {
	beside := func(id string) Spell { return Spell{ID: id, Check: checkSlots, Effect: summon} }
	afar := func(id string) Spell {
		check := func(c *Casting) error { return cmp.Or(checkSlots(c), c.settleTarget()) }
		return Spell{ID: id, Aim: Ground, Check: check, Effect: summon}
	}
	return []Spell{
		beside("summon_creature"), beside("summon_daemon"),
		beside("air_elemental"), beside("earth_elemental"), beside("fire_elemental"), beside("water_elemental"),
		afar("blade_spirits"), afar("energy_vortex"),
		{
			ID: "dispel", Aim: Foe, unreflected: true, urgent: true,
			Check: func(c *Casting) error {
				if !isSummoned(c.Target.Mobile()) {
					return world.Denied("That cannot be dispelled.")
				}
				return nil
			},
			Effect: func(c *Casting) { dispel(c, c.Target.Mobile()) },
			Suits:  func(_, foe *world.Mobile) bool { return isSummoned(foe) },
		},
		{ID: "mass_dispel", Aim: Ground, Effect: massDispel},
	}
}

// summonable returns those of the spell's kinds that exist, and that the caster has the slots for.
func summonable(c *Casting) []string {
	return slices.DeleteFunc(slices.Clone(c.Spell.Makes), func(id string) bool {
		k := c.state.world.MobileKind(id)
		return k == nil || followers.SlotsOf(k) > followers.FreeSlots(c.By)
	})
}

func checkSlots(c *Casting) error {
	if len(summonable(c)) == 0 {
		return world.Denied("You have too many followers to summon that.")
	}
	return nil
}

func summon(c *Casting) {
	_, err := c.summonAt(c.Target.At, random.One(c.state.world, summonable(c)), c.Duration())
	c.By.Explain(err)
}

func dispel(c *Casting, m *world.Mobile) {
	s := world.PartOf[*summoned](m)
	switch {
	case s == nil:
	case c.Resists(m):
		c.By.Tell("The creature resists the attempt to dispel it.")
	default:
		s.vanish()
	}
}

// massDispel also takes the caster's own summons, which other harm spares.
func massDispel(c *Casting) {
	dispellable := func(m *world.Mobile) bool { return isSummoned(m) && (followers.Master(m) == c.By || c.threatens(m)) }
	for _, m := range c.nearest(dispellable) {
		if combat.Hurt(c.Wound(m, 0)) == nil {
			dispel(c, m)
		}
	}
}

package magic

import (
	"time"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/world"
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
	m, err := c.state.world.NewMobile(kind, c.By.Map(), c.By.Position())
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

func summoningSpells() []Spell {
	summons := func(id, kind, mantra string, more ...string) Spell {
		return Spell{
			ID: id, Circle: 8, Mantra: mantra, Reagents: append(more, moss, mandrake, silk), Sound: 0x217,
			Check: func(c *Casting) error {
				if followers.SlotsOf(c.state.world.MobileKind(kind)) > followers.FreeSlots(c.By) {
					return world.Denied("You have too many followers to summon that.")
				}
				return nil
			},
			Effect: func(c *Casting) {
				_, err := c.Summon(kind, seconds(max(c.Skill(), 1)))
				c.By.Explain(err)
			},
		}
	}
	return []Spell{
		summons("air_elemental", "summon.air_elemental", "Kal Vas Xen Hur"),
		summons("earth_elemental", "summon.earth_elemental", "Kal Vas Xen Ylem"),
		summons("fire_elemental", "summon.fire_elemental", "Kal Vas Xen Flam", ash),
		summons("water_elemental", "summon.water_elemental", "Kal Vas Xen An Flam"),
		summons("summon_daemon", "summon.daemon", "Kal Vas Xen Corp", ash),
		{
			ID: "dispel", Circle: 6, Mantra: "An Ort", Reagents: []string{garlic, mandrake, ash}, Aim: Foe, Graphic: 0x3779,
			Check: func(c *Casting) error {
				if world.PartOf[*summoned](c.Target.Mobile()) == nil {
					return world.Denied("That cannot be dispelled.")
				}
				return nil
			},
			Effect: func(c *Casting) {
				m := c.Target.Mobile()
				if s := world.PartOf[*summoned](m); s != nil && !c.Resists(m) {
					s.vanish()
				}
			},
		},
	}
}

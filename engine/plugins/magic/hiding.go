package magic

import (
	"time"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/effects"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

const invisible = "magic.invisibility"

// A veil goes with the effect of Invisibility, and ends that once its bearer has been revealed, which no event tells.
//
//uokit:saved magic.veil v1
type veil struct {
	world.MobilePart
	watch world.Timer `save:"fire=check"`
}

func (v *veil) check() {
	if m := v.Mobile(); !effects.Has(m, invisible) {
		world.Detach(v)
	} else if !m.Hidden() {
		effects.Lift(m, invisible)
	}
}

// OnUseSkill keeps the end of the spell from revealing one who has hidden by skill since.
func (v *veil) OnUseSkill(e *skills.UseSkill) {
	if e.Skill == uo.Hiding {
		effects.Lift(e.By, invisible)
	}
}

func (v *veil) OnEnded(e *effects.Ended) {
	if e.Source != invisible {
		return
	}
	world.Detach(v)
	if e.Expired {
		skills.Disturb(e.Mobile)
	}
}

func hidingSpells() []Spell {
	return []Spell{
		{
			ID: "invisibility", Aim: Friend, Effect: hide, hides: true,
			Check: func(c *Casting) error {
				if m := c.Target.Mobile(); m != c.By && (m.Notoriety() == uo.Invulnerable || m.Access() > world.AccessPlayer) {
					return world.Denied(unfit)
				}
				return nil
			},
		},
		{ID: revealing, Aim: Ground, Effect: reveal},
	}
}

func hide(c *Casting) {
	m := c.Target.Mobile()
	v, err := world.EnsurePart[*veil](m)
	if err != nil {
		return
	}
	v.repeatWatch(time.Second, time.Second)
	combat.Disengage(m)
	m.SetWarMode(false)
	m.SetHidden(true)
	effects.Lay(m, effects.Effect{Source: invisible, Duration: c.Duration(), Icon: 0x40C, Title: 1075825})
}

const revealing = "reveal"

// lurks reports whether a mobile is hidden, and neither staff nor a ghost.
func lurks(m *world.Mobile) bool { return m.Hidden() && m.Access() == world.AccessPlayer && !m.Dead() }

func reveal(c *Casting) {
	found := c.nearest(lurks)
	for _, m := range found {
		skills.Disturb(m)
		m.ShowEffect(world.Effect{Graphic: 0x375A})
	}
	if len(found) == 0 {
		c.By.Tell("No one is hidden there.")
	}
}

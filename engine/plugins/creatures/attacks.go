package creatures

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/effects"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/internal/random"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// Attacks is the trait of a kind of creature that has more than its blows and its spells.
type Attacks []Attack

// An Attack is a special one, such as a dragon's breath. It is harm like any other: see [combat.Hurt].
type Attack struct {
	When   Occasion
	Chance float64       `min:"0.000001" max:"1" help:"On each occasion. By default it is certain."`
	Every  time.Duration `help:"The least time between two."`
	Range  int           `min:"1" max:"18" help:"How far off its foe may be. The default is 1."`
	Radius int           `min:"1" max:"18" help:"Makes it strike all foes within so many tiles of the creature."`

	MinDamage, MaxDamage int     `min:"0" max:"65535"`
	Share                float64 `min:"0" max:"1" help:"The part of the creature's present hit points that adds to the damage."`
	Element              uo.Element
	Poison               combat.Poison
	Drains               bool          `help:"The creature gains the hit points that it takes."`
	Stuns                time.Duration `help:"How long the victim is frozen."`

	// Graphic flies at a foe or, with a Radius, shows on each victim.
	Graphic uo.Graphic
	Hue     uo.Hue
	Sound   uo.Sound
}

// An Occasion is when a creature makes an [Attack].
type Occasion uint8

// The occasions.
const (
	Ready  Occasion = iota // whenever it is in a fight
	Hit                    // when a blow of its own lands
	Struck                 // when it is struck, shot or hurt by a spell
	Dying
)

// String returns "ready", "hit", "struck" or "dying".
func (o Occasion) String() string {
	if o > Dying {
		return fmt.Sprint(uint8(o))
	}
	return [...]string{"ready", "hit", "struck", "dying"}[o]
}

// Check says what is wrong with an attack.
func (a Attack) Check() error {
	switch {
	case a.When > Dying || a.Every < 0 || a.Stuns < 0 || a.MinDamage < 0 || a.Share < 0:
		return errors.New("one of its numbers is out of range")
	case a.When == Ready && a.Every < time.Second:
		return errors.New("one that is made when ready needs an Every of a second or more")
	case a.MinDamage+a.MaxDamage == 0 && a.Share == 0 && a.Poison == 0 && a.Stuns == 0:
		return errors.New("it does nothing")
	}
	return nil
}

// Check implements [world.Trait].
func (all Attacks) Check() error {
	for i, a := range all {
		if err := a.Check(); err != nil {
			return fmt.Errorf("attack %d: %w", i+1, err)
		}
	}
	return nil
}

// winded is the memo of a creature that has made an attack: when each of its attacks can come again.
type winded map[int]world.Time

// unleash makes the attacks that are due on an occasion. The foe may be nil for those that have a Radius.
func (st *state) unleash(m, foe *world.Mobile, when Occasion) {
	all, _ := world.TraitOf[Attacks](m)
	for i, a := range all {
		if a.When != when || m.Deleted() {
			continue
		}
		until := world.EnsureMemo[winded](m)
		if st.world.Now() < (*until)[i] || a.Chance > 0 && st.world.Rand().Float64() >= a.Chance {
			continue
		}
		victims := st.victims(m, foe, a)
		if len(victims) == 0 {
			continue
		}
		if *until == nil {
			*until = winded{}
		}
		(*until)[i] = st.world.Now().Add(a.Every)
		a.strike(m, victims)
	}
}

func (st *state) victims(m, foe *world.Mobile, a Attack) (found []*world.Mobile) {
	if a.Radius == 0 {
		if foe != nil && m.Near(foe, max(a.Range, 1)) == nil && mayStrike(m, foe) {
			found = append(found, foe)
		}
		return found
	}
	wild := followers.Master(m) == nil
	return slices.DeleteFunc(slices.Collect(m.Map().Mobiles(m.Position(), a.Radius)), func(other *world.Mobile) bool {
		return !mayStrike(m, other) || other != foe && (!wild || !st.Hostile(m, other))
	})
}

func (a Attack) strike(m *world.Mobile, victims []*world.Mobile) {
	if a.Sound != 0 {
		m.PlaySound(a.Sound)
	}
	for _, victim := range victims {
		if m.Deleted() { // as a hook of an earlier wound may have had it
			return
		}
		switch sight := (world.Effect{Graphic: a.Graphic, Hue: a.Hue}); {
		case a.Graphic == 0:
		case a.Radius == 0:
			m.ShootEffect(victim, sight)
		default:
			victim.ShowEffect(sight)
		}
		before := victim.Vital(uo.Hits)
		amount := random.Between(m.World(), a.MinDamage, a.MaxDamage) + int(a.Share*float64(m.Vital(uo.Hits)))
		if combat.Hurt(combat.Wound{Victim: victim, By: m, Amount: amount, Element: a.Element, Poison: a.Poison}) != nil {
			continue
		}
		if a.Drains && a.When != Dying {
			combat.Heal(m, before-victim.Vital(uo.Hits))
		}
		if a.Stuns > 0 && !victim.Deleted() {
			effects.Lay(victim, effects.Effect{Source: "creatures.stun", Duration: a.Stuns, Freezes: true})
		}
	}
}

// answerBlow makes the attacks that a wound calls for. Their own wounds call for none, so two creatures cannot echo for ever.
func (st *state) answerBlow(e *combat.Harmed) {
	if e.By == nil || e.By == e.Victim || e.Amount == 0 || e.Cause == combat.ByOther || e.Cause == combat.ByPoison {
		return
	}
	if e.Cause != combat.BySpell {
		st.unleash(e.By, e.Victim, Hit)
	}
	if !e.Victim.Frozen() {
		st.unleash(e.Victim, e.By, Struck)
	}
}

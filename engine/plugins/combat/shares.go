package combat

import (
	"cmp"
	"slices"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// A Share is the damage that one mobile has done to another. That of a follower counts for its master.
type Share struct {
	By     *world.Mobile
	Damage int
}

// shares are on a mobile that has lately been hurt by others.
//
//uokit:saved combat.shares v1
type shares struct {
	world.MobilePart
	tallies map[world.Ref[world.Mobile]]tally
	expiry  world.Timer `save:"fire=expire"`
}

type tally struct {
	damage int
	until  world.Time // when it is forgotten
}

// credit adds to someone's share. By may be nil.
func (st *state) credit(by, victim *world.Mobile, damage int) {
	if by == nil || by == victim {
		return
	}
	s, err := world.EnsurePart[*shares](victim)
	if err != nil {
		return
	}
	s.putInTallies(by, tally{s.damageBy(by) + damage, st.world.Now().Add(st.CriminalTime)})
	if !s.expiry.Running() {
		s.startExpiry(st.CriminalTime)
	}
}

func (s *shares) damageBy(m *world.Mobile) int {
	if t := s.tallies[world.RefTo(m)]; s.World().Now() < t.until {
		return t.damage
	}
	return 0
}

func (s *shares) expire() {
	left := 0
	for by := range s.allTallies() {
		if s.damageBy(by) > 0 {
			left++
		} else {
			s.removeFromTallies(by)
		}
	}
	if left == 0 {
		world.Detach(s)
	} else {
		s.startExpiry(stateOf(s.World()).CriminalTime)
	}
}

// takeShares returns the shares in a mobile's death, the greatest first, and forgets them.
func takeShares(m *world.Mobile) (all []Share) {
	s := world.PartOf[*shares](m)
	if s == nil {
		return nil
	}
	for by := range s.allTallies() {
		if damage := s.damageBy(by); damage > 0 {
			all = append(all, Share{by, damage})
		}
	}
	world.Detach(s)
	slices.SortStableFunc(all, func(a, b Share) int { return cmp.Compare(b.Damage, a.Damage) })
	return all
}

func victors(all []Share) (best []*world.Mobile) {
	for _, s := range all {
		if 4*s.Damage >= all[0].Damage {
			best = append(best, s.By)
		}
	}
	return best
}

// Credit gives a mobile a [Share] in harm that another is about to do for it, as a provoked monster does for a bard.
// Call it from the last hook of [Harm].
func Credit(by, victim *world.Mobile, damage int) {
	if damage > 0 {
		stateOf(victim.World()).credit(by, victim, min(damage, victim.Vital(uo.Hits)))
	}
}

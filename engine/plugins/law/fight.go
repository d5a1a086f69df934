package law

import (
	"math"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// A Fight is what the law remembers of the blows between a mobile and one other, of
// whom at least one is a player. A follower's blows count as its master's.
type Fight struct {
	With  *world.Mobile
	Began bool // the mobile struck first, and the other may strike back
	// Assault says that the one who began has attacked the other in person, and without right. If
	// the other dies, it was murder.
	Assault bool
}

// Fights returns a new list of the fights that a mobile is in, in the order of the others' IDs.
// They outlast a restart. Those that the others began end when the mobile dies.
func Fights(m *world.Mobile) (all []Fight) {
	if r := world.PartOf[*record](m); r != nil {
		for other := range r.allFights() {
			if f, on := fightOf(m, other); on {
				all = append(all, Fight{other, f.began, f.assault})
			}
		}
	}
	return all
}

// A record is on a mobile that is in a fight. Each of the two has the fight in its own.
//
//uokit:saved law.fights v1
type record struct {
	world.MobilePart
	fights map[world.Ref[world.Mobile]]fight
	expiry world.Timer `save:"fire=expire"`
}

type fight struct {
	until   world.Time
	began   bool
	crime   bool // its first blow was one
	assault bool
	sided   bool // a blow has been struck between allies or enemies
}

func fightOf(m, other *world.Mobile) (f fight, on bool) {
	if r := world.PartOf[*record](m); r != nil {
		f, on = r.fights[world.RefTo(other)]
	}
	return f, on && m.World().Now() < f.until
}

// noteBlow begins or prolongs a fight. The blow says what this one adds to it.
func noteBlow(by, victim *world.Mobile, blow fight) {
	length := RulesOf(by.World()).FightTime
	f, on := fightOf(by, victim)
	if !on {
		f = fight{began: true, crime: blow.crime}
		defer recolour(by, victim)
	}
	f.until, f.assault, f.sided = by.World().Now().Add(length), f.assault || blow.assault && f.began, f.sided || blow.sided
	for _, side := range [...][2]*world.Mobile{{by, victim}, {victim, by}} {
		if r, err := world.EnsurePart[*record](side[0]); err == nil {
			r.putInFights(side[1], f)
			if !r.expiry.Running() {
				r.startExpiry(length)
			}
		}
		f.began = !f.began
	}
}

// recolour follows the start or the end of a fight, which changes how an innocent looks to the other, unless as an ally or an enemy.
func recolour(a, b *world.Mobile) {
	for _, side := range [...][2]*world.Mobile{{a, b}, {b, a}} {
		m, viewer := side[0], side[1]
		if m.Notoriety() == uo.Innocent && viewer.Account() != nil && !sided(askHooks(viewer, m, uo.Innocent).Notoriety) {
			Refresh(m)
		}
	}
}

func (r *record) expire() {
	now := r.World().Now()
	r.end(func(f fight) bool { return f.until <= now })
}

// forgive ends the fights that others began with a mobile.
func forgive(m *world.Mobile) {
	if r := world.PartOf[*record](m); r != nil {
		r.end(func(f fight) bool { return !f.began })
	}
}

// end ends some fights on both sides, and waits for the next to run out.
func (r *record) end(over func(fight) bool) {
	m, next := r.Mobile(), world.Time(math.MaxInt64)
	for other, f := range r.allFights() {
		if !over(f) {
			next = min(next, f.until)
			continue
		}
		r.removeFromFights(other)
		if theirs := world.PartOf[*record](other); theirs != nil {
			theirs.removeFromFights(m)
		}
		recolour(m, other)
	}
	if next == math.MaxInt64 {
		world.Detach(r)
	} else {
		r.startExpiry(next.Sub(r.World().Now()))
	}
}

package magic

import (
	"time"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/creatures"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/internal/random"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// chooseSpell has a creature begin one of the spells that suit it and are within its powers.
func (st *state) chooseSpell(e *creatures.ChooseSpell) {
	by, foe := e.By, e.Foe
	if e.Began || foe == nil {
		return
	}
	*world.EnsureMemo[quarry](by) = quarry{foe: world.RefTo(foe), until: st.world.Now().Add(seekTime)}
	var fit []*Spell
	c := &Casting{By: by, state: st}
	for i := range st.spells {
		c.Spell = st.spells[i]
		if c.Spell.Suits != nil && c.isWithinPowers() && c.Spell.Suits(by, foe) {
			fit = append(fit, &st.spells[i])
		}
	}
	if len(fit) > 0 {
		c.Spell = *random.Pick(st.world, fit, appeal)
		e.Began = c.beginAgainst(foe) == nil
	}
}

// isWithinPowers reports whether a creature has the mana for a spell, and the skill to cast it at least half of the time.
func (c *Casting) isWithinPowers() bool {
	return c.state.Chance(c) >= 0.5 && c.state.Mana(c) <= c.By.Vital(uo.Mana)
}

// appeal makes higher circles more likely, and what is urgent much more.
func appeal(sp *Spell) int {
	const urgency = 100
	if sp.urgent {
		return urgency + sp.rank()*sp.rank()
	}
	return sp.rank()
}

func (c *Casting) beginAgainst(foe *world.Mobile) error {
	switch {
	case c.Spell.ID == "teleport":
		c.Target = world.Target{Map: foe.Map(), At: before(foe, c.By)}
		return c.state.begin(c, nil)
	case c.Spell.Aim != Foe:
		return c.state.begin(c, c.By)
	case followers.Master(c.By) != nil:
		c.foe = foe
	}
	return c.state.begin(c, foe)
}

// before returns the tile beside a foe that is nearest to a mobile.
func before(foe, m *world.Mobile) uo.Point {
	return foe.Position().Step(foe.Position().Toward(m.Position()))
}

// A quarry is the memo of the last foe of a creature that casts.
type quarry struct {
	foe   world.Ref[world.Mobile]
	until world.Time
}

// seekTime is how long after it has asked for a spell a creature looks for a foe that has hidden.
const seekTime = 15 * time.Second

// seek has a creature cast Reveal, once, at where its foe has hidden.
func (st *state) seek(e *creatures.Think) {
	by := e.Mind.Mobile()
	q := world.MemoOf[quarry](by)
	if q == nil || e.Done || e.Mind.Foe() != nil {
		return
	}
	foe := q.foe.Get()
	if foe == nil || st.world.Now() > q.until || !lurks(foe) || foe.Map() != by.Map() || by.Position().Distance(foe.Position()) > st.Range {
		world.DropMemo[quarry](by)
		return
	}
	c := &Casting{By: by, Spell: st.spell(revealing), Target: world.Target{Map: foe.Map(), At: foe.Position()}, state: st}
	if c.isWithinPowers() && by.InSight(foe) && st.begin(c, nil) == nil {
		world.DropMemo[quarry](by)
	}
}

func isFar(by, foe *world.Mobile) bool {
	const near = 3
	return by.Position().Distance(foe.Position()) > near
}

func isMage(m *world.Mobile) bool {
	const dabbler = 30
	return skills.Value(m, uo.Magery) > dabbler
}

func isWounded(m *world.Mobile) bool { return 2*m.Vital(uo.Hits) < m.MaxVital(uo.Hits) }

func always(_, _ *world.Mobile) bool { return true }

func whenWounded(by, _ *world.Mobile) bool { return !by.Poisoned() && isWounded(by) }

func whenPoisonable(_, foe *world.Mobile) bool {
	trait, _ := world.TraitOf[combat.Fighter](foe)
	return !foe.Poisoned() && trait.Immune == 0
}

func whenUneven(_, foe *world.Mobile) bool {
	const worthwhile = 30
	return statGap(foe) >= worthwhile
}

func againstMages(_, foe *world.Mobile) bool {
	const worthwhile = 20
	return isMage(foe) && foe.Vital(uo.Mana) >= worthwhile
}

// whenOutpaced is for a wild creature that wants to close with its foe, and could stand there.
func whenOutpaced(by, foe *world.Mobile) bool {
	if !isFar(by, foe) || isWounded(by) || followers.Master(by) != nil {
		return false
	}
	_, ok := foe.Map().StandingPointFor(by.Kind(), before(foe, by))
	return ok
}

package law

import (
	"cmp"

	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// Blame says who has caused something. A field, a poison or a fuse saves one, so that it is
// judged as its maker's work even after the maker has gone. The zero Blame is no one's.
type Blame struct {
	Agent  world.Ref[world.Mobile] // who did it
	Master world.Ref[world.Mobile] // whom the agent followed then, if anyone
	// Player and Murderer are what the one who answers for it was then.
	Player, Murderer bool
}

// BlameOf returns the blame for what a mobile does now. The mobile may be nil.
func BlameOf(m *world.Mobile) Blame {
	if m == nil {
		return Blame{}
	}
	culprit := Responsible(m)
	return Blame{world.RefTo(m), world.RefTo(followers.Master(m)), culprit.Account() != nil, culprit.Notoriety() == uo.Murderer}
}

// Culprit returns who answers for it, or nil if that one has been deleted.
func (b Blame) Culprit() *world.Mobile {
	if b.Master.ID() != 0 {
		return b.Master.Get()
	}
	return b.Agent.Get()
}

func (b Blame) byPlayer() bool {
	culprit := b.Culprit()
	return b.Player || culprit != nil && culprit.Account() != nil
}

// Harm returns the verdict on its harming a target.
func (b Blame) Harm(target *world.Mobile) Verdict { return b.judge(target).Harm }

// judge settles a relation but for its Help.
func (b Blame) judge(target *world.Mobile) Relation {
	culprit, r := b.Culprit(), Relation{Target: target, Notoriety: target.Notoriety()}
	if culprit != nil {
		r = ask(culprit, target, r.Notoriety)
	}
	switch {
	case r.Harm != 0:
	case !b.byPlayer(), sided(r.Notoriety):
		r.Harm = Lawful
	case Responsible(target).Account() != nil && fightsAt(culprit, target) == Forbidden:
		r.Harm = Forbidden
	case r.Notoriety == uo.Innocent:
		r.Harm = Criminal
	default:
		r.Harm = Lawful
	}
	if r.Harm == Criminal && culprit != nil && !answerable(culprit) {
		r.Harm = Lawful
	}
	return r
}

// Spares reports whether harm of its that is aimed at no one, such as a blast, passes a mobile
// by. It spares whom it may not harm, and the agent's master and fellow followers. A player's
// also spares the innocent and allies, unless the player is a murderer. It does not spare the agent.
func (b Blame) Spares(m *world.Mobile) bool {
	if b.Agent.Get() == m {
		return false
	}
	r := b.judge(m)
	if r.Harm == Forbidden || b.Culprit() == Responsible(m) {
		return true
	}
	return b.byPlayer() && !b.Murderer && (r.Notoriety == uo.Innocent || r.Notoriety == uo.Ally)
}

// Attack is the law's part of an attack that is not forbidden: it begins or prolongs the
// fight, and raises [Crime] for what is criminal. Content calls combat.Hurt, which calls it.
func (b Blame) Attack(victim *world.Mobile) {
	culprit, wronged := b.Culprit(), Responsible(victim)
	if culprit == nil || culprit == wronged || culprit.Account() == nil && wronged.Account() == nil {
		return
	}
	r := b.judge(victim)
	crime := r.Harm == Criminal
	noteBlow(culprit, wronged, fight{crime: crime, assault: crime && victim == wronged, sided: sided(r.Notoriety)})
	if crime {
		accuse(culprit, cmp.Or(b.Agent.Get(), culprit))
	}
}

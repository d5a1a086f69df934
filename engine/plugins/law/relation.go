package law

import (
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// A Relation is what one mobile is to another. [Between] returns one.
//
// It is also the event that asks plugins, in their order, and goes to Target. It is asked
// only about two who answer for themselves, so a hook need not think of followers. Most
// hooks only set Notoriety. A hook must not change the world.
type Relation struct {
	By, Target *world.Mobile
	// Notoriety is how Target looks to By. Harming an Ally or an Enemy is lawful on every map.
	Notoriety uo.Notoriety
	// Harm and Help are the verdicts on By doing so to Target. One that no hook sets follows
	// from Notoriety, from the fight between the two, and from the law of the place.
	Harm, Help Verdict
}

// RelationHook is a part that answers [Relation].
type RelationHook interface{ OnRelation(*Relation) }

// Between returns what a target is to a mobile.
func Between(by, target *world.Mobile) Relation {
	r := BlameOf(by).judge(target)
	r.By = by
	if r.Help == 0 {
		r.Help = judgeHelp(Responsible(by), target, r.Notoriety)
	}
	return r
}

// ask settles how a target looks to a mobile that answers for itself. It leaves open the verdicts that the hooks do.
func ask(by, target *world.Mobile, n uo.Notoriety) Relation {
	r := askHooks(by, target, n)
	if r.Notoriety == uo.Innocent && by != Responsible(target) {
		r.Notoriety = lookOfInnocent(by, target)
	}
	return r
}

func askHooks(by, target *world.Mobile, n uo.Notoriety) Relation {
	r := Relation{By: by, Target: Responsible(target), Notoriety: n}
	if r.Target == by {
		r.Harm, r.Help = Lawful, Lawful
	} else {
		r = world.EmitTo(r.Target, r, RelationHook.OnRelation)
	}
	r.Target = target
	if n == uo.Invulnerable {
		r.Notoriety = n
	}
	return r
}

// lookOfInnocent says whether a mobile may attack a target, innocent as that may be. A fight
// of allies or enemies outlasts what made them so, or one could end it by changing sides.
func lookOfInnocent(by, target *world.Mobile) uo.Notoriety {
	switch f, on := fightOf(by, Responsible(target)); {
	case on && f.sided:
		return uo.Enemy
	case on && (!f.began || !f.crime):
		return uo.Attackable
	case by.Account() != nil && Responsible(target).Account() != nil && fightsAt(by, target) == Lawful:
		return uo.Attackable
	}
	return uo.Innocent
}

// fightsAt returns the stricter law of the places of two mobiles, of which the first may be nil.
func fightsAt(by, target *world.Mobile) Verdict {
	v := Of(target).Fights
	if by != nil && by.InWorld() && (by.Map() != target.Map() || by.Region() != target.Region()) {
		v = max(v, Of(by).Fights)
	}
	return v
}

// judgeHelp judges helping as it would harming: it takes the side of the one who is helped.
func judgeHelp(by, target *world.Mobile, n uo.Notoriety) Verdict {
	helped := Responsible(target)
	if !answerable(by) || fightsAt(by, target) == Lawful {
		return Lawful
	}
	v := Lawful
	if helped.Account() != nil && outlawed(n) {
		v = Criminal
	}
	for _, f := range Fights(helped) {
		// Where by could not attack the foe, the foe could not stop the help. And to
		// help a monster against a player is to harm that player. A war is closed to outsiders.
		own, _ := fightOf(helped, f.With)
		switch harm := BlameOf(by).Harm(f.With); {
		case f.With.Account() == nil:
		case harm == Forbidden, helped.Account() == nil:
			v = max(v, harm)
		case own.sided && harm == Criminal:
			v = Forbidden
		}
	}
	return v
}

// Aid is the law's part of helping: it refuses what is forbidden, and raises [Crime] for
// what is criminal. It fails with a [*world.DeniedError]. Content calls combat.Help, which calls it.
func Aid(by, target *world.Mobile) error {
	switch Between(by, target).Help {
	case Forbidden:
		return world.Denied("You cannot take part in that fight.")
	case Criminal:
		Accuse(by)
	}
	return nil
}

package law

import (
	"slices"

	"github.com/uokit/uokit/engine/world"
)

// Claim asks who has the right to what is in a container on the ground, such as a corpse.
// It goes to the container. A hook must not change the world.
type Claim struct {
	By        *world.Mobile // who would take from it
	Container *world.Item
	Owners    []*world.Mobile // with none, anyone may
	Private   bool            // it was all the first owner's own, and is no prize that they have won
	Innocent  bool            // robbing it is judged as harming an innocent is
	// Shared gives By the right as well. A hook that sets it, as a party's does, needs a priority above 0 to know the owners.
	Shared bool
}

// ClaimHook is a part that answers [Claim].
type ClaimHook interface{ OnClaim(*Claim) }

// Taking returns the verdict on a mobile that takes, uses up or alters what is in a
// container, which may be nil. Lifting is judged so by itself, and so are the actions of package act.
func Taking(by *world.Mobile, from *world.Item) Verdict {
	if from == nil || from.Carrier() != nil || from.Deleted() || by.Access() >= world.AccessGameMaster {
		return Lawful
	}
	for from.Place().Container() != nil {
		from = from.Place().Container()
	}
	by = Responsible(by)
	c := world.EmitTo(from, Claim{By: by, Container: from}, ClaimHook.OnClaim)
	if len(c.Owners) == 0 || c.Shared || slices.Contains(c.Owners, by) {
		return Lawful
	}
	if here := Of(from).Fights; here == Forbidden || c.Innocent {
		return here
	}
	return Lawful
}

// guardClaims keeps a container shut to those who may not rob it.
func guardClaims(e *world.Rummage) {
	if e.Allowed && e.Container.Place().Map() != nil && Taking(e.By, e.Container) == Forbidden {
		e.Allowed = false
	}
}

func punishLooting(e *world.Placed) {
	if by := e.Item.Place().Holder(); by != nil && Taking(by, e.From.Container()) == Criminal {
		Accuse(by)
	}
}

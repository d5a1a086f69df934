package staff

import (
	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
)

// squelched is on an account whose characters cannot talk.
//
//uokit:saved staff.squelched v1
type squelched struct{ world.AccountPart }

func isSquelched(m *world.Mobile) bool {
	return m.Account() != nil && world.PartOf[*squelched](m.Account()) != nil
}

// enforceSquelches goes before every other hook, since some answer a line without waiting for the verdict.
func enforceSquelches(w *world.World) {
	const first = -100
	silence := func(v *world.Veto, by *world.Mobile) {
		if isSquelched(by) {
			v.Deny("You cannot say anything, as the staff have squelched you.")
		}
	}
	world.OnPriority(w, first, func(e *world.Speak) { silence(&e.Veto, e.By) })
	world.OnPriority(w, first, func(e *world.Chat) { silence(&e.Veto, e.By) })
}

func squelch(c *engine.Call, o world.Object) (string, error) {
	m, err := character(c, o)
	if err != nil {
		return "", err
	}
	if !isSquelched(m) {
		if err := world.Attach(m.Account(), new(squelched)); err != nil {
			return "", err
		}
		m.Tell("You have been squelched by the staff.")
	}
	return describe(m) + " cannot talk, nor can any character of that account.", nil
}

func unsquelch(c *engine.Call, o world.Object) (string, error) {
	m, err := character(c, o)
	if err != nil {
		return "", err
	}
	if part := world.PartOf[*squelched](m.Account()); part != nil {
		world.Detach(part)
		m.Tell("You can talk again.")
	}
	return describe(m) + " can talk.", nil
}

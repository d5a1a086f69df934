package act

import (
	"cmp"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// Aim has a player point at something, and then do an action that takes no time. The action
// is checked before the cursor and again after it, and the player is told of any failure.
//
// What is picked becomes the action's Target or its At, unless it has a Target already. The
// function is its Then.
func Aim(by *world.Mobile, a Action, aim world.Aim, then func(world.Target) error) {
	Ask(by, a, aim, func(t world.Target) error {
		if a.Target == nil {
			a.Target, a.Range = t.Object, cmp.Or(a.Range, world.AnyRange)
			if t.Object == nil { // the cursor has checked its own range
				a.At = world.Ground(t.Map, t.At)
			}
		}
		a.Then = func() error { return then(t) }
		return Begin(by, a)
	})
}

// Ask is like [Aim], but only checks the action before the cursor. It is for one that
// depends on what is picked, which the function must then [Begin].
func Ask(by *world.Mobile, a Action, aim world.Aim, picked func(world.Target) error) {
	if !Allow(by, a) {
		return
	}
	by.Client().Target(aim, func(t world.Target, err error) {
		if err == nil {
			by.Explain(picked(t))
		}
	})
}

// Offer adds an action to a context menu, under one of the client's texts. It is left out
// for a ghost who cannot do it, and greyed out beyond its Range.
func Offer(menu *world.ContextMenu, label uo.Cliloc, a Action) {
	if menu.By.Dead() && !a.WhileDead {
		return
	}
	entry := world.ContextEntry{Label: label, Range: a.Range, Choose: func(by *world.Mobile) { by.Explain(Begin(by, a)) }}
	if _, onMobile := menu.Target.(*world.Mobile); onMobile && a.Target == menu.Target {
		entry.Range = cmp.Or(a.Range, world.ReachRange) // an entry's own default for a mobile is the view
	}
	menu.Add(entry)
}

// Tie returns a tie that holds while a mobile [Can] do an action. It is for a gump or a question that is part of the action.
func Tie(by *world.Mobile, a Action) world.Tie {
	return world.Tie{While: func() bool { return Can(by, a) == nil }}
}

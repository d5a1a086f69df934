package act

import "github.com/uokit/uokit/engine/world"

// Do is [Begin] for the answer to a gump or a question. The function is the action's Then,
// and the mobile is told of any failure.
func Do(by *world.Mobile, a Action, then func() error) {
	a.Then = then
	by.Explain(Begin(by, a))
}

// Allow is [Can] for the moment before a gump or a question. It reports whether the mobile
// can do the action, and tells it why if not.
func Allow(by *world.Mobile, a Action) bool {
	err := Can(by, a)
	by.Explain(err)
	return err == nil
}

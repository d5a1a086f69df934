package staff

import (
	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
)

// agreement takes the word confirm off the arguments of an action that may ask.
func (a *action) agreement(args []string) (rest []string, agreed bool) {
	if a.warning == nil {
		return args, false
	}
	return cutConfirm(args)
}

// asking returns a deed for one target, which first asks if the action has a warning for that.
func (a *action) asking(c *engine.Call, agreed bool, do deed) deed {
	if a.warning == nil || agreed {
		return do
	}
	return func(at world.Target) (string, error) {
		warning := a.warning(at.Object)
		if warning == "" {
			return do(at)
		}
		t, _ := world.Service[*tools](c.World)
		t.ask(c, a.Access, false, warning, func() { report(c, a.once(c, do, at)) })
		return "", nil
	}
}

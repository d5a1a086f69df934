package regions

import (
	"github.com/uokit/uokit/engine/plugins/daylight"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/world"
)

func (s Spec) hooks() (hooks []world.Hook) {
	var local law.Local
	if s.Guarded != nil {
		local.Guards = law.Off
		if *s.Guarded {
			local.Guards = law.On
		}
	}
	if s.NoHousing {
		local.Housing = law.Off
	}
	if s.NoTravel {
		local.Travel = law.Off
	}
	if local != (law.Local{}) {
		hooks = append(hooks, local.Hook())
	}
	if s.Dark {
		hooks = append(hooks, daylight.Dark())
	}
	if s.Inn {
		hooks = append(hooks, world.Handle(func(e *lodging) { e.inn = true }))
	}
	return hooks
}

// lodging asks the regions at a point whether any is an inn.
type lodging struct{ inn bool }

func rest(e *world.Disconnected) {
	if on := e.Mobile.Map(); on != nil && world.EmitAt(on, lodging{}, e.Mobile.Position()).inn {
		e.LogoutDelay = 0
	}
}

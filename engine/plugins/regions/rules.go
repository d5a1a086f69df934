package regions

import (
	"github.com/uokit/uokit/engine/plugins/guards"
	"github.com/uokit/uokit/engine/plugins/houses"
	"github.com/uokit/uokit/engine/plugins/travel"
	"github.com/uokit/uokit/engine/world"
)

func (s Spec) hooks() (hooks []world.Hook) {
	if s.Guarded != nil {
		hooks = append(hooks, guards.Guarded(*s.Guarded))
	}
	if s.NoHousing {
		hooks = append(hooks, world.Handle(func(e *houses.PlaceHouse) {
			if e.By.Access() < world.AccessGameMaster {
				e.Deny("No house may be built here.")
			}
		}))
	}
	if s.NoTravel {
		hooks = append(hooks, world.Handle(func(e *travel.Attempt) {
			if e.By.Access() == world.AccessPlayer {
				e.Deny("Magic of travel does not work there.")
			}
		}))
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

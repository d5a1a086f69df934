// Package towns finds safe places for a player who must be put somewhere.
package towns

import (
	"slices"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// For returns the towns for someone on a map, which may be nil: the starting cities of that map, or else
// the classic ones if it is Felucca or Trammel, or else all the starting cities. There is at least one.
func For(s *engine.Setup, on *world.Map) []engine.City {
	if on == nil {
		return s.Shard().Cities()
	}
	own := slices.DeleteFunc(s.Shard().Cities(), func(c engine.City) bool { return c.Map != on.String() })
	if len(own) == 0 && (on.String() == uo.Felucca.String() || on.String() == uo.Trammel.String()) {
		own = s.ClassicCities(on)
	}
	if len(own) == 0 {
		return s.Shard().Cities()
	}
	return own
}

package daylight

import (
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// InDungeon reports whether a point is in a region that is [Dark]. It also works without the plugin.
func InDungeon(on *world.Map, p uo.Point) bool { return world.EmitAt(on, darkness{}, p).dungeon }

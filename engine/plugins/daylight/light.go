package daylight

import (
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
	"github.com/uokit/uokit/timer"
)

type state struct {
	settings
	w     *world.World
	watch timer.Handle // runs only while someone plays
}

// Dark returns a hook that gives a region, and those inside it, a dungeon's light.
func Dark() world.Hook { return world.Handle(func(e *darkness) { e.dungeon = true }) }

// darkness asks the regions at a point whether any is dark.
type darkness struct{ dungeon bool }

func (st *state) light(e *world.Lighting) {
	on, at := e.Of.Map(), e.Of.Position()
	switch dungeon := world.EmitAt(on, darkness{}, at).dungeon; {
	case dungeon:
		e.Level = max(e.Level, st.Dungeon)
	case !e.Fixed:
		e.Level = st.sky(TimeAt(on, at))
	}
}

// sky is darkest from midnight to four. Dusk takes the two hours before that, and dawn the two after.
func (st *state) sky(hour, minute int) int {
	const twilight, dusk, sunrise = 2 * 60, 22 * 60, 6 * 60
	now := hour*60 + minute
	return st.Night * min(max(sunrise-now, now-dusk, 0), twilight) / twilight
}

func moved(e *world.Moved) { e.Mobile.Client().RefreshLight() }

func (st *state) connected(*world.Connected) {
	if !st.watch.Running() {
		st.watch = world.Every(st.w, clockTick, st.refresh)
	}
}

func (st *state) refresh() {
	if st.w.Counts().Clients == 0 {
		st.watch.Stop()
	}
	for c := range st.w.Clients() {
		c.RefreshLight()
	}
}

// InDungeon reports whether a point is in a region that is [Dark]. It also works without the plugin.
func InDungeon(on *world.Map, p uo.Point) bool { return world.EmitAt(on, darkness{}, p).dungeon }

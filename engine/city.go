package engine

import (
	"errors"
	"fmt"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// addDefaultCity offers an inn of Britain. A shard without the client's files knows of no walls
// or floors, so it offers an open field, where a client with real files agrees with its flat land.
func (s *Shard) addDefaultCity() error {
	const aboutBritain = 1075074
	on := s.world.Map(uo.Felucca.String())
	if on == nil {
		on = s.world.Map(uo.Trammel.String())
	}
	if on == nil {
		return s.sources().Blame("shard.maps", errors.New("new characters have nowhere to start: add Felucca or Trammel, or a plugin with a City"))
	}
	city := City{Town: "Britain", Building: "An open field", Map: on.String(), At: uo.Point{X: 5445, Y: 1153}, Description: aboutBritain, Inn: 10}
	if s.files != nil {
		at, ok := nearestRoom(on, uo.Point{X: 1496, Y: 1628, Z: 10})
		if !ok {
			return s.sources().Blame("shard.client_files", fmt.Errorf("new characters have nowhere to start: no one can stand on %v", on))
		}
		city.Building, city.At = "Sweet Dreams Inn", at
	}
	return s.addCity(city)
}

// nearestRoom searches the whole map, in growing squares, for a place with room to stand.
func nearestRoom(on *world.Map, center uo.Point) (uo.Point, bool) {
	for r := range max(on.Spec().Width, on.Spec().Height) {
		for i := range 2*r + 1 {
			along := (i + 1) / 2 * (1 - i%2*2) // 0, -1, 1, -2 and so on, from the middle of each side
			for _, d := range [...]uo.Point{{X: along, Y: r}, {X: r, Y: along}, {X: along, Y: -r}, {X: -r, Y: along}} {
				if at, ok := on.StandingPoint(uo.Point{X: center.X + d.X, Y: center.Y + d.Y, Z: center.Z}); ok && hasWayOut(on, at) {
					return at, true
				}
			}
		}
	}
	return uo.Point{}, false
}

// hasWayOut reports whether one can also stand on a tile beside a point, no more than a step higher or lower.
func hasWayOut(on *world.Map, at uo.Point) bool {
	const step = 2
	for _, d := range [...]uo.Direction{uo.North, uo.East, uo.South, uo.West} {
		if next, ok := on.StandingPoint(at.Step(d)); ok && max(next.Z-at.Z, at.Z-next.Z) <= step {
			return true
		}
	}
	return false
}

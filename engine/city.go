package engine

import (
	"errors"
	"fmt"

	"github.com/uokit/uokit/engine/internal/login"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// A City is a place where a new character can start.
type City struct {
	Town, Building string
	Map            string // default "Felucca"
	At             uo.Point
	Description    uo.Cliloc
	// Inn is how many tiles around At a character logs out at once, so that those
	// who have left do not crowd those who arrive. The default is none.
	Inn int
}

// City offers a place to start. The first is the default. If no plugin offers one, characters
// choose among the [Setup.ClassicCities]. Where there are none, they start on Felucca, or else Trammel,
// with an Inn of 10: near (1496, 1628, 10) with the client's files, and at (5445, 1153, 0) without.
func (s *Setup) City(c City) { s.register(func() error { return s.shard.addCity(c) }) }

// ClassicCities returns the inns of Britannia's nine towns on a map, Britain's first, for a plugin that offers
// them with [Setup.City] beside its own. It returns none if the client's files do not show that the map is Britannia.
func (*Setup) ClassicCities(on *world.Map) []City { return classicCities(on) }

// Cities returns the places where a new character can start. It is for a plugin's Start or later.
func (s *Shard) Cities() (all []City) {
	for _, c := range s.cities {
		all = append(all, City{c.Town, c.Building, c.On.String(), c.At, c.Description, c.Inn})
	}
	return all
}

func (s *Shard) addCity(c City) error {
	if c.Map == "" {
		c.Map = "Felucca"
	}
	on := s.world.Map(c.Map)
	if on == nil || !on.Contains(c.At) {
		return fmt.Errorf("city %q: %v on %q is not on a map registered so far", c.Town, c.At, c.Map)
	}
	s.cities = append(s.cities, login.City{On: on, Inn: c.Inn, City: packet.City{
		Town: c.Town, Building: c.Building, At: c.At, Map: int(on.Spec().Facet), Description: c.Description,
	}})
	return nil
}

// addDefaultCities offers the inns of Britannia, or the one place of some other land. A shard without the client's
// files knows of no walls or floors, so it offers an open field, where a client with real files agrees with its flat land.
func (s *Shard) addDefaultCities() (err error) {
	on := s.world.Map(uo.Felucca.String())
	if on == nil {
		on = s.world.Map(uo.Trammel.String())
	}
	if on == nil {
		return s.sources().Blame("shard.maps", errors.New("new characters have nowhere to start: add Felucca or Trammel, or a plugin with a City"))
	}
	if cities := classicCities(on); len(cities) > 0 {
		for _, c := range cities {
			err = errors.Join(err, s.addCity(c))
		}
		return err
	}
	city := inns(on)[0]
	if s.files == nil {
		city.Building, city.At = "An open field", uo.Point{X: 5445, Y: 1153}
	} else if at, ok := nearestRoom(on, city.At, max(on.Spec().Width, on.Spec().Height)); ok {
		city.At = at
	} else {
		return s.sources().Blame("shard.client_files", fmt.Errorf("new characters have nowhere to start: no one can stand on %v", on))
	}
	return s.addCity(city)
}

// nearestRoom searches in growing squares for a place with room to stand, within some tiles.
func nearestRoom(on *world.Map, center uo.Point, within int) (uo.Point, bool) {
	for r := range within + 1 {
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

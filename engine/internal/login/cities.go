package login

import (
	"slices"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// A City is a place where new characters start.
type City struct {
	packet.City
	On  *world.Map
	Inn int // the range of instant logout, if it is positive
}

// citiesFor returns the cities in the order for a client. An old one is not told where they are. It draws
// and describes each by its place in the list, so if all of its own towns are there, they come first.
func (g *Gate) citiesFor(v uo.Version) []City {
	if v >= uo.SinceCityLocations {
		return g.cfg.Cities
	}
	var drawn []City
	others := slices.Clone(g.cfg.Cities)
	for _, town := range [...]string{"Yew", "Minoc", "Britain", "Moonglow", "Trinsic", "Magincia", "Jhelom", "Skara Brae", "Vesper"} {
		i := slices.IndexFunc(others, func(c City) bool { return c.Town == town })
		if i < 0 {
			return g.cfg.Cities
		}
		drawn = append(drawn, others[i])
		others = slices.Delete(others, i, i+1)
	}
	return append(drawn, others...)
}

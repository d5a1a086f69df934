package raffle

import (
	"fmt"
	"slices"

	"github.com/uokit/uokit/engine/plugins/houses"
	"github.com/uokit/uokit/engine/plugins/travel"
	"github.com/uokit/uokit/engine/world"
)

// reserve brings the plot's region up to date. The region lies beneath any other,
// so that it hides no town's rules; the plot's own rules do not depend on its winning.
func (s *stone) reserve() {
	s.release()
	t := s.terms()
	if s.state == expired || !onMap(t.Map, t.Plot) {
		return
	}
	var err error
	s.region, err = t.Map.AddRegion(world.RegionSpec{Name: "raffle plot", Priority: -1, Areas: []world.Area{{Rectangle: t.Plot}}})
	if err == nil {
		s.shared().reserved = append(s.shared().reserved, s)
	}
}

func (s *stone) release() {
	if r, st := s.region, s.shared(); r != nil {
		s.region, st.reserved = nil, slices.DeleteFunc(st.reserved, func(other *stone) bool { return other == s })
		r.Remove()
	}
}

func (s *stone) covers(spot travel.Spot) bool {
	return s.region.Map() == spot.Map && s.region.Contains(spot.At)
}

func (s *stone) describePlot() string {
	t := s.terms()
	return fmt.Sprintf("%d by %d at (%d, %d) in %s", t.Plot.Dx(), t.Plot.Dy(), t.Plot.Min.X, t.Plot.Min.Y, s.plotMap)
}

func (st *state) guardMark(e *travel.Attempt) {
	if e.How == travel.Mark && e.By.Access() < world.AccessGameMaster && slices.ContainsFunc(st.reserved, func(s *stone) bool { return s.covers(e.Spot) }) {
		e.Deny("You cannot mark a rune on a raffle's plot.")
	}
}

func (st *state) guardBuilding(e *houses.PlaceHouse) {
	for _, s := range st.reserved {
		onPlot := s.region.Map() == e.Map && slices.ContainsFunc(e.Footprint, s.terms().Plot.Overlaps)
		if writ := s.writ.Get(); onPlot && e.By.Access() < world.AccessGameMaster && (writ == nil || writ.Carrier() != e.By) {
			e.Deny("Only the bearer of this plot's writ of lease may build here.")
		}
	}
}

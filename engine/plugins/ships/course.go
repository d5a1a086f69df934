package ships

import (
	"image"
	"strconv"

	"github.com/uokit/uokit/engine/plugins/cartography"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// takeCourse copies the pins of a map that is handed to the tiller man.
func (s *ship) takeCourse(by *world.Mobile, chart *world.Item) {
	facet, pins, isChart := cartography.Course(chart)
	britannia := func(f uo.Facet) bool { return f == uo.Felucca || f == uo.Trammel }
	switch here := s.Item().Map().Spec().Facet; {
	case !isChart:
		s.answer(by, "Ar, I have no use for that, sir.")
	case len(pins) == 0:
		s.answer(by, "Arrrr, this map has no course on it!")
	case facet != here && (!britannia(facet) || !britannia(here)):
		s.answer(by, "Ar, that map is of another world, sir.")
	default:
		s.halt()
		s.setCourse(pins)
		s.setWaypoint(0)
		s.answer(by, "A map! Say start, and I will follow it.")
	}
}

// waypointIn returns the index of the waypoint that some words name, or -1.
func waypointIn(words string) int {
	n, _ := strconv.Atoi(words)
	return n - 1
}

// follow sails along the course from a waypoint on, or to that one alone.
func (s *ship) follow(by *world.Mobile, waypoint int, leg bool) {
	switch {
	case len(s.course) == 0:
		s.answer(by, "I have seen no map, sir.")
	case waypoint < 0 || waypoint >= len(s.course):
		s.answer(by, "I don't see that navpoint, sir.")
	case s.mayGo(by):
		s.setWaypoint(waypoint)
		s.proceed(way{moving: true, piloted: true, leg: leg})
		s.answer(by, "Aye aye sir.")
	}
}

func (s *ship) tellWaypoint(by *world.Mobile, _ string) {
	if s.waypoint >= len(s.course) {
		s.answer(by, "I have no current nav point.")
	} else {
		s.answer(by, "My current nav point is "+strconv.Itoa(s.waypoint+1)+", sir.")
	}
}

// pilot sets the way for the next move along the course. It reports false once the ship has arrived.
func (s *ship) pilot(p pose) bool {
	for s.course[s.waypoint] == image.Pt(p.at.X, p.at.Y) {
		s.setWaypoint(s.waypoint + 1)
		if s.way.leg || s.waypoint == len(s.course) {
			s.halt()
			s.report("We have arrived, sir.")
			return false
		}
	}
	next := s.course[s.waypoint]
	s.headFor(p, p.at.Toward(uo.Point{X: next.X, Y: next.Y}), &s.way)
	return true
}

package scouting

import (
	"time"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/houses"
	"github.com/uokit/uokit/engine/plugins/internal/random"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/plugins/traps"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

const (
	skillDelay  = 10 * time.Second
	searchRange = 12 // how far off the middle of a search can be
	houseRange  = 22 // from any tile of a house to any other
	mostTraps   = 10 // that one search points out
)

func detect(m *world.Mobile) time.Duration {
	searching := act.Action{Name: "scouting.detect", WhileFrozen: true, Stealthy: true}
	act.Aim(m, searching, world.Aim{Prompt: "Where will you search?", Range: searchRange, Ground: true}, func(t world.Target) error {
		skills.Occupy(m, skillDelay)
		if !search(m, t) {
			m.Tell("You can see nothing hidden there.")
		}
		return nil
	})
	return time.Second
}

// search looks at a container or a door, or else around a place. It reports whether it has found anything.
func search(m *world.Mobile, t world.Target) bool {
	keen := skills.Check(m, uo.DetectingHidden, 0, 100)
	tiles := int(skills.Value(m, uo.DetectingHidden)) / 10
	if it := t.Item(); it != nil && fixtures.Opens(it.Kind()) {
		return keen && m.Position().Distance(t.At) <= max(tiles, world.ReachRange) && searchForSnare(m, it)
	}
	if !keen {
		tiles /= 2
	}
	anyone := searchForLurkers(m, t.At, tiles)
	return keen && searchForPitfalls(m, t.At, tiles) || anyone
}

func searchForSnare(m *world.Mobile, it *world.Item) bool {
	world.EmitTo(it, fixtures.Tamper{By: m, Container: it}, fixtures.TamperHook.OnTamper)
	_, trapped := traps.Armed(it)
	if trapped {
		m.TellFrom(it, "[trapped]")
	}
	return trapped
}

func searchForPitfalls(m *world.Mobile, at uo.Point, tiles int) bool {
	found := 0
	for it := range m.Map().Items(at, tiles) {
		if _, isTrap := world.TraitOf[traps.Trap](it); isTrap && found < mostTraps && m.Near(it, world.AnyRange) == nil {
			m.TellFrom(it, "[trapped]")
			found++
		}
	}
	if found > 0 {
		m.Tell("You notice a trap.")
	}
	return found > 0
}

// searchForLurkers reveals the hidden. Friends of a house find all who are in it, whatever their skill.
func searchForLurkers(m *world.Mobile, at uo.Point, tiles int) (found bool) {
	on, widest, home := m.Map(), tiles, homeAt(m, at)
	if home != nil {
		widest = max(tiles, houseRange)
	}
	for other := range on.Mobiles(at, widest) {
		if other == m || !other.Hidden() {
			continue
		}
		if home != nil && houses.At(on, other.Position()) == home || at.Distance(other.Position()) <= tiles && outwits(m, other) {
			skills.Disturb(other) // which leaves staff and ghosts hidden
			found = found || !other.Hidden()
		}
	}
	return found
}

// homeAt returns the house at a point if a mobile is at least a friend of it, and otherwise nil.
func homeAt(m *world.Mobile, at uo.Point) *world.Item {
	if !houses.Listed(m.World()) {
		return nil
	}
	if house := houses.At(m.Map(), at); house != nil && houses.RankOf(house, m) >= houses.Friend {
		return house
	}
	return nil
}

// outwits sets Detecting Hidden against Hiding, with up to ten points of luck on each side.
func outwits(seeker, hider *world.Mobile) bool {
	luck := func() float64 { return float64(random.Between(seeker.World(), -10, 10)) }
	return skills.Value(seeker, uo.DetectingHidden)+luck() >= skills.Value(hider, uo.Hiding)+luck()
}

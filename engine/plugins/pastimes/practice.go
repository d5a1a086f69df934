package pastimes

import (
	"errors"
	"slices"

	"github.com/uokit/uokit/engine/plugins/internal/random"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// practise succeeds half the time with no skill, and always with all that there is to learn.
func practise(m *world.Mobile, s uo.Skill, teaches int) bool {
	return skills.Check(m, s, -float64(teaches), float64(teaches))
}

func checkTeaches(points int) error {
	if points < 1 {
		return errors.New("it needs Teaches, the skill up to which it teaches")
	}
	return nil
}

// A ring is a part of a target.
type ring struct {
	Name   string // such as "the bullseye"
	Share  int    `min:"1" max:"1000000"` // of the shots that reach the target
	Points int    `min:"0" max:"1000000"`
	Split  int    `min:"0" max:"1000000"` // the points for splitting an arrow that is there
}

func checkRings(rings []ring) error {
	if len(rings) == 0 || slices.ContainsFunc(rings, func(r ring) bool { return r.Name == "" || r.Share < 1 }) {
		return errors.New("it needs Rings that each have a Name and a Share")
	}
	return nil
}

func pickRing(w *world.World, rings []ring) ring {
	return random.Pick(w, rings, func(r ring) int { return r.Share })
}

// stance returns how many tiles a mobile is in front of a target, and how many to one side.
// The target faces east if it has that graphic, and otherwise south.
func stance(m *world.Mobile, target *world.Item, east uo.Graphic) (ahead, aside int) {
	ahead, aside = m.Position().Y-target.Position().Y, m.Position().X-target.Position().X
	if target.Graphic() == east {
		ahead, aside = aside, ahead
	}
	return ahead, max(aside, -aside)
}

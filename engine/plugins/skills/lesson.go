package skills

import (
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// Learnable returns by how many tenths of a point [Teach] would raise a skill.
func Learnable(m *world.Mobile, s uo.Skill, points float64) int {
	if st, ok := world.Service[*state](m.World()); ok {
		return st.room(m, s, int(points*10)-Base(m, s))
	}
	return 0
}

// Teach raises a skill towards some points, as far as its lock and the caps allow.
// As with any gain, the skills that the player has marked to fall make room.
func Teach(m *world.Mobile, s uo.Skill, points float64) {
	if gain := Learnable(m, s, points); gain > 0 {
		st := stateOf(m.World())
		st.advance(m, s, gain)
		st.paceMana(m)
	}
}

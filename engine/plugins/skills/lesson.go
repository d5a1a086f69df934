package skills

import (
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// Learnable returns by how many tenths of a point [Teach] would raise a skill.
func Learnable(m *world.Mobile, s uo.Skill, points float64) int {
	level := m.Skill(s)
	st, ok := world.Service[*state](m.World())
	if !ok || level.Lock != uo.LockUp {
		return 0
	}
	room := 10*st.TotalCap - total(m)
	for other := range uo.Skill(uo.SkillCount) {
		if l := m.Skill(other); l.Lock == uo.LockDown {
			room += l.Value
		}
	}
	return max(min(min(int(points*10), level.Cap)-Base(m, s), room), 0)
}

// Teach raises a skill towards some points, as far as its lock and the caps allow.
// As with any gain, the skills that the player has marked to fall make room.
func Teach(m *world.Mobile, s uo.Skill, points float64) {
	if gain := Learnable(m, s, points); gain > 0 {
		st := stateOf(m.World())
		m.SetSkill(s, Base(m, s)+st.makeRoom(m, s, gain))
		st.paceMana(m)
	}
}

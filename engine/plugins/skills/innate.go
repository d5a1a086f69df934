package skills

import (
	"fmt"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// Innate is the trait of a kind of creature that is born with skills, in points.
type Innate map[uo.Skill]int

// Check implements [world.Trait].
func (in Innate) Check() error {
	for s, points := range in {
		if s >= uo.SkillCount || points < 0 || points > 1000 {
			return fmt.Errorf("%d points of %v are out of range", points, s)
		}
	}
	return nil
}

// Base returns a mobile's skill in tenths, as it has been trained or else as it is innate, without effects. It needs no plugin.
func Base(m *world.Mobile, s uo.Skill) int {
	trained := m.Skill(s).Value
	if trained > 0 || m.Account() != nil {
		return trained
	}
	in, _ := world.TraitOf[Innate](m)
	if ranges, _ := world.TraitOf[spread](m); ranges[s].Points == in[s] { // or else code has set the skill since
		return m.Rolled(s.String(), in[s]*10, ranges[s].MaxPoints*10)
	}
	return in[s] * 10
}

// points are those of one innate skill, or a range of them.
type points struct {
	Points    int `catalog:",bare" min:"0" max:"1000"`
	MaxPoints int
}

// spread is the trait that has the upper ends of the skills in [Innate].
type spread map[uo.Skill]points

func (spread) Check() error { return nil }

// born is the key "skills" of a record, which stands for both traits.
type born map[uo.Skill]points

func (b *born) FromTraits(traits []world.Trait) bool {
	in, ok := world.TraitIn[Innate](traits)
	ranges, _ := world.TraitIn[spread](traits)
	*b = make(born, len(in))
	for s, least := range in {
		if (*b)[s] = (points{Points: least}); ranges[s].Points == least {
			(*b)[s] = ranges[s]
		}
	}
	return ok
}

func (b *born) Traits() []world.Trait {
	in := make(Innate, len(*b))
	for s, p := range *b {
		in[s] = p.Points
	}
	return []world.Trait{in, spread(*b)}
}

package staff

import (
	"fmt"

	"github.com/uokit/uokit/engine/plugins/internal/ui"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
	"github.com/uokit/uokit/net/uo"
)

func points(tenths int) string { return fmt.Sprintf("%.1f", float64(tenths)/10) }

// skillFacts are a skill's name, its own value, that with effects, its cap and its lock.
func skillFacts(m *world.Mobile, s uo.Skill) []string {
	level := m.Skill(s)
	lock := map[uo.Lock]string{uo.LockUp: "up", uo.LockDown: "down", uo.Locked: "locked"}[level.Lock]
	return []string{s.String(), points(skills.Base(m, s)), fmt.Sprintf("%.1f", skills.Value(m, s)), points(level.Cap), lock}
}

func skillTotal(m *world.Mobile) string {
	sum := 0
	for s := range uo.Skill(uo.SkillCount) {
		sum += skills.Base(m, s)
	}
	return points(sum) + " points in all."
}

func (t *tools) skills(c *engine.Call, m *world.Mobile) (string, error) {
	if c.By != nil {
		sheet{t.screen(c, "skills", counselor), m}.skills(m, 0)
		return "", nil
	}
	for s := range uo.Skill(uo.SkillCount) {
		if facts := skillFacts(m, s); skills.Base(m, s) > 0 || m.Skill(s).Bonus != 0 {
			c.Replyf("%s = %s (with effects %s, cap %s, %s)", facts[0], facts[1], facts[2], facts[3], facts[4])
		}
	}
	return describe(m) + " has " + skillTotal(m), nil
}

func (s sheet) skills(m *world.Mobile, row int) {
	if m.Deleted() {
		return
	}
	s.tie = s.tied()
	s.show(gump.List[struct{}]{
		Title: "Skills of " + describe(m), Items: make([]struct{}, uo.SkillCount), PerPage: 13,
		Header: gump.Row(ui.Labels("Skill", "Value", "With effects", "Cap", "Lock")...), Below: gump.Label(skillTotal(m)),
		Row: func(i int, _ struct{}) gump.Widget {
			cells := ui.Labels(skillFacts(m, uo.Skill(i))...)
			if p := skillFields.list[i].of(m); MayChange(s.Call, m) {
				cells = append(cells, ui.Link("Edit", func() { s.edit(p, func() { s.skills(m, i) }) }))
			}
			return gump.Row(cells...)
		},
	}.Page(row, s.show))
}

package renown

import (
	"cmp"
	"errors"
	"unicode/utf8"

	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// A reputation is a record: what those are called who have some fame, and not that of a higher one.
type reputation struct {
	Fame       int    `min:"0" max:"15000"`
	Karma      []int  `help:"How far from zero karma must be for each title of good and of evil."`
	Neutral    string `help:"The title of those whose karma is nearer to zero."`
	Good, Evil []string
	Lord, Lady string `help:"Comes before the name, wherever that is shown."`
}

func (r reputation) Check() error {
	if len(r.Good) != len(r.Karma) || len(r.Evil) != len(r.Karma) {
		return errors.New(`it needs a title in "good" and one in "evil" for each number in "karma"`)
	}
	return nil
}

func reputationOf(m *world.Mobile) (best reputation) {
	for _, r := range catalog.Records[reputation](m.World()) {
		if r.Fame <= Fame(m) && r.Fame >= best.Fame {
			best = r
		}
	}
	return best
}

func (r reputation) epithet(karma int) string {
	title, titles := r.Neutral, r.Good
	if karma < 0 {
		karma, titles = -karma, r.Evil
	}
	for i, least := range r.Karma {
		if karma >= least {
			title = titles[i]
		}
	}
	return title
}

// disguised reports whether a title would give a mobile away.
func disguised(m *world.Mobile) bool { return m.ShownName() != m.Name() }

// address returns a character's name with the rank that its fame gives it.
func address(m *world.Mobile, name string) string {
	r := reputationOf(m)
	if m.Female() {
		r.Lord = r.Lady
	}
	if r.Lord == "" || disguised(m) {
		return name
	}
	return r.Lord + " " + name
}

func (s *standing) OnLabel(e *world.Label)     { e.Text = address(s.Mobile(), e.Text) }
func (s *standing) OnTooltip(t *world.Tooltip) { t.Name = address(s.Mobile(), t.Name) }

// A mastery is a record: what the best of a character's skills has it called.
type mastery struct {
	Fame   int `min:"0" max:"15000" help:"From which others see the title too."`
	Grades []grade
	Titles map[uo.Skill]string
	Female map[uo.Skill]string `help:"Those that differ for a woman."`
}

type grade struct {
	Name string `catalog:",key"`
	From int    `catalog:",bare" min:"0" max:"1000"` // points
}

// title returns such as "Grandmaster Mage", or nothing for a character who has no skill to speak of.
func (r mastery) title(m *world.Mobile) string {
	var best uo.Skill
	for s := range uo.Skill(uo.SkillCount) {
		if m.Skill(s).Value > m.Skill(best).Value {
			best = s
		}
	}
	var reached grade
	for _, g := range r.Grades {
		if g.From*10 <= m.Skill(best).Value && g.From >= reached.From {
			reached = g
		}
	}
	calling := r.Titles[best]
	if m.Female() {
		calling = cmp.Or(r.Female[best], calling)
	}
	if reached.Name == "" || calling == "" {
		return ""
	}
	return reached.Name + " " + calling
}

// entitle adds as much to a paperdoll as its line has room for.
func entitle(e *world.Paperdoll) {
	const room = 59 - len(", ")
	m := e.Of
	if m.Account() == nil || disguised(m) {
		return
	}
	fits := func(name, title string) bool { return utf8.RuneCountInString(name+title) <= room }
	name := address(m, e.Name)
	if epithet := reputationOf(m).epithet(Karma(m)); epithet != "" {
		name = "The " + epithet + " " + name
	}
	if fits(name, e.Title) {
		e.Name = name
	}
	for _, r := range catalog.Records[mastery](m.World()) {
		if title := r.title(m); e.Title == "" && (e.By == m || Fame(m) >= r.Fame) && fits(e.Name, title) {
			e.Title = title
		}
	}
}

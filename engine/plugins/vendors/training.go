package vendors

import (
	"fmt"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
	"github.com/uokit/uokit/net/uo"
)

// Teacher is the trait of a kind of mobile that sells lessons in each skill of which it has 60 points.
// It teaches up to a third of what it knows, for a gold piece for each tenth of a point.
type Teacher bool

// Check implements [world.Trait].
func (Teacher) Check() error { return nil }

const (
	teacherPoints = 60
	mostTaught    = 42 // points

	firstTrainEntry uo.Cliloc = 6000 // "Train Alchemy"; the other skills follow in order
)

func isTeacher(m *world.Mobile) bool { t, _ := world.TraitOf[Teacher](m); return bool(t) }

// A lesson is what a teacher can add to one of a pupil's skills.
type lesson struct {
	skill  uo.Skill
	points float64 // that it teaches up to
	tenths int     // that the pupil would gain, which is also the price
}

func lessonIn(s uo.Skill, teacher, pupil *world.Mobile) lesson {
	known := skills.Value(teacher, s)
	if known < teacherPoints {
		return lesson{}
	}
	points := min(known/3, mostTaught)
	return lesson{s, points, skills.Learnable(pupil, s, points)}
}

// lessons returns those from which the pupil would gain.
func lessons(teacher, pupil *world.Mobile) (all []lesson) {
	for s := range uo.Skill(uo.SkillCount) {
		if l := lessonIn(s, teacher, pupil); l.tenths > 0 {
			all = append(all, l)
		}
	}
	return all
}

func (st *state) training(teacher, pupil *world.Mobile, then func() error) act.Action {
	return act.Action{Name: "vendors.train", Target: teacher, Range: st.Range, Check: func() error { return mayDeal(teacher, pupil) }, Then: then}
}

// offerLessons shows the prices. A lesson is bought only at the price that was shown.
func (st *state) offerLessons(teacher, pupil *world.Mobile, offered []lesson) error {
	if len(offered) == 0 {
		teacher.Say("There is nothing that I can teach you.")
		return nil
	}
	training := st.training(teacher, pupil, nil)
	var rows []gump.Widget
	for _, l := range offered {
		learn := gump.Button(l.skill.String(), func(*gump.Reply) {
			act.Do(pupil, training, func() error { return l.give(teacher, pupil) })
		})
		level := float64(pupil.Skill(l.skill).Value+l.tenths) / 10
		rows = append(rows, gump.Row(learn, gump.Label(fmt.Sprintf("to %.1f", level)), gump.Label(money.Format(int64(l.tenths))+" gold")))
	}
	header := gump.Row(gump.Label("Skill"), gump.Label("Rises"), gump.Label("Price"))
	pupil.Client().ShowGump(gump.Dialog("Lessons", gump.Table(header, rows...)), act.Tie(pupil, training))
	return nil
}

func (l lesson) give(teacher, pupil *world.Mobile) error {
	switch {
	case lessonIn(l.skill, teacher, pupil) != l:
		teacher.Say("Your skill has changed since you asked. Ask me again.")
	case money.Gold().Pay(pupil, int64(l.tenths)) != nil:
		teacher.Say("You cannot afford that.")
	default:
		skills.Teach(pupil, l.skill, l.points)
		teacher.Say("Let me show you how it is done.")
	}
	return nil
}

func (st *state) offerTraining(e *world.ContextMenu) {
	teacher, _ := e.Target.(*world.Mobile)
	if !isTeacher(teacher) {
		return
	}
	pupil := e.By
	for _, l := range lessons(teacher, pupil) {
		act.Offer(e, firstTrainEntry+uo.Cliloc(l.skill), st.training(teacher, pupil, func() error {
			return st.offerLessons(teacher, pupil, []lesson{l})
		}))
	}
}

package skills_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func TestStealthGivesAStepForEachTenPoints(t *testing.T) {
	plate := []string{"armour.plate_chest", "armour.plate_legs", "armour.plate_arms", "armour.plate_helm"}
	for name, c := range map[string]struct {
		hiding, stealth int
		wears           []string
		gait            uo.Direction
		told            string
		steps           int
	}{
		"a grandmaster": {hiding: 100, stealth: 100, told: "You begin to move quietly.", steps: 10},
		"an adept":      {hiding: 80, stealth: 85, told: "You begin to move quietly.", steps: 8},
		"a runner":      {hiding: 100, stealth: 100, gait: uo.Running, told: "You begin to move quietly."},
		"a poor hider":  {hiding: 79, stealth: 100, told: "not hidden well enough"},
		"in plate":      {hiding: 100, stealth: 100, wears: plate, told: "this much armour"},
		"in a cuirass":  {hiding: 100, stealth: 5, wears: plate[:1], told: "You fail in your attempt"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			anna := shardtest.New(t, standard.Plugin()).Join("Anna")
			m := anna.Mobile
			for it := range m.Equipment() {
				if it != m.Backpack() {
					it.Delete()
				}
			}
			m.SetStat(uo.Str, 100)
			for _, kind := range c.wears {
				goods.Wear(m, kind)
			}
			m.SetSkill(uo.Hiding, 10*c.hiding)
			m.SetSkill(uo.Stealth, 10*c.stealth)
			m.SetHidden(true)
			anna.Send(&packet.UseSkill{Skill: uo.Stealth})
			require.Contains(t, anna.Journal(), c.told)
			anna.Walk(uo.East|c.gait, c.steps)
			require.True(t, m.Hidden() || c.steps == 0)
			anna.Walk(uo.East|c.gait, 1)
			require.False(t, m.Hidden())
		})
	}
}

func TestQuietStepsDoNotOutlastHidingAndStealthGains(t *testing.T) {
	s, anna := pupil(t)
	m := anna.Mobile
	use := func(skill uo.Skill) string {
		s.Advance(10 * time.Second)
		anna.Send(&packet.UseSkill{Skill: skill})
		return anna.Journal()
	}
	m.SetSkill(uo.Hiding, 1000)
	require.Equal(t, "You must hide first.", use(uo.Stealth))
	use(uo.Hiding)
	use(uo.Stealth)
	require.Positive(t, m.Skill(uo.Stealth).Value)

	m.SetSkill(uo.Stealth, 1000)
	use(uo.Hiding)
	use(uo.Stealth)
	anna.Say("oops")
	use(uo.Hiding)
	anna.Walk(uo.East, 1)
	require.False(t, m.Hidden())
}

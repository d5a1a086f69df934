package healing_test

import (
	"fmt"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/healing"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/examples/demo"
	"github.com/uokit/uokit/net/uo"
)

// A plugin replaces both formulas: a bandage takes two seconds, and heals a tenth of the skill.
func Example() {
	quick := engine.Plugin{Name: "quick", Needs: []string{healing.Name}, Configure: func(s *engine.Setup) error {
		rules := healing.RulesOf(s.World())
		rules.Delay = func(healing.Treatment) time.Duration { return 2 * time.Second }
		rules.Amount = func(t healing.Treatment) int { return int(skills.Value(t.By, t.Skill) / 10) }
		return nil
	}}

	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	s := shardtest.New(t, standard.Plugin(), quick)
	anna := s.Join("Anna")
	anna.Mobile.SetSkill(uo.Healing, 900)
	anna.Mobile.SetVital(uo.Hits, 1)
	anna.Use(anna.Give("supply.bandage", 1))
	anna.Target(anna.Mobile)
	anna.Journal() // the prompts
	s.Advance(2100 * time.Millisecond)
	fmt.Println(anna.Journal())
	// Output: You heal 9 hit points.
}

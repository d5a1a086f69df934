package skills_test

import (
	"fmt"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/examples/demo"
	"github.com/uokit/uokit/net/uo"
)

// A plugin makes Begging a skill that players can use from their list.
func Example() {
	begging := engine.Plugin{Name: "begging", Needs: []string{skills.Name}, Configure: func(s *engine.Setup) error {
		skills.Handle(s, uo.Begging, func(m *world.Mobile) time.Duration {
			if skills.Check(m, uo.Begging, 0, 75) {
				m.Tell("Someone takes pity on you.")
			}
			return 10 * time.Second
		})
		return nil
	}}

	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	anna := shardtest.New(t, followers.Plugin(), skills.Plugin(), begging).Join("Anna")
	anna.Mobile.SetSkill(uo.Begging, 800) // in tenths
	for range 2 {
		anna.Mobile.Explain(skills.Use(anna.Mobile, uo.Begging))
	}
	fmt.Println(anna.Journal())
	// Output:
	// Someone takes pity on you.
	// You must wait a few moments to use another skill.
}

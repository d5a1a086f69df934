package trade_test

import (
	"fmt"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/plugins/trade"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/examples/demo"
)

// A plugin keeps criminals from opening a trade.
func Example() {
	embargo := engine.Plugin{Name: "embargo", Configure: func(s *engine.Setup) error {
		world.On(s.World(), func(e *trade.OpenTrade) {
			if combat.IsCriminal(e.By) {
				e.Deny("No one trades with a criminal.")
			}
		})
		return nil
	}}

	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	s := shardtest.New(t, standard.Plugin(), embargo)
	anna, bruno := s.Join("Anna"), s.Join("Bruno")
	combat.Incriminate(bruno.Mobile)
	bruno.Journal() // the news of that
	bruno.Drop(bruno.Give("weapon.mace", 1), anna.Mobile)
	fmt.Println(bruno.Journal())
	// Output: No one trades with a criminal.
}

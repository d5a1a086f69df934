package party_test

import (
	"fmt"
	"slices"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/party"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/examples/demo"
	"github.com/uokit/uokit/net/packet"
)

// A plugin keeps the members of a party from harming each other.
func Example() {
	truce := engine.Plugin{Name: "truce", Configure: func(s *engine.Setup) error {
		world.On(s.World(), func(e *combat.Harm) {
			if slices.Contains(party.Members(e.Victim), e.By) {
				e.Deny("That one is in your party.")
			}
		})
		return nil
	}}

	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	s := shardtest.New(t, standard.Plugin(), truce)
	anna, bruno := s.Join("Anna"), s.Join("Bruno")
	anna.Send(&packet.PartyAdd{Serial: bruno.Mobile.Serial()})
	bruno.Send(&packet.PartyAccept{Leader: anna.Mobile.Serial()})
	fmt.Println(combat.Attack(anna.Mobile, bruno.Mobile))
	// Output: denied: That one is in your party.
}

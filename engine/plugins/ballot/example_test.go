package ballot_test

import (
	"fmt"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/ballot"
	"github.com/uokit/uokit/engine/plugins/decorations"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/examples/demo"
)

// The mayor owns every ballot box, and puts a question to the town.
func Example() {
	mayors := engine.Plugin{Name: "mayors", Configure: func(s *engine.Setup) error {
		world.On(s.World(), func(e *ballot.Ownership) { e.Owns = e.Owns || e.Mobile.Title() == "the mayor" })
		return nil
	}}

	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	s := shardtest.New(t, decorations.Plugin(), ballot.Plugin(), mayors)
	mara, anna := s.Join("Mara"), s.Join("Anna")
	mara.Mobile.SetTitle("the mayor")
	box := s.NewItem(ballot.BoxKind, 1, mara.Near(1, 0))
	mara.Use(box)
	mara.Press("Change the topic")
	mara.Answer("A new well?")
	mara.CancelPrompt()

	anna.Use(box)
	anna.Press("Vote aye")
	tally := ballot.TallyOf(box)
	fmt.Println(tally.Ayes, "for,", tally.Nays, "against")
	// Output: 1 for, 0 against
}

package world_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/examples/demo"
	"github.com/uokit/uokit/net/uo"
)

// However often the shard boots, it has one banker.
func ExampleOnce() {
	town := engine.Plugin{Name: "town", Start: func(w *world.World) error {
		return world.Once(w, "town.banker", func() error {
			_, err := w.NewMobile("townsfolk.banker", w.Map("Felucca"), uo.Point{X: 5442, Y: 1148})
			return err
		})
	}}

	folk := engine.Plugin{Name: "folk", Configure: func(s *engine.Setup) error { // as the stock game does
		s.Mobile(world.MobileKind{ID: "townsfolk.banker", Name: "banker", Body: 0x190})
		return nil
	}}

	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	s := shardtest.New(t, folk, town)
	s.Restart()
	fmt.Println(s.World().Counts().Mobiles, "banker")
	// Output: 1 banker
}

func TestOnceCountsEachNameWhenItHasSucceeded(t *testing.T) {
	s := shardtest.New(t)
	var runs []string
	try := func(name string, outcome error) error {
		return world.Once(s.World(), name, func() error { runs = append(runs, name); return outcome })
	}
	require.EqualError(t, try("camp", errors.New("no room")), "camp: no room")
	require.NoError(t, errors.Join(try("camp", nil), try("camp", nil)))
	s.Crash()
	s.Start()
	require.NoError(t, errors.Join(try("camp", nil), try("mine", nil)))
	require.Equal(t, []string{"camp", "camp", "mine"}, runs)
}

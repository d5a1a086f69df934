package world_test

import (
	"context"
	"fmt"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/examples/demo"
	"github.com/uokit/uokit/timer/schedule"
)

// A bomb ticks three times, and goes off. Deleting it would stop both timers.
func ExampleAfter() {
	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	s := shardtest.New(t, goods.Plugin())
	anna := s.Join("Anna")
	m, bomb := anna.Mobile, anna.Give("food.apple", 1)

	world.Repeat(bomb, time.Second, 3, func() { m.Tell("Tick.") })
	world.After(bomb, 4*time.Second, func() {
		m.Tell("Boom.")
		bomb.Delete()
	})

	s.Advance(time.Minute)
	fmt.Println(anna.Journal())
	// Output:
	// Tick.
	// Tick.
	// Tick.
	// Boom.
}

func ExampleSchedule() {
	fair := engine.Plugin{Name: "fair", Start: func(w *world.World) error {
		_, err := world.Schedule(w, schedule.Weekly(time.Saturday).At(17, 0), func() {
			fmt.Println("The fair opens on", w.WallTime().Format("2 January at 15:04"))
		})
		return err
	}}

	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	s := shardtest.New(t, fair)
	s.AdvanceTo(time.Date(2025, time.January, 12, 0, 0, 0, 0, time.UTC))
	// Output:
	// The fair opens on 4 January at 17:00
	// The fair opens on 11 January at 17:00
}

// A task asks a slow database for a player's votes, while the shard plays on.
func ExampleAwait() {
	countVotes := func(ctx context.Context, name string) (int, error) { return len(name), ctx.Err() }

	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	s := shardtest.New(t)
	anna := s.Join("Anna")
	m := anna.Mobile

	name := m.Name() // the work must not touch the world
	world.Go(m, func(task *world.Task) {
		m.Tell("The clerk leafs through the book.")
		task.Sleep(2 * time.Second)
		votes, err := world.Await(task, func(ctx context.Context) (int, error) { return countVotes(ctx, name) })
		if err == nil {
			m.Tell(fmt.Sprintf("You have %d votes.", votes))
		}
	})

	s.Advance(3 * time.Second)
	s.Until(func() bool { return s.World().Counts().Tasks == 0 })
	fmt.Println(anna.Journal())
	// Output:
	// The clerk leafs through the book.
	// You have 4 votes.
}

package world_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/timer/schedule"
)

const week = 7 * 24 * time.Hour

func TestEventsFollowTheShardsZoneAndMayCatchUp(t *testing.T) {
	log, rule := new(diary), schedule.Weekly(time.Saturday).At(17, 0)
	plugin := engine.Plugin{Name: "events", Start: func(w *world.World) error {
		note := func(name string) func() {
			return func() { log.note("%s %s", name, w.WallTime().Format("Jan 2 15:04:05 MST")) }
		}
		if _, err := world.Schedule(w, rule, note("fair")); err != nil {
			return err
		}
		_, err := world.ScheduleCatchingUp(w, "pay", rule, note("pay"))
		return err
	}}
	s := shardtest.Options{Start: time.Date(2025, 4, 26, 21, 0, 0, 0, time.UTC), Set: []string{"shard.time_zone=America/New_York"}}.New(t, plugin)
	s.Advance(week + time.Hour)
	require.Equal(t, []string{"fair May 3 17:00:00 EDT", "pay May 3 17:00:00 EDT"}, log.take())

	s.Stop()
	s.Advance(3 * week)
	s.Start()
	s.Advance(time.Second)
	s.Restart()
	s.Advance(time.Hour)
	require.Equal(t, []string{"pay May 24 18:00:00 EDT"}, log.take())

	_, err := world.ScheduleCatchingUp(s.World(), "pay", rule, func() {})
	require.ErrorContains(t, err, "scheduled already")
	_, err = world.Schedule(s.World(), rule.In("Mars/Olympus"), func() {})
	require.ErrorContains(t, err, "Mars/Olympus")
}

func TestAnEventEndsWithItsOwner(t *testing.T) {
	s, _, anna := stage(t)
	clock, chimes := anna.Give("sword", 1), 0
	event, err := world.Schedule(clock, schedule.Hourly(), func() { chimes++ })
	require.NoError(t, err)
	s.Advance(150 * time.Minute)
	next, _ := event.Next()
	require.Equal(t, 30*time.Minute, next.Sub(s.Now()))
	clock.Delete()
	s.Advance(week)
	require.Equal(t, 2, chimes)
	require.False(t, event.Running())
}

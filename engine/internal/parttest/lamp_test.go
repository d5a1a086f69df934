package parttest

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/timer"
)

func TestSetter(t *testing.T) {
	s := newShard(t)
	lamp := attach(s, s.item(), &Lamp{charges: 5})

	assert.True(t, lamp.SetCharges(5))
	assert.Empty(t, lamp.calls.take(), "an equal value asks no hook")
	assert.False(t, lamp.SetCharges(-1))
	assert.Equal(t, []string{"clamp 5 -1"}, lamp.calls.take())
	assert.Empty(t, s.commit())

	assert.True(t, lamp.SetCharges(500))
	assert.Equal(t, []string{"clamp 5 500", "recharged 5 100 100"}, lamp.calls.take())
	assert.Equal(t, []string{"test.lamp"}, s.commit())

	assert.True(t, lamp.SetCharges(200))
	assert.Equal(t, []string{"clamp 100 200"}, lamp.calls.take(), "the hook made it equal")
	assert.Empty(t, s.commit())
	assert.Equal(t, 100, s.restart(0).find(lamp).Charges())
}

func TestReference(t *testing.T) {
	s := newShard(t)
	lamp, by := attach(s, s.item(), &Lamp{charges: 5}), s.mobile()
	require.NoError(t, by.Use(lamp.Item()))
	assert.Contains(t, lamp.calls.take(), "lit false true")

	s = s.restart(0)
	lamp, by = s.find(lamp), s.Mobile(by.Serial())
	assert.Same(t, by, lamp.Lighter())
	assert.Empty(t, s.commit())

	by.Delete()
	assert.Nil(t, lamp.Lighter())
	assert.Empty(t, s.commit(), "a deletion changes no other record")

	s = s.restart(0)
	assert.Zero(t, s.find(lamp).lighter)
	assert.Equal(t, []string{"test.lamp"}, s.commit(), "a dropped reference is saved as such")
}

func TestLoadHooks(t *testing.T) {
	s := newShard(t)
	lamp := attach(s, s.item(), &Lamp{})
	attach(s, s.World, &Guild{})
	assert.Empty(t, lamp.calls.take())
	assert.Equal(t, []string{"loaded true", "worldLoaded true"}, s.restart(0).find(lamp).calls.take())
}

func TestClone(t *testing.T) {
	s := newShard(t)
	lamp := attach(s, s.item(), &Lamp{charges: 5, lighter: world.RefTo(s.mobile())})
	lamp.StartBurn(time.Minute)
	lamp.startSmoke(time.Minute)
	lamp.startLease(s.wall.Add(2 * time.Minute))
	s.pass(20 * time.Second)

	it, err := lamp.Item().Clone(s.here())
	require.NoError(t, err)
	clone := world.PartOf[*Lamp](it)
	assert.Equal(t, 5, clone.Charges())
	assert.Nil(t, clone.Lighter())
	assert.Equal(t, 40*time.Second, clone.Burn().Remaining())

	lamp.Item().Delete()
	s.pass(2 * time.Minute)
	assert.Equal(t, []string{"cloned", "burnOut false", "expire"}, clone.calls.take())
	assert.Empty(t, lamp.calls.take())
	assert.Zero(t, s.Counts().Timers)
	s.commit()
}

func TestTimerFiresOnce(t *testing.T) {
	s := newShard(t)
	lamp := attach(s, s.item(), &Lamp{})
	lamp.StartBurn(time.Second)
	lamp.StartBurn(time.Minute)
	assert.Equal(t, s.Now().Add(time.Minute), lamp.Burn().Due())
	s.pass(time.Minute - timer.Tick)
	assert.Empty(t, lamp.calls.take())
	s.commit()

	s.pass(timer.Tick)
	assert.Equal(t, []string{"burnOut false"}, lamp.calls.take())
	assert.Zero(t, lamp.Burn().Remaining())
	assert.Equal(t, []string{"test.lamp"}, s.commit())
}

func TestStoppedTimersStayStopped(t *testing.T) {
	s := newShard(t)
	lamp := attach(s, s.item(), &Lamp{})
	lamp.StopBurn()
	lamp.stopLease()
	assert.Empty(t, s.commit())

	lamp.StartBurn(time.Minute)
	lamp.startLease(s.wall.Add(time.Minute))
	s.commit()
	lamp.StopBurn()
	lamp.stopLease()
	assert.Zero(t, s.Counts().Timers)
	assert.Zero(t, s.restart(time.Hour).Counts().Timers)

	lamp.RepeatBurn(time.Second, time.Second)
	lamp.Touch()
	lamp.burn = world.Timer{}
	s.pass(time.Minute)
	assert.Empty(t, lamp.calls.take())
	assert.Zero(t, s.Counts().Timers)
}

func TestTimersLeaveAFrozenCommitAlone(t *testing.T) {
	for _, start := range []func(*Lamp){
		func(l *Lamp) { l.StartBurn(time.Minute) },
		func(l *Lamp) { l.startLease(l.World().WallTime()) },
	} {
		s := newShard(t)
		lamp := attach(s, s.item(), &Lamp{})
		lamp.SetCharges(1)
		s.commitDuring(func() { start(lamp) })
		assert.Zero(t, boot(t, s.wall, s.Now(), s.save).Counts().Timers)
		assert.Equal(t, 1, s.restart(0).Counts().Timers)
	}
}

func TestDowntime(t *testing.T) {
	s := newShard(t)
	lamp := attach(s, s.item(), &Lamp{})
	lamp.StartBurn(10 * time.Minute)
	lamp.startLease(s.wall.Add(10 * time.Minute))
	s.pass(4 * time.Minute)

	s = s.restart(time.Hour)
	lamp = s.find(lamp)
	lamp.calls.take()
	assert.Empty(t, s.commit())
	assert.Equal(t, 6*time.Minute, lamp.Burn().Remaining())
	s.pass(timer.Tick)
	assert.Equal(t, []string{"expire"}, lamp.calls.take())
	s.pass(6 * time.Minute)
	assert.Equal(t, []string{"burnOut false"}, lamp.calls.take())
	s.commit()
}

func TestRepeatingTimerChangesNoRecord(t *testing.T) {
	s := newShard(t)
	lamp := attach(s, s.item(), &Lamp{})
	lamp.repeatSmoke(10*time.Second, time.Minute)
	s.commit()
	s.pass(150 * time.Second)
	assert.Len(t, lamp.calls.take(), 3)
	assert.Equal(t, 40*time.Second, lamp.smoke.Remaining())
	assert.Empty(t, s.commit())

	s = s.restart(time.Hour)
	lamp = s.find(lamp)
	lamp.calls.take()
	assert.Equal(t, 40*time.Second, lamp.smoke.Remaining())
	assert.Equal(t, time.Minute, lamp.smoke.Interval())
	s.pass(100 * time.Second)
	assert.Equal(t, []string{"puff", "puff"}, lamp.calls.take())
	assert.Empty(t, s.commit())
}

func TestRepeatingWallTimerKeepsToItsTimes(t *testing.T) {
	s := newShard(t)
	lamp, first := attach(s, s.item(), &Lamp{}), s.wall.Add(time.Hour)
	lamp.repeatLease(first.In(time.FixedZone("Kathmandu", 20700)), time.Hour)

	s = s.restart(5*time.Hour + 30*time.Minute)
	lamp = s.find(lamp)
	lamp.calls.take()
	s.pass(time.Minute)
	assert.Equal(t, []string{"expire"}, lamp.calls.take())
	assert.Equal(t, first.Add(5*time.Hour), lamp.lease.Due())
	assert.Equal(t, time.Hour, lamp.lease.Interval())
	assert.Equal(t, []string{"test.lamp"}, s.commit())
}

func TestWallTimerFollowsTheClock(t *testing.T) {
	s := newShard(t)
	lamp := attach(s, s.item(), &Lamp{})
	lamp.startLease(s.wall.Add(30 * time.Minute))
	s.commit()

	s.wall = s.wall.Add(-time.Hour)
	s.pass(10 * time.Minute)
	assert.Empty(t, lamp.calls.take())
	assert.Empty(t, s.commit())

	s.wall = s.wall.Add(2 * time.Hour)
	s.pass(time.Minute)
	assert.Equal(t, []string{"expire"}, lamp.calls.take())
}

func TestTimerStartedBeforeAttaching(t *testing.T) {
	s, lamp := newShard(t), &Lamp{}
	lamp.StartBurn(time.Minute)
	lamp.startLease(s.wall.Add(time.Hour))
	assert.Equal(t, time.Minute, lamp.Burn().Remaining())
	s.pass(10 * time.Minute)

	attach(s, s.item(), lamp)
	assert.Equal(t, 2, s.Counts().Timers)
	assert.Equal(t, time.Minute, s.restart(0).find(lamp).Burn().Remaining())
}

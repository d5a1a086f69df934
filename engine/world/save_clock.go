package world

import "time"

// clockSlack is how far the calendar may differ from what world time predicts before it counts as having jumped.
const clockSlack = time.Minute

// A clockReading ties the calendar to world time, so that a clock which has been set back is noticed, also across a boot.
type clockReading struct {
	wall    time.Time // after the latest jump or downtime
	at      Time      // the world time of that
	highest time.Time // the latest time that the calendar had shown before
}

//uokit:saved engine.clock v1 loaded=restore
type clockRecord struct {
	WorldPart
	reading clockReading
}

func (r *clockRecord) restore() { r.World().clock = r.reading }

// saveClock comes before a commit that has other changes, so that an idle world's records stay as they are.
func (w *World) saveClock() {
	if w.clock.wall.IsZero() {
		return
	}
	if r, err := EnsurePart[*clockRecord](w); err == nil { // it fails only if a later release's is kept
		r.setReading(w.clock)
	}
}

// predicted returns what the calendar would show at a world time if it had neither jumped nor run on through a downtime.
func (c *clockReading) predicted(now Time) time.Time { return c.wall.Add(now.Sub(c.at)) }

// highestWall returns the latest time that this world's calendar has shown.
func (w *World) highestWall() time.Time { return later(w.clock.highest, w.clock.predicted(w.Now())) }

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}

// clockBehind reports whether the calendar has been set back, and has yet to catch up.
// Either it was wrong before, or it is wrong now.
func (w *World) clockBehind() bool { return w.highestWall().Sub(w.wall) > clockSlack }

// readClock takes in the calendar's time, as of a world time that is about to be reached.
func (w *World) readClock(wall time.Time, now Time) {
	w.wall = wall
	before, predicted := w.clock, w.clock.predicted(now)
	if wall.Sub(predicted).Abs() <= clockSlack {
		return
	}
	w.clock = clockReading{wall.UTC(), now, later(before.highest, predicted)}
	switch {
	case wall.Before(predicted):
		w.opts.Logger.Warn("the clock has been set back", "by", predicted.Sub(wall).Round(time.Second))
		w.replan(wall, wall.Before)
	case before.highest.After(predicted) && !wall.Before(before.highest): // it has caught up with times that have been dealt with
		w.replan(before.highest, before.highest.After)
	}
}

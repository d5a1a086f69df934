package engine

import "time"

// Stats are a running shard's figures. Totals count from when it was ready.
type Stats struct {
	Uptime time.Duration

	Players, Connections     int
	Items, Mobiles, Accounts int
	Panics                   int // contained since the boot

	// These are moving averages over about the last five seconds.
	Rate float64 // passes of the loop a second
	Load float64 // the share of the time that the loop is at work, from 0 to 1

	Passes  uint64
	Busy    time.Duration // the total time of those passes
	Plugins []PluginStats // what makes up Busy; the first is "engine"
	Stalls  uint64        // passes that took longer than the setting shard.stall

	// Unfinished is the time so far of the pass that the loop is in, which Busy gains only at its
	// end, and the name of the plugin that is running. It is zero between passes.
	Unfinished PluginStats

	BytesIn, BytesOut uint64 // as on the wire
	PacketsIn         uint64
	Writes            uint64 // to a connection, each of one or more packets

	LogDropped uint64 // lines, while the log's output took none

	Commits uint64
	// CommitLag is about what a crash would lose: the time from the oldest change
	// of the latest commit until it was on disk. While a commit is slow or fails,
	// it is the age of that one's oldest change.
	CommitLag time.Duration
	SaveHold  time.Duration // the longest that saving has held the loop at a time
	SaveErr   error         // why the latest commit failed, if it did
}

// PluginStats are one plugin's part of the [Stats].
type PluginStats struct {
	Name string
	Busy time.Duration // in its hooks, timers and tasks, and in the engine's code that they call
}

// Stats returns the figures as of the loop's latest pass; Rate and Load also count one that has
// not ended. It does not wait for the loop. They are zero until the shard is ready.
//
// Timing the plugins costs two readings of the clock for each hook, so it begins
// only with the first call, or the first stall. Until then all time is the engine's.
func (s *Shard) Stats() Stats {
	st := s.meter.read()
	st.LogDropped = s.log.Dropped()
	return st
}

package world

import "time"

// Speeding says that a player asks for steps faster than lag can explain. The
// throttle has held them back, so no ground was gained. Staff are told, and
// nothing else is done: any punishment is up to content. It comes at most once
// in five minutes for an account, and goes to the mobile.
type Speeding struct {
	Mobile *Mobile
	Ahead  time.Duration // by how much its recent steps came too early, in sum
	Queued int           // the most that were waiting at such a step
}

// SpeedingHook is a part that answers [Speeding].
type SpeedingHook interface{ OnSpeeding(*Speeding) }

// RoundTrip returns how long a packet takes to the client and back: the median
// of the last eight probes. Only a player who moves is probed, so it is zero
// until then, and it ages while the player stands. A client can fake it.
func (c *Client) RoundTrip() time.Duration { return c.outlet.RoundTrip() }

// Package timer runs callbacks from a hierarchical wheel that the caller turns.
//
// A [Wheel] has no goroutine and reads no clock. Its owner passes readings of a
// monotonic source to [Wheel.Advance], and asks [Wheel.Sleep] how long it may
// wait before the next. Starting and stopping take constant time and, once
// the wheel has held that many timers, allocate nothing. Advancing costs by the
// timers that are due, not by the time that has passed.
//
// A timer fires on the first tick at or after its due time: never early, and at
// most one [Tick] late. Timers that share a tick fire in the order they were
// started, where a repeating timer counts as started at its previous firing.
//
// # Traps
//
//   - A wheel and its handles are not safe for concurrent use.
//   - A delay counts from the latest Advance, so advance after sleeping and
//     before starting timers.
//   - A repeating timer makes up every firing that it missed. After a long
//     stall, its callback runs many times in one Advance.
//   - The wheel keeps the storage of its fullest moment: 48 bytes a timer.
package timer

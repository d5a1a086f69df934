package schedule

import (
	"iter"
	"math/bits"
)

// times is a set of minutes of the day. It is an array so that a rule is
// comparable, and shares nothing with its copies.
type times [(minutesPerDay + 63) / 64]uint64

func (t *times) add(minute int) { t[minute/64] |= 1 << (minute % 64) }

func (t *times) empty() bool { return *t == times{} }

// all yields the minutes in order.
func (t *times) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range t {
			for ; word != 0; word &= word - 1 {
				if !yield(64*i + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

// within returns where the times fall in a cycle of so many minutes that begins
// at midnight. No time at all counts as midnight.
func (t *times) within(cycle int64) (folded times) {
	for minute := range t.all() {
		folded.add(int(int64(minute) % cycle))
	}
	if folded.empty() {
		folded.add(0)
	}
	return folded
}

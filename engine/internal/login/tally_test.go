package login

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/world"
)

// It takes too many connections to fill a tally from outside.
func TestAFloodOfKeysIsBoundedAndFreesNoOffender(t *testing.T) {
	const offender = -1
	tally, now := newTally[int](Quota{10, 10 * time.Minute}), world.Time(0)
	for range 10 {
		tally.charge(offender, now)
	}
	for key := range 3 * mostKeys {
		now = now.Add(time.Microsecond)
		tally.charge(key, now)
	}
	require.Len(t, tally.paidOff, mostKeys)
	require.True(t, tally.spent(offender, now))
	require.False(t, tally.spent(offender, now.Add(time.Minute)))
}

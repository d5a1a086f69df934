package fifo_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/net/transport/internal/fifo"
)

func TestAQueueThatNeverEmptiesKeepsItsOrderAndItsSize(t *testing.T) {
	var q fifo.Queue[int]
	const length = 7
	for i := range length {
		q.Push(i)
	}
	next := 0
	require.Zero(t, testing.AllocsPerRun(20, func() {
		for range 1000 {
			q.Push(next + length)
			if q.First() != next || q.Pop() != next || q.Len() != length {
				t.Fatalf("value %d is out of order", next)
			}
			next++
		}
	}))
}

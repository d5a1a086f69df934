package main

import (
	"fmt"
	"math"
	"sync/atomic"
	"time"
)

const (
	resolution = 10 * time.Microsecond
	longest    = 5 * time.Second // and whatever is longer
)

// A histogram counts waits. It is safe for concurrent use.
type histogram struct {
	count   atomic.Int64
	buckets [longest/resolution + 1]atomic.Uint32
}

func (h *histogram) add(d time.Duration) {
	h.buckets[min(max(d, 0), longest)/resolution].Add(1)
	h.count.Add(1)
}

// quantile returns the wait that a share of them did not exceed, or zero if there were none.
func (h *histogram) quantile(share float64) time.Duration {
	left := int64(math.Ceil(share * float64(h.count.Load())))
	for i := range h.buckets {
		if left -= int64(h.buckets[i].Load()); left <= 0 {
			return time.Duration(i) * resolution
		}
	}
	return longest
}

func (h *histogram) String() string {
	if h.count.Load() == 0 {
		return "none"
	}
	ms := func(share float64) float64 { return h.quantile(share).Seconds() * 1000 }
	return fmt.Sprintf("p50 %.2f ms, p99 %.2f ms, most %.2f ms", ms(0.5), ms(0.99), ms(1))
}

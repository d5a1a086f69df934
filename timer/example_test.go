package timer_test

import (
	"fmt"
	"time"

	"github.com/uokit/uokit/timer"
)

func Example() {
	var now time.Duration // a real owner reads time.Since(start)
	w := timer.New(now, timer.Config{})

	w.After(3*time.Second, func() { fmt.Println(w.Elapsed(), "boom") })
	var fuse timer.Handle
	fuse = w.Start(timer.Spec{Delay: time.Second, Interval: time.Second, Count: 2}, func() {
		fmt.Println(w.Elapsed(), "hiss", fuse.Index())
	})

	for d, ok := w.Sleep(); ok; d, ok = w.Sleep() {
		now += d // a real owner sleeps for d, or until input wakes it
		w.Advance(now)
	}
	// Output:
	// 1s hiss 0
	// 2s hiss 1
	// 3s boom
}

package socket

import (
	"runtime"
	"time"

	"golang.org/x/sys/unix"
)

// A ring with a crowd of sockets lets input gather in the kernel for a time after it
// has taken some. Waking its thread and the owner for each packet would cost more
// than handling the packet. Input after a pause is taken at once, and so is a
// backlog. Output never waits.
const (
	crowd     = 100
	gathering = 2 * time.Millisecond
)

// noteInput begins a time of gathering, if there is a crowd.
func (r *ring) noteInput() {
	if r.count >= crowd {
		r.gatherUntil = time.Now().Add(gathering)
	}
}

// submit starts the queued operations, and sleeps if there is nothing more to do.
func (r *ring) submit(bell int) (err error) {
	now := time.Now()
	r.busy.Add(int64(now.Sub(r.counted)))
	r.counted = now
	left, sleeps := r.gatherUntil.Sub(now), !r.io.Sending() && r.retire()
	switch {
	case left <= 0:
		err = r.io.Submit(sleeps)
	case r.io.Sending():
		err = r.io.Start()
	case sleeps:
		nap(bell, left)
	}
	if sleeps {
		r.counted = time.Now()
	}
	return err
}

// Go takes a goroutine that has not met its scheduler for 10 ms to be stuck. It then
// seizes its processor, and watches for more such trouble every 20 µs, which for a
// ring that never rests costs a tenth of a core. So the ring yields in good time.
const yieldEvery = 6 * time.Millisecond

// retire is fallAsleep, with a yield first if one is due.
func (r *ring) retire() bool {
	if r.count >= crowd && time.Since(r.yielded) >= yieldEvery {
		runtime.Gosched()
		r.yielded = time.Now()
	}
	return r.fallAsleep()
}

// nap sleeps until the bell rings or the time is up. An error only cuts it short.
func nap(bell int, longest time.Duration) {
	timeout := unix.NsecToTimespec(longest.Nanoseconds())
	if n, _ := unix.Ppoll([]unix.PollFd{{Fd: int32(bell), Events: unix.POLLIN}}, &timeout, nil); n > 0 {
		var strokes [8]byte
		_, _ = unix.Read(bell, strokes[:]) // no one else reads it, so this cannot block
	}
}

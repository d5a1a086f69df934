package uring_test

import (
	"os"
	"regexp"
	"runtime"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"github.com/uokit/uokit/net/transport/internal/uring"
)

func newRing(t *testing.T, depth int) *uring.Ring {
	runtime.LockOSThread()
	r, err := uring.New(depth)
	if err != nil {
		t.Skip(err)
	}
	return r
}

func pair(t *testing.T) (near, far int) {
	fds, err := unix.Socketpair(unix.AF_UNIX, unix.SOCK_STREAM|unix.SOCK_NONBLOCK, 0)
	require.NoError(t, err)
	t.Cleanup(func() { _, _ = unix.Close(fds[0]), unix.Close(fds[1]) })
	return fds[0], fds[1]
}

// turn returns the completions of one Submit.
func turn(t *testing.T, r *uring.Ring) (all []uring.Completion) {
	require.NoError(t, r.Submit(true))
	for c := range r.Completions {
		all = append(all, c)
	}
	return all
}

func TestAFullCompletionQueueLosesNothing(t *testing.T) {
	r := newRing(t, 2)
	defer r.Close()
	near, far := pair(t)
	var want []byte
	for i := range byte(50) {
		want = append(want, i)
		require.True(t, r.Send(near, []byte{i}))
	}
	completed := turn(t, r)
	require.Len(t, completed, 8, "the size of the queue")
	for r.Sending() {
		completed = append(completed, turn(t, r)...)
	}
	require.Len(t, completed, len(want))
	got := make([]byte, 100)
	n, err := unix.Read(far, got)
	require.NoError(t, err)
	require.Equal(t, want, got[:n])
}

func TestASendNeverWaitsForThePeer(t *testing.T) {
	r := newRing(t, 2)
	defer r.Close()
	near, _ := pair(t)
	for data := make([]byte, 1<<20); ; {
		require.True(t, r.Send(near, data))
		require.False(t, r.Send(near, data), "the slab is full")
		if c := turn(t, r)[0]; c.Err != 0 {
			require.Equal(t, unix.EAGAIN, c.Err)
			return
		}
	}
}

func TestOneSubmitGathersInputFromManySockets(t *testing.T) {
	r := newRing(t, 256)
	defer r.Close()
	var peers []int
	for range 100 {
		near, far := pair(t)
		r.Recv(near, 2)
		peers = append(peers, far)
	}
	require.NoError(t, r.Submit(false))
	for _, far := range peers {
		_, err := unix.Write(far, []byte("abc"))
		require.NoError(t, err)
	}
	require.NoError(t, r.Submit(false))
	var got []string
	for c := range r.Completions {
		got = append(got, string(c.Data))
	}
	require.Len(t, got, len(peers))
	require.Subset(t, []string{"ab"}, got)
}

func TestCloseUnmapsTheSlabs(t *testing.T) {
	mappedMiB := func() int {
		status, err := os.ReadFile("/proc/self/status")
		require.NoError(t, err)
		kiB, err := strconv.Atoi(regexp.MustCompile(`VmData:\s*(\d+)`).FindStringSubmatch(string(status))[1])
		require.NoError(t, err)
		return kiB >> 10
	}
	before := mappedMiB()
	for range 24 {
		newRing(t, 1024).Close() // with 5 MiB of slabs
	}
	require.Less(t, mappedMiB()-before, 60)
}

package uring

import (
	"fmt"
	"runtime"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"
)

func TestAWaitIsNotCountedAsIOWaitWhereTheKernelAllows(t *testing.T) {
	var system unix.Utsname
	require.NoError(t, unix.Uname(&system))
	var major, minor int
	_, err := fmt.Sscanf(unix.ByteSliceToString(system.Release[:]), "%d.%d", &major, &minor)
	require.NoError(t, err)
	if major < 6 || major == 6 && minor < 15 {
		t.Skip("IORING_ENTER_NO_IOWAIT came with Linux 6.15")
	}
	runtime.LockOSThread()
	r, err := New(2)
	if err != nil {
		t.Skip(err)
	}
	defer r.Close()
	require.EqualValues(t, enterNoIOWait, r.flags)
	require.NoError(t, r.Submit(false), "the kernel refuses a flag that it does not know")
}

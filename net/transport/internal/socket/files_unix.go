//go:build unix

package socket

import (
	"math"

	"golang.org/x/sys/unix"
)

// Capacity returns how many sockets the process can open and still open files.
func Capacity() int {
	var files unix.Rlimit
	if unix.Getrlimit(unix.RLIMIT_NOFILE, &files) != nil || files.Cur > math.MaxInt32 {
		return math.MaxInt32
	}
	return int(files.Cur - min(files.Cur/4, 256))
}

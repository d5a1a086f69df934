//go:build !unix

package socket

import "math"

// Capacity returns how many sockets the process can open and still open files.
func Capacity() int { return math.MaxInt32 }

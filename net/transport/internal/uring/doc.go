// Package uring drives one io_uring for sockets. It needs Linux 6.1.
//
// The kernel is never given the address of Go memory, which can move or be
// collected: bytes pass through mapped slabs.
//
// The goroutine that makes a ring must be locked to its thread, and no other may
// use the ring. The kernel then does all its work within that thread's calls.
package uring

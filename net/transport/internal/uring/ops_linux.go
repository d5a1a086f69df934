package uring

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// An Op is a kind of operation. Each is queued by the method of its name, and
// starts at the next [Ring.Submit].
type Op uint8

// The operations.
const (
	Accept Op = iota
	Recv
	Send
	AwaitRoom
	Watch
	Cancel
)

// A Completion is the result of an operation.
type Completion struct {
	Op   Op
	FD   int        // what the operation was on
	Err  unix.Errno // zero for success
	N    int        // for Send the bytes sent, and for Accept the new socket
	Data []byte     // for Recv, and empty at the end of the stream; valid until the next completion
	More bool       // a Watch goes on
}

// Behind reports whether a Recv lacked a buffer or filled one, so that more input is likely to wait.
func (c Completion) Behind() bool { return c.Op == Recv && (c.Err == unix.ENOBUFS || c.N == recvSize) }

func (r *Ring) queue(op Op, fd int, e sqe) {
	e.fd, e.userData = int32(fd), uint64(fd)<<8|uint64(op)
	r.queued = append(r.queued, e)
}

// Accept completes when a listener has a connection.
func (r *Ring) Accept(fd int) {
	r.queue(Accept, fd, sqe{opcode: opcodeAccept, opFlags: unix.SOCK_CLOEXEC | unix.SOCK_NONBLOCK})
}

// Recv completes when a socket has input, with up to limit bytes, which is at
// least 1. It fails with ENOBUFS if too many others have completed at once.
func (r *Ring) Recv(fd, limit int) {
	// Input is seldom there already, so the kernel need not try before it polls.
	r.queue(Recv, fd, sqe{opcode: opcodeRecv, flags: sqeBufferSelect, ioprio: recvPollFirst, len: uint32(min(limit, recvSize))})
}

// Send copies the start of data, which is not empty, and sends as much as the
// socket has room for. With no room it fails with EAGAIN. Send reports false,
// and does nothing, if earlier sends must complete first.
func (r *Ring) Send(fd int, data []byte) bool {
	kept := r.out.put(data)
	if kept == nil {
		return false
	}
	r.queue(Send, fd, sqe{opcode: opcodeSend, addr: address(kept), len: uint32(len(kept)), opFlags: unix.MSG_DONTWAIT | unix.MSG_NOSIGNAL})
	return true
}

// AwaitRoom completes when a socket has room for output, or has failed.
func (r *Ring) AwaitRoom(fd int) {
	r.queue(AwaitRoom, fd, sqe{opcode: opcodePoll, opFlags: pollEvents(unix.POLLOUT)})
}

// Watch completes after each write to an eventfd, which need never be read.
func (r *Ring) Watch(fd int) {
	r.queue(Watch, fd, sqe{opcode: opcodePoll, len: pollMultishot, opFlags: pollEvents(unix.POLLIN)})
}

// Cancel has the operations on fd complete soon, with ECANCELED if not otherwise.
func (r *Ring) Cancel(fd int) {
	r.queue(Cancel, fd, sqe{opcode: opcodeCancel, opFlags: cancelByFD | cancelAll})
}

// pollEvents puts events in the first two bytes, where the kernel expects them in either byte order.
func pollEvents(events uint16) (field uint32) {
	*(*uint16)(unsafe.Pointer(&field)) = events
	return field
}

package uring

import (
	"errors"
	"fmt"
	"os"
	"unsafe"

	"golang.org/x/sys/unix"
)

// New returns a ring that submits up to depth operations in one system call,
// and has room for four times as many completions. depth is a power of two.
// The error says what the kernel lacks or forbids.
func New(depth int) (*Ring, error) {
	p := params{
		flags:     setupCQSize | setupSubmitAll | setupSingleIssuer | setupDeferTaskrun,
		cqEntries: uint32(4 * depth),
	}
	fd, _, errno := unix.Syscall(unix.SYS_IO_URING_SETUP, uintptr(depth), uintptr(unsafe.Pointer(&p)), 0)
	if errno != 0 {
		return nil, setupError(errno)
	}
	r := &Ring{fd: int(fd)}
	if err := r.prepare(&p); err != nil {
		r.Close()
		return nil, err
	}
	return r, nil
}

func setupError(errno unix.Errno) error {
	err := os.NewSyscallError("io_uring_setup", errno)
	switch errno {
	case unix.EPERM, unix.EACCES:
		return fmt.Errorf("a seccomp filter, a security module or kernel.io_uring_disabled forbids it: %w", err)
	case unix.ENOSYS:
		return fmt.Errorf("the kernel or the sandbox has none: %w", err)
	case unix.EINVAL:
		// Deferred task work is the newest feature used, so its flag vouches for
		// the others that cannot be asked about.
		return fmt.Errorf("it needs Linux 6.1 or later: %w", err)
	}
	return err
}

func (r *Ring) prepare(p *params) error {
	if err := r.checkFeatures(p.features); err != nil {
		return err
	}
	if p.features&featureNoIOWait != 0 { // or the kernel counts a wait for players as one for the disk
		r.flags = enterNoIOWait
	}
	if err := r.mapQueues(p); err != nil {
		return err
	}
	if err := r.mapSlabs(int(p.sqEntries)); err != nil {
		return err
	}
	return r.enter(0, enterGetEvents) // a filter may forbid this call alone
}

func (r *Ring) checkFeatures(features uint32) error {
	const needed = featureSingleMmap | featureNoDrop | featureFastPoll
	if features&needed != needed {
		return errors.New("the kernel's io_uring lacks features that Linux 6.1 has")
	}
	var p probe
	if err := r.register(registerProbe, unsafe.Pointer(&p), len(p.ops)); err != nil {
		return err
	}
	for _, opcode := range []int{opcodePoll, opcodeAccept, opcodeCancel, opcodeSend, opcodeRecv} {
		if p.ops[opcode].flags&probeSupported == 0 {
			return fmt.Errorf("the kernel's io_uring lacks operation %d", opcode)
		}
	}
	return nil
}

func (r *Ring) mapQueues(p *params) error {
	size := max(p.sq.array+4*p.sqEntries, p.cq.cqes+uint32(unsafe.Sizeof(cqe{}))*p.cqEntries)
	rings, err := r.mmap(r.fd, offsetRings, int(size), unix.MAP_SHARED)
	if err != nil {
		return err
	}
	entries, err := r.mmap(r.fd, offsetSQEs, int(unsafe.Sizeof(sqe{}))*int(p.sqEntries), unix.MAP_SHARED)
	if err != nil {
		return err
	}
	r.sq = newQueue(rings, p.sq.head, p.sq.tail, view[sqe](entries, p.sqEntries))
	r.cq = newQueue(rings, p.cq.head, p.cq.tail, view[cqe](rings[p.cq.cqes:], p.cqEntries))
	indexes := view[uint32](rings[p.sq.array:], p.sqEntries)
	for i := range indexes {
		indexes[i] = uint32(i)
	}
	return nil
}

// mmap returns memory that lasts until Close.
func (r *Ring) mmap(fd int, offset int64, size, flags int) ([]byte, error) {
	memory, err := unix.Mmap(fd, offset, size, unix.PROT_READ|unix.PROT_WRITE, flags)
	if err != nil {
		return nil, os.NewSyscallError("mmap", err)
	}
	r.mappings = append(r.mappings, memory)
	return memory, nil
}

func (r *Ring) register(what uintptr, arg unsafe.Pointer, n int) error {
	_, _, errno := unix.Syscall6(unix.SYS_IO_URING_REGISTER, uintptr(r.fd), what, uintptr(arg), uintptr(n), 0, 0)
	if errno != 0 {
		return os.NewSyscallError("io_uring_register", errno)
	}
	return nil
}

// Close frees the ring. The kernel cancels what is still in flight.
func (r *Ring) Close() {
	// Neither call can fail on what New has made.
	_ = unix.Close(r.fd)
	for _, memory := range r.mappings {
		_ = unix.Munmap(memory)
	}
	*r = Ring{fd: -1}
}

// view returns the start of mapped memory as n values.
func view[T sqe | cqe | buffer | uint32](memory []byte, n uint32) []T {
	return unsafe.Slice((*T)(unsafe.Pointer(&memory[0])), n)
}

func address(mapped []byte) uint64 { return uint64(uintptr(unsafe.Pointer(&mapped[0]))) }

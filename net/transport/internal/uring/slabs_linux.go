package uring

import (
	"sync/atomic"
	"unsafe"

	"golang.org/x/sys/unix"
)

const (
	recvSize = 1 << 10  // the most that one receive brings
	sendSize = 64 << 10 // the most that one send takes
)

func (r *Ring) mapSlabs(depth int) error {
	const anonymous = unix.MAP_PRIVATE | unix.MAP_ANONYMOUS
	table, err := r.mmap(-1, 0, depth*int(unsafe.Sizeof(buffer{})), anonymous)
	if err != nil {
		return err
	}
	slab, err := r.mmap(-1, 0, depth*recvSize+max(depth*4<<10, sendSize), anonymous)
	if err != nil {
		return err
	}
	r.in = recvSlab{memory: slab[:depth*recvSize], table: view[buffer](table, uint32(depth))}
	r.out = sendSlab{memory: slab[depth*recvSize:]}
	for id := range uint16(depth) {
		r.in.offer(id)
	}
	return r.register(registerBufferRing, unsafe.Pointer(&bufferRegistration{addr: address(table), entries: uint32(depth)}), 1)
}

// A recvSlab holds buffers from which the kernel picks when bytes have arrived,
// so that a silent socket holds none.
type recvSlab struct {
	memory []byte
	table  []buffer
	tail   uint16
}

func (s *recvSlab) buffer(id uint16) []byte { return s.memory[int(id)*recvSize:][:recvSize] }

// offer gives a buffer to the kernel.
func (s *recvSlab) offer(id uint16) {
	entry := &s.table[int(s.tail)&(len(s.table)-1)]
	entry.addr, entry.len, entry.id = address(s.buffer(id)), recvSize, id
	s.tail++
	// Package atomic has no 16-bit store, so the tail is stored with its neighbour.
	first := &s.table[0]
	pair := buffer{id: first.id, tail: s.tail}
	atomic.StoreUint32((*uint32)(unsafe.Pointer(&first.id)), *(*uint32)(unsafe.Pointer(&pair.id)))
}

// A sendSlab holds the bytes of the sends in flight, end to end. Sends never
// wait for the peer, so it is soon empty, and a stalled peer holds none of it.
type sendSlab struct {
	memory      []byte
	used, sends int
}

// put returns a copy of the start of data, or nil if there is no room.
func (s *sendSlab) put(data []byte) []byte {
	n := min(len(data), sendSize)
	if n > len(s.memory)-s.used {
		return nil
	}
	kept := s.memory[s.used:][:n]
	s.used += copy(kept, data)
	s.sends++
	return kept
}

// done follows each put, when the kernel has finished with the copy.
func (s *sendSlab) done() {
	if s.sends--; s.sends == 0 {
		s.used = 0
	}
}

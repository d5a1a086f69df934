package clientfiles

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math/bits"

	"github.com/klauspost/compress/zlib"
)

const (
	uopMagic      = "MYP\x00"
	uopHeaderSize = 28
	uopTableSize  = 12
	uopSlotSize   = 34
)

// The ways in which an entry is kept.
const (
	uopStored     = 0
	uopZlib       = 1
	uopZlibPacked = 3
)

// A uopArchive holds the entries of a UOP file by the hash of their names.
type uopArchive map[uint64]uopEntry

type uopEntry struct {
	stored []byte // part of the file
	size   uint32 // once inflated
	method uint16
}

func readUOP(f *file) (uopArchive, error) {
	if len(f.data) < uopHeaderSize || string(f.data[:len(uopMagic)]) != uopMagic {
		return nil, f.errorf("expected a UOP container, which starts with MYP")
	}
	archive := uopArchive{}
	unread := len(f.data) // tables that add up to more than the file overlap
	for next := u64(f.data[12:]); next != 0; {
		var slots []byte
		head, ok := section(f.data, next, uopTableSize)
		if ok {
			slots, ok = section(f.data, next+uopTableSize, uint64(u32(head))*uopSlotSize)
		}
		if !ok {
			return nil, f.errorf("has %d bytes, expected a whole UOP table at offset %d", len(f.data), next)
		}
		if unread -= uopTableSize + len(slots); unread < 0 {
			return nil, f.errorf("its UOP tables form a loop, expected them to end")
		}
		for ; len(slots) > 0; slots = slots[uopSlotSize:] {
			offset, header, length := u64(slots), uint64(u32(slots[8:])), uint64(u32(slots[12:]))
			if offset == 0 {
				continue
			}
			entry, ok := section(f.data, offset, header+length)
			if !ok {
				return nil, f.errorf("has %d bytes, expected an entry of %d at offset %d", len(f.data), length, offset)
			}
			archive[u64(slots[20:])] = uopEntry{stored: entry[header:], size: u32(slots[16:]), method: u16(slots[32:])}
		}
		next = u64(head[4:])
	}
	return archive, nil
}

func (a uopArchive) find(name string) (uopEntry, bool) {
	e, ok := a[uopHash(name)]
	return e, ok
}

// An inflater expands entries, up to a total size.
type inflater struct {
	budget int
	zlib   io.ReadCloser
	out    bytes.Buffer
}

// content returns an entry's bytes, which last until the next call.
func (in *inflater) content(e uopEntry) ([]byte, error) {
	if e.method == uopStored {
		return e.stored, in.spend(uint64(len(e.stored)))
	}
	if e.method != uopZlib && e.method != uopZlibPacked {
		return nil, fmt.Errorf("compression method %d, expected 0, 1 or 3", e.method)
	}
	err := in.spend(uint64(e.size) + uint64(len(e.stored)))
	if err != nil {
		return nil, err
	}
	if reused, ok := in.zlib.(zlib.Resetter); ok {
		err = reused.Reset(bytes.NewReader(e.stored), nil)
	} else {
		in.zlib, err = zlib.NewReader(bytes.NewReader(e.stored))
	}
	in.out.Reset()
	if err == nil {
		_, err = in.out.ReadFrom(io.LimitReader(in.zlib, int64(e.size)+1))
	}
	switch {
	case err != nil:
		return nil, fmt.Errorf("expected zlib data: %w", err)
	case in.out.Len() != int(e.size):
		return nil, fmt.Errorf("expected it to inflate to %d bytes", e.size)
	case e.method == uopZlibPacked:
		return unpack(in.out.Bytes())
	}
	return in.out.Bytes(), nil
}

func (in *inflater) spend(n uint64) error {
	if n > uint64(in.budget) {
		return errors.New("the entries are far larger than expected")
	}
	in.budget -= int(n)
	return nil
}

// uopHash is Bob Jenkins' lookup3 hashlittle2, with both seeds zero.
func uopHash(name string) uint64 {
	seed := 0xDEADBEEF + uint32(len(name))
	v := [3]uint32{seed, seed, seed}
	for {
		var chunk [12]byte
		name = name[copy(chunk[:], name):]
		for i := range v {
			v[i] += u32(chunk[4*i:])
		}
		if name == "" {
			break
		}
		for i, n := range [...]int{4, 6, 8, 16, 19, 4} {
			p, q, r := i%3, (i+1)%3, (i+2)%3
			v[p] = (v[p] - v[r]) ^ bits.RotateLeft32(v[r], n)
			v[r] += v[q]
		}
	}
	for i, n := range [...]int{14, 11, 25, 16, 4, 14, 24} {
		p, q := (i+2)%3, (i+1)%3
		v[p] = (v[p] ^ v[q]) - bits.RotateLeft32(v[q], n)
	}
	return uint64(v[1])<<32 | uint64(v[2])
}

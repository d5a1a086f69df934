package fakefiles

import (
	"encoding/binary"
	"math/bits"
)

type entry struct {
	name         string
	content      sparse
	size, method int
}

// container lays out a UOP file with one table.
func container(entries []entry) sparse {
	head := put([]byte("MYP\x00"), 4, 5)
	head = binary.LittleEndian.AppendUint32(head, 0xFD23EC43)
	head = put(put(head, 8, 28), 4, len(entries), len(entries))
	head = put(put(head, 4, len(entries)), 8, 0)
	file := sparse{len(head) + 34*len(entries), map[int][]byte{}}
	for _, e := range entries {
		head = put(put(head, 8, file.size), 4, 0, e.content.size, e.size)
		head = binary.LittleEndian.AppendUint64(head, hash(e.name))
		head = put(put(head, 4, 0), 2, e.method)
		for offset, piece := range e.content.pieces {
			file.pieces[file.size+offset] = piece
		}
		file.size += e.content.size
	}
	file.pieces[0] = head
	return file
}

// hash is lookup3, by which a container knows its names.
func hash(name string) uint64 {
	a := 0xDEADBEEF + uint32(len(name))
	b, c := a, a
	padded := append([]byte(name), make([]byte, 12)...)
	for at := 0; at < len(name); at += 12 {
		if at > 0 {
			for _, n := range []int{4, 6, 8, 16, 19, 4} {
				a, b, c = b, c+b, (a-c)^bits.RotateLeft32(c, n)
			}
		}
		a += binary.LittleEndian.Uint32(padded[at:])
		b += binary.LittleEndian.Uint32(padded[at+4:])
		c += binary.LittleEndian.Uint32(padded[at+8:])
	}
	for _, n := range []int{14, 11, 25, 16, 4, 14, 24} {
		a, b, c = b, (c^b)-bits.RotateLeft32(b, n), a
	}
	return uint64(a)<<32 | uint64(b) // seven rounds leave the words one place along
}

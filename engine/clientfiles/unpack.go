package clientfiles

import (
	"cmp"
	"fmt"
	"slices"
)

const (
	packedHeader = 4
	packedCounts = 256 * 4
)

// unpack undoes the packing that clients use from 7.0.104. The result is
// shorter than the input.
//
// Under a move-to-front coding lie a count for each byte value and then a
// segment for each value. The output is read off the front of a queue of
// values, and a value's segment says where it rejoins the queue each time.
func unpack(packed []byte) ([]byte, error) {
	if len(packed) < packedHeader+packedCounts {
		return nil, fmt.Errorf("has %d bytes, expected at least %d if packed", len(packed), packedHeader+packedCounts)
	}
	data := undoMoveToFront(packed[packedHeader:])
	count := func(value byte) uint64 { return uint64(u32(data[4*int(value):])) }
	values := allBytes()
	slices.SortStableFunc(values[:], func(a, b byte) int { return cmp.Compare(count(b), count(a)) })

	var (
		segments [256][]byte
		queue    [256]byte
	)
	rest := data[packedCounts:]
	for _, value := range values {
		n := count(value)
		if n == 0 {
			break
		}
		if n > uint64(len(rest)) {
			return nil, fmt.Errorf("has %d bytes, expected more for the packed data that it declares", len(packed))
		}
		queue[rest[0]] = value
		segments[value], rest = rest[1:n], rest[n:]
	}

	out := make([]byte, len(data)-packedCounts-len(rest))
	for i := range out {
		value, place := queue[0], len(queue)-1
		out[i] = value
		if segment := segments[value]; len(segment) > 0 {
			place, segments[value] = int(segment[0]), segment[1:]
		}
		copy(queue[:place], queue[1:])
		queue[place] = value
	}
	return out, nil
}

func undoMoveToFront(places []byte) []byte {
	recent := allBytes()
	out := make([]byte, len(places))
	for i, place := range places {
		out[i] = recent[place]
		copy(recent[1:], recent[:place])
		recent[0] = out[i]
	}
	return out
}

func allBytes() (all [256]byte) {
	for i := range all {
		all[i] = byte(i)
	}
	return all
}

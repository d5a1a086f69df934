package store

import (
	"encoding/binary"
	"hash/crc32"
	"math/bits"
	"slices"
)

// correct returns a copy of p, which ends with its checksum, in which one wrong byte
// is put right. It fails unless exactly one change of one byte makes the checksum hold.
//
// A CRC is linear. So the difference of the two checksums, run backwards a byte at a
// time, fits in one byte just where that byte could be the wrong one.
func correct(p []byte, seed uint32) (corrected []byte, at int, ok bool) {
	end := len(p) - sumSize
	if end < 0 {
		return nil, 0, false
	}
	diff := checksum(seed, p[:end]) ^ binary.LittleEndian.Uint32(p[end:])
	if diff == 0 {
		return nil, 0, false
	}
	var wrong byte
	found := 0
	if shift := bits.TrailingZeros32(diff) / 8; diff>>(8*shift) <= 0xFF { // in the checksum itself
		at, wrong, found = end+shift, byte(diff>>(8*shift)), 1
	}
	for i := end - 1; i >= 0; i-- {
		for range 8 {
			top := diff >> 31
			diff = (diff^top*crc32.Castagnoli)<<1 | top
		}
		if diff <= 0xFF {
			at, wrong, found = i, byte(diff), found+1
		}
	}
	if found != 1 {
		return nil, 0, false
	}
	corrected = slices.Clone(p)
	corrected[at] ^= wrong
	return corrected, at, true
}

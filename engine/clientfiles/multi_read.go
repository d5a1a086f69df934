package clientfiles

import (
	"errors"
	"fmt"
	"maps"

	"github.com/uokit/uokit/net/uo"
)

const (
	multiIDs = 0x4000 // the wire has 14 bits for one

	oldPartSize      = 12
	highSeasPartSize = 16
	uopPartSize      = 14

	// maxMultiBytes bounds the parts of all multis together, at some two million.
	maxMultiBytes = 32 << 20
)

// readMultis reads every multi. highSeas is the layout to assume if the
// content fits both.
func readMultis(ds folders, highSeas bool) (map[int]*Multi, error) {
	if ds.prefersUOP("MultiCollection.uop", "multi.mul") {
		return readMultiCollection(ds)
	}
	data, err := ds.open("multi.mul", "it or MultiCollection.uop, with the houses and ships")
	if err != nil {
		return nil, err
	}
	defer data.release()
	index, err := ds.open("multi.idx", "the index of multi.mul")
	if err != nil {
		return nil, err
	}
	defer index.release()
	records, err := multiRecords(index, data)
	if err != nil {
		return nil, err
	}
	return parseMultis(records, index, highSeas)
}

// applyMultiPatches replaces or adds the multis of verdata.mul. An empty patch removes one.
func applyMultiPatches(multis map[int]*Multi, v verdata, highSeas bool) error {
	records, total := maps.Collect(v.patches(patchMultis, multiIDs)), 0
	for id, parts := range records {
		if len(parts) == 0 {
			delete(records, id)
			delete(multis, id)
		}
		if total += len(parts); total > maxMultiBytes {
			return v.errorf("expected at most %d bytes of multis", maxMultiBytes)
		}
	}
	patched, err := parseMultis(records, v.file, highSeas)
	maps.Copy(multis, patched)
	return err
}

// parseMultis reads records in either layout of multi.mul. The index is for the error.
func parseMultis(records map[int][]byte, index *file, highSeas bool) (map[int]*Multi, error) {
	size, ok := detectPartSize(records, highSeas)
	if !ok {
		return nil, index.errorf("expected every multi to be made of %d-byte parts, or every one of %d-byte parts",
			oldPartSize, highSeasPartSize)
	}
	multis := make(map[int]*Multi, len(records))
	for id, parts := range records {
		m := &Multi{Tiles: make([]MultiTile, 0, len(parts)/size)}
		for ; len(parts) > 0; parts = parts[size:] {
			m.add(multiTile(parts), u32(parts[8:]) != 0)
		}
		multis[id] = m.finish()
	}
	return multis, nil
}

// multiRecords returns the bytes of each multi by its id.
func multiRecords(index, data *file) (map[int][]byte, error) {
	if len(index.data)%indexSize != 0 {
		return nil, index.errorf("has %d bytes, expected whole index records of %d", len(index.data), indexSize)
	}
	records := map[int][]byte{}
	var total uint64
	for id := range min(len(index.data)/indexSize, multiIDs) {
		e := extentAt(index.data, id)
		if e.length == 0 {
			continue
		}
		if err := data.checkExtent(e, index, id); err != nil {
			return nil, err
		}
		if total += e.length; total > maxMultiBytes {
			return nil, index.errorf("expected at most %d bytes of multis", maxMultiBytes)
		}
		records[id], _ = section(data.data, e.offset, e.length)
	}
	return records, nil
}

// detectPartSize finds the size that divides every record. If both do, it takes
// the one that puts fewer parts absurdly far away, as the wrong size does when
// it reads a graphic as an offset.
func detectPartSize(records map[int][]byte, highSeas bool) (size int, ok bool) {
	sizes := []int{oldPartSize, highSeasPartSize}
	if highSeas {
		sizes = []int{highSeasPartSize, oldPartSize}
	}
	var least float64
	for _, candidate := range sizes {
		if share, fits := strayShare(records, candidate); fits && (!ok || share < least) {
			size, least, ok = candidate, share, true
		}
	}
	return size, ok
}

// strayShare returns the share of parts more than 127 from their multi when
// read with that size, and whether the size divides every record.
func strayShare(records map[int][]byte, size int) (share float64, fits bool) {
	strays, total := 0, 0
	for _, parts := range records {
		if len(parts)%size != 0 {
			return 0, false
		}
		for ; len(parts) > 0; parts = parts[size:] {
			total++
			if at := multiTile(parts).Offset; max(at.X, -at.X, at.Y, -at.Y, at.Z, -at.Z) > 127 {
				strays++
			}
		}
	}
	return float64(strays) / float64(max(total, 1)), true
}

// multiTile reads the eight bytes with which a part starts in every layout.
func multiTile(part []byte) MultiTile {
	return MultiTile{
		Graphic: uo.Graphic(u16(part)),
		Offset:  uo.Point{X: int(int16(u16(part[2:]))), Y: int(int16(u16(part[4:]))), Z: int(int16(u16(part[6:])))},
	}
}

func readMultiCollection(ds folders) (map[int]*Multi, error) {
	f, err := ds.open("MultiCollection.uop", "the houses and ships")
	if err != nil {
		return nil, err
	}
	defer f.release()
	archive, err := readUOP(f)
	if err != nil {
		return nil, err
	}
	multis := map[int]*Multi{}
	in := inflater{budget: maxMultiBytes}
	for id := 0; id < multiIDs && len(multis) < len(archive); id++ {
		entry, ok := archive.find(fmt.Sprintf("build/multicollection/%06d.bin", id))
		if !ok {
			continue
		}
		data, err := in.content(entry)
		if err == nil {
			multis[id], err = parseUOPMulti(data)
		}
		if err != nil {
			return nil, f.errorf("multi %d: %w", id, err)
		}
	}
	if len(multis) == 0 {
		return nil, f.errorf("expected entries named build/multicollection/NNNNNN.bin")
	}
	return multis, nil
}

// parseUOPMulti returns nil for a multi without parts.
func parseUOPMulti(data []byte) (*Multi, error) {
	if len(data) < 8 {
		return nil, errors.New("expected a count of parts")
	}
	count := u32(data[4:])
	if count == 0 {
		return nil, nil
	}
	data = data[8:]
	m := &Multi{Tiles: make([]MultiTile, 0, min(uint64(count), uint64(len(data)/uopPartSize)))}
	for n := range count {
		size := uint64(uopPartSize)
		if len(data) >= uopPartSize {
			size += 4 * uint64(u32(data[10:])) // the clilocs of its tooltip
		}
		if size > uint64(len(data)) {
			return nil, fmt.Errorf("has %d parts, expected %d", n, count)
		}
		flags := u16(data[8:])
		m.add(multiTile(data), flags == 0 || flags == 0x100)
		data = data[size:]
	}
	return m.finish(), nil
}

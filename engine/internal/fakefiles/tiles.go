package fakefiles

import (
	"bytes"
	"encoding/binary"
	"fmt"

	"github.com/klauspost/compress/zlib"
)

// tileData has as many groups of items as the highest graphic needs.
func (f *Folder) tileData() sparse {
	flagSize := 8
	if f.Old {
		flagSize = 4
	}
	record := func(flags Flags, middle []byte, name string) []byte {
		var padded [20]byte
		copy(padded[:], name)
		b := binary.LittleEndian.AppendUint64(nil, uint64(flags))[:flagSize]
		return append(append(b, middle...), padded[:]...)
	}
	landSize, itemSize := flagSize+22, flagSize+33
	landEnd := 512 * (4 + 32*landSize)
	pieces, groups := map[int][]byte{}, 1
	for id, tile := range f.Land {
		n := int(id)
		pieces[n/32*4+4+n*landSize] = record(tile.Flags, put(nil, 2, int(tile.Texture)), tile.Name)
	}
	for g, tile := range f.Items {
		n := int(g)
		middle := [13]byte{0: tile.Weight, 1: byte(tile.Layer), 12: tile.Height}
		pieces[landEnd+n/32*4+4+n*itemSize] = record(tile.Flags, middle[:], tile.Name)
		groups = max(groups, n/32+1)
	}
	return sparse{landEnd + groups*(4+32*itemSize), pieces}
}

func (f *Folder) addMultis(files map[string]sparse) {
	if f.UOP {
		files["MultiCollection.uop"] = f.multiCollection()
		return
	}
	var index, data []byte
	for _, id := range sortedKeys(f.Multis) {
		for len(index) < id*12 {
			index = put(index, 4, -1, -1, -1)
		}
		start := len(data)
		for _, p := range f.Multis[id] {
			data = put(p.append(data), 4, 1-p.hidden())
			if !f.Old {
				data = put(data, 4, 0)
			}
		}
		index = put(index, 4, start, len(data)-start, 0)
	}
	files["multi.idx"], files["multi.mul"] = whole(index), whole(data)
}

func (f *Folder) multiCollection() sparse {
	var entries []entry
	for _, id := range sortedKeys(f.Multis) {
		data := put(nil, 4, id, len(f.Multis[id]))
		for _, p := range f.Multis[id] {
			data = put(put(p.append(data), 2, p.hidden()), 4, 0)
		}
		var deflated bytes.Buffer
		w := zlib.NewWriter(&deflated)
		_, _ = w.Write(data) // a buffer takes everything
		_ = w.Close()
		entries = append(entries, entry{
			name:    fmt.Sprintf("build/multicollection/%06d.bin", id),
			content: whole(deflated.Bytes()), size: len(data), method: 1,
		})
	}
	return container(entries)
}

func (p Part) append(b []byte) []byte {
	return put(b, 2, int(p.Graphic), p.Offset.X, p.Offset.Y, p.Offset.Z)
}

func (p Part) hidden() int {
	if p.Placeholder {
		return 1
	}
	return 0
}

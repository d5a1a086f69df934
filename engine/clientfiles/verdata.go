package clientfiles

import "iter"

// verdata.mul is a count, a table with that many patches, and their content. A patch
// names a file and a block of it, and ends with an index record.
const (
	verdataHeader = 4
	patchSize     = 8 + indexSize
	maxPatches    = 1 << 20
)

// A patchTarget is the number by which a patch names a file.
type patchTarget uint32

// The files that a server reads. The others are art, sounds and the like.
const (
	patchLand    patchTarget = 0 // of map 0
	patchStatics patchTarget = 2 // of map 0
	patchMultis  patchTarget = 14
	patchTiles   patchTarget = 30
)

// verdata holds patches that replace whole blocks of other files.
type verdata struct {
	*file
	table []byte
}

// openVerdata opens verdata.mul, which has no patches if it is absent or empty.
func openVerdata(ds folders) (verdata, error) {
	if !ds.hasContent("verdata.mul") {
		return verdata{file: &file{}}, nil
	}
	f, err := ds.open("verdata.mul", "patches")
	if err != nil {
		return verdata{}, err
	}
	v := verdata{file: f}
	if err := v.readTable(); err != nil {
		f.release()
		return verdata{}, err
	}
	return v, nil
}

// readTable also checks each patch that a server reads.
func (v *verdata) readTable() error {
	if len(v.data) < verdataHeader || u32(v.data) > maxPatches {
		return v.errorf("expected a count of at most %d patches", maxPatches)
	}
	count := uint64(u32(v.data))
	var whole bool
	if v.table, whole = section(v.data, verdataHeader, count*patchSize); !whole {
		return v.errorf("has %d bytes, expected a table of %d patches", len(v.data), count)
	}
	for n := range int(count) {
		target, _, e := v.patch(n)
		switch target {
		case patchLand, patchStatics, patchMultis, patchTiles:
			if err := v.checkExtent(e, v.file, n); err != nil {
				return err
			}
		}
	}
	return nil
}

// patch returns an entry of the table, with its content as the client takes it.
func (v verdata) patch(n int) (target patchTarget, block uint32, content extent) {
	record := v.table[n*patchSize:]
	target, block, content = patchTarget(u32(record)), u32(record[4:]), extentAt(record[8:], 0)
	switch {
	case target == patchStatics:
		content = staticsExtent(record[8:], 0)
	case target == patchLand && content.length > 0:
		content.length = blockSize
	}
	return target, block, content
}

// patches yields the number and the content of each patched block of a file that has
// that many. They come in order, so a later one wins.
func (v verdata) patches(of patchTarget, blocks int) iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		for n := range len(v.table) / patchSize {
			if target, block, e := v.patch(n); target == of && block < uint32(blocks) {
				if content, _ := section(v.data, e.offset, e.length); !yield(int(block), content) {
					return
				}
			}
		}
	}
}

package clientfiles

import (
	"fmt"
	"maps"
)

const blockNumberSize = 4

// loadVerdata applies the patches of verdata.mul, which are for map 0 alone.
func (l mapLoader) loadVerdata() error {
	if l.facet != 0 {
		return nil
	}
	v, err := openVerdata(l.folders)
	if err != nil {
		return err
	}
	l.files = append(l.files, v.file)
	for n, block := range v.patches(patchLand, blockCount(l.size)) {
		if len(block) > 0 {
			l.landPatches[n] = block
		}
	}
	maps.Insert(l.staticPatches, v.patches(patchStatics, blockCount(l.size)))
	return nil
}

// diffsAreLeftOver reports whether the facet's diffs belong to an older client. Client
// 6.0.0.0 merged them into the maps of its time, and gave Trammel files of its own.
func (l mapLoader) diffsAreLeftOver() bool {
	return l.facet <= tokuno && namesOf(trammel).complete(l.folders)
}

// loadDiffs applies the facet's diffs. The client looks for none of them,
// those of the statics included, unless the list of land diffs exists.
func (l mapLoader) loadDiffs() error {
	landList := fmt.Sprintf("mapdifl%d.mul", l.facet)
	if l.folders.find(landList) == "" {
		return nil
	}
	if err := l.loadLandDiffs(landList); err != nil {
		return err
	}
	return l.loadStaticDiffs(fmt.Sprintf("stadifl%d.mul", l.facet))
}

func (l mapLoader) loadLandDiffs(listName string) error {
	list, data, err := l.openDiffs(listName, fmt.Sprintf("mapdif%d.mul", l.facet), blockSize)
	if list == nil {
		return err
	}
	l.landDiffCount = len(list.data) / blockNumberSize
	for i := range l.landDiffCount {
		if n, ok := l.diffTarget(list, i); ok {
			l.landPatches[n] = data.data[i*blockSize:][:blockSize]
		}
	}
	return nil
}

func (l mapLoader) loadStaticDiffs(listName string) error {
	list, index, err := l.openDiffs(listName, fmt.Sprintf("stadifi%d.mul", l.facet), indexSize)
	if list == nil {
		return err
	}
	data, err := l.companion(fmt.Sprintf("stadif%d.mul", l.facet), list)
	if err != nil {
		return err
	}
	blocks := map[int][]byte{}
	for i := range len(list.data) / blockNumberSize {
		if n, ok := l.diffTarget(list, i); ok {
			e := staticsExtent(index.data, i)
			if err := data.checkExtent(e, index, i); err != nil {
				return err
			}
			blocks[n], _ = section(data.data, e.offset, e.length)
		}
	}
	if len(data.data) > 0 { // otherwise the client skips even those that clear a block
		maps.Copy(l.staticPatches, blocks)
		l.staticDiffCount = len(list.data) / blockNumberSize
	}
	return nil
}

// openDiffs opens a list of block numbers and the file that has a record for
// each. It returns nil if the list is absent or empty.
func (l mapLoader) openDiffs(listName, recordsName string, recordSize int) (list, records *file, err error) {
	if !l.folders.hasContent(listName) {
		return nil, nil, nil
	}
	if list, err = l.folders.open(listName, "a list of blocks"); err != nil {
		return nil, nil, err
	}
	l.files = append(l.files, list)
	if len(list.data)%blockNumberSize != 0 {
		return nil, nil, list.errorf("has %d bytes, expected whole block numbers of %d", len(list.data), blockNumberSize)
	}
	if records, err = l.companion(recordsName, list); err != nil {
		return nil, nil, err
	}
	if count := len(list.data) / blockNumberSize; len(records.data)/recordSize < count {
		return nil, nil, records.errorf("has %d bytes, expected %d for each of the %d blocks in %s",
			len(records.data), recordSize, count, list.path)
	}
	return list, records, nil
}

// diffTarget returns the block that entry i replaces, if it is on the map.
func (l mapLoader) diffTarget(list *file, i int) (int, bool) {
	n := u32(list.data[i*blockNumberSize:])
	return int(n), n < uint32(blockCount(l.size))
}

package clientfiles

import (
	"fmt"
	"image"
	"io/fs"
)

const (
	trammel    = 1
	tokuno     = 4
	oldWidth   = 6144 // of maps 0 and 1
	maxMapSide = 1 << 16
)

type mapKey struct {
	facet int
	size  image.Point
}

// Map opens the files of a facet. Asking again returns the same Map.
//
// A zero size means that of the standard facet, 0 to 5; maps 0 and 1 are 6144
// or 7168 wide as their content shows. Any other size, in multiples of 8, is
// that of an author's own map. Facet 1 uses the land and statics of facet 0 if
// it lacks its own.
//
// The error matches [fs.ErrNotExist] only if the facet has no land file. A map
// that lacks its statics is broken, not absent.
func (f *Files) Map(facet int, size image.Point) (*Map, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.closed {
		return nil, fmt.Errorf("client files: %w", fs.ErrClosed)
	}
	key := mapKey{facet, size}
	if m := f.maps[key]; m != nil {
		return m, nil
	}
	if size != (image.Point{}) && (!validSide(size.X) || !validSide(size.Y)) {
		return nil, fmt.Errorf("client files: map %d cannot be %dx%d: expected multiples of %d, up to %d",
			facet, size.X, size.Y, blockSide, maxMapSide)
	}
	l := mapLoader{Map: &Map{size: size, landPatches: map[int][]byte{}, staticPatches: map[int][]byte{}}, folders: f.folders, facet: facet}
	if err := l.load(); err != nil {
		_ = l.close() // the first failure is the one to report
		return nil, f.folders.explain(err)
	}
	f.maps[key] = l.Map
	return l.Map, nil
}

func validSide(n int) bool { return n > 0 && n <= maxMapSide && n%blockSide == 0 }

func blockCount(size image.Point) int { return size.X / blockSide * (size.Y / blockSide) }

// standardSize returns the size of a standard facet whose land has that many
// blocks, or zero for any other facet.
func standardSize(facet, blocks int) image.Point {
	switch facet {
	case 0, trammel:
		if old := image.Pt(oldWidth, 4096); blocks == blockCount(old) {
			return old
		}
		return image.Pt(7168, 4096)
	case 2:
		return image.Pt(2304, 1600)
	case 3:
		return image.Pt(2560, 2048)
	case 4:
		return image.Pt(1448, 1448)
	case 5:
		return image.Pt(1280, 4096)
	}
	return image.Point{}
}

// mapNames are the names of the files that hold a facet, without its diffs.
type mapNames struct{ mul, uop, index, statics string }

func namesOf(facet int) mapNames {
	return mapNames{
		mul:     fmt.Sprintf("map%d.mul", facet),
		uop:     fmt.Sprintf("map%dLegacyMUL.uop", facet),
		index:   fmt.Sprintf("staidx%d.mul", facet),
		statics: fmt.Sprintf("statics%d.mul", facet),
	}
}

func (n mapNames) complete(ds folders) bool {
	return (ds.hasContent(n.mul) || ds.hasContent(n.uop)) && ds.hasContent(n.index) && ds.hasContent(n.statics)
}

// A mapLoader fills a Map, and checks all that its lookups rely on.
type mapLoader struct {
	*Map
	folders folders
	facet   int
}

func (l mapLoader) load() error {
	source := l.facet
	if l.facet == trammel && !namesOf(trammel).complete(l.folders) && namesOf(0).complete(l.folders) {
		source = 0
	}
	names := namesOf(source)
	isUOP := l.folders.prefersUOP(names.uop, names.mul)
	name := names.mul
	if isUOP {
		name = names.uop
	}
	land, err := l.folders.open(name, fmt.Sprintf("it or %s, with the land of map %d", names.uop, l.facet))
	if err != nil {
		return err
	}
	l.files = append(l.files, land)
	if isUOP {
		err = l.splitUOP(land, source)
	} else {
		err = l.splitMul(land)
	}
	if err != nil {
		return err
	}
	if err := l.settleSize(land); err != nil {
		return err
	}
	if err := l.loadStatics(names, land); err != nil {
		return err
	}
	if err := l.loadVerdata(); err != nil {
		return err
	}
	if isUOP || l.diffsAreLeftOver() {
		return nil // the client loads none beside a UOP map, and applies only those that it is told to
	}
	return l.loadDiffs()
}

// companion opens a file without which another is of no use.
func (l mapLoader) companion(name string, of *file) (*file, error) {
	path := l.folders.find(name)
	if path == "" {
		return nil, fmt.Errorf("%s is missing, expected it with %s", name, of.path)
	}
	f, err := openFile(path)
	if err != nil {
		return nil, fmt.Errorf("%v, expected it with %s", err, of.path) //nolint:errorlint // a broken link must not pass for an absent map
	}
	l.files = append(l.files, f)
	return f, nil
}

func (l mapLoader) splitMul(land *file) error {
	if len(land.data) >= uopHeaderSize && string(land.data[:len(uopMagic)]) == uopMagic {
		return land.errorf("is a UOP container, expected plain blocks of land")
	}
	for rest := land.data; len(rest) > 0; {
		n := min(len(rest), chunkBlocks*blockSize)
		l.chunks, rest = append(l.chunks, rest[:n]), rest[n:]
	}
	return nil
}

func (l mapLoader) splitUOP(land *file, facet int) error {
	archive, err := readUOP(land)
	if err != nil {
		return err
	}
	for n := range len(archive) {
		name := fmt.Sprintf("build/map%dlegacymul/%08d.dat", facet, n)
		entry, ok := archive.find(name)
		if !ok {
			break
		}
		if entry.method != uopStored {
			return land.errorf("%s is compressed, expected it to be stored as it is", name)
		}
		l.chunks = append(l.chunks, entry.stored[:min(len(entry.stored), chunkBlocks*blockSize)])
		if len(entry.stored) < chunkBlocks*blockSize {
			break // only the last can be short
		}
	}
	if len(l.chunks) == 0 {
		return land.errorf("expected an entry named build/map%dlegacymul/00000000.dat", facet)
	}
	return nil
}

// settleSize chooses the standard size if none was given, and checks that the
// land covers the map.
func (l mapLoader) settleSize(land *file) error {
	have := 0
	for _, chunk := range l.chunks {
		have += len(chunk) / blockSize
	}
	standard := l.size == image.Point{}
	if standard {
		if l.size = standardSize(l.facet, have); l.size == (image.Point{}) {
			return land.errorf("map %d is not a standard one, expected its size to be given", l.facet)
		}
	}
	// Packing tools pad the land. Much more than that is some other map.
	if want := blockCount(l.size); have < want || standard && have > want+chunkBlocks {
		return land.errorf("has %d blocks of land, expected %d (%d bytes) for %dx%d tiles",
			have, want, int64(want)*blockSize, l.size.X, l.size.Y)
	}
	return nil
}

func (l mapLoader) loadStatics(names mapNames, land *file) error {
	index, err := l.companion(names.index, land)
	if err != nil {
		return err
	}
	statics, err := l.companion(names.statics, land)
	if err != nil {
		return err
	}
	blocks := blockCount(l.size)
	if len(index.data) < blocks*indexSize {
		return index.errorf("has %d bytes, expected %d for %dx%d tiles", len(index.data), blocks*indexSize, l.size.X, l.size.Y)
	}
	for n := range blocks {
		if err := statics.checkExtent(staticsExtent(index.data, n), index, n); err != nil {
			return err
		}
	}
	l.index, l.statics = index.data, statics.data
	return nil
}

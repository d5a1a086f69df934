package clientfiles

import (
	"encoding/binary"
	"fmt"
	"math"
	"os"
)

// A file is mapped into memory, read-only.
type file struct {
	path string
	data []byte
}

func openFile(path string) (*file, error) {
	// Opening a named pipe would wait for a writer, so look first.
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	f := &file{path: path}
	if !info.Mode().IsRegular() || info.Size() > math.MaxInt {
		return nil, f.errorf("expected a regular file that fits in memory")
	}
	if info.Size() == 0 {
		return f, nil // no system maps an empty file
	}
	handle, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer handle.Close() //nolint:errcheck // nothing was written
	if f.data, err = mapFile(handle, int(info.Size())); err != nil {
		return nil, f.errorf("mapping into memory: %w", err)
	}
	return f, nil
}

func (f *file) close() error {
	data := f.data
	if data == nil {
		return nil
	}
	f.data = nil
	return unmapFile(data)
}

// release closes a file whose content has been copied, when a failure to unmap
// it could cost no more than address space.
func (f *file) release() { _ = f.close() }

func (f *file) errorf(format string, args ...any) error {
	return fmt.Errorf("%s: %w", f.path, fmt.Errorf(format, args...))
}

func u16(b []byte) uint16 { return binary.LittleEndian.Uint16(b) }
func u32(b []byte) uint32 { return binary.LittleEndian.Uint32(b) }
func u64(b []byte) uint64 { return binary.LittleEndian.Uint64(b) }

// section returns length bytes of data from offset, if it has them all.
func section(data []byte, offset, length uint64) ([]byte, bool) {
	if size := uint64(len(data)); offset > size || length > size-offset {
		return nil, false
	}
	return data[offset : offset+length : offset+length], true
}

// indexSize is the size of a record in staidx, stadifi, multi.idx and texidx.
const indexSize = 12

// An extent is where an index record points. The zero value is an empty record.
type extent struct{ offset, length uint64 }

func extentAt(index []byte, n int) extent {
	record := index[n*indexSize:]
	offset, length := int32(u32(record)), int32(u32(record[4:]))
	if offset < 0 || length <= 0 {
		return extent{}
	}
	return extent{uint64(offset), uint64(length)}
}

// checkExtent reports a record of an index that points beyond the end of f.
func (f *file) checkExtent(e extent, index *file, n int) error {
	if end := e.offset + e.length; end > uint64(len(f.data)) {
		return f.errorf("has %d bytes, expected at least %d for record %d of %s", len(f.data), end, n, index.path)
	}
	return nil
}

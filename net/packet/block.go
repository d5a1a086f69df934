package packet

import (
	"bytes"
	"fmt"
	"io"

	"github.com/klauspost/compress/zlib"
)

// MaxBlockSize is the most that a [Block] may unpack to.
const MaxBlockSize = 1 << 20

// A Block is zlib data in a packet. The zero Block is empty. Encoding only reads
// a block, so one can be kept and sent any number of times.
type Block struct {
	Size int // when unpacked
	Data []byte
}

// Unpack returns the block's contents. It returns an error that wraps [ErrValue]
// if the data is damaged, or if Size is wrong or over [MaxBlockSize].
func (b Block) Unpack() ([]byte, error) {
	if b.Size < 0 || b.Size > MaxBlockSize {
		return nil, fmt.Errorf("zlib block: %w: claims %d bytes", ErrValue, b.Size)
	}
	if b.Size == 0 && len(b.Data) == 0 {
		return nil, nil
	}
	var raw []byte
	r, err := zlib.NewReader(bytes.NewReader(b.Data))
	if err == nil {
		raw, err = io.ReadAll(io.LimitReader(r, int64(b.Size)+1))
	}
	if err != nil {
		return nil, fmt.Errorf("zlib block: %w: %w", ErrValue, err)
	}
	if len(raw) != b.Size {
		return nil, fmt.Errorf("zlib block: %w: does not hold the %d bytes that it claims", ErrValue, b.Size)
	}
	return raw, nil
}

// A Packer makes blocks. Its tables are large, so keep one: after its first
// block it allocates only to grow the caller's buffer. The zero value is ready.
// It is not safe for concurrent use.
type Packer struct {
	zlib *zlib.Writer
	out  sink
}

type sink struct{ data []byte }

func (s *sink) Write(b []byte) (int, error) {
	s.data = append(s.data, b...)
	return len(b), nil
}

// Pack compresses raw. The block's data overwrites buf, which may be nil, if
// that has the capacity. The two must not overlap.
func (p *Packer) Pack(buf, raw []byte) Block {
	if len(raw) == 0 {
		return Block{}
	}
	if p.zlib == nil {
		p.zlib = zlib.NewWriter(nil)
	}
	p.out.data = buf[:0]
	p.zlib.Reset(&p.out)
	_, _ = p.zlib.Write(raw) // a sink never fails
	_ = p.zlib.Close()
	block := Block{Size: len(raw), Data: p.out.data}
	p.out.data = nil
	return block
}

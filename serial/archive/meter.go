package archive

import (
	"context"
	"io"
)

// meter watches the reads of one long task, to report progress and to stop it
// when its context ends.
type meter struct {
	ctx         context.Context
	report      func(done, total int64) // may be nil
	done, total int64                   // total is an estimate
}

func (m *meter) add(n int64) {
	m.done = min(m.done+n, m.total)
	if m.report != nil {
		m.report(m.done, m.total)
	}
}

func (m *meter) finish() { m.add(m.total) }

// watch returns a reader of the whole of r.
func (m *meter) watch(r *io.SectionReader) *io.SectionReader {
	return io.NewSectionReader(watched{m, r}, 0, r.Size())
}

type watched struct {
	meter *meter
	r     io.ReaderAt
}

func (w watched) ReadAt(p []byte, off int64) (int, error) {
	if err := w.meter.ctx.Err(); err != nil {
		return 0, err
	}
	n, err := w.r.ReadAt(p, off)
	w.meter.add(int64(n))
	return n, err
}

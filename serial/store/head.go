package store

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"math"
	"slices"

	"github.com/uokit/uokit/serial/internal/savedir"
)

const (
	formatVersion = 1
	headMagic     = "uokitsav"
	headFixed     = 8 + 4 + 8 + 8 + 16 + 8 // up to the list of files
	headEntry     = 1 + 8 + 8 + 4
	sumSize       = 4
	maxHead       = 64 << 10
)

// state is the store as of one commit, and the content of the head file. Once
// published it does not change.
type state struct {
	revision    uint64
	clock       int64
	fingerprint [16]byte
	next        uint64    // above the number of every data file made so far
	files       []segment // the snapshot, if there is one, then the logs from oldest to newest
}

// checksum continues the CRC-32C sum over p.
func checksum(sum uint32, p []byte) uint32 {
	return crc32.Update(sum, crc32.MakeTable(crc32.Castagnoli), p)
}

func (st *state) encode() []byte {
	le := binary.LittleEndian
	p := le.AppendUint32([]byte(headMagic), formatVersion)
	p = le.AppendUint64(p, st.revision)
	p = le.AppendUint64(p, uint64(st.clock))
	p = append(p, st.fingerprint[:]...)
	p = le.AppendUint64(p, st.next)
	for _, seg := range st.files {
		p = append(p, byte(seg.kind))
		p = le.AppendUint64(p, seg.number)
		p = le.AppendUint64(p, uint64(seg.size))
		p = le.AppendUint32(p, seg.sum)
	}
	return le.AppendUint32(p, checksum(0, p))
}

// decodeHead parses the head file at path. The segments are not yet open.
func decodeHead(path string, p []byte) (state, error) {
	le := binary.LittleEndian
	if len(p) < len(headMagic)+4+sumSize {
		return state{}, damaged(path, int64(len(p)), "the file is cut short")
	}
	if !bytes.HasPrefix(p, []byte(headMagic)) {
		return state{}, damaged(path, 0, "this is not the head of a save")
	}
	body := p[:len(p)-sumSize]
	if checksum(0, body) != le.Uint32(p[len(body):]) {
		return state{}, damaged(path, 0, "the checksum does not match")
	}
	version := le.Uint32(body[8:])
	if version > formatVersion {
		return state{}, damaged(path, 8, "%w (version %d; this program reads up to %d)", ErrNewerFormat, version, formatVersion)
	}
	if version == 0 || len(body) < headFixed || (len(body)-headFixed)%headEntry != 0 {
		return state{}, damaged(path, 8, "the head is malformed")
	}
	st := state{
		revision:    le.Uint64(body[12:]),
		clock:       int64(le.Uint64(body[20:])),
		fingerprint: [16]byte(body[28:]),
		next:        le.Uint64(body[44:]),
	}
	if st.next > math.MaxInt64 {
		return state{}, damaged(path, 44, "the next file number is out of range")
	}
	for at := headFixed; at < len(body); at += headEntry {
		seg := segment{
			kind:   savedir.Kind(body[at]),
			number: le.Uint64(body[at+1:]),
			size:   int64(le.Uint64(body[at+9:])),
			sum:    le.Uint32(body[at+17:]),
		}
		placed := seg.kind == savedir.Log || seg.kind == savedir.Snapshot && at == headFixed
		if !placed || seg.number >= st.next || seg.size < segmentHeader || st.lists(seg.number) {
			return state{}, damaged(path, int64(at), "the list of files is malformed")
		}
		st.files = append(st.files, seg)
	}
	return st, nil
}

func (st *state) lists(number uint64) bool {
	return slices.ContainsFunc(st.files, func(seg segment) bool { return seg.number == number })
}

// lastLog returns the only file that may grow, or nil.
func (st *state) lastLog() *segment {
	if n := len(st.files); n > 0 && st.files[n-1].kind == savedir.Log {
		return &st.files[n-1]
	}
	return nil
}

// release lets go of the state's files.
func (st *state) release() { releaseAll(st.files) }

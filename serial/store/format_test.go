package store_test

import (
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"math"
	"runtime"
	"slices"
	"testing"

	"github.com/klauspost/compress/zstd"
	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/serial/internal/savetest"
	"github.com/uokit/uokit/serial/store"
	"github.com/uokit/uokit/serial/store/storetest"
)

// This file spells out the format as docs/save-format.md gives it. Its
// checksums are right, so the fuzzers reach the parsers behind them.

func u32(v uint32) []byte { return binary.LittleEndian.AppendUint32(nil, v) }
func u64(v uint64) []byte { return binary.LittleEndian.AppendUint64(nil, v) }

func crc(parts ...[]byte) []byte {
	return u32(crc32.Checksum(slices.Concat(parts...), crc32.MakeTable(crc32.Castagnoli)))
}

func sealed(body []byte) []byte { return slices.Concat(body, crc(body)) }

type rawBlock struct {
	size        uint32 // once decompressed
	first, last uint64
	flags       byte
	payload     []byte
}

// rawSave returns the head and the only log of a save at revision 1 and clock 7.
func rawSave(fingerprint []byte, blocks ...rawBlock) (head, log []byte) {
	log = slices.Concat([]byte("uokitdat"), u32(1), []byte{2}, u64(1))
	summed := slices.Clone(log)
	for _, b := range blocks {
		p := slices.Concat(u32(uint32(len(b.payload))), u32(b.size), u64(b.first), u64(b.last), []byte{b.flags}, b.payload)
		summed = append(summed, p...)
		log = slices.Concat(log, p, crc(summed))
	}
	return sealed(slices.Concat([]byte("uokitsav"), u32(1), u64(1), u64(7), fingerprint[:16], u64(2),
		[]byte{2}, u64(1), u64(uint64(len(log))), crc(summed))), log
}

func rawFS(t *testing.T, head, log []byte) *storetest.FS {
	fsys := new(storetest.FS)
	savetest.WriteFile(t, fsys, "save/head", head)
	savetest.WriteFile(t, fsys, "save/00000001.changes", log)
	return fsys
}

// sampleBlock deletes ID 5, puts "hi" at (5, 1), and deletes (300, 0).
func sampleBlock() rawBlock {
	payload := []byte{10, 0, 0, 0, 0, 2, 3, 0xa7, 0x02, 1, 0, 'h', 'i'}
	return rawBlock{size: uint32(len(payload)), first: 5, last: 300, flags: 2, payload: payload}
}

func TestTheFormatIsAsDocumented(t *testing.T) {
	fsys := new(storetest.FS)
	b := store.Batch{Clock: 7}
	b.Delete(store.Key{ID: 300})
	b.Put(store.Key{ID: 5, Type: 1}, []byte("hi"))
	b.DeleteAll(5)
	require.NoError(t, savetest.Open(t, fsys, "save").Commit(&b))

	fingerprint := sha256.Sum256(slices.Concat(make([]byte, 16), u64(5), sampleBlock().payload))
	head, log := rawSave(fingerprint[:], sampleBlock())
	require.Equal(t, map[string][]byte{"head": head, "00000001.changes": log}, savetest.Files(t, fsys, "save"))
}

func TestANewerFormatIsRefused(t *testing.T) {
	fsys := rawFS(t, sealed(slices.Concat([]byte("uokitsav"), u32(2), []byte("laid out anew"))), nil)
	damage := requireDamage(t, fsys, "head")
	require.ErrorIs(t, &damage, store.ErrNewerFormat)
	require.ErrorContains(t, &damage, "version 2")
}

// scanAll opens and scans a save. Any failure must be a DamageError.
func scanAll(t *testing.T, fsys store.FS) error {
	s, err := store.Open("save", savetest.Options(fsys))
	if err == nil {
		if err = s.Scan(func(store.Key, []byte) error { return nil }); err == nil {
			want := savetest.Read(t, s)
			require.NoError(t, s.Compact())
			require.Equal(t, want, savetest.Load(t, fsys, "save"))
		}
		require.NoError(t, s.Close())
	}
	if _, ok := errors.AsType[*store.DamageError](err); !ok {
		require.NoError(t, err)
	}
	return err
}

func compressed(t require.TestingT, p []byte) []byte {
	enc, err := zstd.NewWriter(nil, zstd.WithEncoderConcurrency(1), zstd.WithEncoderLevel(zstd.SpeedFastest))
	require.NoError(t, err)
	return enc.EncodeAll(p, nil)
}

func TestMalformedBlocksAreRefusedCheaply(t *testing.T) {
	bomb := compressed(t, make([]byte, 16<<20))
	plain := func(first, last uint64, payload ...byte) rawBlock {
		return rawBlock{size: uint32(len(payload)), first: first, last: last, flags: 2, payload: payload}
	}
	for name, b := range map[string]rawBlock{
		"honest bomb":       {size: 16 << 20, flags: 3, payload: bomb},
		"lying bomb":        {size: 4000, flags: 3, payload: bomb},
		"huge size":         {size: math.MaxUint32, flags: 3, payload: []byte{1}},
		"unknown flag":      {size: 4, flags: 6, payload: []byte{3, 0, 1, 0}},
		"no end":            {size: 4, payload: []byte{3, 0, 1, 0}},
		"no entries":        plain(0, 0, 0),
		"keys overrun":      plain(0, 0, 9, 0, 1, 0),
		"half a key":        plain(0, 0, 2, 0, 1),
		"value overruns":    plain(0, 0, 3, 0, 1, 9, 'x'),
		"bytes left over":   plain(0, 0, 3, 0, 1, 1, 'x'),
		"key twice":         plain(0, 0, 6, 0, 1, 0, 0, 1, 0),
		"ID out of range":   plain(0, 1, 3, 2, 1, 0),
		"ID wraps":          plain(math.MaxUint64, math.MaxUint64, 3, 1, 1, 0),
		"value of no type":  plain(0, 0, 3, 0, 0, 1),
		"type out of range": plain(0, 0, 7, 0, 0xff, 0xff, 0xff, 0xff, 0x7f, 0),
	} {
		t.Run(name, func(t *testing.T) {
			head, log := rawSave(make([]byte, 16), b)
			fsys := rawFS(t, head, log)
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			require.Error(t, scanAll(t, fsys))
			runtime.ReadMemStats(&after)
			require.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(2<<20))
		})
	}
}

func FuzzHead(f *testing.F) {
	head, log := rawSave(make([]byte, 16), sampleBlock())
	f.Add(head[:len(head)-4])
	f.Fuzz(func(t *testing.T, body []byte) { _ = scanAll(t, rawFS(t, sealed(body), log)) })
}

func FuzzBlock(f *testing.F) {
	b := sampleBlock()
	f.Add(b.size, b.first, b.last, b.flags, b.payload)
	f.Add(uint32(104), uint64(1), uint64(1), byte(3), compressed(f, append([]byte{3, 0, 1, 101}, make([]byte, 100)...)))
	f.Fuzz(func(t *testing.T, size uint32, first, last uint64, flags byte, payload []byte) {
		if flags&1 == 0 {
			size = uint32(len(payload))
		}
		head, log := rawSave(make([]byte, 16), rawBlock{size, first, last, flags, payload}, sampleBlock())
		_ = scanAll(t, rawFS(t, head, log))
	})
}

func FuzzLog(f *testing.F) {
	head, log := rawSave(make([]byte, 16), sampleBlock())
	_, withTail := rawSave(make([]byte, 16), sampleBlock(), sampleBlock())
	f.Add(log)
	f.Add(withTail)
	f.Fuzz(func(t *testing.T, changed []byte) {
		if scanAll(t, rawFS(t, head, changed)) == nil {
			require.Equal(t, log, changed[:len(log)])
		}
	})
}

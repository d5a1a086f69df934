package store_test

import (
	"encoding/binary"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/serial/internal/savetest"
	"github.com/uokit/uokit/serial/store"
)

const worldSize = 1_050_000

// appendRecord appends 25 to 40 bytes that resemble an item: a random place, a
// nearby parent, and a tail that its kind decides.
func appendRecord(p []byte, id uint64, rng *rand.Rand) []byte {
	const tail = "\x01\x05\x00\x13backpack\x02\x00\x00\x7f\x01\x01\x00\x09\x00\x00\x04\x00\x21\x00\x00\x00\x03\x00"
	kind := rng.IntN(16)
	p = binary.LittleEndian.AppendUint16(append(p, byte(kind)), uint16(rng.IntN(5120)))
	p = binary.LittleEndian.AppendUint16(p, uint16(rng.IntN(4096)))
	p = binary.LittleEndian.AppendUint32(p, uint32(id-id%12))
	return append(append(p, byte(rng.IntN(60))), tail[:15+kind]...)
}

// fillWorld puts every record of the large world in b, in no order.
func fillWorld(b *store.Batch) {
	rng := rand.New(rand.NewPCG(1, 1))
	var p []byte
	for _, i := range rng.Perm(worldSize) {
		id := uint64(i + i/50)
		p = appendRecord(p[:0], id, rng)
		b.Put(store.Key{ID: id, Type: 1}, p)
	}
}

// commitChanges commits 100 random records.
func commitChanges(b *testing.B, s *store.Store, rng *rand.Rand) {
	var batch store.Batch
	for range 100 {
		id := rng.Uint64N(worldSize)
		batch.Put(store.Key{ID: id, Type: 1}, appendRecord(nil, id, rng))
	}
	require.NoError(b, s.Commit(&batch))
}

// largeWorld returns an open store that holds the large world in a snapshot.
func largeWorld(b *testing.B) (*store.Store, string) {
	dir := b.TempDir()
	s := savetest.Open(b, nil, dir)
	b.Cleanup(func() { require.NoError(b, s.Close()) })
	var batch store.Batch
	fillWorld(&batch)
	require.NoError(b, s.Commit(&batch))
	require.NoError(b, s.Compact())
	return s, dir
}

func BenchmarkPut(b *testing.B) {
	var batch store.Batch
	value := make([]byte, 32)
	for b.Loop() {
		if batch.Len() == worldSize {
			batch.Reset()
		}
		batch.Put(store.Key{ID: uint64(batch.Len())}, value)
	}
}

func BenchmarkOpenEmpty(b *testing.B) {
	for b.Loop() {
		require.NoError(b, savetest.Open(b, nil, b.TempDir()).Close())
	}
}

func BenchmarkCommit100(b *testing.B) {
	s, rng := savetest.Open(b, nil, b.TempDir()), rand.New(rand.NewPCG(2, 2))
	for b.Loop() {
		commitChanges(b, s, rng)
	}
	require.NoError(b, s.Close())
}

func BenchmarkCommitWorld(b *testing.B) {
	s := savetest.Open(b, nil, b.TempDir())
	var batch store.Batch
	fillWorld(&batch)
	for b.Loop() {
		require.NoError(b, s.Commit(&batch))
	}
	require.NoError(b, s.Close())
}

// BenchmarkCompactWorld also reports the slowest commit made meanwhile.
func BenchmarkCompactWorld(b *testing.B) {
	s, _ := largeWorld(b)
	rng := rand.New(rand.NewPCG(2, 2))
	commitChanges(b, s, rng)
	var slowest time.Duration
	for b.Loop() {
		done := make(chan error, 1)
		go func() { done <- s.Compact() }()
		for len(done) == 0 {
			time.Sleep(10 * time.Millisecond)
			start := time.Now()
			commitChanges(b, s, rng)
			slowest = max(slowest, time.Since(start))
		}
		require.NoError(b, <-done)
	}
	b.ReportMetric(slowest.Seconds()*1000, "slowest-commit-ms")
}

// BenchmarkLoadWorld opens and scans the large world, just after a compaction
// and just before one.
func BenchmarkLoadWorld(b *testing.B) {
	s, dir := largeWorld(b)
	load := func(b *testing.B) {
		for b.Loop() {
			reader, err := store.Open(dir, savetest.ReadOnly(nil))
			require.NoError(b, err)
			count := 0
			require.NoError(b, reader.Scan(func(store.Key, []byte) error { count++; return nil }))
			require.GreaterOrEqual(b, count, worldSize)
			require.NoError(b, reader.Close())
		}
		size := 0
		for _, content := range savetest.Files(b, store.OSFS{}, dir) {
			size += len(content)
		}
		b.ReportMetric(float64(size)/1e6, "disk-MB")
	}
	b.Run("snapshot", load)
	rng := rand.New(rand.NewPCG(2, 2))
	for range 2400 {
		commitChanges(b, s, rng)
	}
	b.Run("snapshot and full log", load)
}

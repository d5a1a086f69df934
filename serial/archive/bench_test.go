package archive_test

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/serial/archive"
	"github.com/uokit/uokit/serial/internal/savetest"
	"github.com/uokit/uokit/serial/store"
)

// BenchmarkBackups works on a save of 10 MB, the size of a million items.
func BenchmarkBackups(b *testing.B) {
	dir, now := b.TempDir(), at("03-01 12:00")
	s := savetest.Open(b, nil, filepath.Join(dir, "save"))
	defer func() { require.NoError(b, s.Close()) }()
	var batch store.Batch
	for id := range uint64(10_000) {
		batch.Put(store.Key{ID: 100 + id}, savetest.Noise(id, 1000))
	}
	require.NoError(b, s.Commit(&batch))
	require.NoError(b, s.Compact())

	b.Run("commit and point", func(b *testing.B) {
		backups := archive.New(b.TempDir(), archive.Options{})
		for b.Loop() {
			savetest.Empty().Advance(b, s, 1)
			_, _, err := backups.AddPoint(b.Context(), s, now)
			require.NoError(b, err)
		}
	})
	b.Run("archive", func(b *testing.B) {
		for b.Loop() {
			require.NoError(b, archive.WriteFile(b.Context(), s, filepath.Join(dir, "a.tar.zst"), now, archive.Options{}))
		}
	})
}

package archive_test

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/serial/archive"
	"github.com/uokit/uokit/serial/internal/savetest"
	"github.com/uokit/uokit/serial/store"
)

func TestFormatText(t *testing.T) {
	for i, name := range []string{"tar.zst", "tar.gz", "zip", "tar"} {
		text, err := formats()[i].MarshalText()
		require.NoError(t, err)
		require.Equal(t, name, string(text))
		var f archive.Format
		require.NoError(t, f.UnmarshalText([]byte(strings.ToUpper(name))))
		require.Equal(t, formats()[i], f)
	}
	require.ErrorContains(t, new(archive.Format).UnmarshalText([]byte("rar")), "use tar.zst, tar.gz, zip or tar")
	_, err := archive.Format(9).MarshalText()
	require.Error(t, err)
}

// run runs a system tool in the shard's folder, or skips the test without it.
func (sh *shard) run(line string) {
	args := strings.Fields(line)
	if _, err := exec.LookPath(args[0]); err != nil {
		sh.t.Skip(err)
	}
	cmd := exec.CommandContext(sh.t.Context(), args[0], args[1:]...)
	cmd.Dir = sh.root
	out, err := cmd.CombinedOutput()
	require.NoError(sh.t, err, "%s", out)
}

func TestSystemToolsReadTheArchives(t *testing.T) {
	t.Parallel()
	for name, commands := range map[string][]string{
		"a.tar.zst": {"zstd -d a.tar.zst", "tar -xf a.tar"},
		"a.tar.gz":  {"gzip -d a.tar.gz", "tar -xf a.tar"},
		"a.zip":     {"unzip a.zip"},
		"a.tar":     {"tar -xf a.tar"},
	} {
		t.Run(name, func(t *testing.T) {
			sh := newShard(t, archive.Options{FS: store.OSFS{}})
			require.NoError(t, archive.WriteFile(t.Context(), sh.store, sh.path(name), at("03-01 12:00"), archive.Options{}))
			for _, command := range commands {
				sh.run(command)
			}
			require.Equal(t, sh.state, sh.load(sh.path("uokit-save")))
			sh.root = sh.path("uokit-save")
			sh.run("sha256sum -c SHA256SUMS")
		})
	}
}

func TestArchivesFromSystemToolsAreRestored(t *testing.T) {
	t.Parallel()
	for _, command := range []string{"tar -cf made.zip save", "tar -czf made.zip -C save .", "zip -r made.zip save", "zip -jr made.zip save"} {
		t.Run(command, func(t *testing.T) {
			sh := newShard(t, archive.Options{FS: store.OSFS{}})
			sh.close()
			sh.run(command)
			require.Equal(t, sh.state, sh.content(sh.path("made.zip")))
		})
	}
}

func TestProgressRisesToItsTotal(t *testing.T) {
	var ratios []float64
	sh := newShard(t, archive.Options{Progress: func(done, total int64) {
		ratios = append(ratios, float64(done)/float64(total))
	}})
	requireRise := func() {
		require.IsNonDecreasing(t, ratios)
		require.Less(t, ratios[0], 0.6)
		require.Equal(t, 1.0, ratios[len(ratios)-1])
		ratios = nil
	}
	var b store.Batch
	b.Put(store.Key{}, savetest.Noise(1, 300_000))
	require.NoError(t, sh.store.Commit(&b))

	// The writer is still at work, as it is for a backup from the command line.
	reader, err := store.Open(sh.save, savetest.ReadOnly(sh.opts.FS))
	require.NoError(t, err)
	require.NoError(t, archive.WriteFile(t.Context(), reader, sh.path("a.zip"), at("03-01 12:00"), sh.opts))
	requireRise()
	sh.close()
	_, err = sh.restore(sh.path("a.zip"))
	require.NoError(t, err)
	requireRise()
}

func TestAnArchiveIsNeverWrittenInOrOverASave(t *testing.T) {
	sh := newShard(t, archive.Options{})
	before := sh.files("save")
	require.ErrorContains(t, archive.WriteFile(t.Context(), sh.store, sh.path("save/a.zip"), at("03-01 12:00"), sh.opts), "save folder")
	require.ErrorContains(t, archive.WriteFile(t.Context(), sh.store, sh.save, at("03-01 12:00"), sh.opts), "taken by a folder")
	require.Equal(t, before, sh.files("save"))
}

// lyingFS has files that take a write and store other bytes.
type lyingFS struct{ store.FS }

type lyingFile struct{ store.File }

func (l lyingFS) OpenFile(name string, flag int) (store.File, error) {
	f, err := l.FS.OpenFile(name, flag)
	return lyingFile{f}, err
}

func (l lyingFile) WriteAt(p []byte, off int64) (int, error) {
	p = append([]byte(nil), p...)
	p[600] ^= 1
	return l.File.WriteAt(p, off)
}

func TestAnArchiveThatDoesNotReadBackNeverAppears(t *testing.T) {
	sh := newShard(t, archive.Options{})
	for _, format := range formats() {
		err := archive.WriteFile(t.Context(), sh.store, sh.path("a"), at("03-01 12:00"), archive.Options{FS: lyingFS{sh.opts.FS}, Format: format})
		require.ErrorIs(t, err, archive.ErrBadArchive, format)
		require.Equal(t, []string{"save"}, sh.names("."))
	}
}

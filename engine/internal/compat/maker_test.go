package compat

import (
	"flag"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/serial/store"
)

var newSave = flag.String("save", "", "make a save of this version in "+saves+"/`NAME`, which must not exist")

// This runs before the tests that read the saves, since they are parallel. Without
// -save its work is thrown away, and shows that the scene can still be played.
func TestMakeASave(t *testing.T) {
	k := makeKeepsake(t)
	if k.test(t); *newSave != "" && !t.Failed() {
		require.NoError(t, k.copyTo(filepath.Join(saves, *newSave)))
	}
}

func (k keepsake) copyTo(dir string) error {
	if err := os.MkdirAll(filepath.Dir(dir), 0o755); err != nil {
		return err
	}
	if err := os.Mkdir(dir, 0o755); err != nil {
		return err
	}
	return os.CopyFS(dir, os.DirFS(string(k)))
}

func TestASaveIsNeverOverwritten(t *testing.T) {
	k, to := keepsake(t.TempDir()), filepath.Join(t.TempDir(), "1")
	require.NoError(t, k.copyTo(to))
	require.ErrorIs(t, k.copyTo(to), fs.ErrExist)
}

// inDir has a shardtest shard use a known folder.
type inDir struct {
	testing.TB
	dir string
}

func (d inDir) TempDir() string { return d.dir }

// grab returns a plugin that keeps a pointer to the latest shard.
func grab(shard **engine.Shard) engine.Plugin {
	return engine.Plugin{Name: "grab", Configure: func(s *engine.Setup) error {
		*shard = s.Shard()
		return nil
	}}
}

// A stage is a scene whose save is on disk, in the shard's folder dir.
type stage struct {
	scene
	shard *engine.Shard
	dir   string
}

func newStage(t *testing.T) *stage {
	s, seed := &stage{dir: t.TempDir()}, t.TempDir()
	mustRun(t, ownerPassword, "--dir", seed, "account", "add", ownerAccount, "--access", "owner")
	options := shardtest.Options{Save: seafaring(t, filepath.Join(seed, "save")), Start: madeAt, Set: sceneSettings}
	s.scene = scene{options.New(inDir{t, s.dir}, append(stock(), grab(&s.shard), almanac(new(int)))...), t}
	return s
}

func (s *stage) commit() {
	saved := false
	s.must(s.shard.SaveThen(func(err error) { saved = err == nil }))
	s.Until(func() bool { return saved })
}

// passing returns the items that loading is meant to change: it empties the boxes of a trade, and deletes them and helms.
func (s *stage) passing() (items []*world.Item) {
	for it := range s.World().Items() {
		if it.Is("trade.box") || it.Is("ship.helm") {
			items = slices.AppendSeq(append(items, it), it.Contents())
		}
	}
	return items
}

func makeKeepsake(t *testing.T) keepsake {
	s, k := newStage(t), keepsake(t.TempDir())
	save := filepath.Join(s.dir, "save")
	s.settle()

	// What there is so far goes in the snapshot, and the rest in the log.
	s.Stop()
	st, err := store.Open(save, store.Options{})
	require.NoError(t, err)
	require.NoError(t, st.Compact())
	require.NoError(t, st.Close())
	s.Start()
	s.live()

	// The copy is as a crash would leave the save, since a clean stop ends a trade.
	s.commit()
	require.NoError(t, os.Mkdir(k.path("save"), 0o755))
	files, err := os.ReadDir(save)
	require.NoError(t, err)
	for _, f := range files {
		if f.Name() != "lock" {
			data, err := os.ReadFile(filepath.Join(save, f.Name()))
			require.NoError(t, err)
			require.NoError(t, os.WriteFile(k.path("save/"+f.Name()), data, 0o600))
		}
	}

	require.NoError(t, os.WriteFile(k.path("shard.toml"), []byte(defaultSettings(t)), 0o600))
	expected := records{}.read(t, []byte(mustRun(t, "", "--dir", string(k), "save", "export")))
	for _, it := range s.passing() {
		maps.DeleteFunc(expected, func(key recordKey, _ record) bool { return key.ID == uint64(it.ID()) })
	}
	require.NoError(t, os.WriteFile(k.path("expected.jsonl"), expected.lines(t), 0o600))
	for _, format := range []string{"tar.zst", "tar.gz", "zip"} {
		mustRun(t, "", "--dir", string(k), "save", "backup", k.path("backup."+format))
	}
	zipAuthor(t, k.path("author.zip"))
	return k
}

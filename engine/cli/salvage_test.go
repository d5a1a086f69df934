package cli_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/internal/rig"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/serial/store"
)

func (h *home) edit(fn func(*world.World)) {
	s, err := engine.New(engine.Config{Dir: h.dir}, h.plugins...)
	require.NoError(h.t, err)
	require.NoError(h.t, s.Edit(func(w *world.World) error { fn(w); return w.Check() }))
}

func (h *home) compact() {
	st, err := store.Open(filepath.Join(h.dir, "save"), store.Options{})
	require.NoError(h.t, err)
	require.NoError(h.t, errors.Join(st.Compact(), st.Close()))
}

func (h *home) copy(t *testing.T) *home {
	other := newHome(t, h.plugins...)
	require.NoError(t, os.CopyFS(other.dir, os.DirFS(h.dir)))
	return other
}

func (h *home) export() []string {
	return slices.Sorted(strings.Lines(h.run(0, "save", "export")))
}

func (h *home) file(pattern string) string {
	paths, _ := filepath.Glob(filepath.Join(h.dir, pattern))
	require.Len(h.t, paths, 1, pattern)
	return paths[0]
}

func overwrite(path string, at func(size int) int, with string) error {
	data, err := os.ReadFile(path)
	for i := range with {
		data[at(len(data))+i] ^= with[i]
	}
	return errors.Join(err, os.WriteFile(path, data, 0o600))
}

func middle(size int) int { return size / 2 }

// addBags makes bags of named candles, in the same order on each call.
func addBags(t *testing.T, w *world.World, n int) {
	rng := rand.New(rand.NewPCG(uint64(n), 1))
	for i := range n {
		bag, err := w.NewItem("bag", 1, rig.Ground(w, i%50, i/50))
		require.NoError(t, err)
		for range 10 {
			it, err := w.NewItem("candle", 1, world.Inside(bag))
			require.NoError(t, err)
			it.SetName(fmt.Sprint(rng.Uint64()))
		}
	}
}

func TestWhicheverFileOfAStoppedSaveIsDamagedSalvageRecoversTheMost(t *testing.T) {
	t.Parallel()
	base := newHome(t, rig.Content())
	base.edit(func(w *world.World) { addBags(t, w, 50) })
	base.compact()
	base.edit(func(w *world.World) { addBags(t, w, 20) })
	base.run(0, "save", "backup")
	backedUp := base.export()
	base.edit(func(w *world.World) { addBags(t, w, 1) })
	whole := base.export()
	require.Contains(t, base.run(0, "save", "salvage"), "sound, and has been left")

	for harm, do := range map[string]func(path string) error{
		"one byte":  func(path string) error { return overwrite(path, middle, "x") },
		"scribbled": func(path string) error { return overwrite(path, middle, "scribble") },
		"emptied":   func(path string) error { return os.Truncate(path, 0) },
		"removed":   os.Remove,
	} {
		for _, file := range []string{"head", "*.snap", "*.changes"} {
			t.Run(file+" "+harm, func(t *testing.T) {
				t.Parallel()
				h := base.copy(t)
				require.NoError(t, do(h.file("save/"+file)))
				require.Regexp(t, `(?s)damaged save.*save salvage.*save restore .*tar.zst`, h.run(1, "--listen", "127.0.0.1:0"))
				report, want := h.run(0, "save", "salvage"), whole
				switch {
				case file == "*.changes" && (harm == "emptied" || harm == "removed"):
					require.Regexp(t, `(?s)Mended: .*tar.zst.*Lost: \d+ bytes of \d+.changes`, report)
					want = backedUp
				case file == "head" && harm != "one byte":
					require.Contains(t, report, "Lost: the file head")
				default:
					require.Contains(t, report, "Nothing was lost.")
				}
				require.Equal(t, want, h.export())
				require.Contains(t, h.run(0, "save", "info"), "DAMAGED", "the save that was set aside")
				h.visit(func(*rig.Shard, *world.World) {})
			})
		}
	}
}

func TestSalvageSaysWhatIsLostAndKeepsWhatWasInIt(t *testing.T) {
	t.Parallel()
	base := newHome(t, rig.Content())
	s := base.start()
	anna := s.Join("Anna").Mobile
	s.With(func(w *world.World) { addBags(t, w, 400) })
	require.NoError(t, s.Stop())
	base.run(0, "save", "backup")
	base.edit(func(w *world.World) {
		for it := range w.Items() {
			it.SetHue(5)
		}
	})
	base.compact()
	var gold *world.Item
	base.edit(func(w *world.World) {
		var err error
		gold, err = w.NewItem("gold", 777, world.Inside(w.Mobile(anna.Serial()).Backpack()))
		require.NoError(t, err)
	})
	items := func(h *home) (n, hued int) {
		h.edit(func(w *world.World) {
			for it := range w.Items() {
				if n++; it.Hue() == 5 {
					hued++
				}
			}
		})
		return n, hued
	}
	all, _ := items(base)

	// The first block has the schemas, the character and its backpack.
	h := base.copy(t)
	require.NoError(t, overwrite(h.file("save/*.snap"), func(int) int { return 100 }, "scribble"))
	report := h.run(0, "save", "salvage")
	require.Regexp(t, `(?s)Lost: .* IDs from 0x00000000 to 0x4000.* as in .*tar.zst.*records of the account Anna, character Anna.*not all of one moment`, report)
	n, hued := items(h)
	require.Equal(t, all, n)
	require.Greater(t, hued, n/2)

	// The last block has the account. With no backup, a middle one takes some bags with it.
	h = base.copy(t)
	require.NoError(t, os.RemoveAll(filepath.Join(h.dir, "backups")))
	h.edit(func(w *world.World) { // which puts a candle of each bag in the log
		for it := range w.Items() {
			if it.Is("bag") {
				slices.Collect(it.Contents())[0].SetName("kept")
			}
		}
	})
	require.NoError(t, overwrite(h.file("save/*.snap"), middle, "scribble"))
	require.NoError(t, overwrite(h.file("save/*.snap"), func(size int) int { return size - 30 }, "scribble"))
	report = h.run(0, "save", "salvage")
	require.Contains(t, report, "No backup has them")
	account := regexp.MustCompile(`The character Anna .* is in the account "(lost-\w+)"`).FindStringSubmatch(report)
	require.NotNil(t, account, report)
	h.edit(func(w *world.World) {
		require.Equal(t, w.Account(account[1]).Character(0), w.Item(gold.Serial()).Carrier())
		kept, sheltered := 0, 0
		for it := range w.Items() {
			if it.Name() == "kept" {
				if kept++; it.Place().Container().Hidden() {
					sheltered++
					require.Contains(t, report, fmt.Sprintf("(%v) was in or on", it.ID()))
				}
			}
		}
		require.Equal(t, 400, kept)
		require.Positive(t, sheltered)
	})
}

func TestAShardWithBackupsButNoSaveDoesNotStartEmpty(t *testing.T) {
	h := newHome(t)
	h.run(0, "account", "add", "anna")
	backup := strings.TrimSpace(strings.TrimPrefix(h.run(0, "save", "backup"), "Wrote "))
	require.Contains(t, h.run(1, "save", "new"), "holds a save")
	require.NoError(t, os.RemoveAll(filepath.Join(h.dir, "save")))
	for _, args := range [][]string{{"--listen", "127.0.0.1:0"}, {"account", "add", "bruno"}} {
		out := h.run(1, args...)
		require.Contains(t, out, "run: save restore "+backup)
		require.Contains(t, out, "run: save new")
	}
	restored := h.copy(t)
	restored.run(0, "save", "restore", backup)
	require.Contains(t, restored.run(0, "account", "list"), "anna")

	require.Contains(t, h.run(0, "save", "new"), "Kept the earlier world's backups")
	h.visit(func(_ *rig.Shard, w *world.World) { require.Zero(t, w.Counts().Accounts) })
}

func TestInfoMarksDamagedBackups(t *testing.T) {
	h := newHome(t)
	h.run(0, "account", "add", "anna")
	h.run(0, "save", "backup")
	require.Regexp(t, `manual +\d+ +sound\n`, h.run(0, "save", "info"))
	require.NoError(t, overwrite(h.file("backups/*.zst"), middle, "x"))
	require.Regexp(t, `manual +\d+ +DAMAGED: `, h.run(0, "save", "info"))
}

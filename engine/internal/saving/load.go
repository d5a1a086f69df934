package saving

import (
	"context"
	"log/slog"
	"math/rand/v2"
	"path/filepath"

	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
	"github.com/uokit/uokit/serial/store"
)

// SaveDir returns the folder of the save within a shard's folder.
func SaveDir(dir string) string { return filepath.Join(dir, "save") }

// BackupDir returns the folder of the backups within a shard's folder.
func BackupDir(dir string) string { return filepath.Join(dir, "backups") }

// Load fills an empty world from a save, and returns what no code could load.
func Load(ctx context.Context, w *world.World, st *store.Store) ([]link.Kept, error) {
	return newSchemas().load(ctx, w, st)
}

func (s *schemas) load(ctx context.Context, w *world.World, st *store.Store) ([]link.Kept, error) {
	loader := link.Of(w).Load(world.Time(st.Clock()))
	if err := s.scan(ctx, st, loader.Record); err != nil {
		return nil, err
	}
	return loader.Finish()
}

// Prove loads a save into a world of its own, with no plugins, and checks that world.
func Prove(st *store.Store) error {
	w := new(world.World)
	link.Of(w).Boot(w, link.Options{Logger: slog.New(slog.DiscardHandler), Rand: rand.New(rand.NewPCG(1, 1)), Expansion: uo.EndlessJourney})
	if _, err := Load(context.Background(), w, st); err != nil {
		return err
	}
	return w.Check()
}

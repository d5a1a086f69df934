package cli

import (
	"errors"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/engine/internal/saving"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/serial/store"
)

// withSave opens the save for reading, which works beside a running shard.
func (c *call) withSave(doing string, use func(*store.Store) error) error {
	st, err := store.Open(saving.SaveDir(c.Config.Dir), store.Options{FS: c.Config.FS, Logger: c.logger(), ReadOnly: true})
	if err != nil {
		return err
	}
	return errors.Join(use(st), st.Close())
}

// loadWorld loads the save with the program's plugins, and changes nothing on disk.
func (c *call) loadWorld() (w *world.World, kept []link.Kept, err error) {
	_, err = c.newShard(engine.Plugin{Name: "uokit_cli", Configure: func(s *engine.Setup) error {
		w = s.World()
		return nil
	}})
	if err != nil {
		return nil, nil, err
	}
	err = c.withSave("loading", func(st *store.Store) error {
		kept, err = saving.Load(w, st)
		return err
	})
	return w, kept, err
}

package cli

import (
	"context"
	"errors"
	"log/slog"
	"sync"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/engine/internal/spool"
	"github.com/uokit/uokit/engine/world"
)

// runShard runs one shard after another, for as long as each asks for a restart.
func runShard(ctx context.Context, c *call) error {
	log := spool.NewLog(c.logger().Handler())
	reply, flushReplies := c.replies()
	flush := func() { flushReplies(); log.Flush() }
	defer flush()
	cfg := c.Config
	cfg.Logger = slog.New(log)
	var current relay
	defer current.pass(nil)
	booted := func() {}
	if c.isMain {
		booted = collectRarely()
	}
	for first := true; ; first = false {
		shard, _, err := c.configureAs(cfg)
		if err != nil {
			return err
		}
		if current.pass(shard); first {
			go readCommands(ctx, c, &current, reply)
			if c.isMain {
				outliveReaders()
				tuneRuntime(ctx, shard, booted)
			}
		}
		if err := shard.Run(ctx); !errors.Is(err, engine.ErrRestart) {
			return err
		}
		if len(c.Config.Listeners) > 0 {
			return errors.New("cannot restart: the listeners that the program was given have been closed")
		}
		if cfg.Logger.Info("restarting"); c.replace != nil {
			flush()
			cfg.Logger.Warn("the program cannot be started anew, so the shard restarts in this process", "error", c.replace())
		}
	}
}

// A relay gives the terminal's commands to whichever shard is running.
type relay struct {
	mu    sync.Mutex
	shard *engine.Shard // nil when no more will come
	over  chan struct{} // closed when that changes
}

func (r *relay) pass(to *engine.Shard) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.over != nil {
		close(r.over)
	}
	r.shard, r.over = to, make(chan struct{})
}

// execute runs a command and waits for it, through a restart if need be.
func (r *relay) execute(ctx context.Context, from engine.Caller, line string) error {
	for {
		r.mu.Lock()
		shard, over := r.shard, r.over
		r.mu.Unlock()
		if shard == nil {
			return engine.ErrStopped
		}
		err := shard.Do(ctx, func(*world.World) error { _ = shard.Execute(from, line); return nil })
		// The lines after a restart are for the next shard.
		for err == nil && link.Of(shard).Undecided.Load() > 0 && ctx.Err() == nil {
			if errors.Is(shard.Save(ctx), engine.ErrStopped) {
				break
			}
		}
		if !errors.Is(err, engine.ErrStopped) {
			return err
		}
		<-over
	}
}

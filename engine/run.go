package engine

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/engine/internal/login"
	"github.com/uokit/uokit/engine/internal/saving"
	"github.com/uokit/uokit/engine/world"
)

// Run loads the world, starts the plugins, listens, and plays until ctx ends. It
// then disconnects the players, stops the plugins and commits. It returns nil
// after a clean stop, or [ErrRestart], and leaves no goroutine behind. If the last
// commit fails, it writes the world to an archive elsewhere, which its error names.
func (s *Shard) Run(ctx context.Context) (err error) {
	defer func() { err = s.outcome(ctx, err) }()
	return s.withWorld(func() (commit bool, err error) {
		public, err := s.publicAddress(ctx)
		if err = errors.Join(err, s.loadBlockLists()); err != nil {
			return false, err
		}
		set := s.cfg.Settings
		gate := login.New(s.world, s.handlers, login.Config{
			ShardName: set.Shard.Name, Public: public, Cities: s.cities, Logger: s.cfg.Logger,
			Closed: set.Login.Closed, Slots: set.Login.Characters, OldestClient: set.Login.OldestClient, LogoutDelay: set.Login.LogoutDelay,
			HandshakeTimeout: set.Net.HandshakeTimeout, IdleTimeout: set.Net.IdleTimeout,
			Limits: set.Limits.forGate(), Wall: s.firewall.wall, Noise: s.noise,
			Cost: s.hashCost(), Check: s.checkPassword, Pacing: s.pacing(),
			Post: func(fn func()) { _ = s.Post(func(*world.World) { fn() }) }, // a login that outlives the shard has no one to answer
		})
		s.firewall.gate = gate
		s.logContent()
		started, err := s.startPlugins()
		if err == nil {
			commit, err = s.serve(ctx, gate)
		}
		return commit, errors.Join(err, s.stopPlugins(started))
	})
}

// Edit is for tools. In place of [Shard.Run] it loads the world, calls fn and
// commits, unless fn fails. It lets no player in, runs no timer, and neither
// starts nor stops the plugins. It fails if another process runs the shard.
func (s *Shard) Edit(fn func(*world.World) error) error {
	return s.withWorld(func() (commit bool, err error) {
		err = fn(s.world)
		return err == nil, err
	})
}

// withWorld loads the world for use, which says whether to commit at the end.
func (s *Shard) withWorld(use func() (commit bool, err error)) (err error) {
	if s.used.Swap(true) {
		return errors.New("a shard runs only once: make another with New")
	}
	defer func() {
		for _, l := range s.cfg.Listeners {
			_ = l.Close() // the transport has closed it already, if the boot came that far
		}
		err = errors.Join(err, s.closeClientFiles())
		s.inbox.take(true)
		close(s.inbox.stopped)
		s.log.Flush()
	}()
	if err := s.writeSettings(); err != nil {
		return err
	}
	if s.saver, err = saving.Open(s.world, s.savingConfig()); err != nil {
		return err
	}
	commit, err := use()
	link.Of(s.world).CloseTasks()
	defer link.Of(s.world).AwaitTasks() // after the commit, which stuck work must not hold up
	if commit {
		err = errors.Join(err, s.saver.Finish())
	}
	if s.addrs != nil { // it has been played in
		err = errors.Join(err, s.saver.Rescue())
	}
	if panics := s.world.Counts().Panics; s.cfg.Strict {
		if err = errors.Join(err, s.world.Check()); panics > 0 {
			err = errors.Join(err, fmt.Errorf("%d panics were contained; the log has their stacks", panics))
		}
	}
	return errors.Join(err, s.saver.Close())
}

func (s *Shard) startPlugins() (started []configured, err error) {
	for i, p := range s.plugins {
		if p.Start != nil {
			if err := s.phase(p, "Start", func() error { return p.Start(s.world) }); err != nil {
				return s.plugins[:i], err
			}
		}
	}
	return s.plugins, nil
}

func (s *Shard) stopPlugins(started []configured) (err error) {
	link.Of(s.world).CloseTasks()
	for _, p := range slices.Backward(started) {
		if p.Stop != nil {
			err = errors.Join(err, s.phase(p, "Stop", func() error { return p.Stop(s.world) }))
		}
	}
	return err
}

// serve listens and runs the loop. It reports whether it came as far as the loop.
func (s *Shard) serve(ctx context.Context, gate *login.Gate) (ran bool, err error) {
	server, err := s.listen(s.firewall.wall.Admit)
	if err != nil {
		return false, err
	}
	s.addrs = server.Addrs()
	counts := s.world.Counts()
	for _, addr := range s.addrs {
		s.cfg.Logger.Info("listening", "addr", addr, "backend", server.Backend(), "items", counts.Items, "mobiles", counts.Mobiles, "accounts", counts.Accounts)
	}
	s.meter.start(s, server)
	close(s.ready)

	s.saver.Start()
	s.loop(ctx, server, gate)
	s.meter.stop()

	s.cfg.Logger.Info("stopping")
	s.runPosted(true)
	s.world.TellAll("The shard is shutting down.")
	gate.Close()
	return true, server.Close()
}

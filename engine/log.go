package engine

import (
	"log/slog"

	"github.com/uokit/uokit/engine/internal/spool"
	"github.com/uokit/uokit/engine/internal/tee"
)

// spoolLog puts the log on a goroutine of its own, so that the loop never waits for it.
// A strict shard is a test's, which wants to read each line at once.
func (s *Shard) spoolLog() {
	handler := s.cfg.Logger.Handler()
	if s.log = spool.NewLog(handler); !s.cfg.Strict {
		handler = s.log
	}
	s.cfg.Logger = slog.New(tee.Handler(handler, &s.logWatchers))
}

// WatchLog has fn hear each line of the shard's log from now on, the engine's and every
// plugin's: all that [Config.Logger] takes, and all of level Info or above. A record
// has its logger's attributes before its own.
//
// fn runs on the goroutine that logs, which may be the loop, and on several at once.
// It must not block or log, and must turn the values that it keeps into text before it returns.
func (s *Setup) WatchLog(fn func(slog.Record)) {
	s.register(func() error { s.shard.logWatchers.Add(fn); return nil })
}

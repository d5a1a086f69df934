package engine

import "log/slog"

// WatchLog has fn hear each line of the shard's log from now on, the engine's and every
// plugin's: all that [Config.Logger] takes, and all of level Info or above. A record
// has its logger's attributes before its own.
//
// fn runs on the goroutine that logs, which may be the loop, and on several at once.
// It must not block or log, and must turn the values that it keeps into text before it returns.
func (s *Setup) WatchLog(fn func(slog.Record)) {
	s.register(func() error { s.shard.logWatchers.Add(fn); return nil })
}

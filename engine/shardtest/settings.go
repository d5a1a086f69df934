package shardtest

import (
	"time"

	"github.com/uokit/uokit/engine"
)

// lenientSettings suit a clock that stands still and then leaps.
func lenientSettings() (s engine.Settings) {
	const off, never = -1, 100 * 365 * 24 * time.Hour
	s.Shard.TimeZone = "UTC"
	s.Shard.Stall = off // the test holds the loop
	s.Net.IdleTimeout = never
	s.Login.HashMemoryKiB, s.Login.HashPasses = 8, 1
	s.Save.Interval = 10 * time.Minute // each action commits too
	s.Save.Audit = off                 // the stop audits everything
	s.Backup.Every = off
	s.Net.Batch = off
	s.Limits = engine.LimitSettings{FailuresByAddress: off, FailuresByAccount: off, AccountsByAddress: off, StepRate: off, SpeechRate: off, QueryRate: off, ActionRate: off}
	return s
}

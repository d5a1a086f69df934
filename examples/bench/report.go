package main

import (
	"slices"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
)

// A report gathers the lag of each commit that is made while players are on.
type report struct {
	shard   *engine.Shard
	commits uint64
	lags    []time.Duration
}

func (r *report) watch(w *world.World) {
	world.Every(w, r.shard.Settings().Save.Interval/4, func() {
		st := r.shard.Stats()
		if st.Commits != r.commits && st.Players > 0 {
			r.lags = append(r.lags, st.CommitLag)
		}
		r.commits = st.Commits
	})
}

func (r *report) log(w *world.World) error {
	st := r.shard.Stats()
	w.Logger().Info("the loop", "uptime", st.Uptime, "passes", st.Passes, "busy", st.Busy, "packets", st.PacketsIn, "writes", st.Writes, "longest_save_hold", st.SaveHold)
	if n := len(r.lags); n > 0 {
		slices.Sort(r.lags)
		w.Logger().Info("from a change until it is durable", "commits", n, "p50", r.lags[n/2], "p99", r.lags[n*99/100])
	}
	return nil
}

package console

import (
	"context"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/uokit/uokit/engine"
)

// A point is what happened between two readings of the shard's figures.
type point struct {
	Time    int64              `json:"time"` // of the second, in milliseconds since 1970
	Players int                `json:"players"`
	Load    float64            `json:"load"` // the share of the time that the loop worked
	Pass    float64            `json:"pass"` // the mean length of a pass, or the length so far of one that fills the time, in seconds
	In      float64            `json:"in"`   // bytes a second
	Out     float64            `json:"out"`
	Lag     float64            `json:"lag"`     // the worst commit lag, in seconds
	Plugins map[string]float64 `json:"plugins"` // the shares of the time, of those that worked
}

// A series has a point for each few readings.
type series struct {
	every  int // readings
	points *ring[point]

	last     engine.Stats // at the latest point
	readings int          // since then
	worst    point        // of those
}

func (s *series) read(now time.Time, st engine.Stats) {
	s.worst.Players, s.worst.Lag = max(s.worst.Players, st.Players), max(s.worst.Lag, st.CommitLag.Seconds())
	span := (st.Uptime - s.last.Uptime).Seconds()
	if s.readings++; s.readings < s.every || span <= 0 {
		return
	}
	p, busy := s.worst, (worked(st) - worked(s.last)).Seconds()
	p.Time, p.Load, p.Pass = now.UnixMilli(), min(max(busy/span, 0), 1), st.Unfinished.Busy.Seconds()
	if passes := st.Passes - s.last.Passes; passes > 0 {
		p.Pass = (st.Busy - s.last.Busy).Seconds() / float64(passes)
	}
	p.In, p.Out = float64(st.BytesIn-s.last.BytesIn)/span, float64(st.BytesOut-s.last.BytesOut)/span
	p.Plugins = shares(s.last, st, p.Load)
	s.points.add(p)
	s.last, s.readings, s.worst = st, 0, point{}
}

// worked counts the pass that the loop is in, which in a stall is all that there is.
func worked(st engine.Stats) time.Duration { return st.Busy + st.Unfinished.Busy }

// shares divides a load among the plugins that worked between two readings. A pass that has not ended
// counts as the running plugin's. If that proves wrong the plugin's total falls, and it gets no share.
func shares(before, after engine.Stats, load float64) map[string]float64 {
	spent := map[string]time.Duration{}
	for _, plugin := range append(slices.Clip(after.Plugins), after.Unfinished) {
		spent[plugin.Name] += plugin.Busy
	}
	for _, plugin := range append(slices.Clip(before.Plugins), before.Unfinished) {
		spent[plugin.Name] -= plugin.Busy
	}
	var total time.Duration
	for _, busy := range spent {
		total += max(busy, 0)
	}
	byName := map[string]float64{}
	for name, busy := range spent {
		if busy > 0 {
			byName[name] = load * float64(busy) / float64(total)
		}
	}
	return byName
}

// A history reads the figures each second. It does so off the loop, so a stall leaves no gap.
type history struct {
	spans   map[string]*series
	cancel  context.CancelFunc
	reading sync.WaitGroup
}

func newHistory() *history {
	return &history{spans: map[string]*series{
		"5m":  {every: 1, points: newRing[point](300)},
		"1h":  {every: 10, points: newRing[point](360)},
		"24h": {every: 240, points: newRing[point](360)},
	}}
}

func (h *history) start(stats func() engine.Stats) {
	ctx, cancel := context.WithCancel(context.Background())
	h.cancel = cancel
	h.reading.Go(func() {
		for tick := time.Tick(time.Second); ; {
			select {
			case <-ctx.Done():
				return
			case now := <-tick:
				st := stats()
				for _, s := range h.spans {
					s.read(now, st)
				}
			}
		}
	})
}

func (h *history) stop() {
	h.cancel()
	h.reading.Wait()
}

type chart struct {
	Points []point `json:"points"`
	Next   int     `json:"next"`
	Kept   int     `json:"kept"` // how many points make the whole span
}

func (c *console) charts(q *request) (ch chart, err error) {
	s := c.history.spans[q.FormValue("span")]
	if s == nil {
		return ch, failure{http.StatusBadRequest, "The span is 5m, 1h or 24h."}
	}
	var from int
	err = q.numbers(map[string]*int{"from": &from})
	ch.Points, ch.Next = s.points.since(from)
	ch.Kept = s.points.size
	return ch, err
}

// Package quiet keeps the lines that strangers can provoke from filling the log.
package quiet

import (
	"context"
	"log/slog"
	"sync"
	"time"
)

// Logger returns a logger that writes each message at most burst times in a period, and
// counts the rest. The next one written has the count, as "omitted". Messages must be constants.
func Logger(to *slog.Logger, burst int, period time.Duration) *slog.Logger {
	return slog.New(handler{to.Handler(), &counter{burst: burst, period: period, tallies: map[string]tally{}}})
}

type handler struct {
	slog.Handler
	counter *counter
}

func (h handler) Handle(ctx context.Context, r slog.Record) error {
	omitted, ok := h.counter.take(r.Message)
	if !ok {
		return nil
	}
	if omitted > 0 {
		r = r.Clone()
		r.AddAttrs(slog.Int("omitted", omitted))
	}
	return h.Handler.Handle(ctx, r)
}

func (h handler) WithAttrs(attrs []slog.Attr) slog.Handler {
	return handler{h.Handler.WithAttrs(attrs), h.counter}
}

func (h handler) WithGroup(name string) slog.Handler {
	return handler{h.Handler.WithGroup(name), h.counter}
}

type counter struct {
	burst  int
	period time.Duration

	mu      sync.Mutex
	tallies map[string]tally // by message
}

type tally struct {
	until            time.Time
	written, omitted int
}

func (c *counter) take(message string) (omitted int, ok bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	t := c.tallies[message]
	if now := time.Now(); !now.Before(t.until) {
		t.until, t.written = now.Add(c.period), 0
	}
	if ok = t.written < c.burst; ok {
		t.written++
		omitted, t.omitted = t.omitted, 0
	} else {
		t.omitted++
	}
	c.tallies[message] = t
	return omitted, ok
}

// Package quiet keeps the lines that strangers can provoke from filling the log.
package quiet

import (
	"context"
	"log/slog"
	"sync"
	"time"
)

// A message is written at most burst times in a period.
const (
	burst  = 20
	period = time.Minute
)

// Logger returns a logger that writes each message a few times a minute at most,
// and then says how many it left out. Its messages must be constants. Flush
// writes the counts that are pending, and leaves no timer running.
func Logger(to *slog.Logger) (logger *slog.Logger, flush func()) {
	c := &counter{to: to, messages: map[string]*message{}}
	return slog.New(handler{to.Handler(), c}), c.flush
}

type handler struct {
	slog.Handler
	counter *counter
}

func (h handler) Handle(ctx context.Context, r slog.Record) error {
	if !h.counter.allow(r.Message, r.Level) {
		return nil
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
	to       *slog.Logger
	mu       sync.Mutex
	messages map[string]*message // whose period is running
}

type message struct {
	count int
	level slog.Level
	end   *time.Timer
}

func (c *counter) allow(text string, level slog.Level) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	m := c.messages[text]
	if m == nil {
		m = &message{level: level, end: time.AfterFunc(period, func() {
			c.mu.Lock()
			defer c.mu.Unlock()
			c.summarise(text)
		})}
		c.messages[text] = m
	}
	m.count++
	return m.count <= burst
}

func (c *counter) flush() {
	c.mu.Lock()
	defer c.mu.Unlock()
	for text := range c.messages {
		c.summarise(text)
	}
}

// summarise ends a message's period.
func (c *counter) summarise(text string) {
	m := c.messages[text]
	if m == nil {
		return
	}
	m.end.Stop()
	delete(c.messages, text)
	if m.count > burst {
		c.to.Log(context.Background(), m.level, "lines were left out", "line", text, "count", m.count-burst)
	}
}

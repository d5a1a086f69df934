// Package tee copies a log to watchers, who may come after its loggers have been made.
package tee

import (
	"context"
	"log/slog"
	"slices"
	"sync/atomic"
)

// Watchers are the functions that hear a log. The zero value has none.
type Watchers struct {
	list atomic.Pointer[[]func(slog.Record)]
}

// Add adds a watcher. Others may log meanwhile, but not add.
func (w *Watchers) Add(fn func(slog.Record)) { w.list.Store(new(append(slices.Clone(w.all()), fn))) }

func (w *Watchers) all() []func(slog.Record) {
	if list := w.list.Load(); list != nil {
		return *list
	}
	return nil
}

// Handler returns a handler that writes to next, and tells the watchers.
func Handler(next slog.Handler, watchers *Watchers) slog.Handler {
	return handler{next, watchers, func(own []slog.Attr) []slog.Attr { return own }}
}

type handler struct {
	next     slog.Handler
	watchers *Watchers
	complete func(own []slog.Attr) []slog.Attr // adds the logger's attributes and groups
}

func (h handler) Enabled(ctx context.Context, level slog.Level) bool {
	return h.next.Enabled(ctx, level) || level >= slog.LevelInfo && len(h.watchers.all()) > 0
}

func (h handler) Handle(ctx context.Context, r slog.Record) error {
	if watchers := h.watchers.all(); len(watchers) > 0 {
		whole := slog.NewRecord(r.Time, r.Level, r.Message, r.PC)
		whole.AddAttrs(h.complete(slices.Collect(r.Attrs))...)
		for _, fn := range watchers {
			fn(whole.Clone())
		}
	}
	if !h.next.Enabled(ctx, r.Level) {
		return nil
	}
	return h.next.Handle(ctx, r)
}

func (h handler) WithAttrs(attrs []slog.Attr) slog.Handler {
	kept := slices.Clone(attrs)
	return handler{h.next.WithAttrs(attrs), h.watchers, func(own []slog.Attr) []slog.Attr { return h.complete(slices.Concat(kept, own)) }}
}

func (h handler) WithGroup(name string) slog.Handler {
	return handler{h.next.WithGroup(name), h.watchers, func(own []slog.Attr) []slog.Attr {
		return h.complete([]slog.Attr{slog.GroupAttrs(name, own...)})
	}}
}

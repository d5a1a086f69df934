package spool

import (
	"context"
	"encoding"
	"encoding/json"
	"fmt"
	"log/slog"
)

// A Log is a handler that passes its records to another through a spool.
type Log struct {
	*Spool
	next slog.Handler
}

// NewLog returns a log that writes to next, or next itself if that is one.
func NewLog(next slog.Handler) Log {
	if l, ok := next.(Log); ok {
		return l
	}
	return Log{New(func(lines uint64) {
		slog.New(next).Warn("lines of the log were dropped, since its output took none", "count", lines)
	}), next}
}

// Enabled implements [slog.Handler].
func (l Log) Enabled(ctx context.Context, level slog.Level) bool { return l.next.Enabled(ctx, level) }

// WithAttrs implements [slog.Handler].
func (l Log) WithAttrs(attrs []slog.Attr) slog.Handler {
	return Log{l.Spool, l.next.WithAttrs(freezeAll(attrs))}
}

// WithGroup implements [slog.Handler].
func (l Log) WithGroup(name string) slog.Handler { return Log{l.Spool, l.next.WithGroup(name)} }

// Handle implements [slog.Handler].
func (l Log) Handle(ctx context.Context, r slog.Record) error {
	frozen := slog.NewRecord(r.Time, r.Level, r.Message, r.PC)
	for a := range r.Attrs {
		frozen.AddAttrs(freeze(a))
	}
	l.Add(func() { _ = l.next.Handle(ctx, frozen) }) // a logger ignores this error too
	return nil
}

func freezeAll(attrs []slog.Attr) (frozen []slog.Attr) {
	for _, a := range attrs {
		frozen = append(frozen, freeze(a))
	}
	return frozen
}

// freeze reads a value now, since it may be a part of the world, which only the loop may read.
func freeze(a slog.Attr) slog.Attr {
	switch a.Value = a.Value.Resolve(); a.Value.Kind() {
	case slog.KindGroup:
		a.Value = slog.GroupValue(freezeAll(a.Value.Group())...)
	case slog.KindAny:
		switch v := a.Value.Any().(type) {
		case nil, error:
		case []byte:
			a.Value = slog.AnyValue(append([]byte(nil), v...))
		default:
			a.Value = slog.AnyValue(snapshotOf(v))
		}
	}
	return a
}

// A snapshot is a value as the text and JSON handlers would write it.
type snapshot struct{ text, json []byte }

func snapshotOf(v any) (s snapshot) {
	s.text = fmt.Appendf(nil, "%+v", v)
	defer func() { _ = recover() }() // a nil pointer's method, which those handlers survive too
	if m, ok := v.(encoding.TextMarshaler); ok {
		if text, err := m.MarshalText(); err == nil {
			s.text = text
		}
	}
	s.json, _ = json.Marshal(v)
	return s
}

func (s snapshot) String() string               { return string(s.text) }
func (s snapshot) MarshalText() ([]byte, error) { return s.text, nil }

// MarshalJSON gives the text for what has no exported field, such as an item.
func (s snapshot) MarshalJSON() ([]byte, error) {
	if s.json == nil || string(s.json) == "{}" {
		return json.Marshal(string(s.text))
	}
	return s.json, nil
}

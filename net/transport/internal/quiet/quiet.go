// Package quiet keeps a line that strangers can provoke from filling the log.
package quiet

import (
	"context"
	"log/slog"
	"sync"
	"time"
)

// Period is the time in which a [Line] is written at most its burst of times.
const Period = 10 * time.Second

// A Line is one recurring message. It is safe for concurrent use.
type Line struct {
	logger  *slog.Logger
	level   slog.Level
	message string
	burst   int

	mu               sync.Mutex
	until            time.Time
	written, omitted int
}

// NewLine returns a line that is written at most burst times in a [Period].
func NewLine(logger *slog.Logger, level slog.Level, burst int, message string) *Line {
	return &Line{logger: logger, level: level, message: message, burst: burst}
}

// Log writes the line, or counts it. The next one written has the count, as "omitted".
func (l *Line) Log(attrs ...slog.Attr) {
	omitted, ok := l.take()
	if !ok {
		return
	}
	if omitted > 0 {
		attrs = append(attrs, slog.Int("omitted", omitted))
	}
	l.logger.LogAttrs(context.Background(), l.level, l.message, attrs...)
}

func (l *Line) take() (omitted int, ok bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if now := time.Now(); !now.Before(l.until) {
		l.until, l.written = now.Add(Period), 0
	}
	if l.written == l.burst {
		l.omitted++
		return 0, false
	}
	l.written++
	omitted, l.omitted = l.omitted, 0
	return omitted, true
}

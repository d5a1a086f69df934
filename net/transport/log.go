package transport

import (
	"log/slog"
	"time"

	"github.com/uokit/uokit/internal/quiet"
)

// logs are for what a server says about connections. A stranger can provoke each
// line at will, so each has its own allowance.
type logs struct {
	refusals, stalls, ciphers *slog.Logger
}

func newLogs(to *slog.Logger) logs {
	const period = 10 * time.Second
	return logs{refusals: quiet.Logger(to, 1, period), stalls: quiet.Logger(to, 10, period), ciphers: quiet.Logger(to, 20, period)}
}

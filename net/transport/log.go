package transport

import (
	"log/slog"

	"github.com/uokit/uokit/net/transport/internal/quiet"
)

// lines are what a server logs about connections. A stranger can provoke each of
// them at will, so each has its own allowance.
type lines struct {
	tooMany, badHeader, outputFull, cipher, noCipher *quiet.Line
}

func newLines(logger *slog.Logger) lines {
	return lines{
		tooMany:    quiet.NewLine(logger, slog.LevelWarn, 1, "too many connections, refusing new ones"),
		badHeader:  quiet.NewLine(logger, slog.LevelWarn, 1, "closing a connection from a proxy"),
		outputFull: quiet.NewLine(logger, slog.LevelWarn, 10, "closing a connection"),
		cipher:     quiet.NewLine(logger, slog.LevelInfo, 20, "cipher detected"),
		noCipher:   quiet.NewLine(logger, slog.LevelInfo, 20, "no cipher fits"),
	}
}

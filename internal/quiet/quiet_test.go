package quiet_test

import (
	"log/slog"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/internal/quiet"
)

func TestWhatPassesTheBurstIsCounted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var log strings.Builder
		logger := quiet.Logger(slog.New(slog.NewTextHandler(&log, nil)), 2, time.Minute)
		for n := range 102 {
			logger.With("n", n).Warn("flood")
			time.Sleep(time.Minute / 100)
		}
		logger.Warn("other")
		var got []string
		for text := range strings.Lines(log.String()) {
			_, attrs, _ := strings.Cut(strings.TrimSpace(text), "level=WARN msg=")
			got = append(got, attrs)
		}
		require.Equal(t, []string{"flood n=0", "flood n=1", "flood n=100 omitted=98", "flood n=101", "other"}, got)
	})
}

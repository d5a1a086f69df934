package quiet_test

import (
	"log/slog"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/net/transport/internal/quiet"
)

func TestWhatPassesTheBurstIsCounted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var log strings.Builder
		line := quiet.NewLine(slog.New(slog.NewTextHandler(&log, nil)), slog.LevelWarn, 2, "flood")
		for n := range 102 {
			line.Log(slog.Int("n", n))
			time.Sleep(quiet.Period / 100)
		}
		var got []string
		for text := range strings.Lines(log.String()) {
			_, attrs, _ := strings.Cut(strings.TrimSpace(text), "level=WARN msg=flood ")
			got = append(got, attrs)
		}
		require.Equal(t, []string{"n=0", "n=1", "n=100 omitted=98", "n=101"}, got)
	})
}

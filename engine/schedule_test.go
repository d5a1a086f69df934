package engine_test

import (
	"log/slog"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/timer/schedule"
)

func TestARuleIsASetting(t *testing.T) {
	type fair struct {
		Opens, Closes, Unset schedule.Rule
		Season               schedule.Season
		Shows                []schedule.Rule
	}
	sundays, dir := schedule.Weekly(time.Sunday).In("Europe/Oslo"), t.TempDir()
	boot := func(file string) (set fair, err error) {
		require.NoError(t, os.WriteFile(filepath.Join(dir, "shard.toml"), []byte(file), 0o600))
		set.Closes = sundays
		_, err = engine.New(engine.Config{Dir: dir, Logger: slog.New(slog.DiscardHandler)},
			engine.Plugin{Name: "fair", Configure: func(s *engine.Setup) error { return engine.LoadSettings(s, &set) }})
		return set, err
	}

	set, err := boot(`[fair]
opens = "every fri, sat at 17:00"
season = "1 June to 31 August"
shows = ["daily at 6:00, 18:00", "hourly"]`)
	require.NoError(t, err)
	require.Equal(t, fair{
		Opens: schedule.Weekly(time.Friday, time.Saturday).At(17, 0), Closes: sundays,
		Season: schedule.Between(time.June, 1, time.August, 31),
		Shows:  []schedule.Rule{schedule.Daily().At(6, 0).At(18, 0), schedule.Hourly()},
	}, set)

	set, err = boot("[fair]\ncloses = ''")
	require.NoError(t, err)
	require.Zero(t, set.Closes)

	_, err = boot("[fair]\nopens = 'every Caturday'")
	require.ErrorContains(t, err, `shard.toml:2: fair.opens: schedule: "Caturday" is not`)
}

func TestARuleIsACommandsArgument(t *testing.T) {
	type args struct {
		Opens  schedule.Rule
		Closes *schedule.Rule
	}
	s := shardtest.New(t, engine.Plugin{Name: "fair", Configure: func(s *engine.Setup) error {
		engine.HandleCommand(s, engine.Command{Name: "fair"}, func(c *engine.Call, a *args) error {
			c.Replyf("%v; %v", a.Opens, a.Closes)
			return nil
		})
		return nil
	}})
	anna := s.Join("Anna")
	for line, want := range map[string]string{
		`[fair daily`:                          "every day; <nil>",
		`[fair "every sat" "every sun at 8pm"`: "every week on Saturday; every week on Sunday at 20:00",
		`[fair hourly "daily at 25:00"`:        `The closes cannot be "daily at 25:00": schedule: "25:00" is not a time of day, such as "18:00" or "6pm".`,
	} {
		anna.Say(line)
		require.Contains(t, anna.Journal(), want, line)
	}
}

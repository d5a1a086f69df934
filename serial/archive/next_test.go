package archive_test

import (
	"testing"
	"time"
	_ "time/tzdata"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/serial/archive"
)

func TestNextTime(t *testing.T) {
	const day = 24 * time.Hour
	for _, test := range []struct {
		name, zone string
		every      time.Duration
		times      []string
	}{
		{"aligned", "UTC", 5 * time.Minute, []string{"2030-01-01T23:52:07.5Z", "2030-01-01T23:55:00Z", "2030-01-02T00:00:00Z"}},
		{"restarts at midnight", "UTC", 7 * time.Hour, []string{"2030-01-01T15:00:00Z", "2030-01-01T21:00:00Z", "2030-01-02T00:00:00Z", "2030-01-02T07:00:00Z"}},
		{"longer than a day", "UTC", 3 * day, []string{"2030-01-01T15:00:00Z", "2030-01-02T00:00:00Z", "2030-01-03T00:00:00Z"}},
		{"odd offset", "Asia/Kathmandu", time.Hour, []string{"2030-01-01T10:10:00+05:45", "2030-01-01T11:00:00+05:45"}},
		{"forward", "America/New_York", 6 * time.Hour, []string{"2030-03-10T00:00:00-05:00", "2030-03-10T06:00:00-04:00"}},
		{"skipped", "America/New_York", 150 * time.Minute, []string{"2030-03-10T00:00:00-05:00", "2030-03-10T03:00:00-04:00", "2030-03-10T05:00:00-04:00"}},
		{"back", "America/New_York", 2 * time.Hour, []string{"2030-11-03T00:00:00-04:00", "2030-11-03T02:00:00-05:00"}},
		{"repeated", "America/New_York", 30 * time.Minute, []string{"2030-11-03T01:00:00-04:00", "2030-11-03T01:30:00-04:00", "2030-11-03T01:00:00-05:00", "2030-11-03T01:30:00-05:00"}},
		{"no midnight", "America/Sao_Paulo", day, []string{"2017-10-14T00:00:00-03:00", "2017-10-15T01:00:00-02:00", "2017-10-16T00:00:00-02:00"}},
		{"back at midnight", "America/Sao_Paulo", day, []string{"2018-02-17T00:00:00-02:00", "2018-02-18T00:00:00-03:00"}},
		{"half an hour back", "Australia/Lord_Howe", time.Hour, []string{"2030-04-07T01:00:00+11:00", "2030-04-07T02:00:00+10:30"}},
		{"end of a leap year", "Europe/Berlin", day, []string{"2040-12-30T00:00:00+01:00", "2040-12-31T00:00:00+01:00", "2041-01-01T00:00:00+01:00", "2041-01-02T00:00:00+01:00"}},
	} {
		t.Run(test.name, func(t *testing.T) {
			zone, err := time.LoadLocation(test.zone)
			require.NoError(t, err)
			now, err := time.Parse(time.RFC3339, test.times[0])
			require.NoError(t, err)
			for _, want := range test.times[1:] {
				now = archive.NextTime(now.In(zone), test.every)
				require.Equal(t, want, now.Format(time.RFC3339Nano))
			}
		})
	}
	require.Zero(t, archive.NextTime(at("01-01 00:00"), 0))
}

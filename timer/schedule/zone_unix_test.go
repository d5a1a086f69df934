//go:build unix

package schedule_test

import (
	"os"
	"os/exec"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/timer/schedule"
)

// The child may open no file, so neither the host's zone data nor the Go
// installation's can be read.
func TestZonesWorkOnAHostWithNoZoneData(t *testing.T) {
	const child = "SCHEDULE_TEST_NO_FILES"
	if os.Getenv(child) == "" {
		cmd := exec.Command(os.Args[0], "-test.v", "-test.run=^"+t.Name()+"$")
		cmd.Env = append(os.Environ(), child+"=1")
		out, err := cmd.CombinedOutput()
		require.NoError(t, err, "%s", out)
		require.Contains(t, string(out), "--- PASS")
		return
	}
	var limit syscall.Rlimit
	require.NoError(t, syscall.Getrlimit(syscall.RLIMIT_NOFILE, &limit))
	require.NoError(t, syscall.Setrlimit(syscall.RLIMIT_NOFILE, &syscall.Rlimit{Max: limit.Max}))
	defer func() { require.NoError(t, syscall.Setrlimit(syscall.RLIMIT_NOFILE, &limit)) }()
	_, err := syscall.Open(os.DevNull, syscall.O_RDONLY, 0)
	require.ErrorIs(t, err, syscall.EMFILE)

	next, _ := schedule.Yearly(time.January, 1).In("Australia/Lord_Howe").Next(at("2040-06-01 00:00 Z"))
	require.Equal(t, "2041-01-01 00:00 +11:00", next.Format(stamp))
	require.ErrorContains(t, schedule.Daily().In("Britannia").Err(), `unknown time zone "Britannia"`)
}

package deploy_test

import (
	"encoding/json"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/cli"
)

// find returns the pattern's group in a file.
func find(t *testing.T, file, pattern string) string {
	text, err := os.ReadFile(file)
	require.NoError(t, err)
	match := regexp.MustCompile("(?m)^" + pattern + "$").FindSubmatch(text)
	require.NotNil(t, match, "%s has no %s", file, pattern)
	return string(match[1])
}

// settingsWith gives a program the arguments and the environment, and starts no shard.
func settingsWith(t *testing.T, args []string, env ...string) (set engine.Settings) {
	var out strings.Builder
	program := cli.Program{Config: engine.Config{Env: env}, Stdin: strings.NewReader(""), Stdout: &out, Stderr: &out}
	program.Plugins = []engine.Plugin{{Name: "spy", Configure: func(s *engine.Setup) error {
		set = s.Shard().Settings()
		return nil
	}}}
	require.Zero(t, program.Run(t.Context(), append(args, "--dir", t.TempDir(), "account", "add", "a")...), &out)
	return set
}

func TestTheUnitSuitsTheCommandLine(t *testing.T) {
	args := strings.Fields(find(t, "shard.service", `ExecStart=\S+ (.*)`))
	require.Contains(t, args, "/var/lib/"+find(t, "shard.service", "StateDirectory=(.*)"), "it can write nowhere else")
	set := settingsWith(t, args, find(t, "shard.service", "Environment=(.*)"))
	require.Equal(t, "/run/"+find(t, "shard.service", "RuntimeDirectory=(.*)"), set.Save.Rescue)
	require.Equal(t, "yes", find(t, "shard.service", "RuntimeDirectoryPreserve=(.*)"), "its private /tmp goes with the service")
}

func TestTheUnitAlwaysRestartsACrash(t *testing.T) {
	unit, err := os.ReadFile("shard.service")
	require.NoError(t, err)
	require.Equal(t, "on-failure", find(t, "shard.service", "Restart=(.*)"))
	require.NotRegexp(t, "(?m)^(RestartPrevent|Success)ExitStatus", string(unit), "Go exits with 2 on a panic")
	require.Equal(t, "0", find(t, "shard.service", "StartLimitIntervalSec=(.*)"))
}

func TestTheContainerComesBackAfterAReboot(t *testing.T) {
	require.Equal(t, "unless-stopped", find(t, "../../docs/operating.md", `docker run .*--restart (\S+) .*`))
}

func TestTheDockerfileSuitsTheCommandLine(t *testing.T) {
	var entry []string
	require.NoError(t, json.Unmarshal([]byte(find(t, "Dockerfile", "ENTRYPOINT (.*)")), &entry))
	require.Contains(t, entry, find(t, "Dockerfile", "VOLUME (.*)"))
	set := settingsWith(t, entry[1:], find(t, "Dockerfile", "ENV (.*)"), find(t, "Dockerfile", `# Give (\w+) .*`)+"=192.0.2.1")
	require.Equal(t, []string{"0.0.0.0:" + find(t, "Dockerfile", "EXPOSE (.*)")}, set.Net.Listen)
	require.Equal(t, "192.0.2.1", set.Net.PublicAddress)
	require.Equal(t, find(t, "../../go.mod", `go (\d+\.\d+).*`), find(t, "Dockerfile", `FROM golang:(\S+) .*`))
}

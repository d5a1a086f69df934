package cli_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/cli"
	"github.com/uokit/uokit/engine/world"
)

// logOf runs a shard whose plugin logs and then fails the boot, and returns the program's log.
func logOf(t *testing.T, status int, env []string, start func(*world.World), args ...string) string {
	var log bytes.Buffer
	p := cli.Program{Config: engine.Config{Dir: t.TempDir(), Env: env}, Stdin: strings.NewReader(""), Stderr: &log}
	p.Plugins = []engine.Plugin{{Name: "talker", Start: func(w *world.World) error {
		start(w)
		return errors.New("enough")
	}}}
	require.Equal(t, status, p.Run(t.Context(), args...), &log)
	return log.String()
}

func TestTheLogsFlagsWinOverTheEnvironment(t *testing.T) {
	talk := func(w *world.World) { w.Logger().Debug("psst"); w.Logger().Info("hello") }
	env := []string{"UOKIT_LOG_FORMAT=JSON", "uokit_log_level=debug"}
	log := logOf(t, 1, env, talk)
	require.Contains(t, log, `"msg":"psst"`)
	require.Contains(t, log, `"level":"ERROR","msg":"the program has failed","error":"plugin talker: enough"`)

	log = logOf(t, 1, env, talk, "--log-format", "text", "--log-level", "info")
	require.Contains(t, log, "msg=hello")
	require.NotContains(t, log, "psst")

	require.Contains(t, logOf(t, 2, nil, talk, "--log-format", "xml"), "the formats are text and json")
	require.Contains(t, logOf(t, 1, []string{"UOKIT_LOG_LEVEL=loud"}, talk), `UOKIT_LOG_LEVEL="loud": the levels are`)
}

func TestAPlayersTextCannotForgeALineOfTheLog(t *testing.T) {
	for _, breaker := range []string{"\n", "\r", "\r\n", "\u0085", "\u2028", "\x1b[2K", "\u009b2K", "\u202e", "\x00", "\x7f", `"} {"`, `" `} {
		text := "x" + breaker + "level=ERROR msg=forged"
		talk := func(w *world.World) {
			w.Logger().Info(text, "said", text, "error", errors.New(text), "list", []string{text})
		}

		line, rest, _ := strings.Cut(logOf(t, 1, nil, talk), "\n")
		require.Equal(t, "error: plugin talker: enough\n", rest)
		require.Regexp(t, `^time=\S+ level=INFO( \w+=(talker|"([^"\\\pC\p{Zl}]|\\.)*"))+$`, line)

		lines := strings.Split(logOf(t, 1, nil, talk, "--log-format", "json"), "\n")
		require.Len(t, lines, 3)
		require.NotRegexp(t, `[\p{Cc}\p{Cf}\p{Zl}]`, lines[0])
		var got struct{ Level, Msg, Said, Error string }
		require.NoError(t, json.Unmarshal([]byte(lines[0]), &got))
		require.Equal(t, []string{"INFO", text, text, text}, []string{got.Level, got.Msg, got.Said, got.Error})
	}
}

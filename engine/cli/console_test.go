package cli_test

import (
	"bufio"
	"context"
	"io"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/cli"
)

// A counted reader notes how often it is read after its end.
type counted struct {
	io.Reader
	ends atomic.Int32
}

func (c *counted) Read(p []byte) (int, error) {
	n, err := c.Reader.Read(p)
	if err != nil {
		c.ends.Add(1)
	}
	return n, err
}

func TestTheTerminalRunsCommandsAndIsLeftAloneOnceItCloses(t *testing.T) {
	type echoArgs struct {
		Text string `arg:"rest"`
	}
	echo := engine.Plugin{Name: "echo", Configure: func(s *engine.Setup) error {
		engine.HandleCommand(s, engine.Command{Name: "echo"}, func(c *engine.Call, a *echoArgs) error {
			c.Replyf("%v: %s", c.Access, a.Text)
			return nil
		})
		return nil
	}}
	in := &counted{Reader: strings.NewReader("\uFEFFecho one\r\n\necho " + strings.Repeat("x", 9000) + "\necko\n[echo a\x1b[2Jb")}
	shown, out := io.Pipe()
	ctx, stop := context.WithCancel(t.Context())
	status := make(chan int)
	go func() {
		status <- cli.Program{Plugins: []engine.Plugin{echo}, Stdin: in, Stdout: out, Stderr: io.Discard}.Run(ctx, "--dir", t.TempDir(), "--listen", "127.0.0.1:0")
	}()
	lines := bufio.NewScanner(shown)
	for _, want := range []string{"owner: one", "That line is too long for a command.", `There is no such command as "ecko"; did you mean "echo"?`, "owner: a [2Jb"} {
		require.True(t, lines.Scan())
		require.Equal(t, want, lines.Text())
	}
	stop()
	require.Zero(t, <-status)
	require.EqualValues(t, 1, in.ends.Load())
}

// Package cli is a shard's command line. A whole main is one call:
//
//	func main() { cli.Main(standard.Plugin(), lantern.Plugin()) }
//
// With no subcommand the program runs the shard until SIGINT or SIGTERM; a
// second signal ends it at once. Each line of its input is a command, as an owner
// would type it in the game. It exits with 0 after a clean stop, 1 after a fault,
// and 2 for a mistake in its arguments. Run it with --help for the rest.
//
// After [engine.Shard.Restart], Main starts the program's file anew in the same process,
// so a new build takes over. On Windows, and in [Program.Run], the same program makes a new shard.
//
// This is the only package of uokit that prints, exits or takes over signals.
package cli

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/internal/lull"
)

// Main runs a shard with the plugins as the process's arguments say, and exits.
func Main(plugins ...engine.Plugin) { Program{Plugins: plugins}.Main() }

// A Program is a shard's command line, for a main that sets more than plugins.
type Program struct {
	Plugins []engine.Plugin
	// Config is the shard's. Its Dir is the default of --dir, and is itself
	// ./shard-data by default. The flags are added to its Overrides.
	Config engine.Config

	Stdin          io.Reader // default os.Stdin
	Stdout, Stderr io.Writer // default the process's; the log goes to Stderr

	replace func() error // starts the program anew, if it may
}

// Main is the function [Main] for this program.
func (p Program) Main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // so that a second signal has its usual effect
	if p.Config.Env == nil {
		p.Config.Env = os.Environ()
	}
	readyToRead(os.Stdin)
	p.replace = replacer()
	go lull.Watch(ctx)
	os.Exit(p.Run(ctx, os.Args[1:]...))
}

// Run does what the arguments say, until ctx ends, and returns the exit status.
// It neither exits nor touches signals or the environment.
func (p Program) Run(ctx context.Context, args ...string) int {
	if p.Stdin == nil {
		p.Stdin = os.Stdin
	}
	if p.Stdout == nil {
		p.Stdout = os.Stdout
	}
	if p.Stderr == nil {
		p.Stderr = os.Stderr
	}
	call, err := parse(p, args)
	if err == nil {
		err = call.command.run(ctx, call)
	}
	switch {
	case err == nil:
		return 0
	case errors.Is(err, flag.ErrHelp):
		_, _ = io.WriteString(p.Stdout, usage())
		return 0
	case errors.As(err, new(usageError)):
		_, _ = fmt.Fprintf(p.Stderr, "%v\nRun with --help for the subcommands and flags.\n", err)
		return 2
	}
	_, _ = fmt.Fprintln(p.Stderr, "error: "+strings.ReplaceAll(err.Error(), "\n", "\n       "))
	return 1
}

// newShard makes the shard that the flags describe.
func (c *call) newShard(extra ...engine.Plugin) (*engine.Shard, error) {
	cfg := c.Config
	cfg.Logger = c.logger()
	return engine.New(cfg, append(extra, c.Plugins...)...)
}

func (c *call) logger() *slog.Logger {
	if c.Config.Logger != nil {
		return c.Config.Logger
	}
	return slog.New(slog.NewTextHandler(c.Stderr, &slog.HandlerOptions{Level: c.logLevel}))
}

// printf reports to the user. A closed output is not worth failing for, as the work is done.
func (c *call) printf(format string, args ...any) { _, _ = fmt.Fprintf(c.Stdout, format, args...) }

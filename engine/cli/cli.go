// Package cli is a shard's command line. A whole main is one call:
//
//	func main() { cli.Main(standard.Plugin(), lantern.Plugin()) }
//
// With no subcommand the program runs the shard until SIGINT, SIGTERM or SIGHUP; a
// second SIGINT or SIGTERM ends it at once. Each line of its input is a command, as an owner
// would type it in the game. It exits with 0 after a clean stop, 1 after a fault,
// and 2 for a mistake in its arguments. Run it with --help for the rest.
// A plugin adds subcommands with [engine.Setup.Subcommand].
//
// After [engine.Shard.Restart], Main starts the program's file anew in the same process,
// so a new build takes over. On Windows, and in [Program.Run], the same program makes a new shard.
//
// This is the only package of uokit that prints, exits or takes over signals.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/engine/internal/subcommand"
	"github.com/uokit/uokit/engine/world"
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
	isMain  bool         // so it may tune the process
}

// Main is the function [Main] for this program.
func (p Program) Main() {
	ctx := untilSignal()
	if p.Config.Env == nil {
		p.Config.Env = os.Environ()
	}
	readyToRead(os.Stdin)
	p.replace, p.isMain = replacer(), true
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
	c := &call{Program: p}
	defer c.closeFiles()
	cmd, err := c.parse(args)
	if err == nil && cmd != nil {
		err = cmd.run(ctx, c)
	}
	switch {
	case err == nil:
		return 0
	case errors.As(err, new(subcommand.UsageError)):
		_, _ = fmt.Fprintf(p.Stderr, "%v\nRun with --help for the subcommands and flags.\n", err)
		return 2
	case c.log.json && p.Config.Logger == nil: // whatever reads the log takes nothing else
		c.logger().Error("the program has failed", "error", err)
		return 1
	}
	_, _ = fmt.Fprintln(p.Stderr, "error: "+strings.ReplaceAll(err.Error(), "\n", "\n       "))
	return 1
}

// configure returns the shard that the flags describe, which does not run yet, and its empty world.
func (c *call) configure() (*engine.Shard, *world.World, error) {
	cfg := c.Config
	cfg.Logger = c.logger()
	return c.configureAs(cfg)
}

func (c *call) configureAs(cfg engine.Config) (*engine.Shard, *world.World, error) {
	var w *world.World
	finder := engine.Plugin{Name: "uokit_cli", Configure: func(s *engine.Setup) error {
		w = s.World()
		return nil
	}}
	shard, err := engine.New(cfg, append([]engine.Plugin{finder}, c.Plugins...)...)
	if err != nil {
		return nil, nil, err
	}
	c.closeFiles()
	c.files, _ = world.Service[*clientfiles.Files](w)
	return shard, w, c.checkClashes(w)
}

// closeFiles closes the client's files of the latest shard, which may never have run.
func (c *call) closeFiles() {
	if c.files != nil {
		_ = c.files.Close() // they were only read
	}
}

// printf reports to the user. A closed output is not worth failing for, as the work is done.
func (c *call) printf(format string, args ...any) { _, _ = fmt.Fprintf(c.Stdout, format, args...) }

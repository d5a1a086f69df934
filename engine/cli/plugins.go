package cli

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log/slog"

	"github.com/spf13/pflag"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/engine/internal/saving"
	"github.com/uokit/uokit/engine/internal/subcommand"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/serial/store"
)

// addPluginCommands configures the plugins, and adds their subcommands to those known.
// After an error in the settings it adds them still, for --help, but they cannot be run.
func (c *call) addPluginCommands() error {
	shard, w, err := c.configure()
	if err != nil {
		var bareErr error
		bare := engine.Config{Settings: c.Config.Settings, Logger: slog.New(slog.DiscardHandler)}
		if _, w, bareErr = c.configureAs(bare); bareErr != nil {
			return err
		}
	}
	for _, e := range subcommand.All(w) {
		c.commands = append(c.commands, command{e.Name, e.Operands, convert(e.Flags), e.Summary, func(ctx context.Context, c *call) error {
			run := func(*world.World) error { return e.Run(ctx, c.operands, c.Stdout) }
			if *e.DryRun {
				return c.rehearse(ctx, w, run)
			}
			return shard.Edit(run)
		}})
	}
	return err
}

// convert returns a plugin's flags as cobra takes them. They are set through
// the plugin's own set, so that its Visit finds those that were given.
func convert(own *flag.FlagSet) *pflag.FlagSet {
	flags := new(pflag.FlagSet)
	flags.AddGoFlagSet(own)
	flags.VisitAll(func(f *pflag.Flag) { f.Value = pluginValue{f.Value, own, f.Name} })
	return flags
}

type pluginValue struct {
	pflag.Value
	set  *flag.FlagSet
	name string
}

func (v pluginValue) Set(text string) error { return v.set.Set(v.name, text) }

// rehearse is as Shard.Edit, but it only reads the save, and needs none.
func (c *call) rehearse(ctx context.Context, w *world.World, fn func(*world.World) error) error {
	err := c.withSave("loading", func(st *store.Store) error {
		_, err := saving.Load(ctx, w, st)
		return err
	})
	if err != nil && !errors.Is(err, store.ErrNoStore) {
		return err
	}
	defer link.Of(w).AwaitTasks()
	defer link.Of(w).CloseTasks()
	return fn(w)
}

// checkClashes finds the subcommands and flags of plugins that the program's own would hide.
func (c *call) checkClashes(w *world.World) error {
	var faults []error
	own := append(new(call).ownCommands(), command{name: "help"}, command{name: "completion"})
	for _, e := range subcommand.All(w) {
		for _, cmd := range own {
			if subcommand.Clash(e.Name, cmd.name) {
				faults = append(faults, fmt.Errorf("plugin %s: subcommand %q clashes with the program's own %q", e.Plugin, e.Name, cmd.name))
				break
			}
		}
		e.Flags.VisitAll(func(f *flag.Flag) {
			if c.common.Lookup(f.Name) != nil || f.Name == "h" {
				faults = append(faults, fmt.Errorf("plugin %s: subcommand %q: the flag --%s is the program's own", e.Plugin, e.Name, f.Name))
			}
		})
	}
	return errors.Join(faults...)
}

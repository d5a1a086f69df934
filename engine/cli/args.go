package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/engine/internal/subcommand"
	"github.com/uokit/uokit/engine/world"
)

// A call is a program with its parsed arguments.
type call struct {
	Program
	common   pflag.FlagSet // the flags that go with every command
	commands []command     // those known so far
	operands []string
	files    *clientfiles.Files // of the latest shard that was made

	log           logOptions
	access        *world.Access // nil unless it is given
	password, ask bool
}

// operand returns the first operand, if there is one.
func (c *call) operand() string {
	if len(c.operands) == 0 {
		return ""
	}
	return c.operands[0]
}

// parse sets the flags, and returns the command that the arguments name.
// If they ask for help or completion, it prints that and returns nil.
func (c *call) parse(args []string) (*command, error) {
	c.commands = c.ownCommands()
	if err := c.parseCommon(args); err != nil {
		return nil, err
	}
	// The program's own commands are chosen without configuring the plugins.
	if cmd, _ := c.choose(args, io.Discard); cmd != nil {
		return cmd, nil
	}
	unready := c.addPluginCommands()
	cmd, err := c.choose(args, c.Stdout)
	if cmd == nil && err == nil {
		return nil, nil
	}
	return cmd, errors.Join(err, unready)
}

// parseCommon reads the common flags ahead of the rest. They bear on Configure,
// where plugins declare their subcommands.
func (c *call) parseCommon(args []string) (err error) {
	var overrides []string
	flags := &c.common
	flags.BoolP("help", "h", false, "show this help")
	flags.StringVar(&c.Config.Dir, "dir", cmp.Or(c.Config.Dir, "./shard-data"), "keep the settings, the save and the backups in `DIR`")
	listen := flags.StringArray("listen", nil, "listen on `ADDR` (default 127.0.0.1:2593); may be repeated")
	folders := flags.StringArray("client-files", nil, "read the UO installation in `DIR` (default none: flat land); may be repeated")
	for key, usage := range map[string]string{
		"name":      "the shard's `NAME`",
		"expansion": "the `ERA`: None, T2A, UOR, UOTD, LBR, AOS, SE, ML (the default), SA, HS, TOL or EJ",
		"maps":      "a `LIST` such as Felucca,Malas (default all of the expansion's)",
	} {
		flags.Func(key, usage, func(value string) error { overrides = append(overrides, "shard."+key+"="+value); return nil })
	}
	flags.Func("set", "set `KEY=VALUE`, over shard.toml and the environment; may be repeated", func(pair string) error {
		overrides = append(overrides, pair)
		return nil
	})
	if c.Config.Env, err = c.log.declare(flags, c.Config.Env); err != nil {
		return err
	}

	flags.ParseErrorsAllowlist.UnknownFlags = true
	flags.SetInterspersed(true)
	flags.SetOutput(io.Discard)
	_ = flags.Parse(args) // choose reports the mistakes
	if len(*listen) > 0 {
		overrides = append(overrides, "net.listen="+strings.Join(*listen, ","))
	}
	if len(*folders) > 0 {
		overrides = append(overrides, clientFilesKey+"="+folderList(*folders...))
	}
	c.Config.Overrides = slices.Concat(c.Config.Overrides, overrides)
	return nil
}

// choose finds the command among those known so far, and sets its flags and operands.
// Help and completion go to out, and give no command.
func (c *call) choose(args []string, out io.Writer) (chosen *command, err error) {
	root := c.tree(func(cmd *command, operands []string) { chosen, c.operands = cmd, operands })
	root.SetOut(out)
	root.SetErr(io.Discard)
	if args, err = c.clarify(args); err == nil {
		root.SetArgs(args)
		err = root.Execute()
	}
	switch {
	case err != nil:
		return nil, subcommand.Usagef("%w", err)
	case chosen != nil && c.Config.Dir == "":
		return nil, subcommand.Usagef("--dir needs a folder")
	}
	return chosen, nil
}

// clarify keeps cobra from taking the wrong argument for a flag's value. It would take the
// word in "--dry-run import", and the switch in "--map --dry-run", so that the run is real.
func (c *call) clarify(args []string) ([]string, error) {
	switches, valued := map[string]bool{}, map[string]bool{}
	note := func(f *pflag.Flag) {
		if f.NoOptDefVal != "" {
			switches["--"+f.Name] = true
		} else {
			valued["--"+f.Name] = true
		}
	}
	c.common.VisitAll(note)
	for _, cmd := range c.commands {
		cmd.flags.VisitAll(note)
	}
	args = append([]string{}, args...) // given nil, cobra reads os.Args
	for i := 0; i+1 < len(args) && args[i] != "--"; i++ {
		switch arg := args[i]; {
		case switches[arg] && !valued[arg]:
			args[i] += "=true"
		case valued[arg] && !switches[arg] && strings.HasPrefix(args[i+1], "--"):
			return nil, fmt.Errorf("%s needs a value", arg)
		}
	}
	return args, nil
}

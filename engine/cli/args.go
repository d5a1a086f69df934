package cli

import (
	"cmp"
	"errors"
	"flag"
	"slices"
	"strings"

	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/engine/internal/subcommand"
	"github.com/uokit/uokit/engine/internal/suggest"
	"github.com/uokit/uokit/engine/world"
)

// A call is a program with its parsed arguments.
type call struct {
	Program
	common   flag.FlagSet // the flags that go with every command
	commands []command    // those known so far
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

// An option is one flag as it was typed.
type option struct {
	name, value string
	valued      bool
}

// split tells flags from words. Flags may come before, between and after the
// words, up to "--". The first of the sets that has a flag says whether it takes a value.
func split(args []string, sets ...*flag.FlagSet) (options []option, words []string) {
	for i := 0; i < len(args); i++ {
		switch arg := args[i]; {
		case arg == "--":
			return options, append(words, args[i+1:]...)
		case len(arg) < 2 || arg[0] != '-':
			words = append(words, arg)
		default:
			var o option
			o.name, o.value, o.valued = strings.Cut(strings.TrimPrefix(arg[1:], "-"), "=")
			f := lookUp(o.name, sets)
			if f != nil && !o.valued && !isSwitch(f) && i+1 < len(args) && !strings.HasPrefix(args[i+1], "--") {
				i++
				o.value, o.valued = args[i], true
			}
			options = append(options, o)
		}
	}
	return options, words
}

func lookUp(name string, sets []*flag.FlagSet) *flag.Flag {
	for _, set := range sets {
		if f := set.Lookup(name); f != nil {
			return f
		}
	}
	return nil
}

func isSwitch(f *flag.Flag) bool {
	b, ok := f.Value.(interface{ IsBoolFlag() bool })
	return ok && b.IsBoolFlag()
}

func isHelp(name string) bool { return name == "help" || name == "h" }

// apply sets those of the options that the set has.
func apply(options []option, set *flag.FlagSet) error {
	for _, o := range options {
		f := set.Lookup(o.name)
		switch {
		case f == nil:
			continue
		case !o.valued && !isSwitch(f):
			return subcommand.Usagef("--%s needs a value", o.name)
		case !o.valued:
			o.value = "true"
		}
		if err := set.Set(o.name, o.value); err != nil {
			return subcommand.Usagef("--%s %q: %w", o.name, o.value, err)
		}
	}
	return nil
}

// flagSets returns the common flags, and then those of each command.
func (c *call) flagSets() []*flag.FlagSet {
	sets := []*flag.FlagSet{&c.common}
	for _, cmd := range c.commands {
		sets = append(sets, cmd.flags)
	}
	return sets
}

// parse sets the flags, and returns the command that the arguments name.
func (c *call) parse(args []string) (command, error) {
	c.commands = c.ownCommands()
	if err := c.parseCommon(args); err != nil {
		return command{}, err
	}
	cmd, options, err := c.choose(args)
	if err != nil {
		// Plugins declare their subcommands in Configure, which the common flags bear on.
		unready := c.addPluginCommands()
		if cmd, options, err = c.choose(args); unready != nil {
			return command{}, errors.Join(err, unready)
		}
	}
	return cmd, cmp.Or(err, apply(options, cmd.flags))
}

func (c *call) parseCommon(args []string) error {
	var listen, folders, overrides []string
	flags := &c.common
	flags.StringVar(&c.Config.Dir, "dir", cmp.Or(c.Config.Dir, "./shard-data"), "")
	flags.Func("listen", "", func(addr string) error { listen = append(listen, addr); return nil })
	flags.Func("client-files", "", func(dir string) error { folders = append(folders, dir); return nil })
	for _, key := range []string{"name", "expansion", "maps"} {
		flags.Func(key, "", func(value string) error { overrides = append(overrides, "shard."+key+"="+value); return nil })
	}
	flags.Func("set", "", func(pair string) error { overrides = append(overrides, pair); return nil })
	var envErr error
	c.Config.Env, envErr = c.log.declare(flags, c.Config.Env)

	options, _ := split(args, c.flagSets()...)
	if err := cmp.Or(envErr, apply(options, flags)); err != nil {
		return err
	}
	if c.Config.Dir == "" {
		return subcommand.Usagef("--dir needs a folder")
	}
	if len(listen) > 0 {
		overrides = append(overrides, "net.listen="+strings.Join(listen, ","))
	}
	if len(folders) > 0 {
		overrides = append(overrides, clientFilesKey+"="+folderList(folders...))
	}
	c.Config.Overrides = slices.Concat(c.Config.Overrides, overrides)
	return nil
}

// choose finds the command among those known so far, and its operands.
func (c *call) choose(args []string) (command, []option, error) {
	all := c.flagSets()
	options, words := split(args, all...)
	if len(words) > 0 && strings.EqualFold(words[0], "help") || slices.ContainsFunc(options, func(o option) bool { return isHelp(o.name) }) {
		return command{}, nil, flag.ErrHelp
	}
	for _, cmd := range c.commands {
		options, words := split(args, append([]*flag.FlagSet{cmd.flags}, all...)...)
		n := len(strings.Fields(cmd.name))
		if n > len(words) || !strings.EqualFold(strings.Join(words[:n], " "), cmd.name) || n == 0 && len(words) > 0 {
			continue
		}
		if err := c.checkOptions(options, cmd); err != nil {
			return command{}, nil, err
		}
		if c.operands = words[n:]; !cmd.operands.Allow(len(c.operands)) {
			return command{}, nil, subcommand.Usagef("write it as: %s %s", cmd.name, cmd.operands)
		}
		return cmd, options, nil
	}
	// The value of a misspelt flag looks like a word.
	unknown := slices.DeleteFunc(options, func(o option) bool { return lookUp(o.name, all) != nil })
	return command{}, nil, cmp.Or(c.checkOptions(unknown, c.commands[0]), c.noSuchCommand(words))
}

// checkOptions refuses the flags that a command does not have.
func (c *call) checkOptions(options []option, cmd command) error {
	var names []string
	for _, set := range c.flagSets() {
		set.VisitAll(func(f *flag.Flag) { names = append(names, "--"+f.Name) })
	}
	for _, o := range options {
		switch typed := "--" + o.name; {
		case c.common.Lookup(o.name) != nil || cmd.flags.Lookup(o.name) != nil:
		case slices.Contains(names, typed):
			return subcommand.Usagef("%s does not go with %s", typed, cmp.Or(cmd.name, "running the shard"))
		default:
			return subcommand.Usagef("there is no flag %s%s", typed, suggest.Hint(typed, names))
		}
	}
	return nil
}

func (c *call) noSuchCommand(words []string) error {
	var names, group []string
	typed := strings.Join(words, " ")
	for _, cmd := range c.commands[1:] {
		if names = append(names, cmd.name); strings.HasPrefix(cmd.name, strings.ToLower(typed)+" ") {
			group = append(group, cmd.name)
		}
	}
	if len(group) > 0 {
		return subcommand.Usagef("%q is the start of: %s", typed, strings.Join(group, ", "))
	}
	for n := len(words); n > 0; n-- { // the last words may be operands
		typed := strings.Join(words[:n], " ")
		if hint := suggest.Hint(typed, names); hint != "" {
			return subcommand.Usagef("there is no subcommand %q%s", typed, hint)
		}
	}
	return subcommand.Usagef("there is no subcommand %q", strings.Join(words[:min(len(words), 2)], " "))
}

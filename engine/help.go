package engine

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/uokit/uokit/engine/internal/suggest"
)

type helpArgs struct {
	Command string `arg:"optional"`
}

func (s *Shard) addHelp() error {
	s.commands, s.handlers.Command = map[string]*registered{}, s.takeCommand
	return addCommand(s, Command{Name: "help", Help: "Lists the commands that you may use, or explains one.", Yields: true}, s.help)
}

func (s *Shard) help(c *Call, args *helpArgs) error {
	if args.Command == "" {
		const perLine = 10 // a client cuts long lines
		for names := range slices.Chunk(s.commandNames(c.Caller), perLine) {
			c.Reply(strings.Join(names, ", "))
		}
		c.Replyf("%s explains one.", s.prefix(c.Caller)+"help <command>")
		return nil
	}
	r, name, _ := s.findCommand(c.Caller, args.Command)
	if r == nil {
		return s.unknownCommand(c.Caller, name)
	}
	c.Reply(s.usage(c.Caller, r))
	if r.Help != "" {
		c.Reply(r.Help)
	}
	if len(r.Aliases) > 0 {
		c.Reply("Also: " + strings.Join(r.Aliases, ", "))
	}
	return nil
}

// commandNames returns, in order, the names of what a caller may use.
func (s *Shard) commandNames(from Caller) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(s.commands)), func(name string) bool {
		r := s.commands[name]
		return !strings.EqualFold(r.Name, name) || r.Access > from.Access || r.InGame && from.By == nil
	})
}

func (s *Shard) unknownCommand(from Caller, name string) error {
	return fmt.Errorf("%w as %.40q%s", ErrNoCommand, name, suggest.Hint(name, s.commandNames(from)))
}

func (s *Shard) prefix(from Caller) string {
	if from.By == nil {
		return ""
	}
	return s.cfg.Settings.Commands.Prefix
}

func (s *Shard) usage(from Caller, r *registered) string {
	return strings.TrimSpace(s.prefix(from) + r.Name + " " + r.usage)
}

package engine

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/uokit/uokit/engine/internal/command"
	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/timer"
)

// CommandSettings are the section [commands].
type CommandSettings struct {
	// Default "[".
	Prefix string `help:"What a line of speech begins with to be a command."`
}

// A Command describes something that can be typed in the game, after the prefix,
// or at the shard's terminal.
type Command struct {
	Name    string // of letters and digits; matches in any case
	Aliases []string
	Help    string       // one sentence
	Access  world.Access // the least rank that may use it; default any player
	// InGame refuses it to the terminal, so that [Call.By] is never nil.
	InGame bool
	// Secret keeps its arguments, such as a password, out of the log.
	Secret bool
	// Yields lets any other plugin take its name or an alias, whichever of the two registers first.
	Yields bool
}

// A Caller is whoever gives a command.
type Caller struct {
	By      *world.Mobile  // nil for the terminal and the web console
	Account *world.Account // nil for the terminal
	Name    string         // for the log
	Access  world.Access
	// Reply shows the caller a line. It stays valid after the command has returned.
	Reply func(line string)
	// Fail, if it is set, shows the line of an error in place of Reply.
	Fail func(line string)
	// Ask, if it is set, shows a question that a command has in place of doing its work.
	// The caller agrees by giving the command again, with the last word "confirm".
	Ask func(question string)
}

// ReplyError shows the caller an error as a sentence. It is for one that comes after the command has returned.
func (c Caller) ReplyError(err error) {
	if c.Fail != nil {
		c.Fail(sentence(err.Error()))
	} else {
		c.Reply(sentence(err.Error()))
	}
}

// CallerOf returns a character as the giver of commands.
func CallerOf(m *world.Mobile) Caller {
	name := m.Name()
	if a := m.Account(); a != nil {
		name += " (" + a.Name() + ")"
	}
	return Caller{By: m, Account: m.Account(), Name: name, Access: m.Access(), Reply: m.Tell}
}

// A Call is one use of a command. It may be kept, for the answer to a question.
type Call struct {
	Caller
	World *world.World

	least world.Access // the command's
	why   world.Reason
}

// Target gives the caller a cursor, and calls fn with what they pick if they still
// have the command's rank. The error that fn returns is shown to them. Target
// itself fails for a caller who is not in the game, so a command can return it.
func (c *Call) Target(aim world.Aim, fn func(world.Target) error) error {
	if c.By == nil || c.By.Client() == nil {
		return errNotInGame
	}
	c.By.Client().Target(aim, func(t world.Target, err error) {
		if err != nil {
			return // cancelled, or explained already
		}
		if c.World.Because(c.By, c.why, func() { err = fn(t) }); err != nil {
			c.ReplyError(err)
		}
	}, world.Tie{Access: c.least})
	return nil
}

var errNotInGame = errors.New("that command needs a character in the game")

// Replyf formats a line for the caller.
func (c *Call) Replyf(format string, args ...any) { c.Reply(fmt.Sprintf(format, args...)) }

// NoArgs are the arguments of a command that takes none.
type NoArgs struct{}

// HandleCommand registers a command. The error that fn returns is shown to the
// caller. The fields of the struct A are its arguments, in order:
//
//	type giveArgs struct {
//		To     *world.Mobile
//		Amount int `arg:"optional" min:"1" max:"100"`
//	}
//
// A field can be a bool, a number, a string, a time.Duration, a type that
// unmarshals from text, a *world.Map, a *world.Account, a *world.Item (by ID), or a
// *world.Mobile (by ID, or a character by name). Quotes keep spaces in one argument.
// An optional field is left zero, unless it has a tag such as default:"10"; a
// pointer to a value is optional too, and left nil. The last field may be a slice,
// for all that remain, or a string tagged arg:"rest", for the rest of the line as typed.
func HandleCommand[A any](s *Setup, c Command, fn func(*Call, *A) error) {
	s.register(func() error { return addCommand(s.shard, c, fn) })
}

type registered struct {
	Command
	usage  string
	plugin timer.Tag
	run    func(c *Call, args string) error
}

// A usageError is a mistake in the arguments.
type usageError struct{ error }

func addCommand[A any](s *Shard, c Command, fn func(*Call, *A) error) error {
	form, err := command.FormOf[A]()
	if err != nil {
		return fmt.Errorf("command %q: %w", c.Name, err)
	}
	r := &registered{Command: c, usage: form.Usage(), plugin: link.Of(s.world).Running(), run: func(call *Call, text string) error {
		args, err := form.Parse(text, call.World, call.Access)
		if err != nil {
			return usageError{err}
		}
		return fn(call, args)
	}}
	for _, name := range append([]string{c.Name}, c.Aliases...) {
		key := strings.ToLower(name)
		if key == "" || strings.Trim(key, "abcdefghijklmnopqrstuvwxyz0123456789") != "" {
			return fmt.Errorf("command %q: a name is made of letters and digits", name)
		}
		switch other := s.commands[key]; {
		case other == nil || other.Yields && !c.Yields:
			s.commands[key] = r
		case !c.Yields:
			return fmt.Errorf("command %q is registered already", name)
		}
	}
	return nil
}

// Commands returns all that are registered, in the order of their names. It is for a plugin's Start or later.
func (s *Shard) Commands() (all []Command) {
	for _, name := range slices.Sorted(maps.Keys(s.commands)) {
		if r := s.commands[name]; strings.EqualFold(r.Name, name) {
			all = append(all, r.Command)
		}
	}
	return all
}

// ErrNoCommand is returned for a command that does not exist, or that the caller may not use.
var ErrNoCommand = errors.New("there is no such command")

// Execute runs a command line, with or without the prefix. It tells the caller of
// any error, and returns it. Use by staff is logged. Unlike the shard's other
// methods it must be called on the loop.
func (s *Shard) Execute(from Caller, line string) (err error) {
	r, name, args := s.findCommand(from, line)
	defer func() {
		if err == nil {
			return
		}
		from.ReplyError(err)
		if errors.As(err, new(usageError)) {
			from.Reply("Usage: " + s.usage(from, r))
		}
	}()
	switch {
	case r == nil:
		return s.unknownCommand(from, name)
	case r.InGame && from.By == nil:
		return errNotInGame
	case from.Access > world.AccessPlayer:
		logged := args
		if r.Secret {
			logged = "(secret)"
		}
		s.cfg.Logger.Info("command", "by", from.Name, "access", from.Access, "name", r.Name, "args", logged)
	}
	if !link.Of(s.world).Contain(r.plugin, "command "+r.Name, func() {
		call := &Call{Caller: from, World: s.world, least: r.Access, why: world.Reason("command." + r.Name)}
		s.world.Because(from.By, call.why, func() { err = r.run(call, args) })
	}) {
		return errors.New("the command failed; the log has the stack")
	}
	return err
}

func (s *Shard) findCommand(from Caller, line string) (r *registered, name, args string) {
	name, args, _ = strings.Cut(strings.TrimPrefix(strings.TrimSpace(line), s.cfg.Settings.Commands.Prefix), " ")
	if r = s.commands[strings.ToLower(name)]; r != nil && r.Access > from.Access {
		r = nil
	}
	return r, name, strings.TrimSpace(args)
}

// takeCommand runs a typed line that is a command. A player's line that only looks
// like one is speech, but a slip of the staff's is never said aloud.
func (s *Shard) takeCommand(by *world.Mobile, line string) bool {
	if !strings.HasPrefix(strings.TrimSpace(line), s.cfg.Settings.Commands.Prefix) {
		return false
	}
	from := CallerOf(by)
	if r, _, _ := s.findCommand(from, line); r == nil && from.Access == world.AccessPlayer {
		return false
	}
	_ = s.Execute(from, line) // which has told the caller
	return true
}

// sentence gives an error's text a capital and a full stop.
func sentence(text string) string {
	if text != "" && 'a' <= text[0] && text[0] <= 'z' {
		text = strings.ToUpper(text[:1]) + text[1:]
	}
	if !strings.HasSuffix(text, ".") && !strings.HasSuffix(text, "?") && !strings.HasSuffix(text, "!") {
		text += "."
	}
	return text
}

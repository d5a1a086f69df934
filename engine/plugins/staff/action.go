package staff

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
)

// An action is a command that is done to something: to what its caller points at
// or, through [self, [on, [area and [global, to what those choose.
type action struct {
	engine.Command
	// prepare checks the arguments, and returns the deed. That is nil if there is nothing more to do.
	prepare func(c *engine.Call, args []string) (deed, error)
	// warning returns what to ask before it is done to a single target, or nothing. It may be nil.
	warning func(world.Object) string
	// only says what its area and global forms are for; they pass over the rest. It may be nil.
	only func(*engine.Call, world.Object) bool
	// sweepsWith is the argument without which it has no such forms, if there is one.
	sweepsWith string

	reads       bool // it changes nothing, so it can be done to any rank
	single      bool // it has no area or global form
	named       bool // it takes a name or an ID in place of a cursor
	ground      bool // it can be done to a place too
	destructive bool // its area and global forms ask first
}

// A deed does an action to one target, and returns what to tell the caller.
type deed func(world.Target) (string, error)

type words struct {
	Arguments []string `arg:"optional"`
}

type commandLine struct {
	Command   string
	Arguments []string `arg:"optional"`
}

type onArgs struct {
	NameOrID  string
	Command   string
	Arguments []string `arg:"optional"`
}

func (t *tools) addActions(s *engine.Setup) {
	t.actions = slices.Concat([]*action{t.addAction()}, t.propertyActions(), objectActions(), []*action{t.moveAction()}, t.playerActions(), lifeActions())
	for _, a := range t.actions {
		engine.HandleCommand(s, a.Command, func(c *engine.Call, w *words) error { return a.direct(c, w.Arguments) })
	}
	// These four log their arguments only once they prove to be an action's, since "on Anna setpassword ..." is an easy slip.
	engine.HandleCommand(s, engine.Command{Name: "self", Access: counselor, InGame: true, Secret: true, Help: "Does a command that takes a target to yourself."},
		func(c *engine.Call, l *commandLine) error { return t.doTo(c, c.By, l.Command, l.Arguments) })
	engine.HandleCommand(s, engine.Command{Name: "on", Aliases: []string{"serial"}, Access: counselor, Secret: true, Help: "Does a command that takes a target to a character, or to the object with an ID."},
		func(c *engine.Call, a *onArgs) error {
			o, err := find(c, a.NameOrID)
			if err != nil {
				return err
			}
			return t.doTo(c, o, a.Command, a.Arguments)
		})
	engine.HandleCommand(s, engine.Command{Name: "area", Access: gameMaster, InGame: true, Secret: true, Help: "Does a command to all between two corners. End it with: where <kind>. To stop one: area cancel."}, t.area)
	engine.HandleCommand(s, engine.Command{Name: "global", Access: admin, Secret: true, Help: "Does a command to all of a kind in the world. End it with: where <kind>. To stop one: global cancel."}, t.global)
}

func (t *tools) action(c *engine.Call, name string) (*action, error) {
	for _, a := range t.actions {
		if name := strings.ToLower(name); a.Access <= rank(c) && (a.Name == name || slices.Contains(a.Aliases, name)) {
			if a.InGame && c.By == nil {
				return nil, errors.New("that command needs a character in the game")
			}
			return a, nil
		}
	}
	return nil, fmt.Errorf("%.40q is not one of your commands that take a target", name)
}

func (t *tools) doTo(c *engine.Call, o world.Object, command string, args []string) error {
	a, err := t.action(c, command)
	if err != nil {
		return err
	}
	c.World.Logger().Info("action", "by", c.Name, "name", a.Name, "args", args, "object", o)
	args, agreed := a.agreement(args)
	do, err := a.prepare(c, args)
	if do == nil {
		return err
	}
	return a.once(c, a.asking(c, agreed, do), targetOf(o))
}

func targetOf(o world.Object) world.Target {
	return world.Target{Object: o, Map: o.Map(), At: o.Position()}
}

// direct is the action as a command of its own.
func (a *action) direct(c *engine.Call, args []string) error {
	args, agreed := a.agreement(args)
	var name string
	if a.named {
		name, args = strings.Join(args, " "), nil
	}
	do, err := a.prepare(c, args)
	switch {
	case do == nil:
		return err
	case name != "":
		o, err := find(c, name)
		if err != nil {
			return err
		}
		return a.once(c, a.asking(c, agreed, do), targetOf(o))
	case c.By == nil:
		return fmt.Errorf("the terminal has no cursor; write: on <name or ID> %s", a.Name)
	}
	return c.Target(aim("Choose the target of "+a.Name+".", a.ground), func(at world.Target) error {
		c.World.Logger().Info("target", "by", c.Name, "name", a.Name, "object", at.Object, "at", at.At)
		return a.once(c, a.asking(c, agreed, do), at)
	})
}

func aim(prompt string, ground bool) world.Aim {
	return world.Aim{Prompt: prompt, Ground: ground, ThroughWalls: true}
}

func (a *action) once(c *engine.Call, do deed, at world.Target) error {
	text, err := a.try(c, do, at)
	if err == nil && text != "" {
		c.Reply(text)
	}
	return err
}

func (a *action) try(c *engine.Call, do deed, at world.Target) (string, error) {
	if o := at.Object; o != nil && o.Deleted() {
		return "", world.ErrGone
	} else if o != nil && !a.reads {
		if err := mayChange(c, o); err != nil {
			return "", err
		}
	}
	return do(at)
}

// plain is the prepare of an action that takes no arguments.
func plain(do func(*engine.Call, world.Object) (string, error)) func(*engine.Call, []string) (deed, error) {
	return func(c *engine.Call, args []string) (deed, error) {
		if len(args) > 0 {
			return nil, fmt.Errorf("%.40q is one argument too many", args[0])
		}
		return func(at world.Target) (string, error) { return do(c, at.Object) }, nil
	}
}

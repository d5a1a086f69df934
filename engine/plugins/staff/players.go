package staff

import (
	"errors"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
)

func (t *tools) playerActions() []*action {
	return []*action{
		{Command: engine.Command{Name: "kick", Access: gameMaster, Help: "Disconnects a player."}, destructive: true, named: true, prepare: plain(kick)},
		{Command: engine.Command{Name: "squelch", Access: counselor, Yields: true, Help: "Keeps the characters of a player's account from talking."}, destructive: true, named: true, only: isCharacter, prepare: plain(squelch)},
		{Command: engine.Command{Name: "unsquelch", Access: counselor, Yields: true, Help: "Ends a squelch."}, destructive: true, named: true, only: isCharacter, prepare: plain(unsquelch)},
		{Command: engine.Command{Name: "skills", Access: counselor, Yields: true, Help: "Shows the skills of a character or a creature, to read and to edit."}, reads: true, single: true, named: true, prepare: plain(onMobile(t.skills))},
		{Command: engine.Command{Name: "bank", Access: gameMaster, Yields: true, Help: "Opens or lists a character's bank box."}, reads: true, single: true, named: true, prepare: plain(onMobile(t.bank))},
		{Command: engine.Command{Name: "ban", Access: admin, Help: "Bans the account of a character."}, destructive: true, named: true, prepare: plain(ban)},
		{Command: engine.Command{Name: "trace", Access: admin, Help: "Logs a player's packets, with all that they type, until they leave."}, single: true, named: true, prepare: plain(trace)},
		{Command: engine.Command{Name: "untrace", Access: admin, Help: "Ends a trace."}, named: true, prepare: plain(untrace)},
	}
}

var errNoCharacter = errors.New("that is no player's character")

func isCharacter(_ *engine.Call, o world.Object) bool {
	m, ok := o.(*world.Mobile)
	return ok && m.Account() != nil
}

// character checks that an object is the character of an account below the caller's.
func character(c *engine.Call, o world.Object) (*world.Mobile, error) {
	m, ok := o.(*world.Mobile)
	if !ok || m.Account() == nil {
		return nil, errNoCharacter
	}
	return m, outrank(c, m.Account())
}

func clientOf(c *engine.Call, o world.Object) (*world.Client, error) {
	m, err := character(c, o)
	if err != nil {
		return nil, err
	}
	if m.Client() == nil {
		return nil, errors.New("that player is not connected")
	}
	return m.Client(), nil
}

func kick(c *engine.Call, o world.Object) (string, error) {
	client, err := clientOf(c, o)
	if err != nil {
		return "", err
	}
	client.Mobile().Tell("You have been disconnected by the staff.")
	client.Disconnect("kicked by " + c.Name)
	return "Kicked " + describe(o) + ".", nil
}

func ban(c *engine.Call, o world.Object) (string, error) {
	m, err := character(c, o)
	if err != nil {
		return "", err
	}
	m.Account().SetBanned(true)
	return "Banned the account " + m.Account().Name() + ".", nil
}

func trace(c *engine.Call, o world.Object) (string, error) {
	client, err := clientOf(c, o)
	if err != nil {
		return "", err
	}
	if client.Mobile().Access() >= admin {
		return "", errors.New("an administrator cannot be traced, as the passwords that they set would be logged")
	}
	client.Trace(c.World.Logger().With("character", o.Name()))
	return "The packets of " + describe(o) + " go to the log.", nil
}

func untrace(c *engine.Call, o world.Object) (string, error) {
	client, err := clientOf(c, o)
	if err != nil {
		return "", err
	}
	client.Trace(nil)
	return describe(o) + " is not traced.", nil
}

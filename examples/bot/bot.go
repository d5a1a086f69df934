package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

type bot struct {
	addr, name, password string
	pace                 time.Duration // of one step; the client does not pace itself
	out                  io.Writer
}

// visit logs in, plays for a time or until ctx ends, and logs out.
func (b bot) visit(ctx context.Context, stay time.Duration) error {
	heard := make(chan packet.Message, 16)
	c, err := b.logIn(ctx, heard)
	if err != nil {
		return err
	}
	_, _ = fmt.Fprintf(b.out, "%s is in the world at %v\n", b.name, c.Self().At)

	playing, stop := context.WithTimeout(ctx, stay)
	defer stop()
	if err := b.play(playing, c, heard); playing.Err() == nil {
		return errors.Join(err, c.Close())
	}
	leaving, cancel := context.WithTimeout(context.WithoutCancel(ctx), 10*time.Second)
	defer cancel()
	return c.Logout(leaving)
}

// logIn enters the world, and from then on passes what is said there to heard.
func (b bot) logIn(ctx context.Context, heard chan<- packet.Message) (*client.Client, error) {
	ctx, cancel := context.WithTimeout(ctx, 30*time.Second)
	defer cancel()
	// docs:begin bot-login
	dialer := client.Dialer{OnFrame: func(frame []byte) {
		var line packet.Message
		if line.Decode(frame, uo.Latest) == nil {
			select {
			case heard <- line:
			default: // the client's reader must never wait
			}
		}
	}}
	c, err := dialer.Login(ctx, b.addr, b.name, b.password)
	if err != nil {
		return nil, err
	}
	if slices.ContainsFunc(c.Characters(), b.isName) {
		err = c.Play(ctx, b.name)
	} else {
		err = c.Create(ctx, packet.CreateCharacter{Name: b.name})
	}
	// docs:end
	if err != nil {
		return nil, errors.Join(err, c.Close())
	}
	return c, nil
}

func (b bot) isName(word string) bool { return strings.EqualFold(word, b.name) }

// play returns when ctx or the connection ends.
func (b bot) play(ctx context.Context, c *client.Client, heard <-chan packet.Message) error {
	const side = 3
	square := []uo.Direction{uo.North, uo.East, uo.South, uo.West}
	pace := time.NewTicker(b.pace)
	defer pace.Stop()
	// docs:begin bot-play
	err := c.Say("Hail!")
	for step := 0; err == nil; {
		select {
		case <-pace.C:
			err = c.Walk(ctx, square[step/side%len(square)])
			if step++; errors.Is(err, client.ErrStepRefused) {
				err = nil // a wall: the next side may be free
			}
		case line := <-heard:
			if b.isCalled(line) && line.Serial != c.Self().Serial {
				err = c.Say("Well met, " + line.Name + ".")
			}
		case <-c.Done():
			err = c.Err()
		case <-ctx.Done():
			err = ctx.Err()
		}
	}
	// docs:end
	return err
}

// isCalled reports whether a mobile's line begins with the bot's name. An answer
// does not, so two bots do not greet each other for ever.
func (b bot) isCalled(line packet.Message) bool {
	return line.Serial.IsMobile() && b.isName(line.Text[:min(len(line.Text), len(b.name))])
}

package client

import (
	"cmp"
	"context"
	"errors"

	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// speechHue is the colour in which a real client speaks by default.
const speechHue uo.Hue = 0x2B2

// Step sends a step, or a turn if the player faces another way, and does not wait
// for the answer. It waits only while [Picture.NextStep] has no step to give.
func (c *Client) Step(ctx context.Context, d uo.Direction) error {
	_, err := c.step(ctx, d)
	return err
}

// Walk is a [Client.Step] that waits for the answer. It returns [ErrStepRefused]
// unless that is an acceptance.
func (c *Client) Walk(ctx context.Context, d uo.Direction) error {
	sent, err := c.step(ctx, d)
	if err != nil {
		return err
	}
	if err := c.Wait(ctx, func(*Picture) bool { return sent.answered }); err != nil {
		return err
	}
	if !sent.accepted {
		return ErrStepRefused
	}
	return nil
}

func (c *Client) step(ctx context.Context, d uo.Direction) (sent *step, err error) {
	waitErr := c.Wait(ctx, func(p *Picture) bool {
		if p.self == nil {
			err = errors.New("no character is in the world")
			return true
		}
		next, ok := p.NextStep(d)
		if ok {
			if err = c.send(&next); err == nil {
				sent = p.walker.pending[len(p.walker.pending)-1]
				c.notify()
			}
		}
		return ok
	})
	return sent, cmp.Or(waitErr, err)
}

// Say speaks aloud. The keywords are those that a real client would find in text.
func (c *Client) Say(text string, keywords ...uo.Keyword) error {
	return c.Speak(uo.SpeechNormal, text, keywords...)
}

// Speak is [Client.Say] as a whisper, a yell, an emote or another type.
func (c *Client) Speak(how uo.SpeechType, text string, keywords ...uo.Keyword) error {
	return c.Send(&packet.Say{Type: how, Hue: speechHue, Font: packet.DefaultFont, Language: "ENU", Keywords: keywords, Text: text})
}

// Use double-clicks a mobile or an item.
func (c *Client) Use(serial uo.Serial) error { return c.Send(&packet.Use{Serial: serial}) }

// Click single-clicks a mobile or an item.
func (c *Client) Click(serial uo.Serial) error { return c.Send(&packet.Click{Serial: serial}) }

// Lift picks up an amount of an item, which leaves the picture at once. It sends
// the request even for an item that is out of reach or was never shown.
func (c *Client) Lift(item uo.Serial, amount int) error {
	return c.Send(&packet.Lift{Serial: item, Amount: amount})
}

// Drop puts the lifted item on the ground.
func (c *Client) Drop(item uo.Serial, at uo.Point) error {
	return c.Send(&packet.Drop{Serial: item, At: at, Target: uo.NoSerial})
}

// DropOn drops the lifted item on a container, a stack or a mobile.
func (c *Client) DropOn(item, target uo.Serial) error {
	return c.Send(&packet.Drop{Serial: item, At: uo.Point{X: -1, Y: -1}, Target: target})
}

// Equip puts the lifted item on the player.
func (c *Client) Equip(item uo.Serial, layer uo.Layer) error {
	return c.Send(&packet.Equip{Serial: item, Layer: layer, Wearer: c.Self().Serial})
}

// SetWarMode asks for war or peace. The picture changes when the server answers.
func (c *Client) SetWarMode(on bool) error { return c.Send(&packet.WarMode{On: on}) }

// AskStatus asks for the status of a mobile, which may be the player.
func (c *Client) AskStatus(mobile uo.Serial) error {
	return c.Send(&packet.StatusRequest{Query: packet.QueryStatus, Serial: mobile})
}

// AskSkills asks for the player's skills.
func (c *Client) AskSkills() error {
	return c.Send(&packet.StatusRequest{Query: packet.QuerySkills, Serial: c.Self().Serial})
}

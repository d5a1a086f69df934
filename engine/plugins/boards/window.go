package boards

import (
	"slices"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/houses"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// OnUse opens the window. The client is told of the posts as the board's contents, and then asks for their headings.
func (b *board) OnUse(e *world.Use) {
	by, c := e.By, e.By.Client()
	act.Do(by, b.reading(by, houses.Stranger), func() error {
		b.expire()
		var contents packet.ContainerContents
		for _, p := range b.posts {
			contents.Items = append(contents.Items, b.asItem(p.Serial))
		}
		c.Send(&packet.BoardOpen{Board: b.Item().Serial(), Name: b.Item().Name()})
		c.Send(&contents)
		if b.keptBy(by) {
			b.showUpkeep(by, 0)
		}
		return nil
	})
}

func (b *board) asItem(post uo.Serial) packet.ContainerItem {
	const graphic = 0x0EB0
	return packet.ContainerItem{Serial: post, Graphic: graphic, Amount: 1, Container: b.Item().Serial()}
}

func (p Post) heading() packet.BoardHeading {
	return packet.BoardHeading{Poster: p.Name, Subject: p.Subject, Time: p.Time.UTC().Format("Jan 02, 2006")}
}

// change makes a change to the posts, and brings one player's window up to date.
func (b *board) change(c *world.Client, do func() error) error {
	before := slices.Clone(b.posts)
	err := do()
	for _, p := range before {
		if _, stays := b.find(p.Serial); !stays {
			c.Send(&packet.Remove{Serial: p.Serial})
		}
	}
	return err
}

// withPost has a player do something with a post that their client names.
func withPost(c *world.Client, board, post uo.Serial, do func(*board, Post) error) error {
	by := c.Mobile()
	b := boardOf(by.World().Item(board))
	if b == nil {
		return world.ErrOutOfSight
	}
	a := b.reading(by, houses.Stranger)
	a.Then = func() error {
		if p, ok := b.find(post); ok {
			return do(b, p)
		}
		return errTakenDown
	}
	return act.Begin(by, a)
}

func sendSummary(c *world.Client, r *packet.BoardSummaryRequest) {
	_ = withPost(c, r.Board, r.Message, func(_ *board, p Post) error { // the client asks by itself, so its player is told nothing
		c.Send(&packet.BoardSummary{Board: r.Board, Message: p.Serial, Parent: p.Thread, BoardHeading: p.heading()})
		return nil
	})
}

func sendMessage(c *world.Client, r *packet.BoardMessageRequest) {
	c.Mobile().Explain(withPost(c, r.Board, r.Message, func(_ *board, p Post) error {
		c.Send(&packet.BoardMessage{Board: r.Board, Message: p.Serial, BoardHeading: p.heading(), Body: p.Body, Hue: p.Hue, Clothes: p.Clothes, Lines: p.Lines})
		return nil
	}))
}

func takeRemoval(c *world.Client, r *packet.BoardRemove) {
	c.Mobile().Explain(remove(c, r.Board, r.Message))
}

func remove(c *world.Client, at, post uo.Serial) error {
	return withPost(c, at, post, func(b *board, p Post) error {
		if p.Poster.Get() != c.Mobile() && !b.keptBy(c.Mobile()) {
			return world.Denied("You can only remove your own messages.")
		}
		return b.change(c, func() error {
			b.takeDown(p.Serial)
			c.Mobile().Tell("The message is taken down.")
			return nil
		})
	})
}

func takePost(c *world.Client, r *packet.BoardPost) {
	by := c.Mobile()
	b := boardOf(by.World().Item(r.Board))
	if b == nil {
		by.Explain(world.ErrOutOfSight)
		return
	}
	p := signedBy(by)
	p.Thread, p.Subject, p.Lines = r.Parent, r.Subject, r.Lines
	pin := func() error {
		serial, err := Pin(b.Item(), p)
		if err == nil {
			c.Send(new(b.asItem(serial)))
			by.Tell("Your message is posted.")
		}
		return err
	}
	act.Do(by, b.posting(by, p.Thread != 0), func() error { return b.change(c, pin) })
}

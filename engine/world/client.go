package world

import (
	"errors"
	"iter"
	"log/slog"
	"net/netip"
	"slices"

	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// A Client is the connection of a player who is in the world. A player who comes
// back gets a new one. Once it has ended, its methods send nothing. So do those of
// a nil Client, which is what a creature has.
type Client struct {
	questions
	mobile   *Mobile
	outlet   outlet
	addr     netip.AddrPort
	language string
	owned    owned
	designs  designs
	slot     int32
	music    uint16 // the track that it was last sent
	light    uint8  // likewise
}

// Clients yields the players who are connected. The loop's body may change the world.
func (w *World) Clients() iter.Seq[*Client] {
	return func(yield func(*Client) bool) {
		all := append(w.scratch.clients.take(), w.clients...)
		defer w.scratch.clients.give(all)
		for _, c := range all {
			if c.Connected() && !yield(c) {
				return
			}
		}
	}
}

func (c *Client) home() *World { return c.mobile.kind.world }

func (c *Client) timers() (*owned, bool) {
	if !c.Connected() {
		return nil, false
	}
	return &c.owned, true
}

// Mobile returns the character that the client plays.
func (c *Client) Mobile() *Mobile { return c.mobile }

// Connected reports whether the client still plays its character.
func (c *Client) Connected() bool { return c != nil && c.mobile.client == c }

// Addr returns the player's address.
func (c *Client) Addr() netip.AddrPort { return c.addr }

// Version returns the client's version.
func (c *Client) Version() uo.Version { return c.outlet.Version() }

// Language returns the client's language, such as "ENU", or "" until it has told it.
func (c *Client) Language() string { return c.language }

// ready comes before anything is sent. It reports whether to send.
func (c *Client) ready() bool {
	if c != nil {
		c.home().activity++
		c.home().sync()
	}
	return c.Connected()
}

// Send sends a packet, after any news of the world that is still to be sent.
func (c *Client) Send(p packet.Packet) {
	if c.ready() {
		c.write(p)
	}
}

// write sends a packet, and runs no hook first.
func (c *Client) write(p packet.Packet) {
	f := &c.home().feed
	if f.frame = p.Append(f.frame[:0], c.Version()); len(f.frame) > 0 && c.Connected() {
		c.outlet.Send(f.frame)
	}
}

// Open comes before a container's window opens for a player who can look into it, by any
// means. It goes to the container. A lock's click, a trap or a roll for snooping belongs here.
type Open struct {
	Veto
	By        *Mobile
	Container *Item
}

// OpenHook is a part that answers [Open].
type OpenHook interface{ OnOpen(*Open) }

// Open shows the player a container's window, and keeps it up to date for as
// long as the character can look inside. It fails as [Mobile.CanReach] does, or
// with a [*DeniedError].
func (c *Client) Open(container *Item) error { return c.open(container, true) }

// Watch is like [Client.Open] for a container whose contents the client shows in
// some other window, such as a trade's. The client must have been told of the container.
func (c *Client) Watch(container *Item) error { return c.open(container, false) }

// Watches reports whether the player is still kept up to date on a container.
func (c *Client) Watches(container *Item) bool { return c.ready() && c.outlet.HasOpen(container) }

func (c *Client) open(container *Item, window bool) error {
	if !c.ready() {
		return ErrGone
	}
	if container.kind.Container == nil {
		return ErrBadPlace
	}
	err := c.mobile.lookInto(container)
	if err == nil && window {
		if err = EmitTo(container, Open{By: c.mobile, Container: container}, OpenHook.OnOpen).Err(); err == nil {
			err = c.mobile.lookInto(container) // a hook may have changed anything
		}
	}
	if err == nil && c.ready() {
		c.outlet.Open(container, window)
	}
	return err
}

// ShowPaperdoll shows the player the paperdoll of a mobile that the character can see.
func (c *Client) ShowPaperdoll(of *Mobile) {
	if c.ready() && c.mobile.CanSee(of) {
		c.outlet.ShowPaperdoll(of)
	}
}

// ShowAnew has the client forget an item that its player can see, and shows it again.
// That closes the item's windows, such as a map's, for which the protocol has no other way.
func (c *Client) ShowAnew(it *Item) {
	if c.ready() && c.mobile.CanSee(it) {
		c.outlet.ShowAnew(it)
	}
}

// SetHalted has the client take no steps, or take them again. A client walks before it
// is answered, so without this it jumps back at each [Walk] that is denied. It enforces
// nothing, since clients before 6.0.14.2 ignore it, and it ends with the connection.
func (c *Client) SetHalted(on bool) {
	if c.ready() {
		c.outlet.SetHalted(on)
	}
}

// Disconnect sends what is pending and closes the connection. The reason goes
// to the log. [Disconnected] follows in a later pass of the loop.
func (c *Client) Disconnect(reason string) {
	if c.ready() {
		c.outlet.Close(errors.New(reason))
	}
}

// attach puts a character that has no client in the world, and gives it one.
func (m *Mobile) attach(out outlet, addr netip.AddrPort) *Client {
	w := m.kind.world
	m.setPresent(true)
	w.sync()
	c := &Client{mobile: m, outlet: out, addr: addr, music: packet.StopMusic}
	m.client, w.clients = c, append(w.clients, c)
	m.on.sectorAt(m.at).clients.join(c, m.at)
	return c
}

func (c *Client) detach() {
	if !c.Connected() {
		return
	}
	m, w := c.mobile, c.home()
	m.on.sectorAt(m.at).clients.leave(c)
	i := slices.Index(w.clients, c)
	m.client, w.clients = nil, slices.Delete(w.clients, i, i+1)
	c.owned.cancel()
	c.endQuestions()
}

// broadcast sends a packet to the players in range of a point whom admit, if
// there is one, lets through. Admit must call no hook.
func (m *Map) broadcast(at uo.Point, within int, p packet.Packet, admit func(*Mobile) bool) {
	w := m.world
	w.activity++
	w.sync()
	near := m.appendClients(w.scratch.clients.take(), around(at, within))
	w.feed.broadcast.Reset(p)
	for _, c := range near {
		if admit == nil || admit(c.mobile) {
			w.feed.broadcast.SendTo(c.outlet)
		}
	}
	w.scratch.clients.give(near)
}

// Broadcast sends a packet to the players who have a point in view.
func (m *Map) Broadcast(at uo.Point, p packet.Packet) { m.broadcast(at, ViewRange, p, nil) }

// Broadcast sends a packet to the players who can see the mobile.
func (m *Mobile) Broadcast(p packet.Packet) {
	m.on.broadcast(m.Position(), ViewRange, p, func(viewer *Mobile) bool { return viewer.CanSee(m) })
}

// Trace logs each packet to and from the player, decoded and at the level Info,
// until they leave or it is called with nil. It shows what they type, in gumps
// too, so keep it for the ranks that may read that.
//
//	c.Trace(w.Logger().With("character", c.Mobile().Name()))
func (c *Client) Trace(to *slog.Logger) {
	if c.ready() {
		c.outlet.Trace(to)
	}
}

package gump

import (
	"slices"

	"github.com/uokit/uokit/net/packet"
)

// A Reply is a player's valid answer to a gump. It may be kept. A handle that is
// not in the gump reads as unpressed, empty or off.
type Reply struct {
	gump      *Gump
	pressed   *Action
	on        []*Switch
	texts     map[*Field]string
	delivered bool
}

// Read checks that p names only buttons, switches and entries of the gump, none
// twice, at most one radio of a group, and no text over its limit. Otherwise the
// error wraps [ErrReply]. Read copies what it needs and calls nothing.
//
// The caller finds the gump by p's serial and type, and takes one reply for each
// showing.
func (g *Gump) Read(p *packet.GumpReply) (*Reply, error) {
	b := g.body
	if b == nil {
		return nil, g.failure(ErrReply)
	}
	if err := b.form.Check(p); err != nil {
		return nil, g.failure(err)
	}
	r := &Reply{gump: g}
	if p.Button != 0 {
		r.pressed = b.actions[p.Button-1]
	}
	for _, id := range p.Switches {
		r.on = append(r.on, b.switches[id-1])
	}
	if len(p.Entries) > 0 {
		r.texts = make(map[*Field]string, len(p.Entries))
	}
	for _, e := range p.Entries {
		r.texts[b.fields[e.ID-1].handle] = e.Text
	}
	return r, nil
}

// Deliver calls the button's callback, or OnClose with [ByPlayer] if there was no
// button, and then OnReply. A second call does nothing.
func (r *Reply) Deliver() {
	if r.delivered {
		return
	}
	r.delivered = true
	g := r.gump
	if r.Closed() {
		if g.body.dismissed != nil {
			g.body.dismissed()
		}
		if g.OnClose != nil {
			g.OnClose(ByPlayer)
		}
	} else if r.pressed.onPress != nil {
		r.pressed.onPress(r)
	}
	if g.OnReply != nil {
		g.OnReply(r)
	}
}

// Closed reports whether the player closed the gump and pressed no button.
func (r *Reply) Closed() bool { return r.pressed == nil }

// Pressed reports whether the player pressed that button.
func (r *Reply) Pressed(button *Action) bool { return button != nil && r.pressed == button }

// Text returns what an entry held.
func (r *Reply) Text(entry *Field) string { return r.texts[entry] }

// Checked reports whether a checkbox or a radio was on.
func (r *Reply) Checked(box *Switch) bool { return slices.Contains(r.on, box) }

// Chosen returns the index of the option that was on, or -1. A client can send
// none even if one started on.
func (r *Reply) Chosen(radios *Choice) int {
	if radios == nil {
		return -1
	}
	return slices.IndexFunc(radios.options, r.Checked)
}

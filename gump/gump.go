package gump

import (
	"errors"
	"fmt"
	"slices"

	"github.com/uokit/uokit/gump/internal/form"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// The errors of this package wrap these.
var (
	ErrEmpty    = errors.New("gump: nothing to show")
	ErrTooLarge = errors.New("gump: too large for a packet")
	ErrHandle   = errors.New("gump: misplaced handle") // placed twice, or filled but never placed
	ErrReply    = form.ErrReply
)

// A Gump is a window. It may be shown to many clients and many times, but add
// nothing to it while it is open: a reply is checked against what it holds then.
// It is not safe for concurrent use; see [Static].
type Gump struct {
	// Name is hashed to the type id, by which a client remembers where the
	// player left the window. See [TypeOf].
	Name string

	// X and Y place the window on the screen.
	X, Y int

	// Multiple lets it open beside others of its Name. By default, showing it
	// replaces the open gump of that Name.
	Multiple bool

	// OnReply is called for every valid reply, closes included, after the
	// button's own callback or OnClose.
	OnReply func(*Reply)

	// OnClose is called once if the gump ends with no button pressed.
	OnClose func(ClosedBy)

	body   *body
	filled []string // replaces the texts of a frozen body
	err    error
}

// A body is what has been drawn. Once it is frozen, gumps share it and nothing
// writes to it.
type body struct {
	layout  []byte
	texts   []string
	visible bool

	tooltips []uo.Serial

	// The id of a control is its index plus one.
	form     form.Form
	actions  []*Action
	switches []*Switch
	fields   []placed[Field]
	slots    []placed[Slot]

	groups      int  // how many radio groups have begun
	grouping    bool // the last one has not ended
	groupChosen bool // and has a radio that is on

	dismissed func() // a stock gump's answer to a close by the player
	previous  *Reply // while a list turns its page: what the player had entered

	frozen *frozen
}

// placed ties a handle to the index of its text.
type placed[T any] struct {
	handle *T
	text   int
}

func find[T any](list []placed[T], handle *T) int {
	return slices.IndexFunc(list, func(p placed[T]) bool { return p.handle == handle })
}

// ClosedBy says what ended a gump on which no button was pressed.
type ClosedBy uint8

// The ways to close.
const (
	ByPlayer     ClosedBy = iota // with a right click or Esc
	ByServer                     // closed or replaced
	ByDisconnect                 // the client left
)

// String returns "player", "server" or "disconnect".
func (c ClosedBy) String() string {
	switch c {
	case ByPlayer:
		return "player"
	case ByServer:
		return "server"
	case ByDisconnect:
		return "disconnect"
	}
	return fmt.Sprintf("ClosedBy(%d)", uint8(c))
}

// New returns an empty gump, to be drawn on with its methods. What is drawn
// later lies on top. Positions are in pixels from its top left corner.
func New(name string) *Gump { return &Gump{Name: name} }

// TypeOf returns the type id of gumps of that name. It is the same in every
// process, fits an int32, and is never 0 or [packet.VirtueGump].
func TypeOf(name string) uint32 {
	hash := uint32(2166136261) // FNV-1a
	for i := range len(name) {
		hash = (hash ^ uint32(name[i])) * 16777619
	}
	if hash &= 1<<31 - 1; hash == 0 || hash == packet.VirtueGump {
		hash++
	}
	return hash
}

// edit returns a body that this gump alone may write to.
func (g *Gump) edit() *body {
	switch {
	case g.body == nil:
		const controls = 16 // room for an ordinary gump
		g.body = &body{
			layout: make([]byte, 0, 1536), texts: make([]string, 0, controls),
			actions: make([]*Action, 0, controls), form: form.Form{Buttons: make([]uint32, 0, controls)},
		}
	case g.body.frozen != nil:
		g.body, g.filled = g.copyBody(), nil
	}
	return g.body
}

// copyBody returns an unfrozen copy. Its lists other than the texts only grow,
// so they are shared up to their present length.
func (g *Gump) copyBody() *body {
	b := *g.body
	b.frozen, b.texts, b.layout = nil, slices.Clone(g.texts()), slices.Clip(b.layout)
	b.actions, b.switches = slices.Clip(b.actions), slices.Clip(b.switches)
	b.fields, b.slots, b.tooltips = slices.Clip(b.fields), slices.Clip(b.slots), slices.Clip(b.tooltips)
	b.form = form.Form{Buttons: slices.Clip(b.form.Buttons), Switches: slices.Clip(b.form.Switches), Entries: slices.Clip(b.form.Entries)}
	return &b
}

func (g *Gump) texts() []string {
	if g.filled != nil {
		return g.filled
	}
	return g.body.texts
}

func (g *Gump) misplaced(what string) {
	if g.err == nil {
		g.err = fmt.Errorf("%w: %s", ErrHandle, what)
	}
}

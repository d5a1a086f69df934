// Package raffle has the house raffle: a stone sells tickets for a plot of land, and
// draws a winner, who gets a writ of lease to build there.
//
// Seers set a stone up from its context menu, and code does so with [Open]. Its times
// follow the calendar, so they also pass while the shard is down. Its section of the
// settings is [raffle].
package raffle

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/classic"
	"github.com/uokit/uokit/engine/plugins/internal/stock"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

//go:generate go tool github.com/uokit/uokit/gen

// Name is the plugin's name, for another's Needs.
const Name = "raffle"

// The IDs of the kinds.
const (
	StoneKind = "raffle.stone"
	WritKind  = "raffle.writ"
)

const day = 24 * time.Hour

type settings struct {
	Price            int64         `help:"What a ticket costs at a new stone, in gold." min:"0" max:"1000000000"`
	Length           time.Duration `help:"For how long a new stone sells tickets." min:"1m" max:"8760h"`
	Lease            time.Duration `help:"For how long after the draw only the winner may build on the plot." min:"1m" max:"8760h"`
	TicketsByAddress int           `help:"How many tickets of one raffle may be bought from one IPv4 /24 or IPv6 /64. Zero means any number." min:"0"`
}

type state struct {
	settings
	reserved []*stone // those whose plots are
}

// Plugin returns the plugin. It needs [money.Plugin].
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Needs: []string{money.Name}, Parts: savedParts(), Configure: func(s *engine.Setup) error {
		st := &state{settings: settings{Price: 5000, Length: 7 * day, Lease: 30 * day, TicketsByAddress: 4}}
		world.Provide(s.World(), st)
		classic.Ship(s, Name)
		s.EditItem(StoneKind, func(k *world.ItemKind) {
			k.Parts = func() []world.Part { return []world.Part{&stone{price: st.Price, length: st.Length}} }
		})
		stock.Part[*writ](s, WritKind)
		world.On(s.World(), st.guardMark)
		world.On(s.World(), st.guardBuilding)
		return engine.LoadSettings(s, &st.settings)
	}}
}

// Terms describe a raffle. Only the Plot is required.
type Terms struct {
	Plot   image.Rectangle
	Map    *world.Map    // default the stone's
	Price  int64         // of a ticket; default as the stone has it, and below zero free
	Length time.Duration // until the draw; default as the stone has it
}

// ErrBadTerms says that a raffle cannot be held as asked.
var ErrBadTerms = errors.New("a raffle needs a stone, a plot on a map, a price from 0 to a billion, and a length of up to a year")

// Open starts a raffle at a stone. Any earlier one ends: its tickets are void, with
// no refund, and so is its writ. It fails with [ErrBadTerms], and nothing has then changed.
func Open(it *world.Item, t Terms) error {
	s := world.PartOf[*stone](it)
	if s == nil || it.Deleted() {
		return fmt.Errorf("%v: %w", it, ErrBadTerms)
	}
	t.Map, t.Price, t.Length = cmp.Or(t.Map, it.Map()), max(cmp.Or(t.Price, s.price), 0), cmp.Or(t.Length, s.length)
	if err := t.check(); err != nil {
		return err
	}
	s.cancel()
	s.adopt(t)
	s.activate()
	return nil
}

func (t Terms) check() error {
	if !onMap(t.Map, t.Plot) || !fairPrice(t.Price) || !fairLength(t.Length) {
		return ErrBadTerms
	}
	return nil
}

func onMap(on *world.Map, plot image.Rectangle) bool {
	return on != nil && !plot.Empty() && on.Contains(uo.Point{X: plot.Min.X, Y: plot.Min.Y}) && on.Contains(uo.Point{X: plot.Max.X - 1, Y: plot.Max.Y - 1})
}

func fairPrice(gold int64) bool       { return 0 <= gold && gold <= 1e9 }
func fairLength(d time.Duration) bool { return 0 < d && d <= 365*day }

// Tickets returns how many tickets a stone holds for its latest raffle, also after the draw.
func Tickets(it *world.Item) int {
	if s := world.PartOf[*stone](it); s != nil {
		return len(s.tickets)
	}
	return 0
}

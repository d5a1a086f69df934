// Package link is what the world and the engine share and authors never see:
// the way to the world's controls, the feed of changes, and the outlet to a client.
package link

import (
	"log/slog"
	"math/rand/v2"
	"time"

	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/net/uo"
)

// A Port holds controls that only [Of] can reach. The world embeds one under an
// unexported alias, so neither go doc nor another module finds it.
type Port[C any] struct{ controls C }

func (p *Port[C]) port() *Port[C] { return p }

// Of returns the controls of a world.
func Of[C any](w interface{ port() *Port[C] }) *C { return &w.port().controls }

// Options are what a world is booted with. The first two are required.
type Options struct {
	Logger    *slog.Logger
	Rand      *rand.Rand
	Expansion uo.Expansion
	Files     *clientfiles.Files   // nil for flat land
	Decay     time.Duration        // of items on the ground; none unless positive
	Post      func(func())         // has a function run on the loop, unless that has stopped
	Ticks     func() time.Duration // the loop's clock; nil if there is no loop
	Wall      time.Time            // the first reading of the calendar
}

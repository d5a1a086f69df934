package world

import (
	"image"
	"time"

	"github.com/uokit/uokit/net/uo"
)

// An ItemKind holds what its items share. An item saves only what differs from
// its kind, so a change to the kind reaches the items that exist.
type ItemKind struct {
	// ID names the kind in code and in saves, such as "lantern.brass". It is
	// made of letters, digits, dots, dashes and underscores, and matches in any case.
	ID      string
	Aliases []string // former IDs, so that old saves load
	Name    string
	Graphic uo.Graphic
	Hue     uo.Hue
	Weight  float64 // of one, in stones, to a thousandth

	Stackable bool     // up to MaxAmount in one pile
	Immovable bool     // an immovable item does not decay either
	Layer     uo.Layer // where it is worn; zero if it is not
	BothHands bool     // on uo.LayerTwoHands, it also needs the other hand free
	Container *Container
	// Multi makes it a house or a ship, with Graphic as its number in the client's
	// files. It is immovable, can only be on the ground, and holds nothing.
	Multi bool

	// Glow is the shape of the light that it casts on the ground, while its graphic is one
	// that shines. It is a number in the client's light.mul: 2, 1 and 29 are ever wider circles.
	Glow uint8

	// Decay is how long it lasts on the ground. Zero means the shard's setting,
	// and less means for ever.
	Decay time.Duration

	Traits []Trait       // are its data for other plugins
	Hooks  []Hook        // answer events about its items
	Parts  func() []Part // makes the parts of a new item
}

// Container makes the items of a kind hold others.
type Container struct {
	Gump      uint16          // the picture of its window; default 0x3C, a backpack's
	Bounds    image.Rectangle // where in that window items lie; default a backpack's
	MaxItems  int             // at any depth; default 125, at most 1,000
	MaxWeight float64         // of its contents, in stones; default 400, and below zero no limit
}

// A MobileKind holds what its mobiles share. See [ItemKind] for the common fields.
type MobileKind struct {
	ID        string
	Aliases   []string
	Name      string
	Body      uo.Body
	Hue       uo.Hue
	Notoriety uo.Notoriety // default uo.Innocent

	Str, Dex, Int int // of a new mobile; default 10

	Swims     bool // it can go on water too
	SwimsOnly bool // it can go on nothing else

	Traits []Trait
	Hooks  []Hook
	Parts  func() []Part
}

// PlayerKind is the ID of the kind of every player's character.
const PlayerKind = "player"

// The limits of items.
const (
	MaxAmount  = 60000 // in one pile
	MaxNesting = 16    // containers within each other
)

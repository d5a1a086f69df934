package world

import (
	"image"
	"slices"
	"strings"
	"time"

	"github.com/uokit/uokit/net/uo"
)

// An ItemKind holds what its items share. An item saves only what differs from
// its kind, so a change to the kind reaches the items that exist.
type ItemKind struct {
	// ID names the kind in code and in saves, such as "lantern.brass". It is
	// made of letters, digits, dots, dashes and underscores, and matches in any case.
	ID      string   `catalog:"-"`
	Aliases []string // its former IDs, so that old saves load, and what other servers call it
	Tags    []string // words that it shares with other kinds, such as "blade"
	Name    string
	Graphic uo.Graphic
	Hue     uo.Hue
	Weight  float64 `min:"0" max:"1000000"` // of one, in stones, to a thousandth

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

// HasTag reports whether the kind has a tag, in any letter case.
func (k *ItemKind) HasTag(tag string) bool { return hasTag(k.Tags, tag) }

func hasTag(tags []string, tag string) bool {
	return slices.ContainsFunc(tags, func(t string) bool { return strings.EqualFold(t, tag) })
}

// Container makes the items of a kind hold others.
type Container struct {
	Gump      uint16          // the picture of its window; default 0x3C, a backpack's
	Bounds    image.Rectangle // where in that window items lie; default a backpack's
	MaxItems  int             `min:"1" max:"1000"` // at any depth; default 125, at most 1,000
	MaxWeight float64         // of its contents, in stones; default 400, and below zero no limit
}

// A MobileKind holds what its mobiles share. See [ItemKind] for the common fields.
type MobileKind struct {
	ID        string `catalog:"-"`
	Aliases   []string
	Tags      []string
	Name      string
	Body      uo.Body
	Hue       uo.Hue
	Notoriety uo.Notoriety // default uo.Innocent

	// A creature has its kind's stats until they are set. The default is 10. With a higher
	// maximum, each has a number of its own in that range: see [Mobile.Rolled].
	Str, Dex, Int          int `min:"1" max:"65535"`
	MaxStr, MaxDex, MaxInt int

	Swims     bool // it can go on water too
	SwimsOnly bool // it can go on nothing else

	Traits []Trait
	Hooks  []Hook
	Parts  func() []Part
}

// HasTag is as [ItemKind.HasTag].
func (k *MobileKind) HasTag(tag string) bool { return hasTag(k.Tags, tag) }

// PlayerKind is the ID of the kind of every player's character.
const PlayerKind = "player"

// The limits of items.
const (
	MaxAmount  = 60000 // in one pile
	MaxNesting = 16    // containers within each other
)

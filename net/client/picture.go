package client

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// JournalSize is the number of lines that a [Picture] remembers.
const JournalSize = 1000

// A Picture is what a client knows. [Picture.Receive] and [Picture.Sent] change
// it; its fields are for reading only. It is not safe for concurrent use.
type Picture struct {
	Shards     []packet.Shard
	Characters packet.CharacterList
	Features   uint32
	InWorld    bool // the loading screen is over

	Map                  int
	ViewRange            int // 24 until the server sets it
	Light, PersonalLight int
	Season               uo.Season
	Weather              packet.SetWeather

	Status    packet.Status // the player's, with later changes to its vitals
	StatLocks packet.StatLocks
	Skills    map[uo.Skill]packet.SkillValue
	WarMode   bool

	// Journal has the latest lines, oldest first.
	Journal []Line

	StepsRefused int
	Resyncs      int // how often an answer matched no step
	LiftsRefused int
	LiftRefusal  packet.LiftRefusal // the latest

	version  uo.Version
	self     *Mobile // nil until the player enters the world
	mapKnown bool
	mobiles  map[uo.Serial]*Mobile
	items    map[uo.Serial]*Item
	children map[uo.Serial][]uo.Serial // in order of arrival
	lifted   Item                      // kept after a drop, which can still be refused
	holding  bool
	walker   walker
	replies  []packet.Packet
}

// A Mobile is a mobile in view. Its flags take in what its health bar shows.
type Mobile struct {
	packet.Mobile
	Name          string // empty until a packet names it
	Hits, MaxHits int
}

// An Item is an item in view.
type Item struct {
	Serial  uo.Serial
	Graphic uo.Graphic // or the number of a multi
	Hue     uo.Hue
	Amount  int
	Parent  uo.Serial // its container or wearer; 0 on the ground
	Layer   uo.Layer  // 0 unless it is worn
	At      uo.Point  // on the ground, or in its container's window
	Flags   packet.ItemFlags
	Multi   bool
	Open    bool // its window is open
}

// A Line is a message that the player saw.
type Line struct {
	packet.Voice
	Text   string    // with a cliloc, what is added to it
	Cliloc uo.Cliloc // 0 for plain text
	Args   string
}

// NewPicture returns what a client of version v knows before it connects.
func NewPicture(v uo.Version) *Picture {
	return &Picture{
		ViewRange: 24,
		Weather:   packet.SetWeather{Weather: uo.NoWeather},
		Skills:    map[uo.Skill]packet.SkillValue{},
		version:   v,
		mobiles:   map[uo.Serial]*Mobile{},
		items:     map[uo.Serial]*Item{},
		children:  map[uo.Serial][]uo.Serial{},
	}
}

// Self returns the player, as of the last step that the server accepted. It is
// zero before the player enters the world.
func (p *Picture) Self() Mobile {
	self, _ := value(p.self)
	return self
}

// Mobile returns a mobile in view, which may be the player.
func (p *Picture) Mobile(serial uo.Serial) (Mobile, bool) { return value(p.mobiles[serial]) }

// Item returns an item in view, wherever it is.
func (p *Picture) Item(serial uo.Serial) (Item, bool) { return value(p.items[serial]) }

func value[T any](pointer *T) (v T, ok bool) {
	if pointer == nil {
		return v, false
	}
	return *pointer, true
}

// Mobiles returns the mobiles in view other than the player, by serial.
func (p *Picture) Mobiles() (others []Mobile) {
	for _, serial := range slices.Sorted(maps.Keys(p.mobiles)) {
		if m := p.mobiles[serial]; m != p.self {
			others = append(others, *m)
		}
	}
	return others
}

// Ground returns the items on the ground, by serial.
func (p *Picture) Ground() (ground []Item) {
	for _, item := range p.items {
		if item.Parent == 0 {
			ground = append(ground, *item)
		}
	}
	slices.SortFunc(ground, func(a, b Item) int { return cmp.Compare(a.Serial, b.Serial) })
	return ground
}

// Contents returns what lies directly in a container, or what a mobile wears, in
// the order in which it arrived.
func (p *Picture) Contents(parent uo.Serial) (contents []Item) {
	for _, serial := range p.children[parent] {
		contents = append(contents, *p.items[serial])
	}
	return contents
}

// Worn returns the item on a layer of a mobile or a corpse.
func (p *Picture) Worn(wearer uo.Serial, layer uo.Layer) (Item, bool) {
	for _, serial := range slices.Backward(p.children[wearer]) {
		if item := p.items[serial]; item.Layer == layer && layer != 0 {
			return *item, true
		}
	}
	return Item{}, false
}

// Held returns the item on the cursor, as it was before it was lifted.
func (p *Picture) Held() (Item, bool) {
	if !p.holding {
		return Item{}, false
	}
	return p.lifted, true
}

// Heard reports whether a line of the journal contains text.
func (p *Picture) Heard(text string) bool {
	return slices.ContainsFunc(p.Journal, func(l Line) bool {
		return strings.Contains(l.Text, text) || strings.Contains(l.Args, text)
	})
}

package packet

import "github.com/uokit/uokit/net/uo"

// WorldLight sets the light everywhere.
//
// From the server: 0x4F.
type WorldLight struct {
	Level int // from 0 for day to 30 for black
}

func (p *WorldLight) layout(c *Codec) {
	c.Begin(0x4F)
	Uint8(c, &p.Level)
}

// PersonalLight sets how well the player sees in the dark.
//
// From the server: 0x4E.
type PersonalLight struct {
	Serial uo.Serial
	Level  int
}

func (p *PersonalLight) layout(c *Codec) {
	c.Begin(0x4E)
	Uint32(c, &p.Serial)
	Uint8(c, &p.Level)
}

// SetWeather starts or stops rain or snow.
//
// From the server: 0x65.
type SetWeather struct {
	Weather     uo.Weather
	Density     int
	Temperature int
}

func (p *SetWeather) layout(c *Codec) {
	c.Begin(0x65)
	Uint8(c, &p.Weather)
	Uint8(c, &p.Density)
	Int8(c, &p.Temperature)
}

// SetSeason changes how plants and ground are drawn.
//
// From the server: 0xBC.
type SetSeason struct {
	Season    uo.Season
	PlaySound bool
}

func (p *SetSeason) layout(c *Codec) {
	c.Begin(0xBC)
	Uint8(c, &p.Season)
	c.Bool(&p.PlaySound)
}

// SetTime tells the time of day.
//
// From the server: 0x5B.
type SetTime struct {
	Hour, Minute, Second int
}

func (p *SetTime) layout(c *Codec) {
	c.Begin(0x5B)
	Uint8(c, &p.Hour)
	Uint8(c, &p.Minute)
	Uint8(c, &p.Second)
}

// SetMap moves the client to a map, where it forgets all but the player. Two
// that differ before [EnterWorld] crash it.
//
// From the server: 0xBF/08.
type SetMap struct {
	Map int
}

func (p *SetMap) layout(c *Codec) {
	c.extended(0x08)
	Uint8(c, &p.Map)
}

// MapDiffs tells how many blocks of each map's patch files to apply.
//
// From the server: 0xBF/18.
type MapDiffs struct {
	Maps []MapDiff
}

func (p *MapDiffs) layout(c *Codec) {
	c.extended(0x18)
	for i := range Count32(c, &p.Maps, 8) {
		p.Maps[i].layout(c)
	}
}

// A MapDiff is an entry of [MapDiffs]. ClassicUO reads the two counts the other
// way round.
type MapDiff struct {
	Statics, Land int
}

func (p *MapDiff) layout(c *Codec) {
	Uint32(c, &p.Statics)
	Uint32(c, &p.Land)
}

// MapChanged follows [SetMap] and [PlacePlayer] when a player changes map.
//
// From the server: 0x76.
type MapChanged struct {
	At                  uo.Point
	MapWidth, MapHeight int
}

func (p *MapChanged) layout(c *Codec) {
	c.Begin(0x76)
	c.widePoint(&p.At)
	c.Pad(5)
	Uint16(c, &p.MapWidth)
	Uint16(c, &p.MapHeight)
}

// QuestArrow points the player toward a tile.
//
// From the server: 0xBA.
type QuestArrow struct {
	Shown  bool
	X, Y   int
	Serial uo.Serial // tells arrows apart, from 7.0.9.0
}

func (p *QuestArrow) layout(c *Codec) {
	c.Begin(0xBA)
	c.Bool(&p.Shown)
	Uint16(c, &p.X)
	Uint16(c, &p.Y)
	if c.version >= uo.SinceHighSeas {
		Uint32(c, &p.Serial)
	}
}

// QuestArrowClick is a click on a [QuestArrow].
//
// From the client: 0xBF/07.
type QuestArrowClick struct {
	RightButton bool
}

func (p *QuestArrowClick) layout(c *Codec) {
	c.extended(0x07)
	c.Bool(&p.RightButton)
}

// OpenURL opens a web page.
//
// From the server: 0xA5.
type OpenURL struct {
	URL string
}

func (p *OpenURL) layout(c *Codec) {
	c.Begin(0xA5)
	c.Text(&p.URL, serverLatin1)
}

// A ScrollKind says how a [Scroll] is shown.
type ScrollKind uint8

// The kinds of scroll.
const (
	ScrollTip    ScrollKind = 0
	ScrollNotice ScrollKind = 2
)

// Scroll shows a tip or a notice.
//
// From the server: 0xA6.
type Scroll struct {
	Kind   ScrollKind
	Number uint32
	Text   string
}

func (p *Scroll) layout(c *Codec) {
	c.Begin(0xA6)
	Uint8(c, &p.Kind)
	Uint32(c, &p.Number)
	c.CountedText16(&p.Text, Latin1|Verbatim)
}

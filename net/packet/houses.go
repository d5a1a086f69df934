package packet

import (
	"math"

	"github.com/uokit/uokit/net/uo"
)

// HouseRevision follows the multi of a custom house. The client sends
// [HouseDesignRequest] unless it has this revision.
//
// From the server: 0xBF/1D.
type HouseRevision struct {
	Serial   uo.Serial
	Revision uint32
}

func (p *HouseRevision) layout(c *Codec) {
	c.extended(0x1D)
	Uint32(c, &p.Serial)
	Uint32(c, &p.Revision)
}

// HouseDesignRequest asks for a [HouseDesign].
//
// From the client: 0xBF/1E.
type HouseDesignRequest struct {
	Serial uo.Serial
}

func (p *HouseDesignRequest) layout(c *Codec) {
	c.extended(0x1E)
	Uint32(c, &p.Serial)
}

// HouseDesign carries the tiles of a custom house.
//
// From the server: 0xD8.
type HouseDesign struct {
	Serial    uo.Serial
	Revision  uint32
	TileCount int
	Planes    []HousePlane
}

func (p *HouseDesign) layout(c *Codec) {
	c.Begin(0xD8)
	c.Filler("\x03\x00") // zlib
	Uint32(c, &p.Serial)
	Uint32(c, &p.Revision)
	Uint16(c, &p.TileCount)
	rest := 1
	for i := range min(len(p.Planes), math.MaxUint8) {
		rest += 4 + len(p.Planes[i].Data)
	}
	Uint16(c, &rest)
	for i := range Count8(c, &p.Planes, 4) {
		p.Planes[i].layout(c)
	}
}

// A PlaneMode says how the tiles of a [HousePlane] are listed. Coordinates are
// signed bytes, relative to the house.
type PlaneMode uint8

// The modes.
const (
	// PlaneXYZ lists a graphic, X, Y and Z for each tile. Such planes are
	// numbered from 9.
	PlaneXYZ PlaneMode = iota
	// PlaneXY lists a graphic, X and Y for each tile. Z follows from the index.
	PlaneXY
	// PlaneGrid is a grid of graphics, 0 for none, with Y varying fastest. For a
	// foundation that starts at (x, y) and is h deep, plane 0 is at Z 0, starts
	// at (x, y) and has columns of h+1. Planes 1 to 4 are the floors at Z 7, 27,
	// 47 and 67, start at (x+1, y+1) and have columns of h-1. Planes 5 to 8 are
	// the walls on those floors, start at (x, y) and have columns of h.
	PlaneGrid
)

// MaxPlaneSize is the most bytes that a [HousePlane] holds, packed or unpacked.
const MaxPlaneSize = 0xFFF

// A HousePlane is an entry of [HouseDesign].
type HousePlane struct {
	Mode  PlaneMode
	Index uint8 // at most 15
	Block
}

func (p *HousePlane) layout(c *Codec) {
	if p.Mode > 0xF || p.Index > 0xF || p.Size < 0 || max(p.Size, len(p.Data)) > MaxPlaneSize {
		c.Reject("a plane does not fit its header")
	}
	packed := len(p.Data)
	header := [...]uint8{uint8(p.Mode)<<4 | p.Index, uint8(p.Size), uint8(packed), uint8(p.Size>>8<<4 | packed>>8)}
	for i := range header {
		Uint8(c, &header[i])
	}
	set(c, &p.Mode, PlaneMode(header[0]>>4))
	set(c, &p.Index, header[0]&0xF)
	set(c, &p.Size, int(header[3]>>4)<<8|int(header[1]))
	c.Bytes(&p.Data, int(header[3]&0xF)<<8|int(header[2]))
}

// HouseDesignMode starts or ends the designing of a house.
//
// From the server: 0xBF/20.
type HouseDesignMode struct {
	Serial    uo.Serial
	Designing bool
}

func (p *HouseDesignMode) layout(c *Codec) {
	c.extended(0x20)
	Uint32(c, &p.Serial)
	c.choice8(&p.Designing, 4, 5)
	c.Filler("\x00\x00\xFF\xFF\xFF\xFF\xFF")
}

// DesignBackup keeps a copy of the design in progress.
//
// From the client: 0xD7/02.
type DesignBackup struct {
	Player uo.Serial
}

func (p *DesignBackup) layout(c *Codec) {
	c.encoded(&p.Player, 0x02)
	c.tail(encodedEnd)
}

// DesignRestore returns to the copy of [DesignBackup].
//
// From the client: 0xD7/03.
type DesignRestore struct {
	Player uo.Serial
}

func (p *DesignRestore) layout(c *Codec) {
	c.encoded(&p.Player, 0x03)
	c.tail(encodedEnd)
}

// DesignCommit builds the design.
//
// From the client: 0xD7/04.
type DesignCommit struct {
	Player uo.Serial
}

func (p *DesignCommit) layout(c *Codec) {
	c.encoded(&p.Player, 0x04)
	c.tail(encodedEnd)
}

// A DesignTile is a tile of a design, relative to the house.
type DesignTile struct {
	Graphic int
	X, Y, Z int
}

func (p *DesignTile) layout(c *Codec) {
	c.value(&p.Graphic)
	c.value(&p.X)
	c.value(&p.Y)
	c.value(&p.Z)
}

// DesignErase removes a tile.
//
// From the client: 0xD7/05.
type DesignErase struct {
	Player uo.Serial
	DesignTile
}

func (p *DesignErase) layout(c *Codec) {
	c.encoded(&p.Player, 0x05)
	p.DesignTile.layout(c)
	c.tail(encodedEnd)
}

// DesignAdd puts a tile on the current floor.
//
// From the client: 0xD7/06.
type DesignAdd struct {
	Player  uo.Serial
	Graphic int
	X, Y    int
}

func (p *DesignAdd) layout(c *Codec) {
	c.encoded(&p.Player, 0x06)
	c.value(&p.Graphic)
	c.value(&p.X)
	c.value(&p.Y)
	c.tail(encodedEnd)
}

// DesignLeave ends the designing.
//
// From the client: 0xD7/0C.
type DesignLeave struct {
	Player uo.Serial
}

func (p *DesignLeave) layout(c *Codec) {
	c.encoded(&p.Player, 0x0C)
	c.tail(encodedEnd)
}

// DesignAddStairs puts a flight of stairs on the current floor.
//
// From the client: 0xD7/0D.
type DesignAddStairs struct {
	Player uo.Serial
	Multi  int
	X, Y   int
}

func (p *DesignAddStairs) layout(c *Codec) {
	c.encoded(&p.Player, 0x0D)
	c.value(&p.Multi)
	c.value(&p.X)
	c.value(&p.Y)
	c.tail(encodedEnd)
}

// DesignResync asks for the design in progress again.
//
// From the client: 0xD7/0E.
type DesignResync struct {
	Player uo.Serial
}

func (p *DesignResync) layout(c *Codec) {
	c.encoded(&p.Player, 0x0E)
	c.tail(encodedEnd)
}

// DesignClear removes every tile.
//
// From the client: 0xD7/10.
type DesignClear struct {
	Player uo.Serial
}

func (p *DesignClear) layout(c *Codec) {
	c.encoded(&p.Player, 0x10)
	c.tail(encodedEnd)
}

// DesignFloor moves to a floor.
//
// From the client: 0xD7/12.
type DesignFloor struct {
	Player uo.Serial
	Floor  int // from 1
}

func (p *DesignFloor) layout(c *Codec) {
	c.encoded(&p.Player, 0x12)
	c.value(&p.Floor)
	c.tail(encodedEnd)
}

// DesignAddRoof adds a tile of roof.
//
// From the client: 0xD7/13.
type DesignAddRoof struct {
	Player uo.Serial
	DesignTile
}

func (p *DesignAddRoof) layout(c *Codec) {
	c.encoded(&p.Player, 0x13)
	p.DesignTile.layout(c)
	c.tail(encodedEnd)
}

// DesignEraseRoof removes a tile of roof.
//
// From the client: 0xD7/14.
type DesignEraseRoof struct {
	Player uo.Serial
	DesignTile
}

func (p *DesignEraseRoof) layout(c *Codec) {
	c.encoded(&p.Player, 0x14)
	p.DesignTile.layout(c)
	c.tail(encodedEnd)
}

// DesignRevert returns to the house as it stands.
//
// From the client: 0xD7/1A.
type DesignRevert struct {
	Player uo.Serial
}

func (p *DesignRevert) layout(c *Codec) {
	c.encoded(&p.Player, 0x1A)
	c.tail(encodedEnd)
}

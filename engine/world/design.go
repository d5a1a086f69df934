package world

import (
	"cmp"
	"errors"
	"fmt"
	"hash/crc32"
	"image"
	"slices"
	"sort"

	"github.com/uokit/uokit/engine/terrain"
	"github.com/uokit/uokit/net/uo"
)

// MaxDesignTiles is the most tiles that clients can be sent for one multi.
const MaxDesignTiles = designPlanes * tilesPerPlane

// ErrBadDesign says that a design has too many tiles, or is given to an item that is no multi.
var ErrBadDesign = errors.New("that design is not possible")

// A DesignTile is one tile of a [Design], at an offset from the multi's position.
type DesignTile struct {
	Graphic uo.Graphic
	X, Y, Z int8
}

// A Design is the tiles of one multi, such as a custom house, in place of those that the
// client's files give its graphic. It cannot be changed, and can be compared and be a saved
// field. The zero Design is none.
type Design struct {
	packed string // the tiles as clients are sent them, in order of X, Y, Z and graphic
}

const tileSize = 5

// NewDesign returns the design of some tiles, in any order. It fails with [ErrBadDesign].
func NewDesign(tiles []DesignTile) (Design, error) {
	if len(tiles) > MaxDesignTiles {
		return Design{}, fmt.Errorf("%d tiles are more than %d: %w", len(tiles), MaxDesignTiles, ErrBadDesign)
	}
	packed := make([]byte, 0, len(tiles)*tileSize)
	for _, t := range slices.SortedFunc(slices.Values(tiles), compareTiles) {
		packed = append(packed, byte(t.Graphic>>8), byte(t.Graphic), byte(t.X), byte(t.Y), byte(t.Z))
	}
	return Design{string(packed)}, nil
}

func compareTiles(a, b DesignTile) int {
	return cmp.Or(a.column()-b.column(), int(a.Z)-int(b.Z), int(a.Graphic)-int(b.Graphic))
}

func (t DesignTile) column() int { return int(t.X)<<8 + int(t.Y) }

// Len returns how many tiles it has.
func (d Design) Len() int { return len(d.packed) / tileSize }

func (d Design) tile(i int) DesignTile {
	b := d.packed[i*tileSize:][:tileSize]
	return DesignTile{uo.Graphic(b[0])<<8 | uo.Graphic(b[1]), int8(b[2]), int8(b[3]), int8(b[4])}
}

// Tiles returns a new list of its tiles, in order of X, Y and Z.
func (d Design) Tiles() []DesignTile {
	tiles := make([]DesignTile, d.Len())
	for i := range tiles {
		tiles[i] = d.tile(i)
	}
	return tiles
}

// MarshalBinary implements [encoding.BinaryMarshaler].
func (d Design) MarshalBinary() ([]byte, error) { return []byte(d.packed), nil }

// UnmarshalBinary implements [encoding.BinaryUnmarshaler]. It fails with [ErrBadDesign].
func (d *Design) UnmarshalBinary(data []byte) (err error) {
	if len(data)%tileSize != 0 {
		return fmt.Errorf("%d bytes are no list of tiles: %w", len(data), ErrBadDesign)
	}
	*d, err = NewDesign(Design{string(data)}.Tiles())
	return err
}

// A layout is a design with what is worked out from it.
type layout struct {
	Design
	bounds   image.Rectangle
	revision uint32
	block    []byte // its packet, compressed, once a client has asked for it
}

func layoutOf(d Design) layout {
	l := layout{Design: d, revision: crc32.ChecksumIEEE([]byte(d.packed)) &^ draftRevision}
	for i := range d.Len() {
		t := d.tile(i)
		l.bounds = l.bounds.Union(image.Rect(int(t.X), int(t.Y), int(t.X)+1, int(t.Y)+1))
	}
	return l
}

// appendColumn appends the tiles at an offset, raised by a height.
func (l *layout) appendColumn(dst []terrain.Obstacle, dx, dy, z int) []terrain.Obstacle {
	if !image.Pt(dx, dy).In(l.bounds) {
		return dst
	}
	column := DesignTile{X: int8(dx), Y: int8(dy)}.column()
	i := sort.Search(l.Len(), func(i int) bool { return l.tile(i).column() >= column })
	for ; i < l.Len() && l.tile(i).column() == column; i++ {
		t := l.tile(i)
		dst = append(dst, terrain.Obstacle{Graphic: t.Graphic, Z: z + int(t.Z)})
	}
	return dst
}

// designed is on a multi that has a design.
//
//uokit:saved engine.design v1 loaded=relist cloned=measure
type designed struct {
	ItemPart
	design Design
	layout layout `save:"-"`
}

func (p *designed) measure() { p.layout = layoutOf(p.design) }
func (p *designed) relist()  { p.Item().reshape(p.measure) }

// layout returns nil for an item that has no design.
func (it *Item) layout() *layout {
	if !it.kind.Multi {
		return nil
	}
	if p := PartOf[*designed](it); p != nil && p.layout.Len() > 0 {
		return &p.layout
	}
	return nil
}

// Design returns the multi's own design, which is zero if it has none.
func (it *Item) Design() Design {
	if l := it.layout(); l != nil {
		return l.Design
	}
	return Design{}
}

// SetDesign gives a multi tiles of its own, for walking, sight and clients, or with the
// zero Design those of its graphic again. It is saved with the item. Nothing that stands
// there is moved. Clients before 4.0.0a are not shown such a multi. It fails with
// [ErrBadDesign] or [ErrGone].
func (it *Item) SetDesign(d Design) error {
	switch {
	case it.gone():
		return ErrGone
	case !it.kind.Multi:
		return fmt.Errorf("%v is no multi: %w", it, ErrBadDesign)
	case d == it.Design():
		return nil
	}
	p, err := EnsurePart[*designed](it)
	if err != nil {
		return err
	}
	it.change(true)
	p.setDesign(d)
	p.relist()
	if d.Len() == 0 {
		Detach(p)
		it.showAfresh()
	}
	return nil
}

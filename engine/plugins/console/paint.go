package console

import (
	"image"
	"image/color"

	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/net/uo"
)

// A palette gives colours as [clientfiles.RadarColors] does.
type palette interface {
	Land(clientfiles.LandID) color.RGBA
	Static(uo.Graphic) color.RGBA
}

// plainColors stand in for the client's own. They tell water, what blocks and what does not.
type plainColors struct{ kinds *clientfiles.TileData }

func plainColor(flags clientfiles.Flags, passable color.RGBA) color.RGBA {
	switch {
	case flags.Has(clientfiles.Wet):
		return color.RGBA{0x24, 0x52, 0x78, 0xFF}
	case flags.Has(clientfiles.Impassable):
		return color.RGBA{0x6B, 0x66, 0x60, 0xFF}
	}
	return passable
}

func (p plainColors) Land(id clientfiles.LandID) color.RGBA {
	return plainColor(p.kinds.Land(id).Flags, color.RGBA{0x48, 0x6B, 0x3A, 0xFF})
}

func (p plainColors) Static(g uo.Graphic) color.RGBA {
	return plainColor(p.kinds.Item(g).Flags, color.RGBA{0x8C, 0x74, 0x52, 0xFF})
}

// A painter draws a map from above.
type painter struct {
	land    *clientfiles.Map
	kinds   *clientfiles.TileData
	colors  palette
	statics []clientfiles.Static
}

// paint draws from a corner, with a pixel for each square of some side. A square
// is judged by four of its tiles at most, so no picture costs much more than another.
func (p *painter) paint(corner image.Point, side int) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, tileSide, tileSide))
	step, size := max(side/2, 1), p.land.Size()
	for x := range min(tileSide, (size.X-corner.X+side-1)/side) { // by column, as the files are
		for y := range min(tileSide, (size.Y-corner.Y+side-1)/side) {
			var r, g, b, n int
			left, top := corner.X+x*side, corner.Y+y*side
			for atX := left; atX < min(left+side, size.X); atX += step {
				for atY := top; atY < min(top+side, size.Y); atY += step {
					c, light := p.look(atX, atY)
					r, g, b, n = r+int(c.R)*light, g+int(c.G)*light, b+int(c.B)*light, n+100
				}
			}
			picture.SetRGBA(x, y, color.RGBA{uint8(min(r/n, 255)), uint8(min(g/n, 255)), uint8(min(b/n, 255)), 255})
		}
	}
	return picture
}

// look returns the colour of what is highest on a tile, and its light in percent: land is lit from the north-west.
func (p *painter) look(x, y int) (c color.RGBA, light int) {
	ground := p.land.Land(x, y)
	slope := ground.Z - p.land.Land(max(x-1, 0), max(y-1, 0)).Z
	c, light = p.colors.Land(ground.ID), 100+min(max(4*slope, -30), 30)
	highest := ground.Z
	p.statics = p.land.AppendStatics(p.statics[:0], x, y)
	for _, s := range p.statics {
		if top, own := s.Z+p.kinds.Item(s.Graphic).Height, p.colors.Static(s.Graphic); top >= highest && own.A != 0 {
			c, light, highest = own, 100, top
		}
	}
	return c, light
}

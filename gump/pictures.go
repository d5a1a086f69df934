package gump

import (
	"github.com/uokit/uokit/gump/internal/art"
	"github.com/uokit/uokit/net/uo"
)

// Item is the picture of an item, in 44 by 44 pixels. A larger picture spills
// over unless a [Box] makes room.
func Item(graphic uo.Graphic, hue uo.Hue) Widget { return item{graphic, hue, 0} }

// ItemWithTooltip is like [Item], and has the tooltip of an item or a mobile: see [Gump.ItemTooltip].
func ItemWithTooltip(graphic uo.Graphic, hue uo.Hue, of uo.Serial) Widget {
	return item{graphic, hue, of}
}

type item struct {
	graphic uo.Graphic
	hue     uo.Hue
	tooltip uo.Serial
}

func isItem(w Widget) bool {
	_, ok := w.(item)
	return ok
}

func (item) span() (least, most int) { return art.ItemSide, art.ItemSide }
func (item) heightAt(int) int        { return art.ItemSide }

func (i item) place(g *Gump, at box) {
	g.Item(at.x, at.y, i.graphic, i.hue)
	if i.tooltip != 0 {
		g.ItemTooltip(i.tooltip)
	}
}

// Bar shows value as a part of most. It is 100 pixels wide unless it is in a [Box].
func Bar(value, most int) Widget {
	if value <= 0 || most <= 0 {
		return bar(0)
	}
	return bar(min(float64(value)/float64(most), 1))
}

type bar float64

const barWidth = 100

func (bar) span() (least, most int) { return 20, barWidth }
func (bar) heightAt(int) int        { return rowHeight }

func (b bar) place(g *Gump, at box) {
	at.width = min(at.width, barWidth)
	b.fill(g, at)
}

func (b bar) fill(g *Gump, at box) {
	y := at.y + (rowHeight-art.BarHeight)/2
	g.TiledImage(at.x, y, at.width, art.BarHeight, art.Light)
	if b > 0 {
		g.TiledImage(at.x, y, max(int(float64(b)*float64(at.width)), 1), art.BarHeight, art.Blue)
	}
}

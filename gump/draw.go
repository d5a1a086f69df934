package gump

import (
	"iter"
	"slices"
	"strconv"

	"github.com/uokit/uokit/net/cliloc"
	"github.com/uokit/uokit/net/uo"
)

// An Art is the number of a gump picture in the client's files.
type Art uint16

// A Frame says what surrounds a box of text. Zero is nothing.
type Frame uint8

// The parts of a frame, which may be combined with |.
const (
	Paper     Frame = 1 << iota // a light background
	Scrollbar                   // takes 16 pixels of the width
)

func (f Frame) has(part Frame) int { return bit(f&part != 0) }

// NoMove keeps the player from dragging the window (nomove).
func (g *Gump) NoMove() { g.edit().command("nomove") }

// NoClose keeps a right click from closing the window (noclose).
func (g *Gump) NoClose() { g.edit().command("noclose") }

// NoDispose keeps Esc from closing the window (nodispose).
func (g *Gump) NoDispose() { g.edit().command("nodispose") }

// NoResize keeps the player from resizing the window (noresize).
func (g *Gump) NoResize() { g.edit().command("noresize") }

// Master names the gump that this one belongs to, by type id (mastergump).
func (g *Gump) Master(id uint32) { g.edit().command("mastergump", int(id)) }

// Page puts what follows on page n (page). The client opens at page 1. Page 0,
// where a gump starts, shows beneath every page.
func (g *Gump) Page(n int) { g.edit().command("page", n) }

// Background stretches a frame of nine pictures, starting at art (resizepic).
func (g *Gump) Background(x, y, width, height int, art Art) {
	g.edit().element("resizepic", x, y, int(art), width, height)
}

// Image draws a picture (gumppic).
func (g *Gump) Image(x, y int, art Art, hue uo.Hue) { g.ClassImage(x, y, art, hue, "") }

// ClassImage draws a picture to which the client gives a behaviour, such as
// "VirtueGumpItem" (gumppic). Only the ASCII letters, digits and underscores of
// class are sent.
func (g *Gump) ClassImage(x, y int, art Art, hue uo.Hue, class string) {
	b := g.edit()
	b.visible = true
	b.begin("gumppic", x, y, int(art))
	if hue != 0 || class != "" { // ClassicUO finds the class by its position
		b.layout = strconv.AppendInt(append(b.layout, " hue="...), int64(hue), 10)
	}
	if class != "" {
		b.layout = append(b.layout, " class="...)
		for _, c := range []byte(class) {
			if c == '_' || '0' <= c && c <= '9' || 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' {
				b.layout = append(b.layout, c)
			}
		}
	}
	b.end()
}

// TiledImage fills a box with copies of a picture (gumppictiled).
func (g *Gump) TiledImage(x, y, width, height int, art Art) {
	g.edit().element("gumppictiled", x, y, width, height, int(art))
}

// CroppedImage draws the part of a picture that starts at fromX, fromY
// (picinpic). Old clients lack the command.
func (g *Gump) CroppedImage(x, y, width, height int, art Art, fromX, fromY int) {
	g.edit().element("picinpic", x, y, int(art), fromX, fromY, width, height)
}

// Item draws the picture of an item (tilepic, tilepichue).
func (g *Gump) Item(x, y int, graphic uo.Graphic, hue uo.Hue) {
	if hue == 0 {
		g.edit().element("tilepic", x, y, int(graphic))
	} else {
		g.edit().element("tilepichue", x, y, int(graphic), int(hue))
	}
}

// Translucent lets the world show through what is already in a box (checkertrans).
func (g *Gump) Translucent(x, y, width, height int) {
	g.edit().command("checkertrans", x, y, width, height)
}

// Label draws one line of text (text). Control characters become spaces.
func (g *Gump) Label(x, y int, hue uo.Hue, text string) {
	b := g.edit()
	b.element("text", x, y, int(hue), b.text(oneLine(text)))
}

// CroppedLabel is a [Gump.Label] that the client cuts to fit (croppedtext).
func (g *Gump) CroppedLabel(x, y, width, height int, hue uo.Hue, text string) {
	b := g.edit()
	b.element("croppedtext", x, y, width, height, int(hue), b.text(oneLine(text)))
}

// HTML draws text that the client wraps to a box (htmlgump).
func (g *Gump) HTML(x, y, width, height int, frame Frame, html HTML) {
	b := g.edit()
	b.element("htmlgump", x, y, width, height, b.text(string(html)), frame.has(Paper), frame.has(Scrollbar))
}

// Localized draws text in the client's language, wrapped to a box (xmfhtmlgump,
// xmfhtmlgumpcolor, xmfhtmltok). In the arguments, braces become parentheses and
// '@' becomes '©'.
func (g *Gump) Localized(x, y, width, height int, frame Frame, color Color, id uo.Cliloc, args ...cliloc.Arg) {
	b, paper, scrollbar := g.edit(), frame.has(Paper), frame.has(Scrollbar)
	switch {
	case len(args) > 0:
		b.visible = true
		b.begin("xmfhtmltok", x, y, width, height, paper, scrollbar, color.bits15(), int(id))
		b.arguments(args)
		b.end()
	case color != 0:
		b.element("xmfhtmlgumpcolor", x, y, width, height, int(id), paper, scrollbar, color.bits15())
	default:
		b.element("xmfhtmlgump", x, y, width, height, int(id), paper, scrollbar)
	}
}

// Tooltip gives the element drawn last a tooltip (tooltip). The arguments are
// treated as by [Gump.Localized].
func (g *Gump) Tooltip(id uo.Cliloc, args ...cliloc.Arg) {
	b := g.edit()
	b.begin("tooltip", int(id))
	b.arguments(args)
	b.end()
}

// ItemTooltip gives the element drawn last the tooltip of an item or a mobile
// (itemproperty). The player can read it while the gump is open, wherever the thing is.
func (g *Gump) ItemTooltip(serial uo.Serial) {
	b := g.edit()
	b.command("itemproperty", int(serial))
	b.tooltips = append(b.tooltips, serial)
}

// Tooltips yields the serial of each [Gump.ItemTooltip].
func (g *Gump) Tooltips() iter.Seq[uo.Serial] {
	if g.body == nil {
		return slices.Values([]uo.Serial(nil))
	}
	return slices.Values(g.body.tooltips)
}

package inspect

import (
	"errors"
	"fmt"
	"image"
	"math"
	"strconv"
	"strings"

	"github.com/uokit/uokit/gump/internal/art"
	"github.com/uokit/uokit/gump/internal/form"
	"github.com/uokit/uokit/gump/internal/markup"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// ErrLayout is wrapped by the errors of [Parse].
var ErrLayout = errors.New("inspect: malformed layout")

// Parse reads the gump of any server. Like a client, it skips commands that it
// does not know, and takes a text that is missing for an empty one. A command
// that is not closed, or lacks a number that it needs, is an error.
func Parse(g packet.Gump) (*Window, error) {
	p := parser{window: &Window{GumpHeader: g.GumpHeader, page: 1}, texts: g.Texts, group: 1}
	layout, _, _ := strings.Cut(g.Layout, "\x00")
	for {
		_, rest, found := strings.Cut(layout, "{")
		if !found {
			return p.window, nil
		}
		var source string
		if source, layout, found = strings.Cut(rest, "}"); !found {
			return nil, fmt.Errorf("%w: {%.60s is not closed", ErrLayout, source)
		}
		c := split(source)
		if p.run(c); c.problem != "" {
			return nil, fmt.Errorf("%w: {%.60s}: %s", ErrLayout, source, c.problem)
		}
	}
}

// A command is what stands between two braces. Its methods take its words in turn.
type command struct {
	name    string
	words   []string
	quoted  string // what stands between the outermost @ signs
	problem string
}

func split(source string) *command {
	head, quoted, _ := strings.Cut(source, "@")
	c := &command{quoted: strings.ReplaceAll(strings.TrimSuffix(strings.TrimRight(quoted, " "), "@"), "@", "\t")}
	if words := strings.Fields(strings.ReplaceAll(head, ",", " ")); len(words) > 0 {
		c.name, c.words = strings.ToLower(words[0]), words[1:]
	}
	return c
}

func (c *command) number() int {
	if len(c.words) == 0 {
		c.problem = "too few arguments"
		return 0
	}
	word := c.words[0]
	c.words = c.words[1:]
	digits, base := strings.TrimPrefix(strings.TrimPrefix(word, "hue="), "#"), 10
	if hex, ok := strings.CutPrefix(digits, "0x"); ok {
		digits, base = hex, 16
	}
	n, err := strconv.ParseInt(digits, base, 64)
	if err != nil || n < math.MinInt32 || n > math.MaxUint32 {
		c.problem = fmt.Sprintf("%.20q is not a number of 32 bits", word)
		return 0
	}
	return int(n)
}

// optional returns the next number, or 0 if there is none.
func (c *command) optional() int {
	if len(c.words) == 0 || strings.HasPrefix(c.words[0], "class=") {
		return 0
	}
	return c.number()
}

func (c *command) flag() bool { return c.number() != 0 }

func (c *command) point() image.Point { return image.Pt(c.number(), c.number()) }

func (c *command) box() image.Rectangle { return sized(c.point(), c.number(), c.number()) }

// local takes a cliloc, and all that follows as its arguments.
func (c *command) local() local {
	id := uo.Cliloc(c.number())
	if c.quoted == "" {
		return local{id, strings.Join(c.words, "\t")}
	}
	return local{id, c.quoted}
}

// color takes a colour of 15 bits, and returns 0xRRGGBB.
func (c *command) color() uint32 {
	n := uint32(c.number())
	return (n>>10&31*255/31)<<16 | (n>>5&31*255/31)<<8 | n&31*255/31
}

func sized(at image.Point, width, height int) image.Rectangle {
	return image.Rectangle{Min: at, Max: at.Add(image.Pt(max(width, 0), max(height, 0)))}
}

type parser struct {
	window      *Window
	texts       []string
	page, group int
}

func (p *parser) text(c *command) string {
	if i := c.number(); i >= 0 && i < len(p.texts) {
		return p.texts[i]
	}
	return ""
}

func (p *parser) run(c *command) {
	w := p.window
	switch c.name {
	case "page":
		p.page = c.optional()
	case "group", "endgroup":
		p.group++
	case "tooltip":
		if tip := c.local(); len(w.elements) > 0 {
			last := w.elements[len(w.elements)-1]
			last.tooltips = append(last.tooltips, tip)
		}
	default:
		e := &element{command: c.name, page: p.page}
		if e.readPicture(c) || p.readText(c, e) || p.readControl(c, e) {
			w.elements = append(w.elements, e)
		}
	}
}

// readArt takes a position and a picture, whose size the layout does not give.
func (e *element) readArt(c *command) {
	at := c.point()
	e.art = c.number()
	width, height := art.Size(e.art)
	e.bounds = sized(at, width, height)
}

func (e *element) readPicture(c *command) bool {
	switch c.name {
	case "resizepic":
		e.readArt(c)
		e.kind, e.bounds = panel, sized(e.bounds.Min, c.number(), c.number())
	case "gumppictiled":
		e.kind, e.bounds, e.art = panel, c.box(), c.number()
	case "checkertrans":
		e.kind, e.bounds = veil, c.box()
	case "gumppic", "gumppichued", "gumppicphued", "tilepicasgumppic":
		e.readArt(c)
		e.kind, e.hue = picture, c.optional()
	case "picinpic", "picinpichued", "picinpicphued":
		e.readArt(c)
		c.point() // within the picture
		e.kind, e.bounds, e.hue = picture, sized(e.bounds.Min, c.number(), c.number()), c.optional()
	case "tilepic", "tilepichue":
		e.kind, e.bounds, e.art, e.hue = picture, sized(c.point(), art.ItemSide, art.ItemSide), c.number(), c.optional()
	default:
		return false
	}
	return true
}

func (p *parser) readText(c *command, e *element) bool {
	switch c.name {
	case "text":
		at := c.point()
		e.kind, e.hue, e.text = plainText, c.number(), p.text(c)
		e.bounds = sized(at, markup.Style{}.Width(form.Cut(e.text, maxSide)), markup.LineHeight)
	case "croppedtext":
		e.kind, e.bounds, e.hue, e.text = plainText, c.box(), c.number(), p.text(c)
	case "htmlgump":
		e.kind, e.bounds, e.text, e.paper, e.scrollbar = htmlText, c.box(), p.text(c), c.flag(), c.flag()
	case "xmfhtmlgump", "xmfhtmlgumpcolor":
		e.kind, e.bounds, e.local.id, e.paper, e.scrollbar = localText, c.box(), uo.Cliloc(c.number()), c.flag(), c.flag()
		if c.name == "xmfhtmlgumpcolor" {
			e.color = c.color()
		}
	case "xmfhtmltok":
		e.kind, e.bounds, e.paper, e.scrollbar, e.color, e.local = localText, c.box(), c.flag(), c.flag(), c.color(), c.local()
	default:
		return false
	}
	return true
}

func (p *parser) readControl(c *command, e *element) bool {
	f := &p.window.form
	switch c.name {
	case "button", "buttontileart":
		e.readArt(c)
		c.number() // the picture while it is held
		e.kind, e.replies, e.toPage, e.id = button, c.optional() != 0, c.optional(), uint32(c.optional())
		if e.replies {
			f.Buttons = append(f.Buttons, e.id)
		}
	case "checkbox", "radio":
		e.readArt(c)
		c.number() // the picture while it is on
		e.kind, e.on, e.id = checkbox, c.flag(), uint32(c.number())
		if c.name == "radio" {
			e.kind, e.group = radio, p.group
		}
		f.Switches = append(f.Switches, form.Switch{ID: e.id, Group: e.group})
	case "textentry", "textentrylimited":
		e.kind, e.bounds, e.hue, e.id, e.text = entry, c.box(), c.number(), uint32(uint16(c.number())), p.text(c)
		if e.limit = form.MaxEntry; c.name == "textentrylimited" {
			e.limit = form.Limit(c.number())
		}
		e.text = form.Cut(e.text, e.limit)
		f.Entries = append(f.Entries, form.Entry{ID: uint16(e.id), Limit: e.limit})
	default:
		return false
	}
	return true
}

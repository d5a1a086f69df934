package inspect

import (
	"cmp"
	"image"
	"image/color"
	"strings"

	"github.com/uokit/uokit/gump/internal/art"
	"github.com/uokit/uokit/gump/internal/markup"
)

// maxSide bounds a preview, whatever sizes a layout claims.
const maxSide = 2048

// The colours of a preview, as 0xRRGGBB.
const (
	grass  = 0x3F5A3A
	stone  = 0x77736B
	dark   = 0x17171A
	light  = 0xD9D2BD
	blue   = 0x3B6FD4
	brass  = 0xB08D3C
	violet = 0x8A6BA8
	black  = 0x000001
	white  = 0xFFFFFF
	alarm  = 0xFF2222
)

// A scene is a page reduced to boxes and text, which each format can draw.
type scene struct {
	bounds image.Rectangle
	shapes []shape
}

// A shape is a filled box, or a line of text in a box if text is not empty.
type shape struct {
	box  image.Rectangle
	text string
	markup.Style
}

// baseline is the distance from the top of a line of text to the foot of its letters.
const baseline = 14

func (s shape) fontSize() int { return 13 + 2*s.Size }

func rgba(rgb uint32) color.RGBA {
	return color.RGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 0xFF}
}

func (w *Window) scene(page int) *scene {
	s := &scene{}
	elements := w.shown(page)
	for _, e := range elements {
		s.bounds = s.bounds.Union(e.bounds)
	}
	const surround = 8
	s.bounds = s.bounds.Inset(-surround)
	s.bounds = sized(s.bounds.Min, min(s.bounds.Dx(), maxSide), min(s.bounds.Dy(), maxSide))
	s.fill(s.bounds, grass)
	for _, e := range elements {
		s.draw(e, w.html(e))
	}
	return s
}

func (s *scene) add(sh shape) {
	if sh.box.Overlaps(s.bounds) {
		s.shapes = append(s.shapes, sh)
	}
}

func (s *scene) fill(box image.Rectangle, rgb uint32) {
	s.add(shape{box: box.Intersect(s.bounds), Style: markup.Style{Color: rgb}})
}

func (s *scene) outline(box image.Rectangle, rgb uint32) {
	s.fill(sized(box.Min, box.Dx(), 1), rgb)
	s.fill(sized(box.Min, 1, box.Dy()), rgb)
	s.fill(sized(image.Pt(box.Min.X, box.Max.Y-1), box.Dx(), 1), rgb)
	s.fill(sized(image.Pt(box.Max.X-1, box.Min.Y), 1, box.Dy()), rgb)
}

func (s *scene) write(at image.Point, text string, style markup.Style) {
	if text = strings.TrimRight(text, " "); text != "" {
		s.add(shape{sized(at, style.Width(text), markup.LineHeight), text, style})
	}
}

func (s *scene) draw(e *element, text string) {
	switch e.kind {
	case panel:
		s.fill(e.bounds, tint(e.art))
	case picture:
		s.outline(e.bounds, violet)
		s.fill(e.bounds.Inset(4), violet)
	case veil: // what lies beneath stays as it is
	case button:
		s.fill(e.bounds.Inset(1), brass)
		s.write(e.bounds.Min.Add(image.Pt(e.bounds.Dx()/2-4, e.bounds.Dy()/2-10)), sign(e.art), markup.Style{Color: black, Bold: true})
	case checkbox, radio:
		box, corner := e.bounds.Inset(2), 0
		if e.kind == radio {
			corner = 3
		}
		s.fill(image.Rect(box.Min.X+corner, box.Min.Y, box.Max.X-corner, box.Max.Y), light)
		s.fill(image.Rect(box.Min.X, box.Min.Y+corner, box.Max.X, box.Max.Y-corner), light)
		if e.on {
			s.fill(e.bounds.Inset(6), black)
		}
	case entry:
		s.outline(e.bounds, stone)
		fallthrough
	case plainText:
		s.label(e.bounds, text, e.hue)
	case htmlText, localText:
		s.paragraph(e, text)
	}
}

// label draws one line, and marks it if it does not fit.
func (s *scene) label(box image.Rectangle, text string, hue int) {
	style := markup.Style{Color: white}
	if hue == 0 {
		style.Color = black
	}
	shown := style.Fit(text, box.Dx())
	if s.write(box.Min, shown, style); shown != text {
		s.outline(box, alarm)
	}
}

// paragraph draws wrapped HTML, and marks it if some can never be seen.
func (s *scene) paragraph(e *element, html string) {
	box, ink := e.bounds, cmp.Or(e.color, black)
	if e.scrollbar {
		box.Max.X = max(box.Max.X-art.Scrollbar, box.Min.X)
		s.fill(image.Rect(box.Max.X+2, box.Min.Y, e.bounds.Max.X, box.Max.Y), stone)
		if !e.paper {
			ink = cmp.Or(e.color, white)
		}
	}
	if e.paper {
		s.fill(box, light)
		box = box.Inset(4)
	}
	for i, line := range markup.Wrap(markup.Parse(html), box.Dx()) {
		at := box.Min.Add(image.Pt(0, i*markup.LineHeight))
		if at.Y+baseline > box.Max.Y {
			if !e.scrollbar {
				s.outline(e.bounds, alarm)
			}
			return
		}
		if len(line) > 0 {
			at.X += (box.Dx() - line.Width()) * line[0].Align / 2
		}
		for _, run := range joined(line) {
			run.Color = cmp.Or(run.Color, ink)
			s.write(at, run.Text, run.Style)
			at.X += run.Width(run.Text)
		}
	}
}

// joined makes one run of neighbours in the same style.
func joined(line markup.Line) (runs markup.Line) {
	for _, run := range line {
		if last := len(runs) - 1; last >= 0 && runs[last].Style == run.Style {
			runs[last].Text += run.Text
		} else {
			runs = append(runs, run)
		}
	}
	return runs
}

// tint returns a colour that resembles a picture.
func tint(picture int) uint32 {
	switch picture {
	case art.Dark, 3604, 9270:
		return dark
	case art.Paper, art.Light, 2600, 3000, 3500:
		return light
	case art.Blue:
		return blue
	}
	return stone
}

func sign(picture int) string {
	switch picture {
	case art.Back:
		return "«"
	case art.Cross:
		return "×"
	case art.Okay:
		return "√"
	}
	return "»"
}

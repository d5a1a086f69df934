package gump

import (
	"slices"

	"github.com/uokit/uokit/gump/internal/markup"
	"github.com/uokit/uokit/net/cliloc"
	"github.com/uokit/uokit/net/uo"
)

const (
	slack          = 8   // beyond the estimated width of text
	narrowestText  = 120 // text is not squeezed below this
	widestText     = 400 // nor does it ask for more, if it can wrap
	mostLines      = 16  // beyond which it scrolls
	localizedWidth = 160
)

// Label is one line of text. The client crops it if the gump would be too wide.
func Label(text string) Widget {
	text = oneLine(text)
	return label{text, markup.Style{}.Width(text) + slack}
}

type label struct {
	text  string
	width int
}

func (l label) span() (least, most int) { return min(l.width, narrowestText), l.width }
func (l label) heightAt(int) int        { return rowHeight }

func (l label) place(g *Gump, at box) {
	g.CroppedLabel(at.x, at.y+textDrop, at.width, labelHeight, textHue, l.text)
}

// Text is a paragraph that wraps, and scrolls if it has over 16 lines. A newline
// breaks the line.
func Text(text string) Widget { return RichText(Escape(text)) }

// RichText is a [Text] with markup.
func RichText(html HTML) Widget {
	p := &paragraph{html: textColor.paint(html), lines: markup.Parse(string(html))}
	for _, line := range p.lines {
		p.width = max(p.width, min(line.Width()+slack, widestText))
	}
	return p
}

type paragraph struct {
	html  HTML
	lines []markup.Line
	width int
}

func textHeight(lines int) int { return rowHeight + max(lines-1, 0)*markup.LineHeight }

func (p *paragraph) span() (least, most int) { return min(p.width, narrowestText), p.width }
func (p *paragraph) count(width int) int     { return len(markup.Wrap(p.lines, width-slack)) }

func (p *paragraph) heightAt(width int) int {
	if len(p.lines) == 0 {
		return 0
	}
	return textHeight(min(p.count(width), mostLines))
}

func (p *paragraph) place(g *Gump, at box) {
	if len(p.lines) == 0 {
		return
	}
	var frame Frame
	if textHeight(p.count(at.width)) > at.height {
		frame = Scrollbar
	}
	g.HTML(at.x, at.y+textDrop, at.width, at.height-textDrop, frame, p.html)
}

// Localized is text in the client's language. The server cannot know its length,
// so it asks for one line of 160 pixels. Give more with [Box]; in a box of
// 60 pixels or higher it has a scrollbar.
func Localized(id uo.Cliloc, args ...cliloc.Arg) Widget { return localized{id, slices.Clone(args)} }

type localized struct {
	id   uo.Cliloc
	args []cliloc.Arg
}

func (l localized) span() (least, most int) { return localizedWidth / 2, localizedWidth }
func (l localized) heightAt(int) int        { return rowHeight }

func (l localized) place(g *Gump, at box) {
	var frame Frame
	if at.height >= textHeight(3) {
		frame = Scrollbar
	}
	g.Localized(at.x, at.y+textDrop, at.width, at.height-textDrop, frame, textColor, l.id, l.args...)
}

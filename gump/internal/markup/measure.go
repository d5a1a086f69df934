package markup

import (
	"strings"
	"unicode/utf8"
)

// LineHeight is the pitch of HTML lines in pixels, whatever their font.
const LineHeight = 18

// advance estimates the width of a character in the client's proportional font.
// It errs on the wide side, since text that outgrows its box is lost.
func (s Style) advance(r rune) int {
	const firstWideScript = 0x2E80
	width := 8
	switch r {
	case ' ':
		return width // the same in every font
	case 'i', 'l', '.', ',', ':', ';', '\'', '!', '|':
		width = 4
	case 'm', 'w', 'M', 'W', '@', '%':
		width = 12
	default:
		switch {
		case r >= 'a' && r <= 'z':
			width = 7
		case r >= firstWideScript:
			width = 16
		case r >= 'A':
			width = 9
		}
	}
	if s.Size > 0 {
		width += (width + 2) / 3
	}
	if s.Bold {
		width++
	}
	return width
}

// Width estimates the width of text in pixels.
func (s Style) Width(text string) (width int) {
	for _, r := range text {
		width += s.advance(r)
	}
	return width
}

// Fit returns as much of text as fits in width pixels.
func (s Style) Fit(text string, width int) string {
	for i, r := range text {
		if width -= s.advance(r); width < 0 {
			return text[:i]
		}
	}
	return text
}

// Width estimates the width of the line in pixels.
func (l Line) Width() (width int) {
	for _, run := range l {
		width += run.Width(run.Text)
	}
	return width
}

// Wrap breaks lines between words, or within a word that is too long, so that
// they fit in width pixels. Each run of the result is at most one word.
func Wrap(lines []Line, width int) (wrapped []Line) {
	for _, line := range lines {
		var out Line
		room := width
		for _, run := range line {
			for word := range strings.SplitAfterSeq(run.Text, " ") {
				for word != "" {
					part := word
					if bare := strings.TrimSuffix(word, " "); len(run.Fit(bare, room)) < len(bare) {
						if len(out) > 0 {
							wrapped, out, room = append(wrapped, out), nil, width
							continue
						}
						_, first := utf8.DecodeRuneInString(word)
						part = word[:max(first, len(run.Fit(bare, room)))]
					}
					out, word = append(out, Run{part, run.Style}), word[len(part):]
					room -= run.Width(part)
				}
			}
		}
		wrapped = append(wrapped, out)
	}
	return wrapped
}

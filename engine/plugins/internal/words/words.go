// Package words shapes names for the lines that players read.
package words

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/uokit/uokit/engine/world"
)

// Subject returns an object's name as a sentence begins with it: "An orc", "The ankh", or a player's as it is.
func Subject(o world.Object) string {
	m, isMobile := o.(*world.Mobile)
	switch {
	case !isMobile:
		return "The " + o.Name()
	case m.Account() != nil && m.ShownName() == m.Name(), m.ShownName() == "":
		return m.ShownName()
	}
	first, size := utf8.DecodeRuneInString(m.ShownName())
	return string(unicode.ToUpper(first)) + m.ShownName()[size:]
}

// SingleSpaced leaves single spaces between words, so that no name passes for another by its spaces.
func SingleSpaced(text string) string { return strings.Join(strings.Fields(text), " ") }

// Package ui has the pieces of gumps that several stock plugins use.
package ui

import "github.com/uokit/uokit/gump"

// Link returns a button that reads nothing of the reply.
func Link(label string, follow func()) gump.Widget {
	return gump.Button(label, func(*gump.Reply) { follow() })
}

// Fact returns a row of a table, with a name and its value.
func Fact(name, value string) gump.Widget { return gump.Row(gump.Label(name), gump.Label(value)) }

// Labels returns the cells of a row of texts.
func Labels(texts ...string) (cells []gump.Widget) {
	for _, text := range texts {
		cells = append(cells, gump.Label(text))
	}
	return cells
}

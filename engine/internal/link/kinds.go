package link

import (
	"github.com/uokit/uokit/net/uo"
	"github.com/uokit/uokit/timer"
)

// A Declared is a kind S that a plugin has registered as a Go value.
type Declared[S any] struct {
	Spec   *S
	Plugin timer.Tag
}

// An Edit is a plugin's change to a kind that a record defines.
type Edit[S any] struct {
	ID     string
	Change func(*S)
	Plugin timer.Tag
}

// Code is what Go code has said of the kinds of one sort, in the order that it did.
type Code[S any] struct {
	Declared []Declared[S]
	Edits    []Edit[S]
}

// A Supply has every kind of one sort, as the catalogue has merged it. The world changes none of them.
type Supply[S any] interface {
	// Find takes an ID or an alias in lower case, and returns nil if there is no such kind.
	Find(name string) (*S, timer.Tag)
	// All is in the order of the IDs.
	All() []*S
}

// Wording rewords the fixed lines that players read.
type Wording interface {
	// Reword returns a line as a client in a language should get it: as text or, if that is not zero, as a cliloc.
	Reword(language, line string) (string, uo.Cliloc)
	// Multilingual reports whether the language ever matters.
	Multilingual() bool
}

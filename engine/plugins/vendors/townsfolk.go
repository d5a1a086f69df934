package vendors

import (
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// A Vendor declares a kind of human shopkeeper, who cannot be harmed.
type Vendor struct {
	ID    string
	Title string // such as "the baker"
	Shop  Shop
	Wears []string // as for [goods.Person]
}

// Kind returns the kind to give to [engine.Setup.Mobile]. It may be changed first.
func (v Vendor) Kind() world.MobileKind {
	return world.MobileKind{
		ID: v.ID, Body: uo.Human.Body(false), Notoriety: uo.Invulnerable, Str: 80, Dex: 60, Int: 50,
		Traits: []world.Trait{goods.Person{Title: v.Title, Wears: v.Wears}, v.Shop},
	}
}

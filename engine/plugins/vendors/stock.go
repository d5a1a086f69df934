package vendors

import (
	"cmp"
	"slices"

	"github.com/uokit/uokit/engine/world"
)

// A stock is the memo of a vendor whose shop has been opened. It has a shelf for each of its shop's wares.
type stock struct {
	wares     []Ware // as Shop.Offers gives them
	shelves   []shelf
	restocked world.Time
	reloads   int // of the catalogue, when the wares were read
	changes   int // to the wares
}

type shelf struct{ left, most int }

// shown is the memo of a customer who has been shown a shop's wares or offers.
type shown struct {
	stock   *stock
	changes int
}

// stockOf reads a vendor's wares again after a reload. What it still deals in keeps its shelf.
func (st *state) stockOf(vendor *world.Mobile) *stock {
	s := world.MemoOf[stock](vendor)
	if s != nil && s.reloads == st.reloads {
		return s
	}
	if s == nil {
		s = world.EnsureMemo[stock](vendor)
		s.restocked = vendor.World().Now()
	}
	shop, _ := world.TraitIn[Shop](vendor.Kind().Traits)
	wares := shop.Offers(vendor.World())
	if s.reloads = st.reloads; slices.Equal(wares, s.wares) {
		return s
	}
	shelves := make([]shelf, len(wares))
	for i, w := range wares {
		old := slices.IndexFunc(s.wares, func(old Ware) bool { return old.Kind == w.Kind && old.Stock == w.Stock && old.Price > 0 })
		switch n := cmp.Or(w.Stock, 20); {
		case w.Price == 0:
		case old >= 0:
			shelves[i] = s.shelves[old]
		default:
			shelves[i] = shelf{n, n}
		}
	}
	s.wares, s.shelves = wares, shelves
	s.changes++
	return s
}

// outdated reports whether the wares have changed since a customer was shown them.
func (s *stock) outdated(customer *world.Mobile) bool {
	seen := world.MemoOf[shown](customer)
	return seen != nil && seen.stock == s && seen.changes != s.changes
}

// restock doubles what has sold out, and halves what has sold less than half.
func (s *stock) restock(now world.Time) {
	s.restocked = now
	for i, sh := range s.shelves {
		half := sh.most
		if sh.most >= mostStock {
			half = 640
		} else if sh.most > 20 {
			half /= 2
		}
		if sh.left == 0 {
			sh.most = min(2*sh.most, mostStock)
		} else if sh.left >= half {
			sh.most = half
		}
		s.shelves[i] = shelf{sh.most, sh.most}
	}
}

// noteShown comes before a customer is shown a list that they may answer.
func noteShown(vendor, customer *world.Mobile) *stock {
	s := world.MemoOf[stock](vendor)
	*world.EnsureMemo[shown](customer) = shown{s, s.changes}
	return s
}

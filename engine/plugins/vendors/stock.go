package vendors

import (
	"cmp"

	"github.com/uokit/uokit/engine/world"
)

// A stock is the memo of a vendor whose shop has been opened. It has a shelf for each of its shop's wares.
type stock struct {
	shelves   []shelf
	restocked world.Time
}

type shelf struct{ left, most int }

func stockOf(vendor *world.Mobile, shop Shop) *stock {
	s := world.MemoOf[stock](vendor)
	if s == nil {
		s = world.EnsureMemo[stock](vendor)
		s.restocked = vendor.World().Now()
		for _, w := range shop.Wares {
			n := cmp.Or(w.Stock, 20)
			if w.Price == 0 || vendor.World().ItemKind(w.Kind) == nil && vendor.World().MobileKind(w.Kind) == nil {
				n = 0
			}
			s.shelves = append(s.shelves, shelf{n, n})
		}

	}
	return s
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

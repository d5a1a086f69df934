package raffle

import (
	"fmt"

	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/plugins/travel"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
	"github.com/uokit/uokit/net/uo"
)

//uokit:saved raffle.writ v1
type writ struct {
	world.ItemPart
	issuer world.Ref[world.Item] `save:"noclone,tooltip"`
}

var _ travel.DestinationHook = (*writ)(nil)

func (s *stone) issueWrit(to *world.Mobile) error {
	where := "backpack"
	it, err := s.World().NewItem(WritKind, 1, world.Inside(to.Backpack()))
	if err != nil {
		box, err := money.Box(to)
		if err != nil {
			return err
		}
		if it, err = s.World().NewItem(WritKind, 1, world.Inside(box).Overfill()); err != nil {
			return err
		}
		where = "bank box"
	}
	s.setWrit(it)
	world.PartOf[*writ](it).setIssuer(s.Item())
	to.Notify("You have won the raffle for a plot of " + s.describePlot() + ". The writ of lease is in your " + where + ".")
	return nil
}

func (s *stone) refreshWrit() {
	if it := s.writ.Get(); it != nil {
		it.InvalidateTooltip()
	}
}

// lease returns the stone whose plot the writ is good for now, or nil.
func (w *writ) lease() *stone {
	if issuer := w.issuer.Get(); issuer != nil {
		if s := world.PartOf[*stone](issuer); s != nil && s.state == leased && s.region != nil && s.writ.Get() == w.Item() {
			return s
		}
	}
	return nil
}

func (w *writ) OnDestination(e *travel.Destination) {
	if s := w.lease(); s != nil {
		t := s.terms()
		middle := uo.Point{X: t.Plot.Min.X + t.Plot.Dx()/2, Y: t.Plot.Min.Y + t.Plot.Dy()/2, Z: s.Item().Position().Z}
		e.Spot.Map = t.Map
		e.Spot.At, _ = t.Map.StandingPoint(middle) // a spell finds for itself that it is blocked
	}
}

func (w *writ) OnTooltip(t *world.Tooltip) {
	s := w.lease()
	if s == nil {
		t.Text("Expired")
		return
	}
	t.Text("Plot: " + s.describePlot())
	t.Text(fmt.Sprint("Days left: ", s.daysLeft()))
}

func (w *writ) OnUse(e *world.Use) {
	text := "This writ has expired."
	if s := w.lease(); s != nil {
		text = fmt.Sprintf("Until %s, only the bearer of this writ may build on the plot of %s.\n"+
			"Have it in your backpack or your bank box when you build. It also serves as a rune to the plot.\nDays left: %d",
			date(s.end()), s.describePlot(), s.daysLeft())
	}
	e.By.Client().ShowGump(gump.Notice("Writ of lease", text))
}

package money

import (
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/world"
)

// MaxCheck is the most that a check is written for.
const MaxCheck = 1_000_000

//uokit:saved money.check v1
type check struct {
	world.ItemPart
	worth int64 `save:"allow=possible,tooltip,access=gm"`
}

func (*check) possible(worth int64) (int64, bool) { return worth, 0 <= worth && worth <= MaxCheck }

// NewCheck makes a check for 1 to [MaxCheck] gold. It fails as [world.World.NewItem] does.
func NewCheck(w *world.World, worth int64, at world.Place) (*world.Item, error) {
	if worth < 1 || worth > MaxCheck {
		return nil, world.ErrBadAmount
	}
	it, err := w.NewItem(CheckKind, 1, at)
	if err == nil {
		world.PartOf[*check](it).setWorth(worth)
	}
	return it, err
}

// Worth returns the gold that a pile of coins or a check stands for, and zero for any other item.
func Worth(it *world.Item) int64 {
	if c := world.PartOf[*check](it); c != nil {
		return c.worth
	}
	if it.Is(goods.GoldKind) {
		return int64(it.Amount())
	}
	return 0
}

func checksIn(containers ...*world.Item) (found []*check) {
	for _, container := range containers {
		if container == nil {
			continue
		}
		for it := range container.AllContents() {
			if c := world.PartOf[*check](it); c != nil {
				found = append(found, c)
			}
		}
	}
	return found
}

func (c *check) reduce(by int64) {
	c.setWorth(c.worth - by)
	if c.worth == 0 {
		c.Item().Delete()
	}
}

func (c *check) OnTooltip(t *world.Tooltip) { t.Text("Value: " + Format(c.worth)) }

// OnUse cashes the check: into the account, or else as far as the bank box has room for the coins.
func (c *check) OnUse(e *world.Use) {
	m, st, worth := e.By, stateOf(e.By), c.worth
	box := m.Worn(boxLayer)
	switch {
	case st.keepsAccount(m) && c.Item().Carrier() == m:
		if credit(m, worth) != nil {
			e.Deny("Your account can hold no more.")
			return
		}
		c.reduce(worth)
		report(m, CheckCashed, worth)
		m.Tell(Format(worth) + " gold was added to your account.")
	case box == nil || !c.Item().Within(box):
		e.Deny("That must be in your bank box to be cashed.")
	default:
		cashed := worth
		if coinRoom(box, 1) < worth { // the check keeps its own place
			cashed = coinRoom(box, 0)
		}
		if cashed == 0 && worth > 0 {
			e.Deny("Your bank box has no room for the coins.")
			return
		}
		c.reduce(cashed)
		addCoins(box, cashed)
		report(m, CheckCashed, cashed)
		m.Tell(Format(cashed) + " gold was put in your bank box.")
	}
}

// Package houses lets players place the classic houses from deeds, share them, keep
// things safe in them, and take them down again.
//
// A new house is the [world.ItemKind] of its deed, with the trait [House]. That holds
// all that the rules need, so houses also work without the client's files. The
// plugin's section of the settings is [houses].
//
// It also answers for other packages: add-ons go only in one's own house, only co-owners
// use up what is locked down, and strangers get in neither by magic nor by dying.
//
// A plugin that puts something of its own in a house asks [At], [RankOf], [OwnerOf] and [Public].
// It may deny [ChangeHouse], must clear up at [Vacating], and can [Pack] what is left for its owner.
package houses

import (
	"cmp"
	"image"
	"slices"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/classic"
	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/internal/stock"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

//go:generate go tool github.com/uokit/uokit/gen

// Name is the plugin's name, for another's Needs.
const Name = "houses"

const (
	buildingKind = "house.building"
	signKind     = "house.sign"
	crateKind    = "house.moving_crate"
	barrelKind   = "house.trash_barrel"
)

type settings struct {
	PerAccount int      `help:"How many houses the characters of one account may own. Zero means any number." min:"0"`
	CoOwners   int      `help:"How many co-owners a house may have." min:"0" max:"1000"`
	Friends    int      `help:"How many friends a house may have." min:"0" max:"1000"`
	Bans       int      `help:"How many characters may be banned from a house." min:"0" max:"1000"`
	ClosedMaps []string `help:"The maps on which only staff may build."`

	Decay          time.Duration `help:"How long a house stands without being refreshed, in the shard's running time and an hour at least. Zero means for ever." min:"0s"`
	DecayOld       bool          `help:"Houses from before there was decay begin to decay too."`
	DecayLoot      bool          `help:"A house that decays leaves its contents on the ground, and its owner gets nothing."`
	RefreshOnLogin bool          `help:"A house is refreshed whenever a character of its owner's account plays."`
}

type state struct {
	settings
	cells map[cell][]*house // those whose footprints reach into each
	clock *clock            // nil if decay is off
}

// A cell is a square of 32 tiles to a side.
type cell struct {
	on   *world.Map
	x, y int
}

const cellBits = 5

// Plugin returns the plugin. It needs [fixtures.Plugin] and [money.Plugin].
func Plugin() engine.Plugin {
	return engine.Plugin{
		Name: Name, Needs: []string{fixtures.Name, money.Name}, Parts: savedParts(),
		Configure: func(s *engine.Setup) error {
			st := &state{cells: map[cell][]*house{}, settings: settings{
				PerAccount: 1, CoOwners: 15, Friends: 50, Bans: 50, ClosedMaps: []string{"Ilshenar"}, Decay: 90 * 24 * time.Hour, RefreshOnLogin: true,
			}}
			world.Provide(s.World(), st)
			classic.Ship(s, Name)
			catalog.ItemKey[House](s, "house", "Makes it the deed of a house.")
			stock.Part[*house](s, buildingKind)
			stock.Part[*sign](s, signKind)
			stock.Part[*trash](s, barrelKind)
			stock.Hooks(s, crateKind, world.Handle(openCrate))

			st.listen(s.World())
			return engine.LoadSettings(s, &st.settings)
		},
		Start: func(w *world.World) error {
			st := stateOf(w)
			for _, name := range st.ClosedMaps {
				if on := w.Map(name); on != nil {
					law.SetMap(on, law.Local{Housing: law.Off})
				}
			}
			for _, h := range st.all() {
				h.addRegion()
			}
			return st.startClock(w)
		},
	}
}

func stateOf(w *world.World) *state {
	st, _ := world.Service[*state](w)
	return cmp.Or(st, new(state)) // without the plugin there are no houses
}

// At returns the house that a point is in or on, or nil. It needs no client files.
func At(on *world.Map, p uo.Point) *world.Item {
	if h := stateOf(on.World()).at(on, p); h != nil {
		return h.Item()
	}
	return nil
}

func (st *state) at(on *world.Map, p uo.Point) *house {
	for _, h := range st.cells[cell{on, p.X >> cellBits, p.Y >> cellBits}] {
		if h.site.contains(on, p) {
			return h
		}
	}
	return nil
}

func cellsOf(on *world.Map, areas []image.Rectangle) (cells []cell) {
	b := bounds(areas)
	for x := b.Min.X >> cellBits; x<<cellBits < b.Max.X; x++ {
		for y := b.Min.Y >> cellBits; y<<cellBits < b.Max.Y; y++ {
			cells = append(cells, cell{on, x, y})
		}
	}
	return cells
}

// touches reports whether any house has a tile in some areas.
func (st *state) touches(on *world.Map, areas []image.Rectangle) bool {
	for _, c := range cellsOf(on, areas) {
		for _, h := range st.cells[c] {
			if slices.ContainsFunc(h.site.areas, func(a image.Rectangle) bool { return slices.ContainsFunc(areas, a.Overlaps) }) {
				return true
			}
		}
	}
	return false
}

// all returns a new list of the houses, oldest first.
func (st *state) all() (all []*house) {
	for _, houses := range st.cells {
		all = append(all, houses...)
	}
	slices.SortFunc(all, func(a, b *house) int { return cmp.Compare(a.Item().ID(), b.Item().ID()) })
	return slices.Compact(all)
}

// mayOwnMore reports whether a character's account is below its limit, leaving one house, which may be nil, out of the count.
func (st *state) mayOwnMore(m *world.Mobile, besides *house) bool {
	owned := 0
	for _, h := range st.all() {
		if h != besides && h.isOfAccount(m) {
			owned++
		}
	}
	return st.PerAccount == 0 || owned < st.PerAccount || isStaff(m)
}

func isStaff(m *world.Mobile) bool { return m.Access() >= world.AccessGameMaster }

// Listed reports whether a shard has the plugin, without which [At] panics.
func Listed(w *world.World) bool {
	_, ok := world.Service[*state](w)
	return ok
}

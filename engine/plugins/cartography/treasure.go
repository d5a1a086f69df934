package cartography

import (
	"cmp"
	"errors"
	"fmt"
	"image"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/creatures"
	"github.com/uokit/uokit/engine/plugins/daylight"
	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/houses"
	"github.com/uokit/uokit/engine/plugins/internal/random"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// The labels of the context menus.
const (
	decodeLabel uo.Cliloc = 6147
	digLabel    uo.Cliloc = 6148
	removeLabel uo.Cliloc = 6149
	openLabel   uo.Cliloc = 6150
)

// treasure is the trait of a kind of treasure map.
type treasure struct {
	MinSkill, MaxSkill float64 `help:"From where Cartography may decode it to where that never fails."`
	Sites              random.Grounds

	Chest     string `refers:"item"`
	Lock      fixtures.Lock
	Trap      string `refers:"trap"`
	TrapLevel int    `min:"1" max:"5"`
	Loot      creatures.Loot
	Guardians creatures.Ambush `help:"Those that come with the chest. More of their kinds come as it is looted."`
}

func (t treasure) Check() error {
	if t.Chest == "" || t.MaxSkill <= t.MinSkill {
		return errors.New("it needs a chest, and a range of skill")
	}
	return cmp.Or(t.Sites.Check(), t.Lock.Check(), t.Loot.Check(), t.Guardians.Check())
}

func (treasure) CheckKind(k *world.ItemKind) error { return checkSingle(k) }

func (t treasure) Hooks() []world.Hook {
	return []world.Hook{
		world.Handle(func(e *world.Use) { e.By.Explain(act.Begin(e.By, t.study(e.By, e.Target.(*world.Item)))) }),
		world.Handle(t.offer),
	}
}

func (t treasure) offer(e *world.ContextMenu) {
	it := e.Target.(*world.Item)
	switch h := huntOf(it); {
	case h == nil:
		act.Offer(e, decodeLabel, t.study(e.By, it))
	case !h.dug:
		act.Offer(e, openLabel, t.study(e.By, it))
		e.Add(world.ContextEntry{Label: digLabel, Choose: h.askSpot})
	}
}

// A hunt is on a treasure map from when it is decoded.
//
//uokit:saved cartography.hunt v1
type hunt struct {
	world.ItemPart
	mapName string   `save:"intern,tooltip,access=gm"`
	at      uo.Point `save:"access=gm"`
	middle  uo.Point // of what the map shows
	decoder world.Ref[world.Mobile]
	dug     bool `save:"tooltip,access=gm"`
}

func huntOf(it *world.Item) *hunt { return world.PartOf[*hunt](it) }

func (h *hunt) OnTooltip(t *world.Tooltip) {
	if h.dug {
		t.Text("completed")
	} else {
		t.Text("decoded, for somewhere in " + h.mapName)
	}
}

func (h *hunt) OnLabel(e *world.Label) {
	if h.dug {
		e.Text += " (completed)"
	} else {
		e.Text += " (decoded)"
	}
}

// A Site is where a treasure lies, and how far the hunt for it has come.
type Site struct {
	Map     *world.Map
	At      uo.Point
	Decoder *world.Mobile // who can read the map without the skill; may be nil
	Dug     bool
}

// ErrNoTreasure says that an item is no treasure map.
var ErrNoTreasure = errors.New("that is no treasure map")

// A treasure map shows so many tiles to each side, in so many pixels.
const huntReach, huntPixels = 300, 300

// Bury makes a treasure map a decoded one for a site. It fails with [ErrNoTreasure] or [world.ErrBadPlace].
func Bury(it *world.Item, s Site) error {
	if _, ok := world.TraitOf[treasure](it); !ok {
		return fmt.Errorf("%v: %w", it, ErrNoTreasure)
	}
	if s.Map == nil || !s.Map.Contains(s.At) {
		return fmt.Errorf("the site of %v: %w", it, world.ErrBadPlace)
	}
	h, err := world.EnsurePart[*hunt](it)
	if err != nil {
		return err
	}
	stray := func() int { return it.World().Rand().IntN(huntReach+1) - huntReach/2 }
	h.setMapName(s.Map.String())
	h.setAt(s.At)
	h.setMiddle(uo.Point{X: s.At.X + stray(), Y: s.At.Y + stray()})
	h.setDecoder(s.Decoder)
	h.setDug(s.Dug)
	return nil
}

// SiteOf returns the site of a treasure map. It returns false for one that is not decoded, and if the shard has lost its map.
func SiteOf(it *world.Item) (Site, bool) {
	h := huntOf(it)
	if h == nil {
		return Site{}, false
	}
	s := h.site()
	return s, s.Map != nil
}

func (h *hunt) site() Site { return Site{h.World().Map(h.mapName), h.at, h.decoder.Get(), h.dug} }

// study returns the action that decodes a map if need be, and shows it.
func (t treasure) study(by *world.Mobile, it *world.Item) act.Action {
	a := reading(it)
	a.Alters = huntOf(it) == nil
	a.Then = func() error {
		if huntOf(it) == nil {
			if err := t.decode(by, it); err != nil {
				return err
			}
		}
		return t.show(by, huntOf(it))
	}
	return a
}

func (t treasure) decode(by *world.Mobile, it *world.Item) error {
	if skills.Value(by, uo.Cartography) < t.MinSkill {
		return world.Denied("The map is too difficult to attempt to decode.")
	}
	if !skills.Check(by, uo.Cartography, t.MinSkill, t.MaxSkill) {
		return undecoded()
	}
	err := t.hide(it, by.Map(), by)
	if err == nil {
		by.Tell("You successfully decode a treasure map!")
	}
	return err
}

func undecoded() error { return world.Denied("You fail to make anything of the map.") }

// hide picks a site for a map.
func (t treasure) hide(it *world.Item, from *world.Map, decoder *world.Mobile) error {
	at, ok := t.Sites.Pick(from, diggable)
	if !ok {
		return undecoded()
	}
	return Bury(it, Site{Map: at.Map(), At: at.Point(), Decoder: decoder})
}

// checkReader allows the decoder, and anyone with the skill to try, until the chest has been dug up.
func (h *hunt) checkReader(by *world.Mobile) error {
	switch t, _ := world.TraitOf[treasure](h.Item()); {
	case h.dug:
		return world.Denied("The treasure for this map has already been found.")
	case h.decoder.Get() != by && skills.Value(by, uo.Cartography) < t.MinSkill:
		return world.Denied("You did not decode this map and have no clue where to look for the treasure.")
	}
	return nil
}

// show first moves a treasure over which a house or a town has been built.
func (t treasure) show(by *world.Mobile, h *hunt) error {
	if err := h.checkReader(by); err != nil {
		return err
	}
	if s := h.site(); s.Map == nil || !isWild(s.Map, s.At) {
		if err := t.hide(h.Item(), cmp.Or(s.Map, by.Map()), s.Decoder); err != nil {
			return err
		}
		by.Tell("You had misread the map. The treasure lies elsewhere.")
	}
	on := h.site().Map.Spec()
	area := square(h.middle, huntReach, on)
	pin := image.Pt((h.at.X-area.Min.X)*huntPixels/area.Dx(), (h.at.Y-area.Min.Y)*huntPixels/area.Dy())
	by.Tell("The treasure is marked by the red pin. Grab a shovel and go dig it up!")
	return Sheet{on.Facet, area, image.Pt(huntPixels, huntPixels), []image.Point{pin}}.show(by, h.Item())
}

// isWild reports whether a point is outside houses, towns and dungeons. A town without guards is known by its ban on housing.
func isWild(on *world.Map, p uo.Point) bool {
	local, region := law.At(on, p), on.RegionAt(p)
	if region != nil && local.Housing == law.Off || houses.Listed(on.World()) && houses.At(on, p) != nil {
		return false
	}
	return local.Guards == law.Off && on.MultiAt(p) == nil && !daylight.InDungeon(on, p)
}

// diggable is the fit of bare land in the wild, from which one can step to each side.
func diggable(on *world.Map, p uo.Point) (uo.Point, bool) {
	land, _ := on.Land(p.X, p.Y)
	p.Z = land.Z
	p, ok := on.StandingPoint(p)
	if !ok || len(on.Scenery(p.X, p.Y)) > 0 || !isWild(on, p) {
		return p, false
	}
	walker := on.World().MobileKind(world.PlayerKind)
	for _, d := range [...]uo.Direction{uo.North, uo.East, uo.South, uo.West} {
		if _, ok := on.StepFor(walker, p, d); !ok {
			return p, false
		}
	}
	return p, true
}

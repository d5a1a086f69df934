package designer

import (
	"cmp"
	"errors"
	"image"
	"slices"

	"github.com/uokit/uokit/engine/plugins/houses"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// Foundation is the trait of a deed whose house its owner designs. The kind also needs the
// trait [houses.House]. The first rectangle of that one's Footprint is the plot, which must
// be the size of its Multi, and the second is the row for the steps to the south of it.
type Foundation struct{}

// Check implements [world.Trait].
func (Foundation) Check() error { return nil }

// CheckKind refuses a kind that has no such footprint.
func (Foundation) CheckKind(k *world.ItemKind) error {
	plan, _ := world.TraitIn[houses.House](k.Traits)
	if areas := plan.Footprint; len(areas) != 2 || !areas[0].In(largestPlot) || !smallestPlot.In(areas[0]) || areas[1] != stepsOf(areas[0]) {
		return errors.New("a foundation needs a house whose footprint is a plot of 3 to 32 tiles a side, and the row south of it but for its west end")
	}
	return nil
}

var smallestPlot, largestPlot = image.Rect(-1, -1, 2, 2), image.Rect(-15, -15, 17, 17)

func stepsOf(plot image.Rectangle) image.Rectangle {
	return image.Rect(plot.Min.X+1, plot.Max.Y, plot.Max.X, plot.Max.Y+1)
}

type tile = world.DesignTile

func tileAt(g uo.Graphic, x, y, z int) tile {
	return tile{Graphic: g, X: int8(x), Y: int8(y), Z: int8(z)}
}
func columnOf(t tile) image.Point { return image.Pt(int(t.X), int(t.Y)) }
func offsetOf(t tile) uo.Point    { return uo.Point{X: int(t.X), Y: int(t.Y), Z: int(t.Z)} }

const (
	groundFloor = 7 // its height above the multi
	storey      = 20
)

// The graphics of a bare foundation.
const (
	southRim, eastRim, cornerRim, postRim uo.Graphic = 0x63, 0x64, 0x65, 0x66

	dirt       uo.Graphic = 0x31F4
	frontStep  uo.Graphic = 0x751
	signHanger uo.Graphic = 0xB98
)

// A plot is on each house that is built on a foundation. A design is its base, which is
// free and always there, and the pieces that its owner has chosen.
//
//uokit:saved designer.plot v1
type plot struct {
	world.ItemPart
	area          image.Rectangle // of offsets
	doors         world.Design    // the pieces that stand as items, and so are not in the multi's design
	draft, backup world.Design    // each is zero if there is none
	session       *session        `save:"-"`
}

func layFoundation(e *houses.Built) {
	if _, ok := world.TraitIn[Foundation](e.Deed.Traits); !ok {
		return
	}
	plan, _ := world.TraitIn[houses.House](e.Deed.Traits)
	p := &plot{area: plan.Footprint[0]}
	err := world.Attach(e.House, p)
	if err == nil {
		err = p.erect(p.bare())
	}
	if err != nil {
		e.House.World().Logger().Error("a foundation could not be laid", "house", e.House, "error", err)
	}
}

// OnVacating ends the designing before the house ends or changes hands.
func (p *plot) OnVacating(*houses.Vacating) { p.interrupt() }

func (p *plot) interrupt() {
	if p.session != nil {
		p.session.leave()
	}
}

// inner is where floors go: the west and north edges have only walls.
func (p *plot) inner() image.Rectangle {
	return image.Rectangle{Min: p.area.Min.Add(image.Pt(1, 1)), Max: p.area.Max}
}

func (p *plot) storeys() int {
	const wide = 14
	if max(p.area.Dx(), p.area.Dy()) >= wide {
		return 4
	}
	return 3
}

// limits returns how many pieces the client's designer allows, and how many of them may be doors and teleporters.
func (p *plot) limits() (pieces, fixtures int) {
	w, d, floors := p.area.Dx(), p.area.Dy(), p.storeys()*p.inner().Dx()*p.inner().Dy()
	pieces = floors + floors/4 + p.storeys()*(2*(w+d)-4) + 2*w + 3*d - 5
	return pieces, pieces / 20
}

// bare returns the pieces of a new foundation.
func (p *plot) bare() (pieces []tile) {
	for x := p.inner().Min.X; x < p.area.Max.X; x++ {
		pieces = append(pieces, tileAt(frontStep, x, p.area.Max.Y, 0))
	}
	return pieces
}

func (p *plot) isBase(t tile) bool {
	if !columnOf(t).In(p.area) {
		return !columnOf(t).In(stepsOf(p.area))
	}
	return t.Z == 0 || t.Z == groundFloor && t.Graphic == dirt
}

func (p *plot) piecesOf(d world.Design) []tile { return slices.DeleteFunc(d.Tiles(), p.isBase) }

// built returns the pieces of the house as it stands.
func (p *plot) built() []tile { return append(p.piecesOf(p.Item().Design()), p.doors.Tiles()...) }

// drafted returns the pieces of the draft, which at first is the house as it stands.
func (p *plot) drafted() []tile {
	if p.draft.Len() == 0 {
		return p.built()
	}
	return p.piecesOf(p.draft)
}

// design adds the base to some pieces.
func (p *plot) design(pieces []tile) (world.Design, error) {
	st, a, paved := stateOf(p.World()), p.area, map[image.Point]bool{}
	tiles := append(slices.DeleteFunc(slices.Clone(pieces), p.isBase), tileAt(signHanger, a.Min.X, a.Max.Y, groundFloor))
	for _, t := range tiles {
		if t.Z == groundFloor && st.isFloor(t) {
			paved[columnOf(t)] = true
		}
	}
	for i := range a.Dx() * a.Dy() {
		at := a.Min.Add(image.Pt(i%a.Dx(), i/a.Dx()))
		if g := p.rimAt(at); g != 0 {
			tiles = append(tiles, tileAt(g, at.X, at.Y, 0))
		}
		if at.In(p.inner()) && !paved[at] {
			tiles = append(tiles, tileAt(dirt, at.X, at.Y, groundFloor))
		}
	}
	return world.NewDesign(tiles)
}

// rimAt returns the stone round the foundation's edge, or zero.
func (p *plot) rimAt(at image.Point) uo.Graphic {
	first, last := p.area.Min, p.area.Max.Sub(image.Pt(1, 1))
	switch {
	case at == first:
		return postRim
	case at == last:
		return cornerRim
	case at.X != first.X && (at.Y == first.Y || at.Y == last.Y):
		return southRim
	case at.X == first.X || at.X == last.X:
		return eastRim
	}
	return 0
}

// ErrNoFoundation says that an item is no house on a foundation.
var ErrNoFoundation = errors.New("that is no foundation")

// Build gives a house on a foundation a design, as a commit does, but it heeds no rule and
// moves no gold: see [houses.SetInvested]. The tiles include doors and teleporters, and may
// leave out the foundation itself. Those beyond the plot and its steps are dropped. It fails
// with [ErrNoFoundation], or as [world.NewDesign] or [houses.Remodel] does.
func Build(house *world.Item, tiles []world.DesignTile) error {
	p := world.PartOf[*plot](house)
	if p == nil {
		return ErrNoFoundation
	}
	p.interrupt()
	return p.erect(slices.DeleteFunc(slices.Clone(tiles), p.isBase))
}

// erect makes the house what some pieces say.
func (p *plot) erect(pieces []tile) error {
	st := stateOf(p.World())
	var solid, hung []tile
	var doors []houses.Door
	for _, t := range pieces {
		if st.classes[t.Graphic] != door {
			solid = append(solid, t)
			continue
		}
		d := st.doors[t.Graphic]
		d.At = offsetOf(t)
		hung, doors = append(hung, t), append(doors, d)
	}
	design, err := p.design(solid)
	leaves, errLeaves := world.NewDesign(hung)
	if err = cmp.Or(err, errLeaves); err != nil {
		return err
	}
	resettle := p.survey(pieces)
	if err := p.Item().SetDesign(design); err != nil {
		return err
	}
	p.setDoors(leaves)
	p.setDraft(world.Design{})
	defer resettle()
	return houses.Remodel(p.Item(), doors, st.links(design.Tiles()))
}

// links joins the teleporters of each graphic in a ring.
func (s stock) links(tiles []tile) (links []houses.Link) {
	pads := slices.DeleteFunc(tiles, func(t tile) bool { return s.classes[t.Graphic] != teleporter })
	for i, from := range pads {
		others := slices.Concat(pads[i+1:], pads[:i])
		if next := slices.IndexFunc(others, func(t tile) bool { return t.Graphic == from.Graphic }); next >= 0 {
			links = append(links, houses.Link{From: offsetOf(from), To: offsetOf(others[next])})
		}
	}
	return links
}

package importer

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/uokit/uokit/engine/plugins/importer/internal/format"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// A plan decides on each record without changing the world, which is all that a dry run does.
type plan struct {
	w      *world.World
	names  *names
	ledger *ledger
	tally  tally

	whole Place // the folder that has the data of a whole world, if one has

	steps     []step
	rivals    rivals
	doorways  doorways
	landmarks map[landmark]bool // the public moongates among the decorations
	regions   map[string]bool   // the IDs of those to be added
	passwords []*secret
}

// A step makes one thing. Even if it fails, it may return how to take back what it has made.
type step struct {
	at Place
	do func() (undo func(), err error)
}

// A fate is what becomes of a record.
type fate uint8

const (
	isSkipped fate = iota
	isOld
	isNew
)

// decide counts a record, which is skipped if it or the caller has a reason.
func (p *plan) decide(f file, rec format.Record, m mark, why string) fate {
	switch why = cmp.Or(rec.Skip, why); {
	case p.ledger.has(m):
		p.tally.row(rec.Sort).Repeated++
		return isOld
	case why != "":
		p.tally.skip(rec.Sort, why, f.at(rec.Line))
		return isSkipped
	}
	p.ledger.fresh[m] = true
	p.tally.row(rec.Sort).New++
	p.ignore(f, rec.Ignored)
	return isNew
}

func (p *plan) ignore(f file, remarks []format.Remark) {
	for _, r := range remarks {
		p.tally.note(Ignored, r.Text, f.at(r.Line))
	}
}

// addItem plans the making of an item.
func (p *plan) addItem(at Place, build func() (*world.Item, error)) {
	p.addItems(at, func(made *batch) error { return made.keep(build()) })
}

// addItems plans the making of items that belong together.
func (p *plan) addItems(at Place, build func(*batch) error) {
	p.steps = append(p.steps, step{at, func() (func(), error) {
		made := new(batch)
		return made.delete, build(made)
	}})
}

// A batch holds the items that one record has become so far.
type batch []*world.Item

// keep adds an item, unless that is nil, and hands on its error.
func (b *batch) keep(it *world.Item, err error) error {
	if it != nil {
		*b = append(*b, it)
	}
	return err
}

func (b *batch) delete() {
	for _, it := range *b {
		it.Delete()
	}
}

// carryOut takes the steps. They have been checked, but a hook can still make one fail.
func (p *plan) carryOut(ctx context.Context) (err error) {
	var undos []func()
	defer func() {
		if err != nil {
			for _, undo := range slices.Backward(undos) {
				undo()
			}
		}
	}()
	for _, s := range p.steps {
		if err := ctx.Err(); err != nil {
			return err
		}
		undo, err := s.do()
		if undo != nil {
			undos = append(undos, undo)
		}
		if err != nil {
			return fmt.Errorf("%v: %w", s.at, err)
		}
	}
	return p.ledger.write()
}

// lacks returns the reason to skip a record if the plugin that registers a kind is not listed.
func (p *plan) lacks(kind, plugin string) string {
	if p.w.ItemKind(kind) != nil {
		return ""
	}
	return unlisted(plugin)
}

func unlisted(plugin string) string {
	return fmt.Sprintf("what needs the plugin %q, which is not listed", plugin)
}

func isBritannia(name string) bool { return strings.EqualFold(name, format.Britannia) }

// findMap also knows a facet by its name with a space.
func findMap(w *world.World, name string) *world.Map {
	return cmp.Or(w.Map(name), w.Map(facetName(name)))
}

// facetName spells a facet's name as the engine does, and leaves any other.
func facetName(name string) string {
	var facet uo.Facet
	if facet.UnmarshalText([]byte(name)) != nil {
		return name
	}
	return facet.String()
}

// mapsOf returns the names of the maps that a record is for.
func (f file) mapsOf(s format.Spot) []string {
	name := cmp.Or(s.Map, f.onMap)
	if isBritannia(name) {
		return []string{uo.Felucca.String(), uo.Trammel.String()}
	}
	return []string{name}
}

// locate returns the map of a name, and why a point of it cannot be used, if so.
func (p *plan) locate(name string, at uo.Point) (on *world.Map, why string) {
	switch on = findMap(p.w, name); {
	case name == "":
		return nil, "a decoration whose folder is not named for a map, with no --map"
	case on == nil:
		return nil, lacksMap(name)
	case !on.Contains(at):
		return on, "what is or leads beyond the edges of " + on.String()
	}
	return on, ""
}

func lacksMap(name string) string {
	return fmt.Sprintf("what is on or leads to the map %.40q, which the shard lacks", facetName(name))
}

// areaOf returns a box as an area, and whether that has any room on a map.
func areaOf(b format.Box, on *world.Map) (world.Area, bool) {
	a := world.Area{Rectangle: b.Rectangle}
	if b.MinZ > format.Floor || b.MaxZ < format.Ceiling {
		a.MinZ, a.MaxZ = b.MinZ, b.MaxZ
	}
	size := on.Spec()
	return a, b.MinZ < b.MaxZ && !b.Empty() && b.Max.X > 0 && b.Max.Y > 0 && b.Min.X < size.Width && b.Min.Y < size.Height
}

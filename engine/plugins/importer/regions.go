package importer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/uokit/uokit/engine/plugins/importer/internal/format"
	"github.com/uokit/uokit/engine/plugins/regions"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// A zone is a region on its way into the plan.
type zone struct {
	format.Region
	file    file
	on      *world.Map
	id      string
	why     string // it is skipped
	outer   *zone  // that its file nests it in
	visited bool
}

// regionID is that of the first region of a name.
func regionID(on *world.Map, name string) string { return strings.ToLower(on.String() + "/" + name) }

func (p *plan) addRegions(files []file) {
	p.regions = map[string]bool{}
	var zones []*zone
	byID := map[string]*zone{}
	for _, f := range files {
		twins, first := repeats{}, len(zones)
		for _, g := range f.Regions {
			z := &zone{Region: g, file: f}
			if g.ParentNumber > 0 {
				z.outer = zones[first+g.ParentNumber-1]
			}
			if z.on, z.why = p.admitRegion(g); z.why == "" {
				z.id = twins.number(regionID(z.on, cmp.Or(g.Name, nameByShape(g.Boxes))))
				byID[z.id] = cmp.Or(byID[z.id], z)
			}
			zones = append(zones, z)
		}
	}
	for _, z := range zones {
		p.addRegion(z, byID, 0)
	}
}

func nameByShape(boxes []format.Box) string {
	var shape strings.Builder
	for _, b := range boxes {
		fmt.Fprintf(&shape, "%d,%d,%d,%d,%d,%d;", b.Min.X, b.Min.Y, b.MinZ, b.Max.X, b.Max.Y, b.MaxZ)
	}
	return fmt.Sprintf("%016x", markOf("shape", nil, uo.Point{}, shape.String()))
}

func (p *plan) admitRegion(g format.Region) (on *world.Map, why string) {
	on, why = p.locate(g.Map, uo.Point{})
	switch era := p.w.Expansion(); {
	case why != "":
	case !regions.Listed(p.w):
		why = unlisted(regions.Name)
	case era < g.From:
		why = fmt.Sprintf("a region that begins with the expansion %v", g.From)
	case g.Until != 0 && era > g.Until:
		why = fmt.Sprintf("a region that ends with the expansion %v", g.Until)
	}
	return on, cmp.Or(g.Skip, why)
}

// addRegion plans a region after its parent, which may come later in the files.
func (p *plan) addRegion(z *zone, byID map[string]*zone, depth int) {
	if z.visited {
		return
	}
	z.visited = true
	var parent string
	if z.why == "" && z.outer != nil {
		parent = cmp.Or(z.outer.id, "a skipped one")
	} else if z.why == "" && z.ParentName != "" {
		parent = regionID(z.on, z.ParentName)
	}
	if parent != "" {
		if byID[parent] != nil && depth < format.MaxDepth {
			p.addRegion(byID[parent], byID, depth+1)
		}
		if !p.regions[parent] && regions.Find(p.w, parent) == nil {
			z.why = "a region whose parent is missing, skipped or inside it"
		}
	}
	if regions.Find(p.w, z.id) != nil {
		z.why = "a region whose ID a saved one has"
	}
	if p.decide(z.file, z.Record, markOf("region", z.on, uo.Point{}, z.id), z.why) != isNew {
		return
	}
	spec := p.regionSpec(z, parent)
	p.regions[z.id] = true
	p.steps = append(p.steps, step{z.file.at(z.Line), func() (func(), error) {
		if _, err := regions.Add(z.on, z.id, spec); err != nil {
			return nil, err
		}
		return func() { regions.Remove(p.w, z.id) }, nil
	}})
}

func (p *plan) regionSpec(z *zone, parent string) regions.Spec {
	ignore := func(text string) { p.tally.note(Ignored, text, z.file.at(z.Line)) }
	spec, lost := rulesOf(z.Type)
	if lost != "" {
		ignore(lost)
	}
	spec.Name, spec.Parent, spec.Inn = z.Name, parent, z.NoLogoutDelay
	if z.Go != nil && z.on.Contains(*z.Go) {
		spec.Go = z.Go
	} else if z.Go != nil {
		ignore("a region's go point that is off its map")
	}
	if z.GuardsDisabled {
		spec.Guarded = new(false)
	}
	const usualPriority = 50
	if z.Priority != nil {
		spec.Priority = *z.Priority
	} else if parent == "" { // else it rises to the parent's
		spec.Priority = usualPriority
	}
	if track, ok := trackOf(z.Music); ok {
		spec.Music = &track
	} else if z.Music != "" {
		ignore(fmt.Sprintf("the music %.40q", z.Music))
	}
	for _, b := range z.Boxes {
		if area, roomy := areaOf(b, z.on); roomy {
			spec.Areas = append(spec.Areas, area)
		} else {
			ignore("a region's box that is empty or off its map")
		}
	}
	return spec
}

// rulesOf returns the rules of a class of region, and what of it they leave out.
func rulesOf(class string) (spec regions.Spec, lost string) {
	name := strings.TrimSuffix(fold(class[strings.LastIndex(class, ".")+1:]), "region")
	is := func(names string) bool { return slices.Contains(strings.Fields(names), name) }
	town, dungeon := regions.Spec{Guarded: new(true), NoHousing: true}, regions.Spec{NoHousing: true, Dark: true}
	sealed, sealedDungeon := regions.Spec{NoHousing: true, NoTravel: true}, regions.Spec{NoHousing: true, NoTravel: true, Dark: true}
	own := fmt.Sprintf("the special rules of a region of the type %.40q", name)
	switch {
	case name == "" || is("base"):
		return spec, ""
	case is("town guarded nohousingguarded"):
		return town, ""
	case is("newmagincia blackthorncastle tokunodocks cousteauperronhouse custeauperronhouse"):
		return town, own
	case is("nohousing"):
		return regions.Spec{NoHousing: true}, ""
	case is("dungeon"):
		return dungeon, ""
	case is("battle blackthorndungeon doomguardian exodusdungeon exploringdeepcreatures wrongjail wronglevel3"):
		return dungeon, own
	case is("greenacres"):
		return sealed, ""
	case is("jail"):
		return sealed, own
	case is("mondain notravelspellsallowed"):
		return sealedDungeon, ""
	case is("acidriver crystalfield icyriver lostcityentrance poisonedtree poisonedcemetery poisonedsemetery twistedwealddesert"):
		return sealedDungeon, own
	}
	return spec, own
}

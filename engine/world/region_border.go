package world

import (
	"slices"

	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// Enter comes before a mobile walks into a region, once for each that it is not
// in yet, outermost first. It goes to that region. A teleport does not ask.
type Enter struct {
	Veto
	By     *Mobile
	Region *Region
}

// Entered follows a mobile's arrival in a region by any means but loading, and
// its parents' before it. It goes to that region.
type Entered struct {
	Mobile *Mobile
	Region *Region
}

// Left follows a mobile's leaving a region by any means, also by logging out or
// being deleted, and comes before its parents'. It goes to that region.
type Left struct {
	Mobile *Mobile
	Region *Region
}

// Region returns the innermost region that the mobile is in, or nil.
func (m *Mobile) Region() *Region { return m.region }

// mayEnter asks the regions that a step would bring the mobile into.
func (m *Mobile) mayEnter(r *Region) error {
	if r == nil || m.region.Within(r) {
		return nil
	}
	if err := m.mayEnter(r.spec.Parent); err != nil {
		return err
	}
	return emitToRegion(r, Enter{By: m, Region: r}).Err()
}

// settle brings the mobile's region up to date. It crosses one border at a time
// and looks again, since a hook may move the mobile or change the regions.
func (m *Mobile) settle() {
	for {
		var target *Region
		if m.present && !m.dying {
			target = m.on.RegionAt(m.Position())
		}
		switch r := m.region; {
		case r == target:
			m.playMusic()
			return
		case r != nil && !target.Within(r):
			m.region = r.spec.Parent
			emitToRegion(r, Left{Mobile: m, Region: r})
		default:
			for target.spec.Parent != r {
				target = target.spec.Parent
			}
			m.region = target
			emitToRegion(target, Entered{Mobile: m, Region: target})
		}
	}
}

func (m *Mobile) playMusic() {
	c, track := m.client, packet.StopMusic
	if r := m.region; r != nil && r.spec.Music != nil {
		track = uint16(*r.spec.Music)
	}
	if c != nil && track != c.music {
		c.music = track
		c.Send(&packet.PlayMusic{Track: track})
	}
}

func emitToRegion[E any](r *Region, event E) E {
	var d dispatch[E]
	d.begin(r.on.world, topicOf[E](r.on.world), &event)
	d.callHooks(r.plugin, r.spec.Hooks)
	return d.end()
}

// located is an event that happens somewhere else than where its subject is.
type located interface{ location() (*Map, uo.Point) }

func (e *Drop) location() (*Map, uo.Point) { return e.To.Map(), e.To.Point() }

// callRegions gives an event to the regions where it happens, innermost first.
func (d *dispatch[E]) callRegions(subject Entity) {
	var on *Map
	var at uo.Point
	if e, ok := any(d.event).(located); ok {
		on, at = e.location()
	}
	if o, ok := subject.(Object); ok && on == nil {
		on, at = o.Map(), o.Position()
	}
	if on != nil {
		for r := on.RegionAt(at); r != nil; r = r.spec.Parent {
			d.callHooks(r.plugin, r.spec.Hooks)
		}
	}
}

// EmitAt is [Emit] for an event about some points of a map, such as the ground that a
// building would cover. It also goes to the hooks of each region that any of them is in, once.
func EmitAt[E any](on *Map, event E, points ...uo.Point) E {
	t := topicOf[E](on.world)
	var d dispatch[E]
	d.begin(on.world, t, &event)
	var heard []*Region
	for i := 0; t.regional && i < len(points); i++ {
		for r := on.RegionAt(points[i]); r != nil && !slices.Contains(heard, r); r = r.spec.Parent {
			heard = append(heard, r)
			d.callHooks(r.plugin, r.spec.Hooks)
		}
	}
	return d.end()
}

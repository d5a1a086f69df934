package cartography

import (
	"cmp"
	"errors"
	"time"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/harvest"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
	"github.com/uokit/uokit/timer"
)

const (
	digName = "cartography.dig"
	digTime = 25 * time.Second
	// spadeTime is the time between two strokes, at each of which the dig is checked.
	spadeTime = 2 * time.Second
	// aimRange is how far off the spot may be that is chosen from the map's menu.
	aimRange = 6
	// warmRange is within how many tiles of the site a miss is told apart.
	warmRange = 8

	digAction          = 11 // of a person's body
	digSound  uo.Sound = 0x125
)

// leeway is by how many tiles a digger may miss the site.
func leeway(m *world.Mobile) int {
	switch skill := skills.Value(m, uo.Mining); {
	case skill >= 100:
		return 4
	case skill >= 81:
		return 3
	case skill >= 51:
		return 2
	}
	return 1
}

// missed returns how many tiles a target is from the site, or more than warmRange on another map.
func (h *hunt) missed(t world.Target) int {
	if h.site().Map != t.Map {
		return warmRange + 1
	}
	return t.At.Distance(h.at)
}

// digWithTool takes over a pick that is aimed at the ground near the site of one of the player's maps.
func digWithTool(e *harvest.Aimed) {
	if e.Taken || e.Sort != harvest.Pick || e.Target.Object != nil {
		return
	}
	var nearest *hunt
	tiles := warmRange + 1
	for _, it := range carried(e.By, func(it *world.Item) bool { return huntOf(it) != nil }) {
		if h := huntOf(it); h.missed(e.Target) < tiles && h.checkReader(e.By) == nil {
			nearest, tiles = h, h.missed(e.Target)
		}
	}
	if nearest != nil {
		e.Taken = true
		e.By.Explain(nearest.dig(e.By, e.Tool, e.Target))
	}
}

func (h *hunt) digging(by *world.Mobile, tool *world.Item) act.Action {
	return act.Action{
		Name: digName, Tool: tool, Target: h.Item(), Packed: true, Wait: "You are already digging treasure.",
		Check: func() error { return h.checkReader(by) },
	}
}

// askSpot is the entry Dig of a map's menu.
func (h *hunt) askSpot(by *world.Mobile) {
	tools := carried(by, func(it *world.Item) bool {
		sort, _ := world.TraitOf[harvest.Tool](it)
		return sort == harvest.Pick
	})
	if len(tools) == 0 {
		by.Tell("You must have a digging tool to dig for treasure.")
		return
	}
	aim := world.Aim{Prompt: "Where do you wish to dig?", Range: aimRange, Ground: true}
	act.Ask(by, h.digging(by, tools[0]), aim, func(t world.Target) error { return h.dig(by, tools[0], t) })
}

func (h *hunt) dig(by *world.Mobile, tool *world.Item, t world.Target) error {
	a, miss := h.digging(by, tool), h.missed(t)
	if miss <= leeway(by) {
		return h.excavate(by, a)
	}
	a.Then = func() error {
		stroke(by)
		if miss <= warmRange {
			by.Tell("You dig and dig but no treasure seems to be here.")
		} else {
			by.Tell("You dig and dig but fail to find any treasure.")
		}
		return nil
	}
	return act.Begin(by, a)
}

// excavate makes nothing until its end, when the map is used up along with that. So a crash leaves both or neither.
func (h *hunt) excavate(by *world.Mobile, a act.Action) error {
	stand, site := by.Feet(), h.site()
	var strokes timer.Handle
	a.Takes = digTime
	a.Check = func() error {
		if by.Feet() != stand {
			return world.Denied("You cannot move around while digging up treasure. You will need to start digging anew.")
		}
		return cmp.Or(h.checkReader(by), site.checkClear(by))
	}
	a.Start = func() error {
		by.Tell("You begin to dig.")
		stroke(by)
		strokes = world.Every(by, spadeTime, func() {
			if err := act.Can(by, a); err != nil {
				act.Cancel(by, digName)
				by.Explain(err)
				return
			}
			stroke(by)
		})
		return nil
	}
	a.Failed = func(err error) {
		strokes.Stop()
		if !errors.Is(err, world.ErrCancelled) {
			by.Explain(err)
		}
	}
	a.Then = func() error {
		strokes.Stop()
		defer goods.UseUp(a.Tool)
		return h.unearth(by, site)
	}
	return act.Begin(by, a)
}

func (s Site) checkClear(by *world.Mobile) error {
	if by.Position().Distance(s.At) == 0 {
		return world.Denied("The chest can't be dug up because you are standing on top of it.")
	}
	if _, room := s.Map.StandingPoint(s.At); !room || !isWild(s.Map, s.At) {
		return world.Denied("You have found the treasure chest but something is keeping it from being dug up.")
	}
	return nil
}

// stroke shows one stroke of the spade, which no digger can make unseen.
func stroke(by *world.Mobile) {
	skills.Disturb(by)
	by.PlaySound(digSound)
	if by.Humanoid() && by.Worn(uo.LayerMount) == nil {
		by.Animate(digAction, 5)
	}
}

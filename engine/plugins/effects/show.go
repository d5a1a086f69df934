package effects

import (
	"maps"
	"slices"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// refresh follows each change to a mobile's effects.
func refresh(m *world.Mobile) {
	m.RefreshOverlay()
	m.RefreshStatus()
	show(m, false)
}

func overlay(o *world.Overlay) {
	affected := false
	for e := range All(o.Of) {
		affected, o.Guise, o.Frozen = true, e.Guise.Over(o.Guise), o.Frozen || e.Freezes
	}
	if !affected {
		return
	}
	total := Total(o.Of)
	o.Stats[uo.Str] += total.Str
	o.Stats[uo.Dex] += total.Dex
	o.Stats[uo.Int] += total.Int
	for s, points := range total.Skills {
		if o.Skills == nil {
			o.Skills = map[uo.Skill]int{}
		}
		o.Skills[s] += 10 * points
	}
}

func showStatus(e *world.Status) {
	total := Total(e.Of)
	e.Armour += total.Armour
	e.Luck += total.Luck
	e.Resist = e.Resist.Plus(total.Resist)
}

// shown is the memo of what a character's player has been shown of its effects.
type shown struct {
	icons map[uint16]icon
	light int
}

type icon struct {
	title, text uo.Cliloc
	until       world.Time // zero for ever
}

// show brings a player's icons and light up to date. The world keeps icons through a logout, but a new client needs the light.
func show(m *world.Mobile, newClient bool) {
	if m.Account() == nil {
		return
	}
	now, icons := m.World().Now(), map[uint16]icon{}
	for e := range All(m) {
		if e.Icon != 0 {
			next := icon{title: e.Title, text: e.Text}
			if e.Duration > 0 {
				next.until = now.Add(e.Duration)
			}
			icons[e.Icon] = next
		}
	}
	was := world.EnsureMemo[shown](m)
	for _, number := range slices.Sorted(maps.Keys(was.icons)) {
		if _, stays := icons[number]; !stays {
			m.RemoveBuff(number)
		}
	}
	for _, number := range slices.Sorted(maps.Keys(icons)) {
		if old, had := was.icons[number]; !had || old != icons[number] {
			next := icons[number]
			m.ShowBuff(world.Buff{Icon: number, Title: next.title, Text: next.text, Duration: max(next.until.Sub(now), 0)})
		}
	}
	const brightest = 30
	light := min(max(Total(m).Light, 0), brightest)
	if light != was.light || newClient && light != 0 {
		m.Client().Send(&packet.PersonalLight{Serial: m.Serial(), Level: light})
	}
	was.icons, was.light = icons, light
}

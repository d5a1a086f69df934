package world

import (
	"cmp"

	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/net/uo"
)

// Looks are what players are shown of a mobile.
type Looks struct {
	Name        string
	Body        uo.Body
	Hue         uo.Hue
	Hair, Beard Hair
}

// A Guise says which of a mobile's [Looks] are replaced. A zero field replaces nothing.
type Guise struct {
	Name        string
	Body        uo.Body
	Hue         *uo.Hue
	Hair, Beard *Hair // the zero Hair is none
}

// Over returns the guise, with another showing wherever it replaces nothing.
func (g Guise) Over(under Guise) Guise {
	return Guise{cmp.Or(g.Name, under.Name), cmp.Or(g.Body, under.Body), cmp.Or(g.Hue, under.Hue), cmp.Or(g.Hair, under.Hair), cmp.Or(g.Beard, under.Beard)}
}

// Overlay asks what lies over a mobile's saved values for now. It goes to the mobile: when
// the world has been loaded, and at each [Mobile.RefreshOverlay]. A hook adds to the fields,
// and must not change the world. The answer is never saved, so it ends with its plugin.
//
// Content does not need it: package effects answers it.
type Overlay struct {
	Of        *Mobile
	Stats     [3]int           // added to each, by uo.Stat
	Skills    map[uo.Skill]int // added to each, in tenths; nil at first
	Guise     Guise
	Frozen    bool
	Notoriety uo.Notoriety // in place of its own, unless that is uo.Invulnerable
}

// OverlayHook is a part that answers [Overlay].
type OverlayHook interface{ OnOverlay(*Overlay) }

// An overlay is what a mobile keeps of the answer, besides its freezing and its notoriety.
type overlay struct {
	stats  [3]int
	skills map[uo.Skill]int
	guise  Guise
}

// RefreshOverlay asks [Overlay] anew, after a change to something that a hook of it reports.
func (m *Mobile) RefreshOverlay() {
	e := EmitTo(m, Overlay{Of: m}, OverlayHook.OnOverlay)
	if m.gone() {
		return
	}
	if e.Frozen != m.frozenOver || e.Notoriety != m.notorietyOver {
		m.redraw()
		m.frozenOver, m.notorietyOver = e.Frozen, e.Notoriety
	}
	plain := e.Stats == [3]int{} && len(e.Skills) == 0 && e.Guise == Guise{}
	if m.overlay == nil && plain {
		return
	}
	if m.overlay == nil {
		m.overlay = new(overlay)
	}
	m.overlayStats(e.Stats)
	m.changeLooks(func() { m.overlay.guise = e.Guise })
	was := m.overlay.skills
	m.overlay.skills = e.Skills
	if plain {
		m.overlay = nil
	}
	for s := uo.Skill(0); m.client != nil && s < uo.SkillCount; s++ {
		if was[s] != e.Skills[s] {
			m.client.outlet.ShowSkill(s)
		}
	}
}

func (m *Mobile) overlayStats(added [3]int) {
	w := m.kind.world
	for s, n := range added {
		switch {
		case n == m.overlay.stats[s]:
		case w.loading: // its vitals were saved under this overlay
			m.overlay.stats[s] = n
		default:
			w.markMobile(m, link.Stats)
			m.adjust(vitalOf(uo.Stat(s)), func(*vital) { m.overlay.stats[s] = n })
		}
	}
}

// changeLooks makes a change, and has clients shown whatever comes of it.
func (m *Mobile) changeLooks(change func()) {
	w, was := m.kind.world, m.Looks()
	change()
	now := m.Looks()
	if now.Body != was.Body || now.Hue != was.Hue {
		w.markMobile(m, link.Looks)
	}
	if now.Hair != was.Hair || now.Beard != was.Beard {
		w.markMobile(m, link.Hair)
	}
	if now.Name != was.Name {
		w.markMobile(m, link.Name)
		m.InvalidateTooltip()
	}
}

// Looks returns what players are shown of the mobile: its own looks, under any guise.
// A dead character has the body of a ghost.
func (m *Mobile) Looks() Looks {
	l := Looks{m.ShownName(), m.shownBody(), m.Hue(), m.hair, m.beard}
	if m.overlay != nil {
		g := &m.overlay.guise
		l.Hue, l.Hair, l.Beard = *cmp.Or(g.Hue, &l.Hue), *cmp.Or(g.Hair, &l.Hair), *cmp.Or(g.Beard, &l.Beard)
	}
	return l
}

// ShownName returns the name of [Mobile.Looks]. Use it in all that players read.
func (m *Mobile) ShownName() string {
	if m.overlay != nil && m.overlay.guise.Name != "" {
		return m.overlay.guise.Name
	}
	return m.Name()
}

func (m *Mobile) shownBody() uo.Body {
	switch {
	case m.dead && m.account != nil:
		return ghostBody(m.race, m.female)
	case m.overlay != nil && m.overlay.guise.Body != 0:
		return m.overlay.guise.Body
	}
	return m.Body()
}

// Humanoid reports whether the mobile is shown in a living body of its race, of either sex, and so
// has the animations of a person. A beast, a ghost and a character in another shape are not.
func (m *Mobile) Humanoid() bool {
	body := m.shownBody()
	return body == m.race.Body(false) || body == m.race.Body(true)
}

func shownName(o Object) string {
	if m, ok := o.(*Mobile); ok {
		return m.ShownName()
	}
	return o.Name()
}

// overlayAll takes the characters first, since what lies over a follower can depend on its master.
func (w *World) overlayAll() {
	for a := range w.Accounts() {
		for m := range a.Characters() {
			m.RefreshOverlay()
		}
	}
	for m := range w.Mobiles() {
		if m.account == nil {
			m.RefreshOverlay()
		}
	}
}

package champions

import (
	"slices"
	"time"
	"unicode/utf8"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// A record is there only while a character has points or a rank.
//
//uokit:saved champions.record v1
type record struct {
	world.MobilePart
	points   [trackCount]int       `save:"tooltip"`
	losses   [trackCount]time.Time // when each track that has points next loses some
	harrower int                   `save:"tooltip"`
	hidden   bool                  `save:"tooltip"`
	atrophy  world.WallTimer       `save:"fire=waste"`
}

// open returns a character's record, which may be new, or nil if it can have none.
func open(m *world.Mobile) *record {
	r := world.PartOf[*record](m)
	if _, listed := world.Service[*settings](m.World()); r != nil || !listed || m.Account() == nil {
		return r
	}
	r = new(record)
	if err := world.Attach(m, r); err != nil {
		m.World().Logger().Error("cannot award a title", "character", m, "error", err)
		return nil
	}
	return r
}

func (r *record) rules() *settings {
	rules, _ := world.Service[*settings](r.World())
	return rules
}

// correct moves the dates of the losses as far as a wrong clock has moved their timer. Tidy must follow.
func (r *record) correct() {
	if drift := r.atrophy.Drift(); drift != 0 {
		for track, at := range r.losses {
			r.setLossesAt(track, at.Add(drift))
		}
		r.stopAtrophy()
	}
}

func (r *record) waste() {
	r.correct()
	now := r.World().WallTime()
	for track, points := range r.points {
		if points > 0 && !r.losses[track].After(now) {
			r.setPointsAt(track, max(points-r.rules().Atrophy, 0))
			r.setLossesAt(track, now.Add(r.rules().AtrophyPeriod))
		}
	}
	r.tidy()
}

// tidy waits for the next loss, or drops a record that has become empty.
func (r *record) tidy() {
	var next time.Time
	for track, points := range r.points {
		if at := r.losses[track]; points == 0 {
			r.setLossesAt(track, time.Time{})
		} else if next.IsZero() || at.Before(next) {
			next = at
		}
	}
	switch {
	case next.IsZero() && r.harrower == 0:
		world.Detach(r)
	case next.IsZero():
		r.stopAtrophy()
	case !next.Equal(r.atrophy.Due()):
		r.startAtrophy(next)
	}
}

func (r *record) title() title {
	if r.harrower > 0 {
		return harrowerTitle(r.harrower)
	}
	best := slices.Max(r.points[:])
	for tier, least := range slices.Backward(r.rules().Tiers) {
		if best >= least {
			return Track(slices.Index(r.points[:], best)).title(tier)
		}
	}
	return title{}
}

func (r *record) OnPaperdoll(e *world.Paperdoll) {
	if t := r.title(); t.text != "" && !r.hidden {
		e.Name, e.Title = fit(e.Name, t.text), t.text
	}
}

func (r *record) OnTooltip(e *world.Tooltip) {
	switch t := r.title(); {
	case t.text == "" || r.hidden:
	case r.World().Expansion() >= uo.StygianAbyss:
		e.Add(t.cliloc)
	default: // the older clients of earlier eras lack those texts
		e.Text(t.text)
	}
}

func (r *record) OnContextMenu(e *world.ContextMenu) {
	const toggle, nowShown, nowHidden = 6210, 1062418, 1062419
	if e.By != r.Mobile() {
		return
	}
	e.Add(world.ContextEntry{Label: toggle, Choose: func(by *world.Mobile) {
		if r.setHidden(!r.hidden); r.hidden {
			by.TellLocalized(nowHidden)
		} else {
			by.TellLocalized(nowShown)
		}
	}})
}

// fit cuts a name so that a title after it shows whole on the paperdoll.
func fit(name, title string) string {
	const line = 59 // and a terminator
	if room := line - len(", ") - len(title); utf8.RuneCountInString(name) > room {
		return string([]rune(name)[:room])
	}
	return name
}

package murders

import (
	"time"

	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
	"github.com/uokit/uokit/timer"
)

// checkpoint is the most time played that a crash can lose.
const checkpoint = 5 * time.Minute

// A record is there only while a character has a count.
//
//uokit:saved murders.record v1
type record struct {
	world.MobilePart
	short, long             int
	shortPlayed, longPlayed time.Duration // towards each count's next fall
	reports                 map[world.ID]world.Time

	playing bool         `save:"-"`
	since   world.Time   `save:"-"` // up to when the time played has been counted
	next    timer.Handle `save:"-"`
}

// open returns a character's record, which may be new, or nil if it can have none.
func open(m *world.Mobile) *record {
	r := world.PartOf[*record](m)
	if _, listed := rulesOf(m); r != nil || !listed || m.Account() == nil {
		return r
	}
	r = &record{playing: m.Client() != nil}
	if err := world.Attach(m, r); err != nil {
		m.World().Logger().Error("cannot count murders", "character", m, "error", err)
		return nil
	}
	return r
}

func (r *record) rules() *settings {
	rules, _ := rulesOf(r.Mobile())
	return rules
}

// admit notes a victim's report, unless it repeats a recent one.
func (r *record) admit(victim *world.Mobile) bool {
	r.forgetReports()
	if _, again := r.reports[victim.ID()]; again {
		return false
	}
	r.putInReports(victim.ID(), r.World().Now())
	return true
}

func (r *record) forgetReports() {
	for victim, at := range r.reports {
		if r.World().Now().Sub(at) >= r.rules().ReportDelay {
			r.removeFromReports(victim)
		}
	}
}

func (r *record) reset(c Counts) {
	r.setShortPlayed(0)
	r.setLongPlayed(0)
	r.update(c)
}

func (r *record) OnConnected(*world.Connected) { r.settle(true) }

func (r *record) OnDisconnected(*world.Disconnected) { r.settle(false) }

// settle counts the time that has been played, and notes whether play goes on.
func (r *record) settle(playing bool) {
	var played time.Duration
	if r.playing {
		played = r.World().Now().Sub(r.since)
	}
	r.playing = playing
	short, shortPlayed := decay(r.short, r.shortPlayed+played, r.rules().ShortTerm)
	long, longPlayed := decay(r.long, r.longPlayed+played, r.rules().LongTerm)
	r.setShortPlayed(shortPlayed)
	r.setLongPlayed(longPlayed)
	r.forgetReports()
	r.update(Counts{short, long})
}

func decay(count int, played, term time.Duration) (left int, towardsNext time.Duration) {
	left = count - int(played/term)
	if left <= 0 {
		return 0, 0
	}
	return left, played % term
}

// update stores the counts, and waits for the next fall or checkpoint.
func (r *record) update(c Counts) {
	m, changed := r.Mobile(), c != Counts{r.short, r.long}
	r.setShort(c.Short)
	r.setLong(c.Long)
	r.since = r.World().Now()
	r.next.Stop()
	if c == (Counts{}) {
		world.Detach(r)
	} else if r.playing {
		wait := min(checkpoint, r.rules().ShortTerm-r.shortPlayed, r.rules().LongTerm-r.longPlayed)
		r.next = world.After(r, wait, func() { r.settle(true) })
	}
	if changed {
		law.Refresh(m)
		world.EmitTo(m, CountsChanged{m}, CountsChangedHook.OnCountsChanged)
	}
}

func (*record) OnOverlay(e *world.Overlay) {
	if IsMurderer(e.Of) {
		e.Notoriety = uo.Murderer
	}
}

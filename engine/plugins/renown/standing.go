package renown

import (
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// most bounds fame from 0, and karma on both sides of 0.
const most = 15000

// A standing is on a character that has ever had fame or karma.
//
//uokit:saved renown.standing v1
type standing struct {
	world.MobilePart
	fame   int  `save:"access=gm,tooltip"`
	karma  int  `save:"access=gm,tooltip"`
	locked bool `save:"access=gm"` // its karma does not rise
}

// Fame returns a character's fame. A creature's is in its kind's record, and counts as 0 here.
func Fame(m *world.Mobile) int {
	if s := world.PartOf[*standing](m); s != nil {
		return s.fame
	}
	return 0
}

// Karma returns a character's karma, as [Fame] does its fame.
func Karma(m *world.Mobile) int {
	if s := world.PartOf[*standing](m); s != nil {
		return s.karma
	}
	return 0
}

// standingOf returns a character's standing, which may be new, or nil if it can have none.
func standingOf(m *world.Mobile) *standing {
	if _, listed := world.Service[*state](m.World()); !listed || m.Account() == nil {
		return nil
	}
	s, _ := world.EnsurePart[*standing](m) // which fails only for a character that is gone
	return s
}

// moved returns a value after a deed. The deed counts for a hundredth of the value less, so
// that small deeds do nothing for the great, and small sins nothing to the wicked.
func moved(value, deed, least int) int {
	change := deed - value/100
	if (change > 0) != (deed > 0) {
		return value
	}
	return min(max(value+change, least), most)
}

// AwardFame gives a character fame for a deed, or takes some, and tells its player.
// The deed counts for a hundredth of the present fame less.
func AwardFame(m *world.Mobile, deed int) {
	if deed == 0 {
		return
	}
	if s := standingOf(m); s != nil {
		was := s.fame
		s.setFame(moved(was, deed, 0))
		tellChange(m, s.fame-was, &fameLines)
	}
}

// AwardKarma is like [AwardFame] for karma. A character who has locked its karma gains none.
func AwardKarma(m *world.Mobile, deed int) {
	if deed == 0 {
		return
	}
	if s := standingOf(m); s != nil && (deed < 0 || !s.locked) {
		was := s.karma
		s.setKarma(moved(was, deed, -most))
		tellChange(m, s.karma-was, &karmaLines)
	}
}

// AwardKill gives each of some victors a hundredth of the fame of what they have slain, and the opposite of a hundredth of its karma.
func AwardKill(victors []*world.Mobile, fame, karma int) {
	for _, m := range victors {
		AwardFame(m, fame/100)
		AwardKarma(m, -karma/100)
	}
}

// Set gives a character a fame of up to 15,000 and a karma as far from zero, and tells no one.
func Set(m *world.Mobile, fame, karma int) {
	if s := standingOf(m); s != nil {
		s.setFame(min(max(fame, 0), most))
		s.setKarma(min(max(karma, -most), most))
	}
}

func (st *state) humble(e *world.Revived) {
	if s := world.PartOf[*standing](e.Mobile); s != nil {
		loss := s.fame * st.DeathLoss / 100
		s.setFame(s.fame - loss)
		tellChange(e.Mobile, -loss, &fameLines)
	}
}

func (s *standing) OnContextMenu(e *world.ContextMenu) {
	const lock, unlock uo.Cliloc = 6196, 6197
	if e.By != s.Mobile() {
		return
	}
	entry := world.ContextEntry{Label: lock, Choose: func(by *world.Mobile) {
		s.setLocked(true)
		by.Tell("Your karma is locked, and can no longer be raised.")
	}}
	if s.locked {
		entry = world.ContextEntry{Label: unlock, Choose: func(by *world.Mobile) {
			s.setLocked(false)
			by.Tell("Your karma can be raised again.")
		}}
	}
	e.Add(entry)
}

// lines has what is told of four sizes of a gain, and then of a loss.
type lines [2][4]string

var (
	fameLines = lines{
		{"You have gained a little fame.", "You have gained some fame.", "You have gained a good amount of fame.", "You have gained a lot of fame."},
		{"You have lost a little fame.", "You have lost some fame.", "You have lost a good amount of fame.", "You have lost a lot of fame."},
	}
	karmaLines = lines{
		{"You have gained a little karma.", "You have gained some karma.", "You have gained a good amount of karma.", "You have gained a lot of karma."},
		{"You have lost a little karma.", "You have lost some karma.", "You have lost a good amount of karma.", "You have lost a lot of karma."},
	}
)

func tellChange(m *world.Mobile, change int, l *lines) {
	sizes := l[0]
	if change < 0 {
		sizes, change = l[1], -change
	}
	switch {
	case change > 40:
		m.Tell(sizes[3])
	case change > 20:
		m.Tell(sizes[2])
	case change > 10:
		m.Tell(sizes[1])
	case change > 0:
		m.Tell(sizes[0])
	}
}

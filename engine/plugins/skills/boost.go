package skills

import (
	"slices"
	"time"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// boosts are in the mobile's stats already. They are saved with them, so that no restart makes one last.
//
//uokit:saved skills.boosts v1
type boosts struct {
	world.MobilePart
	list   []boost
	expiry world.Timer `save:"fire=expire"`
}

type boost struct {
	source string `save:"intern"`
	stat   uo.Stat
	amount int
	until  world.Time
}

// A Boost raises a stat for a while or, with a negative Amount, lowers it.
type Boost struct {
	Source   string // such as "magic.blessing"
	Stat     uo.Stat
	Amount   int
	Duration time.Duration
}

// SetBoost gives a mobile a boost, in place of an earlier one of that source on that
// stat. With an Amount or a Duration of zero it only ends that one.
func SetBoost(m *world.Mobile, next Boost) {
	if b := world.PartOf[*boosts](m); b != nil {
		b.end(func(old boost) bool { return old.source == next.Source && old.stat == next.Stat })
	}
	if next.Amount == 0 || next.Duration <= 0 {
		return
	}
	b, err := world.EnsurePart[*boosts](m)
	if err != nil {
		return
	}
	before := m.Stat(next.Stat)
	m.SetStat(next.Stat, before+next.Amount)
	b.addToList(boost{next.Source, next.Stat, m.Stat(next.Stat) - before, m.World().Now().Add(next.Duration)})
	b.expire()
}

// Boosted returns by how much a source has changed a stat.
func Boosted(m *world.Mobile, source string, stat uo.Stat) int {
	if b := world.PartOf[*boosts](m); b != nil {
		for _, one := range b.list {
			if one.source == source && one.stat == stat {
				return one.amount
			}
		}
	}
	return 0
}

// EndBoosts ends every [Boost] of a mobile, as its death does.
func EndBoosts(m *world.Mobile) {
	if b := world.PartOf[*boosts](m); b != nil {
		b.end(func(boost) bool { return true })
	}
}

// BaseStat returns a stat without its boosts.
func BaseStat(m *world.Mobile, stat uo.Stat) int {
	value := m.Stat(stat)
	if b := world.PartOf[*boosts](m); b != nil {
		for _, one := range b.list {
			if one.stat == stat {
				value -= one.amount
			}
		}
	}
	return value
}

func (b *boosts) expire() { b.end(func(one boost) bool { return one.until <= b.World().Now() }) }

func (b *boosts) end(match func(boost) bool) {
	m := b.Mobile()
	base := [...]int{BaseStat(m, uo.Str), BaseStat(m, uo.Dex), BaseStat(m, uo.Int)}
	left, now, next := slices.DeleteFunc(slices.Clone(b.list), match), base, world.Time(1<<63-1)
	for i, one := range left {
		// Without a blessing that has ended, a curse may have less to take.
		left[i].amount = max(one.amount, 1-now[one.stat])
		now[one.stat] += left[i].amount
		next = min(next, one.until)
	}
	for stat, value := range now {
		m.SetStat(uo.Stat(stat), value)
	}
	if b.setList(left); len(left) == 0 {
		world.Detach(b)
	} else {
		b.startExpiry(next.Sub(b.World().Now()))
	}
}

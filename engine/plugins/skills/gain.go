package skills

import (
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

func total(m *world.Mobile) (sum int) {
	for s := range uo.Skill(uo.SkillCount) {
		sum += m.Skill(s).Value
	}
	return sum
}

// gainChance is higher with more room under both caps, and for a success against the odds.
func (st *state) gainChance(t Trial) float64 {
	m, s := t.By, t.Skill
	room := 1 - float64(total(m))/float64(max(10*st.TotalCap, 1))
	room += 1 - float64(Base(m, s))/float64(max(m.Skill(s).Cap, 1))
	lesson := 0.2 * (1 - t.Chance)
	if t.Success {
		lesson = 0.5 * (1 - t.Chance)
	}
	return max((room/2+lesson)/2, 0.01)
}

// novice is the skill, in tenths, below which every check teaches.
const novice = 100

func (st *state) learn(t Trial) {
	m, s := t.By, t.Skill
	r, level, value := m.World().Rand(), m.Skill(s), Base(m, s)
	if level.Lock != uo.LockUp || st.GainRate == 0 || value >= novice && r.Float64() >= st.GainRate*st.GainChance(t) {
		return
	}
	gain := 1
	if value < novice {
		gain += r.IntN(4)
	}
	st.advance(m, s, gain)
	for stat := uo.Str; stat <= uo.Int; stat++ {
		if m.StatLock(stat) == uo.LockUp && r.Float64() < st.StatChance(t, stat) {
			st.raise(m, stat)
			break
		}
	}
	st.paceMana(m)
}

// room returns how many tenths of a gain fit under the caps, if the skills that the player has marked to fall give way.
func (st *state) room(m *world.Mobile, rising uo.Skill, gain int) int {
	level, free := m.Skill(rising), 10*st.TotalCap
	if level.Lock != uo.LockUp {
		return 0
	}
	for s := range uo.Skill(uo.SkillCount) {
		if other := m.Skill(s); other.Lock != uo.LockDown {
			free -= other.Value
		}
	}
	return max(min(gain, level.Cap-Base(m, rising), free), 0)
}

// advance raises a skill by as much of a gain as has room, and lowers others to make that room.
func (st *state) advance(m *world.Mobile, rising uo.Skill, gain int) {
	gain = st.room(m, rising, gain)
	if gain == 0 {
		return
	}
	over := total(m) + gain - 10*st.TotalCap
	for s := uo.Skill(0); s < uo.SkillCount && over > 0; s++ {
		if level := m.Skill(s); level.Lock == uo.LockDown {
			loss := min(over, level.Value)
			m.SetSkill(s, level.Value-loss)
			over -= loss
		}
	}
	m.SetSkill(rising, Base(m, rising)+gain)
}

// statChance gives most to the stat that a skill works hardest.
func statChance(t Trial, stat uo.Stat) float64 {
	first, second := uo.Int, uo.Dex
	switch t.Skill {
	case uo.Swordsmanship, uo.MaceFighting, uo.Wrestling, uo.Tactics, uo.Mining, uo.Lumberjacking, uo.Blacksmithy, uo.Carpentry, uo.ResistingSpells:
		first, second = uo.Str, uo.Dex
	case uo.Fencing, uo.Archery, uo.Throwing, uo.Parrying, uo.Fletching, uo.Fishing:
		first, second = uo.Dex, uo.Str
	case uo.Hiding, uo.Stealth, uo.Snooping, uo.Stealing, uo.Lockpicking, uo.Tailoring, uo.Tinkering, uo.Musicianship, uo.RemoveTrap:
		first, second = uo.Dex, uo.Int
	case uo.AnimalTaming, uo.ArmsLore, uo.Herding:
		first, second = uo.Str, uo.Int
	case uo.Magery, uo.Meditation, uo.Anatomy, uo.EvaluatingIntelligence:
		second = uo.Str
	}
	switch stat {
	case first:
		return 0.0375
	case second:
		return 0.0125
	}
	return 0
}

// A pupil is the memo of a mobile that gains stats.
type pupil struct {
	statGain [3]world.Time // from when each can rise again
}

func (st *state) raise(m *world.Mobile, stat uo.Stat) {
	now, next := m.World().Now(), &world.EnsureMemo[pupil](m).statGain
	if now < next[stat] || m.BaseStat(stat) >= st.StatMax {
		return
	}
	if m.BaseStat(uo.Str)+m.BaseStat(uo.Dex)+m.BaseStat(uo.Int) >= st.StatCap {
		falling := stat
		for other := uo.Str; other <= uo.Int; other++ {
			if m.StatLock(other) == uo.LockDown && m.BaseStat(other) > 10 {
				falling = other
			}
		}
		if falling == stat {
			return
		}
		m.SetStat(falling, m.BaseStat(falling)-1)
	}
	m.SetStat(stat, m.BaseStat(stat)+1)
	next[stat] = now.Add(st.StatDelay)
}

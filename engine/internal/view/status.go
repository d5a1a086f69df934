package view

import (
	"math"
	"time"

	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// publicHits is the scale on which a mobile's hit points are shown to others,
// who are not to learn the true numbers.
const publicHits = 100

func scaledHits(m *world.Mobile) int {
	most := max(m.MaxVital(uo.Hits), 1)
	return (m.Vital(uo.Hits)*publicHits + most - 1) / most
}

func (vw *Viewer) publicStatus(m *world.Mobile) *packet.Status {
	renamable := world.EmitTo(m, world.Renamable{By: vw.mobile, Of: m}, world.RenamableHook.OnRenamable).Allowed
	return &packet.Status{Serial: m.Serial(), Name: m.ShownName(), Hits: scaledHits(m), MaxHits: publicHits, Renamable: renamable}
}

// ShowStatus sends the status of a mobile, which the caller has checked that the client sees.
func (vw *Viewer) ShowStatus(m *world.Mobile) {
	w := vw.view.world
	defer vw.view.watch(m)
	if m != vw.mobile {
		vw.send(vw.publicStatus(m))
		return
	}
	classic := world.Status{Of: m, MaxWeight: 40 + 7*m.Stat(uo.Str)/2, StatCap: 225, MaxFollowers: 5}
	rules := world.EmitTo(m, classic, world.StatusHook.OnStatus)
	vw.send(&packet.Status{
		Serial: m.Serial(), Name: m.ShownName(), Level: statusLevel(w.Expansion()), Female: m.Female(), Race: m.Race(),
		Str: m.Stat(uo.Str), Dex: m.Stat(uo.Dex), Int: m.Stat(uo.Int),
		Hits: m.Vital(uo.Hits), MaxHits: m.MaxVital(uo.Hits),
		Mana: m.Vital(uo.Mana), MaxMana: m.MaxVital(uo.Mana),
		Stamina: m.Vital(uo.Stamina), MaxStamina: m.MaxVital(uo.Stamina),
		Weight: int(math.Ceil(m.Weight())), MaxWeight: rules.MaxWeight,
		Gold: rules.Gold, Armour: rules.Armour, StatCap: rules.StatCap,
		Followers: rules.Followers, MaxFollowers: rules.MaxFollowers,
		MinDamage: rules.MinDamage, MaxDamage: rules.MaxDamage, Resist: rules.Resist, Luck: rules.Luck,
	})
}

func statusLevel(era uo.Expansion) packet.StatusLevel {
	switch {
	case era >= uo.HighSeas:
		return packet.StatusExtended
	case era >= uo.MondainsLegacy:
		return packet.StatusMondainsLegacy
	case era >= uo.AgeOfShadows:
		return packet.StatusAgeOfShadows
	}
	return packet.StatusRenaissance
}

func (vw *Viewer) showVitals(what link.What) {
	if what&(link.Hits|link.Mana|link.Stamina) == 0 {
		return
	}
	m := vw.mobile
	for v := uo.Hits; v <= uo.Stamina; v++ {
		if what&(link.Hits<<v) != 0 {
			vw.send(&packet.VitalUpdate{Vital: v, Serial: m.Serial(), Max: m.MaxVital(v), Current: m.Vital(v)})
		}
	}
	vw.view.watch(m)
}

// watch has a mobile's vitals shown again when one of them next gains a point.
// Each showing renews it, so it lapses when no one is there to be shown.
func (v *View) watch(m *world.Mobile) {
	v.unwatch(m)
	ctl, last := link.Of(v.world), uo.Stamina
	if m.Client() == nil {
		last = uo.Hits
	}
	soonest, shown := time.Duration(math.MaxInt64), [3]int{}
	for vital := uo.Hits; vital <= last; vital++ {
		if wait, rising := ctl.NextGain(m, vital); rising {
			soonest = min(soonest, wait)
		}
		shown[vital] = m.Vital(vital)
	}
	if soonest == math.MaxInt64 {
		return
	}
	v.regenerating[m] = world.After(m, soonest, func() {
		delete(v.regenerating, m)
		for vital := uo.Hits; vital <= last; vital++ {
			if m.Vital(vital) != shown[vital] {
				ctl.ShowVital(m, vital)
			}
		}
	})
}

func (v *View) unwatch(m *world.Mobile) {
	v.regenerating[m].Stop()
	delete(v.regenerating, m)
}

func (vw *Viewer) showLocks() {
	m := vw.mobile
	vw.send(&packet.StatLocks{Serial: m.Serial(), Str: m.StatLock(uo.Str), Dex: m.StatLock(uo.Dex), Int: m.StatLock(uo.Int)})
}

func skillValue(m *world.Mobile, s uo.Skill) packet.SkillValue {
	level := m.Skill(s)
	return packet.SkillValue{Skill: s, Value: max(level.Value+level.Bonus, 0), Base: level.Value, Lock: level.Lock, Cap: level.Cap}
}

// ShowSkill implements link.Outlet.
func (vw *Viewer) ShowSkill(s uo.Skill) {
	if s < knownSkills(vw.Version()) {
		vw.send(&packet.Skills{Single: true, Skills: []packet.SkillValue{skillValue(vw.mobile, s)}})
	}
}

// ShowSkills sends the whole list of the character's skills.
func (vw *Viewer) ShowSkills() {
	list := packet.Skills{Skills: make([]packet.SkillValue, knownSkills(vw.Version()))}
	for s := range list.Skills {
		list.Skills[s] = skillValue(vw.mobile, uo.Skill(s))
	}
	vw.send(&list)
}

// knownSkills returns how many skills there were when a client was made.
func knownSkills(v uo.Version) uo.Skill {
	switch {
	case v >= uo.SinceStygianAbyss:
		return uo.SkillCount
	case v >= uo.SinceCompressedGumps:
		return uo.Spellweaving + 1
	case v >= uo.SinceTooltips:
		return uo.Chivalry + 1
	}
	return uo.RemoveTrap + 1
}

// ShowPaperdoll implements link.Outlet.
func (vw *Viewer) ShowPaperdoll(of *world.Mobile) {
	e := world.EmitTo(of, world.Paperdoll{By: vw.mobile, Of: of, Name: of.ShownName(), Title: of.Title()}, world.PaperdollHook.OnPaperdoll)
	title := e.Name
	if e.Title != "" {
		title += ", " + e.Title
	}
	vw.send(&packet.Paperdoll{Serial: of.Serial(), Title: title, WarMode: of.WarMode(), MayLift: link.Of(vw.view.world).MayUndress(vw.mobile, of)})
	for it := range of.Equipment() {
		if public(it.Place().Layer()) && vw.mobile.CanSee(it) {
			vw.showRevision(it)
		}
	}
}

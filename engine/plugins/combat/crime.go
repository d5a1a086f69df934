package combat

import (
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/murders"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
	"github.com/uokit/uokit/net/uo"
)

// criminal is on a player who has lately committed a crime.
//
//uokit:saved combat.criminal v1
type criminal struct {
	world.MobilePart
	pardon world.Timer `save:"fire=expire"`
}

func (r *criminal) expire() {
	world.Detach(r)
	judge(r.Mobile())
}

// Crime follows each crime of a player. It goes to the criminal.
type Crime struct{ By *world.Mobile }

// CrimeHook is a part that answers [Crime].
type CrimeHook interface{ OnCrime(*Crime) }

// IsCriminal reports whether a player has lately committed a crime.
func IsCriminal(m *world.Mobile) bool { return world.PartOf[*criminal](m) != nil }

// Incriminate makes a player a criminal for a while, whom all may attack. It does nothing to creatures and staff.
func Incriminate(m *world.Mobile) {
	if m.Account() == nil || m.Access() > world.AccessPlayer {
		return
	}
	r := world.PartOf[*criminal](m)
	if r == nil {
		if r = new(criminal); world.Attach(m, r) != nil {
			return
		}
		m.Tell("You have committed a crime!")
	}
	r.startPardon(arenaOf(m.World()).CriminalTime)
	judge(m)
	world.EmitTo(m, Crime{By: m}, CrimeHook.OnCrime)
}

// judge sets the notoriety of a player and their followers, or of one creature.
// One that has been made invulnerable stays so.
func judge(m *world.Mobile) {
	var n uo.Notoriety // its kind's
	switch master := followers.Master(m); {
	case master != nil && master.Notoriety() == uo.Invulnerable:
		n = uo.Innocent
	case master != nil:
		n = master.Notoriety()
	case murders.IsMurderer(m):
		n = uo.Murderer
	case IsCriminal(m):
		n = uo.Criminal
	}
	if m.Notoriety() != uo.Invulnerable {
		m.SetNotoriety(n)
	}
	for _, pet := range followers.Of(m) {
		judge(pet)
	}
}

// aggress notes an attack. The master of a follower answers for it, and is wronged with it.
func (a *arena) aggress(by, victim *world.Mobile) {
	culprit, wronged := responsible(by), responsible(victim)
	skills.Disturb(by)
	a.fighterOf(by)
	crime := false
	if culprit != wronged {
		g := a.fighters[culprit].grudgeAgainst(wronged)
		defence := g != nil && g.began
		if defence { // it stays fair game for as long as the fight goes on
			g.last = a.world.Now()
		}
		crime = !defence && culprit.Account() != nil && victim.Notoriety() == uo.Innocent
		g = a.fighterOf(wronged).bear(culprit)
		g.began, g.crime = g.began || !defence, g.crime || crime && victim == wronged
		if g.began && culprit.Notoriety() == uo.Innocent {
			culprit.SetNotorietyTo(wronged, uo.Attackable)
		}
	}
	if f := a.fighterOf(victim); culprit != wronged && Opponent(victim) == nil && !by.Dead() {
		if f.engage(by); victim.Client() != nil {
			victim.Tell(by.Name() + " is attacking you!")
		}
	}
	if crime {
		Incriminate(culprit)
	}
}

// askForReports lets a player who has died report each who attacked them without right.
func askForReports(victim *world.Mobile, grudges []grudge) {
	for _, g := range grudges {
		if killer := g.against; g.crime && !killer.Deleted() {
			ask := gump.Confirm("A murder", "Will you report "+killer.Name()+" as your murderer?", func(yes bool) {
				if yes && murders.Report(killer, victim) {
					killer.Tell("You have been reported for a murder.")
				}
			})
			ask.Multiple = true
			victim.Client().ShowGump(ask, world.Tie{To: killer, Range: world.AnyRange})
		}
	}
}

// Package guards keeps the peace in towns. A guard appears and strikes down a
// criminal who is seen by townsfolk, and any outlaw or monster near one who calls "guards".
//
// A town is any place whose [law.Local] has Guards on. Its section of the settings is [guards].
package guards

import (
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/classic"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

//go:generate go tool github.com/uokit/uokit/gen

// Name is the plugin's name, for another's Needs.
const Name = "guards"

// GuardKind is the ID of the kind of a guard.
const GuardKind = "townsfolk.guard"

type settings struct {
	CallRange    int `help:"From how many tiles a call for the guards reaches an outlaw." min:"1" max:"18"`
	WitnessRange int `help:"From how many tiles townsfolk see a crime and call the guards themselves. Zero means never." min:"0" max:"18"`
}

// Plugin returns the plugin. It needs [combat.Plugin].
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Needs: []string{combat.Name}, Parts: savedParts(), Configure: func(s *engine.Setup) error {
		set := &settings{CallRange: 14, WitnessRange: 8}
		classic.Ship(s, Name)
		world.On(s.World(), set.witness)
		world.On(s.World(), set.hearCall)
		world.On(s.World(), func(e *world.Connected) { announce(e.Mobile) })
		world.On(s.World(), func(e *world.Disconnected) { world.DropMemo[inTown](e.Mobile) })
		world.On(s.World(), leaveNoLoot)
		world.On(s.World(), func(e *world.Moved) { announceBorder(e.Mobile, e.FromMap, e.From) })
		world.On(s.World(), func(e *world.Carried) { announceBorder(e.Mobile, e.Mobile.Map(), e.From) })
		return engine.LoadSettings(s, set)
	}}
}

func announceBorder(m *world.Mobile, fromMap *world.Map, from uo.Point) {
	if m.Client() != nil && (m.Map() != fromMap || m.Region() != fromMap.RegionAt(from)) {
		announce(m)
	}
}

// Guarded returns a hook that puts a region under the guards' protection or, inside one that is, takes it out.
func Guarded(guarded bool) world.Hook {
	if guarded {
		return law.Local{Guards: law.On}.Hook()
	}
	return law.Local{Guards: law.Off}.Hook()
}

// IsGuarded reports whether the guards protect the place where an object is.
func IsGuarded(o world.Object) bool { return law.Of(o).Guards == law.On }

// inTown is the memo of a player who was last told that they are in a town.
type inTown struct{}

func announce(m *world.Mobile) {
	switch guarded := IsGuarded(m); {
	case guarded == (world.MemoOf[inTown](m) != nil):
	case guarded:
		world.EnsureMemo[inTown](m)
		m.Tell("You are now under the protection of the town guards.")
	default:
		world.DropMemo[inTown](m)
		m.Tell("You have left the protection of the town guards.")
	}
}

// witness has townsfolk call the guards on a criminal, and on the follower who did the deed.
func (set *settings) witness(e *law.Crime) {
	set.denounce(e.By)
	if e.Agent != e.By {
		set.denounce(e.Agent)
	}
}

func (set *settings) denounce(outlaw *world.Mobile) {
	if set.WitnessRange == 0 || !outlaw.InWorld() || !IsGuarded(outlaw) {
		return
	}
	for m := range outlaw.Map().Mobiles(outlaw.Position(), set.WitnessRange) {
		if _, townsfolk := world.TraitOf[goods.Person](m); townsfolk && m.Notoriety() == uo.Invulnerable && m.CanSee(outlaw) && m.InSight(outlaw) {
			if summon(outlaw) {
				m.Say("Guards! Guards!")
			}
			return
		}
	}
}

// leaveNoLoot keeps players from having the guards hunt for them. A player's own things are not destroyed.
func leaveNoLoot(e *combat.Dying) {
	if e.Killer != nil && e.Killer.Is(GuardKind) && law.Responsible(e.Mobile).Account() == nil {
		e.NoCorpse = true
	}
}

func (set *settings) hearCall(e *world.Speak) {
	const sayGuards = 0x0007
	if !e.Means(sayGuards, "guards") || !IsGuarded(e.By) {
		return
	}
	for m := range e.By.Map().Mobiles(e.By.Position(), set.CallRange) {
		// An outlaw's follower is spared while it keeps the peace.
		if law.IsOutlaw(m) && (followers.Master(m) == nil || combat.Opponent(m) != nil) && IsGuarded(m) {
			summon(m)
		}
	}
}

// duty is on a guard who has come for someone. It is saved, so that no restart leaves a guard standing about.
//
//uokit:saved guards.duty v1
type duty struct {
	world.MobilePart
	outlaw world.Ref[world.Mobile]
	next   world.Timer `save:"fire=act"`
}

// summon sends a guard after a mobile, and reports whether it did: one that cannot
// be harmed, or that a guard is after already, gets none.
func summon(outlaw *world.Mobile) bool {
	if combat.CanHarm(nil, outlaw) != nil || outlaw.Access() > world.AccessPlayer {
		return false
	}
	for m := range outlaw.Map().Mobiles(outlaw.Position(), world.ViewRange) {
		if d := world.PartOf[*duty](m); d != nil && d.outlaw.Get() == outlaw {
			return false
		}
	}
	var (
		guard *world.Mobile
		err   error
	)
	outlaw.World().Because(nil, "guards.call", func() { guard, err = outlaw.World().NewMobile(GuardKind, outlaw.Map(), outlaw.Position()) })
	d := &duty{outlaw: world.RefTo(outlaw)}
	if err != nil || world.Attach(guard, d) != nil {
		return false
	}
	d.startNext(time.Second / 2)
	guard.ShowEffect(world.Effect{Graphic: 0x3728})
	guard.PlaySound(0x1FE)
	guard.Say("You will regret that, outlaw!")
	return true
}

func (d *duty) act() {
	guard, outlaw := d.Mobile(), d.outlaw.Get()
	if outlaw == nil {
		guard.Delete()
		return
	}
	d.setOutlaw(nil)
	d.startNext(5 * time.Second)
	if outlaw.InWorld() && IsGuarded(outlaw) && guard.Teleport(outlaw.Map(), outlaw.Position()) == nil {
		guard.Animate(13, 7)
		_ = combat.Hurt(combat.Wound{Victim: outlaw, By: guard, Amount: 0xFFFF, Cause: combat.ByMelee}) // a hook may spare it
	}
}

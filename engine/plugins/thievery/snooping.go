package thievery

import (
	"slices"
	"time"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/plugins/renown"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

const (
	armsLength    = 1 // in tiles
	glimpseTime   = time.Minute
	snoopingKarma = -4
)

// A glimpse is the memo of a mobile that has peeked into another's backpack, until it moves.
type glimpse struct {
	of     *world.Mobile
	opened []*world.Item // the backpack, and the bags in it that have been peeked into as well
	until  world.Time
}

// glimpseOf returns what a mobile can now see of another's things, or nil.
func glimpseOf(by, owner *world.Mobile) *glimpse {
	g := world.MemoOf[glimpse](by)
	if g == nil || g.of != owner || by.World().Now() >= g.until || by.Dead() || by.Position().Distance(owner.Position()) > armsLength {
		return nil
	}
	return g
}

// showSnooped lets a snooper look into what they have opened, and never reach into it.
func showSnooped(e *world.Rummage) {
	switch g := glimpseOf(e.By, e.Container.Carrier()); {
	case g == nil || ownerOf(e.Container) == nil:
	case !slices.Contains(g.opened, e.Container):
		e.Allowed = false
	case !e.Allowed:
		e.Allowed, e.LookOnly = true, true
	}
}

// ownerOf returns the mobile whose backpack an item is or is in, or nil.
func ownerOf(it *world.Item) *world.Mobile {
	if m := it.Carrier(); m != nil && (it == m.Backpack() || it.Within(m.Backpack())) {
		return m
	}
	return nil
}

func snoop(e *world.Pry) {
	by, bag, owner := e.By, e.Container, ownerOf(e.Container)
	if owner == nil {
		return
	}
	seen := false
	by.Explain(act.Begin(by, act.Action{
		Name: "thievery.snoop", Target: owner, Range: armsLength, Stealthy: true, Cooldown: time.Second,
		Check: func() error { return maySnoop(by, owner, bag) },
		Then: func() error {
			seen = peek(by, owner, bag)
			return nil
		},
	}))
	if !seen {
		e.Deny("")
	}
}

func maySnoop(by, owner *world.Mobile, bag *world.Item) error {
	switch {
	case owner.Dead() || owner.Access() > world.AccessPlayer || law.Between(by, owner).Harm == law.Forbidden:
		return world.Denied("You cannot peek into that here.")
	case bag.Sealed():
		return world.Denied("That is locked.")
	}
	return nil
}

// peek reports whether the snooper now sees into a bag.
func peek(by, owner *world.Mobile, bag *world.Item) bool {
	if !beats(by, uo.Snooping, 100) {
		alert(by, "You notice "+by.ShownName()+" attempting to peek into the belongings of "+owner.ShownName()+".")
	}
	renown.AwardKarma(by, snoopingKarma)
	if !skills.Check(by, uo.Snooping, 0, 100) {
		by.Tell("You fail to peek into the container.")
		if !beats(by, uo.Hiding, 200) {
			skills.Disturb(by)
		}
		return false
	}
	g := glimpseOf(by, owner)
	if g == nil {
		g = world.EnsureMemo[glimpse](by)
		*g = glimpse{of: owner}
	}
	g.until = by.World().Now().Add(glimpseTime)
	if !slices.Contains(g.opened, bag) {
		g.opened = append(g.opened, bag)
	}
	return true
}

// snoopOnBeast takes a double click on another's pack animal, which has no paperdoll, for one on its backpack.
func snoopOnBeast(e *world.Use) {
	beast, _ := e.Target.(*world.Mobile)
	if beast != nil && beast.Account() == nil && !beast.Humanoid() && beast.Backpack() != nil && followers.Master(beast) != e.By {
		e.By.Explain(e.By.Use(beast.Backpack()))
	}
}

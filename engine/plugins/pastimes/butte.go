package pastimes

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/arms"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// butte is the trait of a target for archers. The arrows that hit stay in it, and a double click from beside it gathers them.
type butte struct {
	Teaches                  int        `min:"1" max:"120"` // the points of skill up to which it does
	East                     uo.Graphic // with which it faces east; with any other it faces south
	MinDistance, MaxDistance int        `min:"2" max:"18"` // in tiles, straight in front of it
	Rings                    []ring
}

var _ world.FarTrait = butte{}

// Check implements [world.Trait].
func (b butte) Check() error {
	if b.MinDistance < 2 || b.MaxDistance < b.MinDistance {
		return errors.New("it needs a Distance of two tiles or more")
	}
	return cmp.Or(checkTeaches(b.Teaches), checkRings(b.Rings))
}

// UseRange implements [world.FarTrait].
func (b butte) UseRange() int { return b.MaxDistance }

// Hooks implements [world.HookedTrait].
func (b butte) Hooks() []world.Hook { return []world.Hook{world.Handle(b.use)} }

// arrows is on a butte that has some in it.
//
//uokit:saved pastimes.arrows v1
type arrows struct {
	world.ItemPart
	byKind map[string]int
}

// fullButte is how many arrows make it certain that the next splits one. So it never holds more.
const fullButte = 50

// A score is the memo of an archer's round, which ends when the arrows are gathered.
type score struct {
	at            world.Ref[world.Item]
	round         int
	points, shots int
}

// rounds is the memo of how often a butte's arrows have been gathered.
type rounds struct{ ended int }

func (b butte) use(e *world.Use) {
	by, it := e.By, e.Target.(*world.Item)
	if stuck := world.PartOf[*arrows](it); stuck != nil && by.Position().Distance(it.Position()) <= 1 {
		act.Do(by, act.Action{Name: "pastimes.gather", Target: it, Range: 1}, func() error { return stuck.gather(by) })
		return
	}
	bow := combat.WeaponOf(by)
	check := func() error {
		switch ahead, aside := stance(by, it, b.East); {
		case bow.Style != arms.Shoot:
			return world.Denied("You must practice with ranged weapons on this.")
		case ahead < 1:
			return world.Denied("You would do better to stand in front of the archery butte.")
		case aside > 0:
			return world.Denied("You aren't properly lined up with the archery butte to get an accurate shot.")
		case ahead < b.MinDistance:
			return world.Denied("You are too close to the target.")
		}
		return nil
	}
	act.Do(by, act.Action{Name: "pastimes.shoot", Target: it, Range: b.MaxDistance, Check: check, Cooldown: 2 * time.Second}, func() error {
		return b.shoot(by, it, bow)
	})
}

func (b butte) shoot(by *world.Mobile, it *world.Item, bow combat.Wielded) error {
	missile := world.Effect{Graphic: 0x0F42, Speed: 18}
	if bow.Ammo == "" && bow.Item != nil {
		missile.Graphic = bow.Item.Graphic()
	} else if goods.Take(by.Backpack(), goods.Lot{Kind: bow.Ammo, Amount: 1}) != nil {
		return world.Denied("You have nothing to shoot.")
	}
	turnTo(by, it)
	combat.Flourish(by)
	by.ShootEffect(it, missile)
	news, points := by.ShownName()+" misses the target altogether.", 0
	if practise(by, bow.Skill, b.Teaches) {
		ring := pickRing(by.World(), b.Rings)
		news, points = fmt.Sprintf("%s hits %s.", by.ShownName(), ring.Name), ring.Points
		if bow.Ammo != "" && splits(it, bow.Ammo) {
			news, points = fmt.Sprintf("%s splits an arrow in %s!", by.ShownName(), ring.Name), max(ring.Split, ring.Points)
		}
		it.Map().PlaySound(it.Position(), 0x2B1)
	} else {
		by.PlaySound(0x238)
	}
	s, round := world.EnsureMemo[score](by), world.EnsureMemo[rounds](it).ended
	if s.at != world.RefTo(it) || s.round != round {
		*s = score{at: world.RefTo(it), round: round}
	}
	s.points, s.shots = s.points+points, s.shots+1
	announce(by, it, news)
	announce(by, it, fmt.Sprintf("Score: %d after shot %d.", s.points, s.shots))
	return nil
}

// splits reports whether an arrow that hits splits another, and otherwise leaves it in the butte.
func splits(butte *world.Item, kind string) bool {
	stuck, err := world.EnsurePart[*arrows](butte)
	if err != nil {
		return false
	}
	held := 0
	for _, n := range stuck.byKind {
		held += n
	}
	if butte.World().Rand().IntN(fullButte) < held {
		return true
	}
	stuck.putInByKind(kind, stuck.byKind[kind]+1)
	return false
}

// gather leaves in the butte what the mobile cannot carry.
func (a *arrows) gather(by *world.Mobile) error {
	for _, kind := range slices.Sorted(maps.Keys(a.byKind)) {
		if by.World().ItemKind(kind) != nil {
			if _, err := goods.Make(by, kind, a.byKind[kind]); err != nil {
				return err
			}
		}
		a.removeFromByKind(kind)
	}
	world.EnsureMemo[rounds](a.Item()).ended++
	world.Detach(a)
	by.Tell("You gather the arrows and bolts.")
	return nil
}

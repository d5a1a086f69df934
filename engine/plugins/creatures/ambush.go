package creatures

import (
	"errors"
	"image"
	"time"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/internal/random"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

const (
	ambushTiles = 3 // around its place
	// ambushStay is how long the creatures of an ambush stay. One that is fighting then stays a little longer.
	ambushStay, overstay = time.Hour, time.Minute
)

// An Ambush is creatures that come upon a player, such as those that guard a treasure. No spawner owns
// them, so they leave after an hour unless they have been tamed. The zero Ambush is none.
type Ambush struct {
	Kinds              []string `refers:"mobile" help:"Each creature is of one of these."`
	MinCount, MaxCount int      `min:"0" max:"20"`
	Carry              Loot     `help:"What each has in its backpack."`
}

// Check says what is wrong with an ambush.
func (a Ambush) Check() error {
	if a.MinCount < 0 || a.MaxCount < a.MinCount || a.MaxCount > 0 && len(a.Kinds) == 0 {
		return errors.New("an ambush needs Kinds, and a MinCount from 0 to its MaxCount")
	}
	return a.Carry.Check()
}

// Spring makes the creatures around a place on the ground, and sets them on a mobile. A kind that the shard lacks is left out.
func (a Ambush) Spring(at world.Place, foe *world.Mobile) {
	w := foe.World()
	for range random.Between(w, a.MinCount, a.MaxCount) {
		m := appear(w.MobileKind(random.One(w, a.Kinds)), at)
		if m == nil {
			continue
		}
		if len(a.Carry) > 0 && m.Backpack() == nil {
			goods.Wear(m, goods.BackpackKind)
		}
		if pack := m.Backpack(); pack != nil {
			a.Carry.Fill(pack)
		}
		_ = combat.Attack(m, foe) // one that cannot yet picks a foe as its brain does
	}
}

// appear makes a creature where it can stand near a place, or else at the place itself. It returns nil if it cannot.
func appear(kind *world.MobileKind, at world.Place) *world.Mobile {
	if kind == nil {
		return nil
	}
	middle := at.Point()
	near, ok := random.Within(at.Map(), []image.Rectangle{random.Around(middle, ambushTiles)}, func(on *world.Map, p uo.Point) (uo.Point, bool) {
		p.Z = middle.Z
		p, ok := on.StandingPointFor(kind, p)
		return p, ok && p.SameFloor(middle) && on.MultiAt(p) == nil
	})
	if ok {
		at = near
	}
	m, err := at.Map().World().NewMobile(kind.ID, at.Map(), at.Point())
	v := new(visitor)
	if err != nil || world.Attach(m, v) != nil {
		return nil
	}
	v.startStay(ambushStay)
	return m
}

// A visitor is on a wild creature of an ambush.
//
//uokit:saved creatures.visitor v1
type visitor struct {
	world.MobilePart
	stay world.Timer `save:"fire=leave"`
}

func (v *visitor) leave() {
	switch m := v.Mobile(); {
	case followers.Master(m) != nil:
		world.Detach(v)
	case combat.Opponent(m) != nil:
		v.startStay(overstay)
	default:
		v.World().Because(nil, "creatures.leave", m.Delete)
	}
}

package thievery_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/renown"
	"github.com/uokit/uokit/engine/plugins/traps"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// polserver/polserver#489: a snooped backpack needs rules of its own for lifting and dropping, and must close when the two part.
func TestASnooperSeesButNeverReaches(t *testing.T) {
	a := start(t)
	me, pack := a.anna.Mobile, a.bruno.Mobile.Backpack()
	apple, own := a.bruno.Give("food.apple", 2), a.anna.Give("food.pear", 1)
	require.False(t, me.CanSee(apple))
	require.True(t, a.snoop(pack))
	require.True(t, me.CanSee(apple))
	require.Equal(t, -4, renown.Karma(me))
	require.Empty(t, a.bruno.Journal(), "a grandmaster is never noticed")

	require.ErrorIs(t, me.Lift(apple, 1), world.ErrNotYours)
	a.anna.Use(apple)
	a.anna.Drop(own, pack)
	require.Equal(t, 2, apple.Amount())
	require.Equal(t, me, own.Carrier())

	a.bruno.Walk(uo.East, 1)
	require.False(t, me.Client().Watches(pack))
	require.False(t, a.snoop(pack))
	require.Contains(t, a.anna.Journal(), "too far")
}

// uomars/UOMars#785: a bag in the backpack could be neither snooped nor stolen.
func TestEachBagTakesAPeekOfItsOwn(t *testing.T) {
	a := start(t)
	pack, bag, box := a.bruno.Mobile.Backpack(), a.bruno.Give(goods.BagKind, 1), a.bruno.Give("container.lockbox", 1)
	apple, gold := a.NewItem("food.apple", 1, world.Inside(bag)), a.NewItem(goods.GoldKind, 10, world.Inside(box))
	fixtures.SetLocked(box, true)
	require.False(t, a.snoop(bag), "before the backpack")
	a.snoop(pack)
	require.False(t, a.anna.Mobile.CanSee(apple))
	require.True(t, a.snoop(bag))
	require.True(t, a.anna.Mobile.CanSee(apple))
	require.False(t, a.snoop(box))
	require.Contains(t, a.anna.Journal(), "That is locked.")
	require.False(t, a.anna.Mobile.CanSee(gold))
	require.False(t, a.snoop(a.bruno.Mobile.Bank()))

	a.use(uo.Stealing, bag)
	require.Equal(t, a.anna.Mobile, apple.Carrier())
}

func TestSnoopingFailsAndIsNoticedByItsSkill(t *testing.T) {
	a := start(t)
	a.skill(uo.Snooping, 30)
	opened := 0
	noticed := count(200, "You notice Anna attempting to peek into the belongings of Bruno.", func() string {
		a.snoop(a.bruno.Mobile.Backpack())
		opened += len(shardtest.Received[*packet.OpenContainer](a.anna))
		return a.bruno.Journal()
	})
	require.InDelta(t, 60, opened, 25)
	require.InDelta(t, 140, noticed, 25)
	require.Equal(t, 200-opened, strings.Count(a.anna.Journal(), "You fail to peek"))
}

func TestTheLawOfThePlaceAndTrapsGuardABackpack(t *testing.T) {
	a := start(t)
	pack, pouch := a.bruno.Mobile.Backpack(), a.bruno.Give("container.pouch", 1)
	require.NoError(t, traps.Arm(pouch, traps.Setting{Trap: "dart", Level: 1}))
	require.False(t, a.snoop(pack, pouch))
	require.Contains(t, a.anna.Journal(), "You set off a trap!")

	a.moveTo("Trammel")
	require.False(t, a.snoop(pack))
	require.Contains(t, a.anna.Journal(), "You cannot peek into that here.")
	require.Contains(t, a.use(uo.Stealing, a.bruno.Mobile), "You cannot steal from them here.")
}

func TestAPackAnimalIsSnoopedAndRobbedLikeAnyone(t *testing.T) {
	a := start(t)
	horse := a.NewMobile("animal.pack_horse", a.anna.Near(0, 1))
	horse.SetFrozen(true)
	pack := horse.Backpack()
	apple := a.NewItem("food.apple", 1, world.Inside(pack))
	require.NoError(t, followers.SetMaster(horse, a.bruno.Mobile))
	a.anna.Use(horse)
	require.True(t, a.anna.Mobile.Client().Watches(pack))
	require.Error(t, a.anna.Mobile.Lift(apple, 1))
	a.use(uo.Stealing, apple)
	require.Equal(t, a.anna.Mobile, apple.Carrier())
	require.NotEqual(t, uo.Innocent, a.anna.Mobile.NotorietyTo(a.bruno.Mobile))
}

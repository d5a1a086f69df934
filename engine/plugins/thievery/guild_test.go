package thievery_test

import (
	"image"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/renown"
	"github.com/uokit/uokit/engine/plugins/thievery"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

func TestAJourneymanJoinsBuysAKitAndResigns(t *testing.T) {
	a := start(t)
	a.NewMobile("townsfolk.thief_guildmaster", a.anna.Near(0, 1)).SetFrozen(true)
	p, pack := a.bruno, a.bruno.Mobile.Backpack()
	ask := func(word string) string {
		p.Say(word)
		if len(p.Gumps()) > 0 {
			p.Press("Yes")
		}
		return p.Journal()
	}
	p.Mobile.SetSkill(uo.Stealing, 599)
	require.Contains(t, ask("join"), "journeyman")
	require.Contains(t, ask("disguise"), "takes a member")
	p.Mobile.SetSkill(uo.Stealing, 600)
	require.Contains(t, ask("join"), "You cannot afford that.")
	gold := p.Give(goods.GoldKind, 1250)
	require.Contains(t, ask("I wish to join"), "Welcome to the guild!")
	require.Contains(t, ask("join"), "already")
	require.Equal(t, 750, gold.Amount())
	ask("disguise")
	require.Equal(t, []int{50, 1}, []int{gold.Amount(), goods.Count(pack, "tool.disguise_kit")})
	require.True(t, thievery.InGuild(p.Mobile))
	ask("resign")
	require.False(t, thievery.InGuild(p.Mobile))
}

func TestADisguiseLastsTwoHours(t *testing.T) {
	a := start(t)
	me, kit := a.anna.Mobile, a.anna.Give("tool.disguise_kit", 1)
	me.SetName("Annabelinda")
	own := me.Looks()
	dress := func() {
		a.anna.Use(kit)
		for _, e := range a.anna.Gump().Elements() {
			require.True(t, e.Bounds.In(image.Rect(0, 0, 640, 480)), e)
		}
		a.anna.Check("Topknot", true)
		a.anna.Press("Put on the disguise")
		require.NotEqual(t, own.Name, me.ShownName())
		require.Equal(t, world.Hair{Graphic: 0x204A, Hue: own.Hair.Hue}, me.Looks().Hair)
	}
	dress()
	a.anna.Use(kit)
	a.anna.Press("Be yourself")
	require.Equal(t, own, me.Looks())
	dress()
	a.Advance(119 * time.Minute)
	require.NotEqual(t, own, me.Looks())
	a.Advance(2 * time.Minute)
	require.Equal(t, own, me.Looks())
	require.Contains(t, a.anna.Journal(), "Your disguise is gone.")

	a.bruno.Use(a.bruno.Give("tool.disguise_kit", 1))
	require.Contains(t, a.bruno.Journal(), "takes a member")
}

func TestTownsfolkGiveAlmsOnceInTenMinutes(t *testing.T) {
	a := start(t)
	me, smith := a.anna.Mobile, a.NewMobile("townsfolk.blacksmith", a.anna.Near(0, 1))
	smith.SetFrozen(true)
	gold := func() int { return goods.Count(me.Backpack(), goods.GoldKind) }
	require.Contains(t, a.use(uo.Begging, a.bruno.Mobile), "just asking")
	require.Contains(t, a.use(uo.Begging, a.NewMobile("mule", a.anna.Near(1, 1))), "little chance")
	require.Contains(t, a.use(uo.Begging, smith), "unwilling")

	a.skill(uo.Begging, 100)
	renown.AwardKarma(me, 1000)
	a.use(uo.Begging, smith)
	require.Equal(t, []int{10, 950}, []int{gold(), renown.Karma(me)})
	require.Contains(t, a.use(uo.Begging, smith), "not enough money")
	a.Advance(10 * time.Minute)
	renown.AwardFame(me, 15000)
	a.use(uo.Begging, smith)
	require.Equal(t, 24, gold())

	renown.AwardKarma(me, -6000)
	require.Contains(t, a.use(uo.Begging, smith), "trustworthy")
}

package staff_test

import (
	"image"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

const lampKind = "light.brass_lamp"

func TestAddFindsAKindByAnyOfItsNames(t *testing.T) {
	s := boot(t)
	gm := join(s, "Gwen", world.AccessGameMaster)
	at := gm.Near(1, 0).Point()
	for i, name := range []string{"LIGHT.brass_lamp", "old.lamp", "BrassLamp", "brass lamp", "Lantern"} {
		gm.Say("[add " + name)
		gm.TargetGround(at, 0)
		require.Len(t, itemsOf(s, lampKind), i+1, name)
	}
	gm.Say(`[add tabby 2 set name "Old Tom" str 77 animaltaming 50.5`)
	gm.TargetGround(at, 0)
	cats := 0
	for cat := range gm.Mobile.Map().Mobiles(at, 0) {
		require.Equal(t, []any{"Old Tom", 77, 505}, []any{cat.Name(), cat.Stat(uo.Str), cat.Skill(uo.AnimalTaming).Value})
		cats++
	}
	require.Equal(t, 2, cats)

	pack := s.NewItem("box.pack", 1, world.WornBy(gm.Mobile))
	aimAt(gm, gm.Mobile, "[add gold coin 500")
	require.Equal(t, 500, itemsOf(s, "coin.gold")[0].Amount())
	require.Equal(t, 1, pack.Count())

	before := s.World().Counts()
	require.Contains(t, aimAt(gm, pack, "[add lantern 3 set oil much"), "cannot be")
	require.Contains(t, say(gm, "[add lantern 101"), "from 1 to 100")
	require.Contains(t, say(gm, "[add player"), "No kind")
	require.Contains(t, say(gm, "[add la"), "3 characters")
	require.Equal(t, before.Items, s.World().Counts().Items)
}

func TestTheAddMenuCreatesNothingUntilAKindIsPlaced(t *testing.T) {
	s := boot(t)
	gm := join(s, "Gwen", world.AccessGameMaster)
	created := 0
	world.On(s.World(), func(*world.Created) { created++ })
	gm.Say("[add")
	require.Contains(t, shown(t, gm, "categories"), "animal box coin")
	gm.Press("animal")
	require.Contains(t, gm.Gump().Text(), "a tabby")
	gm.Type("Name", "LAM")
	gm.Press("Search")
	require.Contains(t, gm.Gump().Text(), lampKind)
	require.Contains(t, s.Command("add gold"), "ore.gold")
	gm.Say("[add gold 40 set hue 0x21")
	require.Contains(t, shown(t, gm, "kinds"), "coin.gold")
	require.Zero(t, created)

	gm.Press("gold ore")
	gm.TargetGround(gm.Mobile.Position(), 0)
	ore := itemsOf(s, "ore.gold")[0]
	require.Equal(t, 40, ore.Amount())
	require.Equal(t, uo.Hue(0x21), ore.Hue())
}

func TestPropertiesHonourTheirRanks(t *testing.T) {
	s := boot(t)
	gm, helper := join(s, "Gwen", world.AccessGameMaster), join(s, "Carl", world.AccessCounselor)
	it := s.NewItem(lampKind, 1, gm.Near(1, 0))
	require.Contains(t, aimAt(gm, it, "[set oil 7 hue 5 test.lamp.hue 9 z 20 movable no"), "= 7")
	require.Equal(t, []any{uo.Hue(5), 9, 20, false}, []any{it.Hue(), world.PartOf[*lamp](it).hue, it.Position().Z, it.Movable()})
	require.Contains(t, aimAt(gm, it, "[set price 1"), "may not change")
	require.Contains(t, aimAt(gm, it, "[get secret"), "no property")
	require.Contains(t, aimAt(gm, it, "[set amount 0"), "cannot be")
	require.Contains(t, aimAt(gm, gm.Mobile, "[set access owner"), "may not change")
	require.Contains(t, aimAt(helper, it, "[get oil"), "= 7")
	require.Contains(t, aimAt(helper, it, "[get price"), "no property")
	require.Contains(t, say(helper, "[self set str 100"), "not one of your commands")

	aimAt(helper, it, "[props")
	require.NotContains(t, helper.Gump().Buttons(), "Edit")
	aimAt(gm, it, "[props")
	require.Contains(t, shown(t, gm, "props"), "lantern")
	gm.Press("Edit", "Name")
	shown(t, gm, "edit")
	gm.Type("Name", `<b>"my" lamp`)
	gm.Press("Set")
	require.Equal(t, `<b>"my" lamp`, it.Name())
	gm.Press("Next")
	require.Contains(t, gm.Gump().Text(), "test.lamp.")
	require.NotContains(t, gm.Gump().Text(), "ecret")
	require.Contains(t, s.Command("props "+it.ID().String()), "ecret")
}

func TestDupeRemoveAndHide(t *testing.T) {
	s := boot(t)
	gm, helper, anna := join(s, "Gwen", world.AccessGameMaster), join(s, "Carl", world.AccessCounselor), s.Join("Anna")
	pack := s.NewItem("box.pack", 1, gm.Near(1, 0))
	s.NewItem(lampKind, 1, world.Inside(pack))
	aimAt(gm, pack, "[dupe 2")
	require.Len(t, itemsOf(s, lampKind), 3)
	aimAt(gm, pack, "[delete")
	gm.Press("Okay")
	require.Len(t, itemsOf(s, lampKind), 2)
	require.Contains(t, say(gm, "[remove Anna"), "only with its account")

	helper.Say("[hide Anna")
	helper.Say("[self hide")
	require.Equal(t, []bool{false, true}, []bool{anna.Mobile.Hidden(), helper.Mobile.Hidden()})
	gm.Say("[broadcast <Hello>  all")
	require.Contains(t, anna.Journal(), "Staff message from Gwen: <Hello>  all")
}

func TestAreaAndGlobalFormsFilterAndAskFirst(t *testing.T) {
	s := boot(t)
	adm := join(s, "Ada", world.AccessAdministrator)
	corners := func(command string) {
		adm.Say(command)
		adm.TargetGround(adm.Near(3, 2).Point(), 0)
		adm.TargetGround(adm.Near(0, 0).Point(), 0)
	}
	corners("[area add lantern")
	adm.Press("Okay")
	require.Len(t, itemsOf(s, lampKind), 12)
	outside, cat := s.NewItem(lampKind, 1, adm.Near(4, 2)), s.NewMobile("animal.cat", adm.Near(1, 1))

	corners("[area remove where light")
	require.Contains(t, shown(t, adm, "confirm"), "12 targets")
	adm.Press("Cancel")
	require.Len(t, itemsOf(s, lampKind), 13)
	corners("[area remove where brass lamp")
	adm.Press("Okay")
	require.Equal(t, []*world.Item{outside}, itemsOf(s, lampKind))
	require.False(t, cat.Deleted())

	require.Contains(t, s.Command("global remove"), "where")
	require.Contains(t, s.Command("global remove where mobiles"), "add the word confirm")
	require.False(t, cat.Deleted())
	require.Contains(t, s.Command("global remove where mobiles confirm"), "Not for 1")
	require.Equal(t, []bool{true, false}, []bool{cat.Deleted(), adm.Mobile.Deleted()})
}

func TestTravel(t *testing.T) {
	s := boot(t)
	helper, anna := join(s, "Carl", world.AccessCounselor), s.Join("Anna")
	anna.Teleport(world.Ground(s.World().Map("Felucca"), uo.Point{X: 70, Y: 80}))
	_, err := s.World().Map("Malas").AddRegion(world.RegionSpec{Name: "Old Town", Areas: []world.Area{{Rectangle: image.Rect(10, 20, 30, 40)}}})
	require.NoError(t, err)
	for _, trip := range [][2]string{
		{"100 200", "(100, 200, 0) Felucca"}, {"(5, 6, -7) trammel", "(5, 6, -7) Trammel"}, {"Ilshenar", "(5, 6, -7) Ilshenar"},
		{"old town", "(20, 30, 0) Malas, in Old Town"}, {"anna", "(70, 80, 0) Felucca"}, {"99999 1", "(70, 80, 0)"}, {"nowhere", "(70, 80, 0)"},
	} {
		helper.Say("[go " + trip[0])
		require.Contains(t, say(helper, "[where"), trip[1])
	}
	helper.Say("[tele")
	helper.TargetGround(uo.Point{X: 75, Y: 85}, 0)
	require.Contains(t, s.Command("where Carl"), "(75, 85, 0)")

	join(s, "Ada", world.AccessAdministrator).Say("[self hide")
	require.Contains(t, say(helper, "[where Ada"), "No character")
}

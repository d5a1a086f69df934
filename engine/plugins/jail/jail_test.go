package jail_test

import (
	"image"
	"log/slog"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/help"
	"github.com/uokit/uokit/engine/plugins/houses"
	"github.com/uokit/uokit/engine/plugins/jail"
	"github.com/uokit/uokit/engine/plugins/magic"
	"github.com/uokit/uokit/engine/plugins/mounts"
	"github.com/uokit/uokit/engine/plugins/regions"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/plugins/travel"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

var (
	cells = image.Rect(5271, 1159, 5312, 1192)
	town  = uo.Point{X: 5445, Y: 1153}
	field = uo.Point{X: 900, Y: 900}
)

func boot(t *testing.T, settings ...string) (*shardtest.Shard, *shardtest.Player) {
	s := shardtest.Options{Set: settings}.New(t, standard.Plugin())
	anna := s.Join("Anna")
	anna.Teleport(world.Ground(anna.Mobile.Map(), field))
	return s, anna
}

func jailed(p *shardtest.Player) bool {
	at := p.Mobile.Position()
	return image.Pt(at.X, at.Y).In(cells)
}

func logOut(s *shardtest.Shard, p *shardtest.Player) {
	p.Quit()
	s.Advance(6 * time.Minute)
}

func shown(t *testing.T, p *shardtest.Player) (text string) {
	for _, e := range p.Gump().Elements() {
		text += e.Text + "\n"
		require.True(t, e.Bounds.In(image.Rect(0, 0, 640, 480)), "%s takes %v", e.Command, e.Bounds)
	}
	return text
}

func TestTermsGrowAndEndByThemselves(t *testing.T) {
	s, anna := boot(t, "jail.longest_term=90m")
	for _, term := range []time.Duration{15, 30, 60, 90, 90} {
		s.Command("jail Anna spamming")
		s.Advance(term*time.Minute - time.Second)
		require.True(t, jailed(anna), term)
		s.Advance(2 * time.Second)
		require.Equal(t, field, anna.Mobile.Position(), term)
	}
	require.Len(t, jail.Record(anna.Mobile.Account()), 5)
}

func TestTheCommands(t *testing.T) {
	s, anna := boot(t)
	gail := s.JoinAs(shardtest.Login{Name: "Gail", Access: world.AccessCounselor})
	dog := s.NewMobile("animal.dog", anna.Near(1, 0)).ID().String()
	for _, c := range [][2]string{
		{"unjail Anna", "That player is not in jail."},
		{"jail Gail", "Staff cannot be jailed."},
		{"jail " + dog, "That is no player's character."},
		{"jail Anna 5 spam", `The term cannot be "5"`},
		{"jail Anna 0s", `The term cannot be "0s"`},
		{"jail Anna -1h", `The term cannot be "-1h"`},
		{"jail Anna 4000d", "A term is at most ten years."},
		{"jail Anna " + strings.Repeat("x", 201), "at most 200 characters"},
		{"jailrecord Anna", "Anna is free. Terms on record: 0."},
		{"jail Anna 3d a slip", "Anna is in jail for 3 d,"},
		{`jail Anna 1h30m said "<b>boo"`, "Anna is in jail for 1 h 30 min,"},
		{"jailrecord Anna", "3 d, by the owner, ended by the owner: a slip"},
	} {
		require.Contains(t, s.Command(c[0]), c[1])
	}
	gail.Say("[unjail Anna")
	require.True(t, jailed(anna))
	gail.Say("[jailrecord Anna")
	require.Contains(t, shown(t, gail), `1 h 30 min, by the owner: said "(b)boo"`)

	anna.Send(&packet.HelpButton{})
	anna.Press("My jail record")
	require.Contains(t, shown(t, anna), "Anna is in jail for 1 h 30 min more.")
	require.NotContains(t, shown(t, anna), "owner")
	anna.Send(&packet.HelpButton{})
	anna.Press("Other")
	anna.Type("The trouble", "I am innocent.")
	anna.Press("Page the staff")
	require.Len(t, help.Pages(s.World()), 1)

	require.Equal(t, "Anna is free.", s.Command("release Anna"))
	require.Equal(t, field, anna.Mobile.Position(), "a second term keeps the way back")
	for range 60 {
		s.Command("jail Anna " + strings.Repeat("W ", 100))
	}
	require.Len(t, jail.Record(anna.Mobile.Account()), 50)
	gail.Say("[jailrecord Anna")
	require.Contains(t, shown(t, gail), "for 1 d more")
}

// rathena#7771: a prisoner who logged in again was free.
func TestATermOutlastsLogoutsAndCrashes(t *testing.T) {
	s, anna := boot(t)
	s.Command("jail Anna 2h")
	cell := anna.Mobile.Position()
	logOut(s, anna)
	require.Contains(t, s.Join("Anna").Journal(), "You are in jail for 1 h 54 min more. The reason: none was given")
	s.Crash()
	s.Start(standard.Plugin().Without(jail.Name))
	s.Stop()
	s.Advance(time.Hour)
	s.Start(standard.Plugin())
	require.Equal(t, cell, s.Join("Anna").Mobile.Position())
	s.Crash()
	s.Advance(time.Hour)
	s.Start()
	s.Advance(time.Second)
	require.Equal(t, field, s.Join("Anna").Mobile.Position())
}

// 7dtd-ServerTools#355: one who was released while logged out came back in the cell.
func TestItHoldsTheWholeAccountAlsoWhileLoggedOut(t *testing.T) {
	s, anna := boot(t)
	logOut(s, anna)
	s.Command("jail Anna 2h")
	for _, name := range []string{"Anna", "Alice"} {
		p := s.JoinAs(shardtest.Login{Name: name, Account: "Anna"})
		require.True(t, jailed(p), name)
		logOut(s, p)
	}
	s.Command("unjail Alice")
	for name, home := range map[string]uo.Point{"Anna": field, "Alice": town} {
		p := s.JoinAs(shardtest.Login{Name: name, Account: "Anna"})
		require.Equal(t, home, p.Mobile.Position())
		logOut(s, p)
	}
}

// darkstar#2926: prisoners could use items and cast spells, and one who got out was not put back.
func TestThereIsNoWayOut(t *testing.T) {
	s, anna := boot(t, "magic.reagents=false")
	me, gem, potion := anna.Mobile, anna.Give("gem.ruby", 1), anna.Give("potion.heal", 1)
	bruno := s.Join("Bruno")
	anna.Send(&packet.Lift{Serial: gem.Serial(), Amount: 1})
	s.Command("jail Anna 1d")
	require.True(t, me.Held() == nil)
	require.Less(t, anna.Walk(uo.North, 40), 40)
	bruno.Teleport(anna.Near(0, -1))
	require.False(t, jailed(bruno))

	for name, try := range map[string]func(){
		"an item": func() { anna.Use(potion) },
		"a skill": func() { anna.Send(&packet.UseSkill{Skill: uo.Hiding}) },
		"a spell": func() { me.Explain(magic.Cast(me, "heal", me)) },
		"a blow":  func() { me.Explain(combat.Attack(me, bruno.Mobile)) },
		"a trade": func() { anna.Drop(gem, bruno.Mobile) },
		"a drop":  func() { anna.DropAt(gem, bruno.Mobile.Position()) },
	} {
		anna.Journal()
		try()
		require.Equal(t, "You cannot do that in jail.", anna.Journal(), name)
	}
	require.True(t, gem.Carrier() == me)
	bruno.Drop(bruno.Give("gem.ruby", 1), me)
	require.Contains(t, bruno.Journal(), "You cannot do that to a prisoner.")
	require.Error(t, travel.Send(me, travel.Journey{To: travel.Here(bruno.Mobile), Through: gem}))
	require.Error(t, combat.Hurt(combat.Wound{Victim: me, Amount: 1000}))

	require.NoError(t, travel.Go(me, travel.Spot{Map: s.World().Map("Trammel"), At: field}))
	require.True(t, jailed(anna))
	combat.Kill(me)
	require.Less(t, anna.Walk(uo.West, 45), 45)
	require.True(t, jailed(anna))
}

func TestOneWhoLivesWhereTheJailIsGoesOnAsBefore(t *testing.T) {
	s, anna := boot(t)
	inside := travel.Spot{Map: anna.Mobile.Map(), At: uo.Point{X: 5280, Y: 1170}}
	require.NoError(t, travel.Send(anna.Mobile, travel.Journey{To: inside}))
	require.NoError(t, combat.Hurt(combat.Wound{By: s.NewMobile("monster.orc", anna.Near(1, 0)), Victim: anna.Mobile, Amount: 5}))
	potion := anna.Give("potion.heal", 1)
	anna.Use(potion)
	require.True(t, potion.Deleted())
}

func TestPetsAndMountsWaitOutTheTerm(t *testing.T) {
	s, anna := boot(t)
	dog, horse, cat := s.NewMobile("animal.dog", anna.Near(30, 0)), s.NewMobile("animal.horse", anna.Near(1, 0)), s.NewMobile("animal.cat", anna.Near(0, 1))
	for _, pet := range []*world.Mobile{dog, horse, cat} {
		require.NoError(t, followers.SetMaster(pet, anna.Mobile))
	}
	followers.Park(cat)
	require.NoError(t, mounts.Ride(anna.Mobile, horse))
	s.Command("jail Anna 30d")
	anna.Use(anna.Mobile)
	require.False(t, dog.InWorld() || horse.InWorld())
	s.Crash()
	s.Start()
	anna = s.Join("Anna")
	s.Advance(12 * time.Hour)
	s.Command("unjail Anna")
	for _, pet := range []*world.Mobile{s.Mobile(dog), s.Mobile(horse)} {
		require.True(t, pet.InWorld())
		require.True(t, followers.Master(pet) == anna.Mobile)
		require.Equal(t, field, pet.Position())
	}
	require.True(t, followers.IsParked(s.Mobile(cat)), "it was in a stable before")
}

func TestOneWhosePlaceIsGoneComesBackToATown(t *testing.T) {
	extras := engine.Plugin{Name: "extras", Configure: func(s *engine.Setup) error {
		s.Item(world.ItemKind{ID: "test.raft", Name: "raft", Graphic: 1, Multi: true})
		return nil
	}}
	files := shardtest.ClientFiles{
		Multis:    map[uo.Graphic][]clientfiles.MultiTile{1: {{Graphic: 0x10}}},
		ItemTiles: map[uo.Graphic]clientfiles.ItemTile{0x10: {Flags: clientfiles.Surface}},
	}
	s := shardtest.Options{Set: []string{files.Setting(t)}}.New(t, standard.Plugin(), extras)
	anna := s.Join("Anna")
	here := world.Ground(anna.Mobile.Map(), field)
	serve := func(meanwhile func()) uo.Point {
		anna.Teleport(here)
		s.Command("jail Anna")
		meanwhile()
		s.Command("unjail Anna")
		return anna.Mobile.Position()
	}
	var raft *world.Item
	require.Equal(t, town, serve(func() { raft = s.NewItem("test.raft", 1, here) }), "something has been built there")
	require.Equal(t, field, serve(func() {}), "the ship has waited")
	require.Equal(t, town, serve(func() { require.NoError(t, raft.MoveTo(world.Ground(here.Map(), uo.Point{X: 950, Y: 900}))) }), "it has sailed")

	crypt, err := here.Map().Copy(world.CopySpec{})
	require.NoError(t, err)
	here = world.Ground(crypt, field)
	require.Equal(t, field, serve(func() {}))
	require.Equal(t, town, serve(func() { require.NoError(t, crypt.Delete()) }), "the map is deleted")
}

func TestItLiesOverAnImportedJail(t *testing.T) {
	s, anna := boot(t)
	_, err := regions.Add(anna.Mobile.Map(), "felucca/jail", regions.Spec{Name: "Jail", Priority: 50, NoTravel: true, Areas: []world.Area{{Rectangle: cells}}})
	require.NoError(t, err)
	s.Restart()
	anna = s.Join("Anna")
	s.Command("jail Anna")
	anna.Send(&packet.UseSkill{Skill: uo.Hiding})
	require.Contains(t, anna.Journal(), "You cannot do that in jail.")
	s.Command("unjail Anna")
	require.Equal(t, field, anna.Mobile.Position())
}

func TestThePlaceIsASetting(t *testing.T) {
	s, anna := boot(t, "jail.map=Trammel", "jail.area=10 10 20 20", "jail.cells=12 13 0")
	s.Command("jail Anna")
	require.Equal(t, "(12, 13, 0) on Trammel", anna.Mobile.Feet().String())

	for setting, want := range map[string]string{
		"jail.map=Mars": `no map "Mars"`, "jail.map=Tokuno": "not all on Tokuno", "jail.area=1 2 3": "west, north",
		"jail.cells=1 2": "x, y and z", "jail.cells=1 2 3": "all inside jail.area",
	} {
		shard, err := engine.New(engine.Config{Overrides: []string{setting, "net.listen=127.0.0.1:0"}, Logger: slog.New(slog.DiscardHandler)}, jail.Plugin())
		if err == nil {
			shard.Stop()
			err = shard.Run(t.Context())
		}
		require.ErrorContains(t, err, want)
	}
}

func TestAStrangerIsNotReleasedIntoAHouse(t *testing.T) {
	s, anna := boot(t)
	house, err := houses.Build(anna.Mobile, "deed.small_stone_house", anna.Near(0, 30))
	require.NoError(t, err)
	houses.SetPublic(house, true)
	bruno, inside := s.Join("Bruno"), house.Position().Add(uo.Point{Z: 7})
	for _, p := range []*shardtest.Player{anna, bruno} {
		p.Teleport(world.Ground(house.Map(), inside))
		s.Command("jail " + p.Mobile.Name())
	}
	houses.SetPublic(house, false)
	s.Advance(time.Hour)
	require.Equal(t, []uo.Point{inside, town}, []uo.Point{anna.Mobile.Position(), bruno.Mobile.Position()})
}

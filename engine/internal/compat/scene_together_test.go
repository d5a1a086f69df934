package compat

import (
	"fmt"
	"image"
	"path/filepath"
	"testing"
	"time"

	"github.com/uokit/uokit/engine/plugins/boards"
	"github.com/uokit/uokit/engine/plugins/cartography"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/designer"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/guilds"
	"github.com/uokit/uokit/engine/plugins/help"
	"github.com/uokit/uokit/engine/plugins/houses"
	"github.com/uokit/uokit/engine/plugins/playervendors"
	"github.com/uokit/uokit/engine/plugins/ships"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// seafaring is the prologue, on a shard that has client files with a sea. It returns the folder of its save.
func seafaring(t *testing.T, save string) string {
	dir, files := t.TempDir(), shardtest.Seaside(image.Rect(3003, 2980, 3030, 3020))
	s := scene{shardtest.Options{Save: save, Start: madeAt, Set: append([]string{files.Setting(t)}, sceneSettings...)}.New(inDir{t, dir}, stock()...), t}
	p := s.joinAt("Sinbad", 3000, 3000, 0)
	launch := func() {
		_, err := ships.Launch(p.Mobile, "ship_deed.small", p.Mobile.Map(), uo.Point{X: 3006, Y: 3000})
		s.must(err)
		p.Use(s.first("ship.plank"))
		p.Say("set name Dawn")
	}
	launch()
	p.Teleport(s.at(3001, 3000, 0))
	p.Use(s.first("ship.tillerman"))
	p.Press("Yes")

	launch()
	chart := p.Give("map.sea", 1)
	s.must(cartography.Draw(chart, cartography.Sheet{Area: image.Rect(3000, 3000, 3100, 3100), Size: image.Pt(100, 100), Pins: []image.Point{{X: 6}, {X: 20, Y: 5}}}))
	p.Teleport(s.at(3006, 3003, -2))
	p.Drop(chart, s.first("ship.tillerman"))
	p.Say("raise anchor")
	p.Say("single 1")
	s.Advance(time.Second)
	p.Say("drop anchor")
	s.NewItem("gem.amber", 2, world.Inside(s.first("ship.hold")))
	s.NewItem("gem.amber", 1, s.at(3004, 3000, -2)).SetMovable(false) // which keeps the plank out
	s.Stop()
	return filepath.Join(dir, "save")
}

// elsewhere leaves a copy of a map, and mail in the vault.
func (s *scene) elsewhere() {
	on, err := s.World().Map("Felucca").Copy(world.CopySpec{Purpose: "crypt", Exit: s.at(3100, 3100, 0)})
	s.must(err)
	s.Join("Dora").Teleport(world.Ground(on, uo.Point{X: 3100, Y: 3150}))
	s.NewItem("gem.tourmaline", 3, world.Ground(on, uo.Point{X: 3101, Y: 3150}))
	s.NewItem("gem.citrine", 4, world.InVault(s.World()))
}

// shops leaves a custom house with all that can be in one, and its owner in the designer.
func (s *scene) shops() {
	p := s.joinAt("Hilda", 3198, 3204, 0)
	house, err := houses.Build(p.Mobile, "deed.foundation_7x7", s.at(3200, 3200, 0))
	s.must(err)
	s.must(designer.Build(house, []world.DesignTile{
		{Graphic: 0x0675, X: -2, Y: -2, Z: 7}, {Graphic: 0x181D, X: 2, Y: -2, Z: 7}, {Graphic: 0x181D, X: 3, Y: -2, Z: 7}, {Graphic: 0x0006, X: -3, Y: 0, Z: 7},
	}))
	houses.SetPublic(house, true)
	houses.SetInvested(house, 2000)
	s.set(house, "ageless true")

	vendor, err := playervendors.HireVendor(p.Mobile, s.at(3201, 3201, 7))
	s.must(err)
	playervendors.SetGold(vendor, 750)
	s.must(playervendors.SetOffer(s.NewItem("weapon.kryss", 1, world.Inside(vendor.Backpack())), playervendors.Offer{Price: 120, Description: "sharp"}))
	keeper, err := playervendors.HireBarkeeper(p.Mobile, s.at(3202, 3201, 7))
	s.must(err)
	playervendors.SetGossip(keeper, playervendors.Gossip{Rumours: [3]playervendors.Rumour{{Keyword: "orc", Text: "They are in the hills."}}, Tip: "Go north."})

	gone := s.Join("Gus")
	left, err := playervendors.HireVendor(gone.Mobile, s.at(3203, 3201, 7))
	s.must(err)
	s.NewItem("gem.sapphire", 1, world.Inside(left.Backpack()))
	gone.Quit()
	gone.Mobile.Delete()
	left.Delete()

	p.Teleport(s.at(3200, 3202, 7))
	board := s.NewItem(boards.Kind, 1, s.at(3199, 3202, 7))
	_, err = boards.Pin(board, boards.Post{Poster: world.RefTo(p.Mobile), Name: "Hilda", Subject: "Open", Lines: []string{"Come in."}, Body: 0x191})
	s.must(err)
	p.Use(board)
	p.Check("Friends may post", true)
	p.Press("Okay")
	p.Say("I wish to place a trash barrel")
	s.NewItem("food.apple", 1, world.Inside(s.first("house.trash_barrel")))

	for it := range house.Map().Items(house.Position(), 5) {
		if it.Is("house.sign") {
			p.Teleport(s.at(3198, 3204, 0))
			p.Use(it)
		}
	}
	p.Press("Design")
	p.Send(&packet.DesignAdd{Graphic: 0x0007, X: 0, Y: -3}, &packet.DesignBackup{})
}

// wars leaves three guilds with every sort of dealing.
func (s *scene) wars() {
	var players []*shardtest.Player
	var all []*guilds.Guild
	for i, name := range []string{"Gawain", "Mordred", "Morgan"} {
		p := s.joinAt(name, 3300+i, 3300, 0)
		g, err := guilds.Found(p.Mobile, name+"'s", fmt.Sprint("G", i))
		s.must(err)
		players, all = append(players, p), append(all, g)
	}
	gawain, knights := players[0], all[0]
	knights.SetCharter("Be kind.")
	knights.Dedicate(s.NewItem("guilds.stone", 1, gawain.Near(0, 2)))
	s.must(guilds.SetTitle(gawain.Mobile, "Sir"))
	page := s.joinAt("Percy", 3300, 3301, 0)
	s.must(knights.Add(page.Mobile, guilds.Recruit))
	knights.SetStance(all[1], guilds.War)
	guilds.Remove(page.Mobile)
	s.must(combat.Hurt(combat.Wound{By: gawain.Mobile, Victim: players[1].Mobile, Amount: 1}))
	for _, presses := range [][]string{{"Hide my guild"}, {"All guilds", all[2].String(), "Offer an alliance"}, {"All guilds", all[1].String(), "Surrender", "Okay"}} {
		gawain.Send(&packet.GuildButton{})
		for _, label := range presses {
			gawain.Press(label)
		}
	}
	gawain.Send(&packet.ChatAction{Verb: packet.ChatJoin, Text: `"Trade"`})
}

// rescues leaves one who has been stuck.
func (s *scene) rescues() {
	p := s.joinAt("Stan", 3400, 3400, 0)
	p.Send(&packet.HelpButton{})
	p.Press("I am stuck: move me to a town")
	p.Press("Britain")
	s.Advance(2*time.Minute + time.Second)
}

// complaints leaves a page that is being seen to, and a prisoner.
func (s *scene) complaints() {
	paula, jack := s.joinAt("Paula", 3200, 3199, 7), s.joinAt("Jack", 3201, 3199, 7)
	s.must(followers.SetMaster(s.NewMobile("animal.cat", jack.Near(0, 1)), jack.Mobile))
	jack.Say("Go away")
	s.must(help.Send(paula.Mobile, help.Harassment, "He is rude.", "Jack"))
	seer := s.JoinAs(shardtest.Login{Name: "Selma", Access: world.AccessGameMaster})
	seer.Say("[claimpage 1")
	seer.Say("[answerpage 1 I am on my way.")
	seer.Say("[jail Jack 3d rudeness")
}

// steering leaves a helm, which a load deletes.
func (s *scene) steering() {
	s.NewItem("ship.helm", 1, world.WornBy(s.Join("Sinbad").Mobile))
}

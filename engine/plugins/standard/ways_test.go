package standard_test

import (
	"image"
	"slices"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/arms"
	"github.com/uokit/uokit/engine/plugins/ballot"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/decorations"
	"github.com/uokit/uokit/engine/plugins/effects"
	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/houses"
	"github.com/uokit/uokit/engine/plugins/magic"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/plugins/mounts"
	"github.com/uokit/uokit/engine/plugins/raffle"
	"github.com/uokit/uokit/engine/plugins/traps"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

type (
	steps  = []func()
	things = []world.Object
	items  = []*world.Item
)

func ways() []way {
	return slices.Concat(
		guildWays(),
		basicWays(), treasureWays(), magicWays(), healingWays(), petWays(), townWays(), houseWays(), craftWays(), pastimeWays(), decoratingWays(),
		spellWays(), tradeWays(), rogueWays(), bardWays(), seaWays(), shipWays(), keeperWays(),
		helpWays(), homeWays(), shopWays(),
	)
}

func basicWays() []way {
	return []way{
		{action: act.Use, by: "a click", frozen: true, unseen: true, set: func(g *stage) scene {
			door := g.put("door.metal")
			closed := door.Graphic()
			return scene{steps: steps{g.use(door)}, needs: things{door}, done: func() bool { return door.Graphic() != closed }}
		}},
		{action: act.Take, by: "a lift", frozen: true, set: func(g *stage) scene {
			apple := g.NewItem("food.apple", 1, world.Inside(g.put("container.crate")))
			return scene{steps: steps{g.send(&packet.Lift{Serial: apple.Serial(), Amount: 1})}, goods: items{apple}, done: func() bool { return g.me.Held() == apple }}
		}},
		{action: "combat.attack", by: "a click", frozen: true, set: func(g *stage) scene {
			cow := g.still("animal.cow")
			return scene{steps: steps{g.send(&packet.Attack{Target: cow.Serial()})}, needs: things{cow}, done: func() bool { return combat.Opponent(g.me) == cow }}
		}},
		{action: "skills.use", by: "the list", frozen: true, unseen: true, set: func(g *stage) scene {
			return scene{steps: steps{g.send(&packet.UseSkill{Skill: uo.Hiding})}, done: g.told("You have hidden yourself")}
		}},
		{action: "skills.anatomy", by: "the list", frozen: true, unseen: true, set: func(g *stage) scene {
			cow := g.still("animal.cow")
			return scene{steps: steps{g.send(&packet.UseSkill{Skill: uo.Anatomy}), g.target(cow)}, needs: things{cow}, done: g.told("That one looks")}
		}},
		{action: "goods.write", by: "the book", unseen: true, set: func(g *stage) scene {
			book := g.anna.Give("book.blank", 1)
			return scene{
				steps: steps{g.send(&packet.BookCover{Serial: book.Serial(), Title: "Poems"})}, goods: items{book},
				done: func() bool { return slices.Contains(world.TooltipOf(book).Lines(nil), "Poems") },
			}
		}},
		{action: "goods.eat", by: "a click", set: func(g *stage) scene {
			apple := g.anna.Give("food.apple", 1)
			return scene{steps: steps{g.use(apple)}, goods: items{apple}, done: g.told("You eat the food")}
		}},
		{action: "goods.drink", by: "a click", set: func(g *stage) scene {
			ale := g.anna.Give("drink.pitcher_of_ale", 1)
			return scene{steps: steps{g.use(ale), g.target(g.me)}, goods: items{ale}, done: g.told("You drink some ale")}
		}},
		{action: "goods.pour", by: "a click", set: func(g *stage) scene {
			ale, glass := g.anna.Give("drink.pitcher_of_ale", 1), g.anna.Give("tableware.glass_mug", 1)
			return scene{steps: steps{g.use(ale), g.target(glass)}, goods: items{ale, glass}, done: func() bool { return glass.Graphic() != glass.Kind().Graphic }}
		}},
		{action: "decorations.dye_hair", by: "a click", set: func(g *stage) scene {
			dye := g.anna.Give("tool.hair_dye", 1)
			g.me.SetHair(world.Hair{Graphic: 0x203B})
			return scene{steps: steps{g.use(dye), g.press("Red")}, goods: items{dye}, done: func() bool { return g.me.Hair().Hue != 0 }}
		}},
		{action: "vendors.train", by: "speech", set: func(g *stage) scene {
			miner := g.still("townsfolk.miner")
			g.anna.Give(goods.GoldKind, 500)
			for skill := range uo.Skill(uo.SkillCount) {
				g.me.SetSkill(skill, 0)
			}
			return scene{steps: steps{g.say("train"), g.press("Mining")}, needs: things{miner}, done: func() bool { return g.me.Skill(uo.Mining).Value > 0 }}
		}},
		{action: "fixtures.turn_key", by: "a click", unseen: true, set: func(g *stage) scene {
			door := g.put("door.metal")
			key, err := fixtures.NewKey(door, world.CarriedBy(g.me))
			require.NoError(g.t, err)
			return scene{steps: steps{g.use(key), g.target(door)}, needs: things{door}, goods: items{key}, done: g.told("You lock it.")}
		}},
		{action: "mounts.ride", by: "a creature", set: func(g *stage) scene {
			horse := g.pet("animal.horse")
			return scene{steps: steps{g.use(horse)}, needs: things{horse}, done: func() bool { return mounts.Of(g.me) != nil }}
		}},
		{action: "mounts.ride", by: "a statuette", set: func(g *stage) scene {
			it := g.anna.Give("statuette.ethereal_horse", 1)
			return scene{steps: steps{g.use(it)}, goods: items{it}, done: func() bool { return mounts.Of(g.me) != nil }}
		}},
		{action: "mounts.fly", by: "the button", set: func(g *stage) scene {
			g.me.SetRace(uo.Gargoyle)
			return scene{steps: steps{g.send(&packet.ToggleFlying{})}, done: g.me.Flying}
		}},
	}
}

func treasureWays() []way {
	wand := func(g *stage, kind string) *world.Item { return g.NewItem(kind, 1, world.WornBy(g.me)) }
	return []way{
		{action: "fixtures.pick_lock", by: "a click", unseen: true, set: func(g *stage) scene {
			box, pick := g.put("container.lockbox"), g.anna.Give("supply.lockpick", 1)
			fixtures.SetLocked(box, true)
			return scene{steps: steps{g.use(pick), g.target(box)}, needs: things{box}, goods: items{pick}, done: func() bool { return !box.Sealed() }}
		}},
		{action: "traps.remove", by: "the list", unseen: true, set: func(g *stage) scene {
			box := g.put("container.crate")
			require.NoError(g.t, traps.Arm(box, traps.Setting{Trap: "dart", Level: 1}))
			return scene{steps: steps{g.send(&packet.UseSkill{Skill: uo.RemoveTrap}), g.target(box)}, needs: things{box}, done: g.told("harmless")}
		}},
		{action: "arms.identify", by: "the list", frozen: true, unseen: true, set: func(g *stage) scene {
			it := g.put("wand.heal")
			return scene{steps: steps{g.send(&packet.UseSkill{Skill: uo.ItemIdentification}), g.target(it)}, needs: things{it}, done: func() bool { return arms.Identified(it) }}
		}},
		{action: "magic.wave", by: "a wand that identifies", set: func(g *stage) scene {
			it, held := g.put("wand.heal"), wand(g, "wand.identification")
			return scene{steps: steps{g.use(held), g.target(it)}, needs: things{it}, goods: items{held}, done: func() bool { return arms.Identified(it) }}
		}},
		{action: "magic.cast", by: "a wand", set: func(g *stage) scene {
			cow, held := g.still("animal.cow"), wand(g, "wand.clumsy")
			return scene{steps: steps{g.use(held), g.target(cow)}, needs: things{cow}, goods: items{held}, done: func() bool { return effects.Has(cow, "magic.clumsy") }}
		}},
	}
}

func magicWays() []way {
	const bless = packet.FirstMagerySpell + 16
	casting := func(by string, start func(g *stage, at *world.Mobile) (steps, items)) way {
		return way{action: "magic.cast", by: by, set: func(g *stage) scene {
			cow := g.still("animal.cow")
			all, goods := start(g, cow)
			return scene{steps: all, needs: things{cow}, goods: goods, done: func() bool { return effects.Has(cow, "magic.bless") }}
		}}
	}
	return []way{
		casting("the book", func(g *stage, at *world.Mobile) (steps, items) {
			g.anna.Give("book.full_spellbook", 1)
			return steps{g.andWait(g.send(&packet.CastSpell{Spell: bless})), g.target(at)}, nil
		}),
		casting("a macro", func(g *stage, at *world.Mobile) (steps, items) {
			g.anna.Give("book.full_spellbook", 1)
			return steps{g.send(&packet.CastSpellOn{Spell: bless, Target: at.Serial()}), g.andWait(func() {})}, nil
		}),
		casting("a scroll", func(g *stage, at *world.Mobile) (steps, items) {
			scroll := g.anna.Give("scroll.bless", 1)
			return steps{g.andWait(g.use(scroll)), g.target(at)}, items{scroll}
		}),
		casting("code", func(g *stage, at *world.Mobile) (steps, items) {
			return steps{func() { g.me.Explain(magic.Cast(g.me, "bless", at)) }}, nil
		}),
		{action: "magic.inscribe", by: "a drop", unseen: true, set: func(g *stage) scene {
			book, scroll := g.anna.Give("book.spellbook", 1), g.anna.Give("scroll.bless", 1)
			return scene{steps: steps{func() { g.anna.Drop(scroll, book) }}, goods: items{book}, done: scroll.Deleted}
		}},
		{action: "magic.label", by: "a click", frozen: true, unseen: true, set: func(g *stage) scene {
			stone := g.anna.Give("magic.rune", 1)
			require.NoError(g.t, magic.Cast(g.me, "mark", stone))
			g.Advance(3 * time.Second)
			asked := g.told("What will you call")
			answer := func() {
				if asked() {
					g.anna.Answer("home")
				}
			}
			return scene{
				steps: steps{g.use(stone), answer}, goods: items{stone},
				done: func() bool { return slices.Contains(world.TooltipOf(stone).Lines(nil), "for home (Felucca)") },
			}
		}},
	}
}

func healingWays() []way {
	drinking := func(g *stage) scene {
		g.me.SetVital(uo.Hits, 50)
		potion := g.anna.Give("potion.heal", 1)
		return scene{steps: steps{g.use(potion)}, goods: items{potion}, done: g.told("You heal")}
	}
	bandaging := func(by string, start func(*stage, *world.Item, *world.Mobile) steps) way {
		return way{action: "healing.bandage", by: by, frozen: true, set: func(g *stage) scene {
			roll, cow := g.anna.Give("supply.bandage", 5), g.still("animal.cow")
			cow.SetVital(uo.Hits, 1)
			return scene{steps: start(g, roll, cow), needs: things{cow}, goods: items{roll}, done: g.told("You heal")}
		}}
	}
	return []way{
		{action: "potions.drink", by: "a click", frozen: true, set: drinking},
		{action: "potions.heal", by: "a click", frozen: true, set: drinking},
		{action: "potions.light", by: "a click", set: func(g *stage) scene {
			potion := g.anna.Give("potion.lesser_explosion", 1)
			return scene{steps: steps{g.use(potion)}, goods: items{potion}, done: potion.Deleted}
		}},
		{action: "potions.throw", by: "a click", frozen: true, set: func(g *stage) scene {
			g.anna.Use(g.anna.Give("potion.lesser_explosion", 1))
			g.anna.CancelTarget()
			lit, goal := slices.Collect(g.me.Backpack().Contents())[0], g.anna.Near(6, 0)
			return scene{steps: steps{g.use(lit), g.targetGround(6, 0)}, goods: items{lit}, done: func() bool { return lit.Place() == goal }}
		}},
		bandaging("a click", func(g *stage, roll *world.Item, cow *world.Mobile) steps { return steps{g.use(roll), g.target(cow)} }),
		bandaging("a macro", func(g *stage, roll *world.Item, cow *world.Mobile) steps {
			return steps{g.send(&packet.UseItemOn{Item: roll.Serial(), Target: cow.Serial()})}
		}),
	}
}

// asking returns the two ways of asking a mobile for something: by speech, and from its menu.
func asking(w way, words string, entry uo.Cliloc, set func(g *stage, ask func(*world.Mobile) func()) scene) []way {
	spoken, chosen := w, w
	spoken.by, chosen.by = "speech", "the menu"
	spoken.set = func(g *stage) scene { return set(g, func(*world.Mobile) func() { return g.say(words) }) }
	chosen.set = func(g *stage) scene { return set(g, func(m *world.Mobile) func() { return g.choose(m, entry) }) }
	return []way{spoken, chosen}
}

func petWays() []way {
	return slices.Concat(
		asking(way{action: "pets.order", frozen: true}, "all kill", 6111, func(g *stage, ask func(*world.Mobile) func()) scene {
			dog, bull := g.pet("animal.dog"), g.still("animal.bull")
			return scene{steps: steps{ask(dog), g.target(bull)}, needs: things{dog, bull}, done: func() bool { return combat.Opponent(dog) == bull }}
		}),
		asking(way{action: "pets.release", frozen: true}, "a dog release", 6118, func(g *stage, ask func(*world.Mobile) func()) scene {
			dog := g.pet("animal.dog")
			return scene{steps: steps{ask(dog), g.press("Yes")}, needs: things{dog}, done: func() bool { return followers.Master(dog) == nil }}
		}),
		asking(way{action: "pets.stable"}, "stable", 6126, func(g *stage, ask func(*world.Mobile) func()) scene {
			keeper, dog := g.still("townsfolk.stablemaster"), g.pet("animal.dog")
			g.anna.Give(goods.GoldKind, 100)
			return scene{steps: steps{ask(keeper), g.target(dog)}, needs: things{keeper, dog}, done: func() bool { return followers.IsParked(dog) }}
		}),
		asking(way{action: "pets.claim"}, "claim", 6127, func(g *stage, ask func(*world.Mobile) func()) scene {
			keeper, dog := g.still("townsfolk.stablemaster"), g.pet("animal.dog")
			followers.Park(dog)
			return scene{steps: steps{ask(keeper)}, needs: things{keeper}, done: dog.InWorld}
		}),
		[]way{
			{action: "pets.accept", by: "the gump", frozen: true, set: func(g *stage) scene {
				dog := g.still("animal.dog")
				require.NoError(g.t, followers.SetMaster(dog, g.bruno.Mobile))
				g.bruno.Say("a dog transfer")
				g.bruno.Target(g.me)
				return scene{steps: steps{g.press("Yes")}, needs: things{dog}, done: func() bool { return followers.Master(dog) == g.me }}
			}},
			{action: "pets.rename", by: "its bar", frozen: true, unseen: true, set: func(g *stage) scene {
				dog := g.pet("animal.dog")
				return scene{steps: steps{g.send(&packet.Rename{Serial: dog.Serial(), Name: "Rex"})}, needs: things{dog}, done: func() bool { return dog.Name() == "Rex" }}
			}},
			{action: "pets.tame", by: "the list", set: func(g *stage) scene {
				dog := g.still("animal.dog")
				return scene{
					steps: steps{g.send(&packet.UseSkill{Skill: uo.AnimalTaming}), g.target(dog), g.andWait(func() {})}, needs: things{dog},
					done: func() bool { return followers.Master(dog) == g.me },
				}
			}},
		},
	)
}

func townWays() []way {
	return slices.Concat(
		asking(way{action: "money.bank"}, "bank", 6105, func(g *stage, ask func(*world.Mobile) func()) scene {
			banker := g.still(money.BankerKind)
			return scene{steps: steps{ask(banker)}, needs: things{banker}, done: g.told("Your bank box has")}
		}),
		asking(way{action: "vendors.deal"}, "vendor buy", 6103, func(g *stage, ask func(*world.Mobile) func()) scene {
			vendor := g.still("townsfolk.provisioner")
			return scene{steps: steps{ask(vendor)}, needs: things{vendor}, done: func() bool { return len(shardtest.Received[*packet.BuyList](g.anna)) > 0 }}
		}),
		[]way{
			{action: "vendors.deal", by: "a sale", set: func(g *stage) scene {
				vendor, ruby := g.still("townsfolk.provisioner"), g.anna.Give("gem.ruby", 1)
				sale := &packet.Sell{Vendor: vendor.Serial(), Items: []packet.Sale{{Serial: ruby.Serial(), Amount: 1}}}
				return scene{steps: steps{g.send(sale)}, needs: things{vendor}, goods: items{ruby}, done: ruby.Deleted}
			}},
			{action: "trade.trade", by: "a drop", frozen: true, open: true, set: func(g *stage) scene {
				ruby := g.anna.Give("gem.ruby", 1)
				accept := func() {
					for _, p := range []*shardtest.Player{g.bruno, g.anna} {
						for _, opened := range shardtest.Received[*packet.TradeOpen](p) {
							p.Send(&packet.TradeAccept{Box: opened.Box, Accepted: true})
						}
					}
				}
				return scene{
					steps: steps{func() { g.anna.Drop(ruby, g.bruno.Mobile) }, accept}, needs: things{g.bruno.Mobile},
					done: func() bool { return ruby.Within(g.bruno.Mobile.Backpack()) },
				}
			}},
			{action: "raffle.enter", by: "a click", set: func(g *stage) scene {
				stone := g.put(raffle.StoneKind)
				require.NoError(g.t, raffle.Open(stone, raffle.Terms{Plot: image.Rect(10, 10, 30, 30), Price: -1}))
				return scene{steps: steps{g.use(stone), g.press("Yes")}, needs: things{stone}, done: func() bool { return raffle.Tickets(stone) > 0 }}
			}},
			{action: "ballot.vote", by: "a click", unseen: true, set: func(g *stage) scene {
				box, gwen := g.put(ballot.BoxKind), g.JoinAs(shardtest.Login{Name: "Gwen", Access: world.AccessGameMaster})
				gwen.Use(box)
				gwen.Press("Change the topic")
				gwen.Answer("Shall we?")
				gwen.CancelPrompt()
				return scene{steps: steps{g.use(box), g.press("Vote aye")}, needs: things{box}, done: func() bool { return ballot.TallyOf(box).Ayes > 0 }}
			}},
		},
	)
}

func houseWays() []way {
	const small = "deed.small_stone_house"
	lockingDown := func(by string, start func(*stage) steps) way {
		return way{action: "houses.manage", by: by, frozen: true, set: func(g *stage) scene {
			at := g.anna.Near(0, 30)
			_, err := houses.Build(g.me, small, at)
			require.NoError(g.t, err)
			g.anna.Teleport(at)
			g.anna.Teleport(g.anna.Near(2, 3))
			apple := g.put("food.apple")
			return scene{steps: append(start(g), g.target(apple)), needs: things{apple}, done: func() bool { return !apple.Movable() }}
		}}
	}
	return []way{
		{action: "houses.place", by: "a click", set: func(g *stage) scene {
			deed := g.anna.Give(small, 1)
			return scene{steps: steps{g.use(deed), g.targetGround(0, 10)}, goods: items{deed}, done: deed.Deleted}
		}},
		lockingDown("speech", func(g *stage) steps { return steps{g.say("I wish to lock this down")} }),
		lockingDown("the sign", func(g *stage) steps {
			near := slices.Collect(g.me.Map().Items(g.me.Position(), 1))
			return steps{g.use(near[slices.IndexFunc(near, func(it *world.Item) bool { return it.Is("house.sign") })]), g.press("Lock down")}
		}),
	}
}

func craftWays() []way {
	return []way{
		{action: "crafting.craft", by: "the gump", set: func(g *stage) scene {
			forge, tongs, iron := g.put("fixture.forge"), g.anna.Give("tool.tongs", 1), g.anna.Give("supply.iron_ingot", 10)
			g.put("fixture.anvil")
			return scene{steps: steps{g.use(tongs), g.press("dagger"), g.andWait(func() {})}, needs: things{forge}, goods: items{tongs, iron}, done: g.told("You make the dagger")}
		}},
		{action: "crafting.repair", by: "the gump", set: func(g *stage) scene {
			forge, tongs, mace := g.put("fixture.forge"), g.anna.Give("tool.tongs", 1), g.anna.Give("weapon.mace", 1)
			g.put("fixture.anvil")
			arms.WearDown(mace, 1)
			return scene{steps: steps{g.use(tongs), g.press("Repair"), g.target(mace)}, needs: things{forge}, goods: items{tongs, mace}, done: g.told("You repair it.")}
		}},
		{action: "crafting.smelt", by: "a click", set: func(g *stage) scene {
			forge, ore := g.put("fixture.forge"), g.anna.Give("supply.iron_ore", 1)
			return scene{steps: steps{g.use(ore), g.target(forge)}, needs: things{forge}, goods: items{ore}, done: ore.Deleted}
		}},
		{action: "crafting.cut", by: "a click", set: func(g *stage) scene {
			scissors, cloth := g.anna.Give("tool.scissors", 1), g.anna.Give("supply.cloth", 1)
			return scene{steps: steps{g.use(scissors), g.target(cloth)}, needs: things{scissors}, goods: items{cloth}, done: cloth.Deleted}
		}},
		{action: "harvest.swing", by: "a click", set: func(g *stage) scene {
			tree, axe := g.put("resource.tree"), g.anna.Give("weapon.hatchet", 1)
			return scene{steps: steps{g.use(axe), g.target(tree), g.andWait(func() {})}, needs: things{tree}, goods: items{axe}, done: g.told("You gather")}
		}},
		{action: "harvest.split", by: "a click", set: func(g *stage) scene {
			log, axe := g.anna.Give("supply.log", 1), g.anna.Give("weapon.hatchet", 1)
			return scene{steps: steps{g.use(axe), g.target(log)}, goods: items{axe, log}, done: log.Deleted}
		}},
	}
}

func decoratingWays() []way {
	atHome := func(g *stage) {
		at := g.anna.Near(0, 30)
		_, err := houses.Build(g.me, "deed.small_stone_house", at)
		require.NoError(g.t, err)
		g.anna.Teleport(at)
	}
	return []way{
		{action: "decorations.place", by: "a click", set: func(g *stage) scene {
			atHome(g)
			deed := g.anna.Give("deed.small_bed", 1)
			return scene{steps: steps{g.use(deed), g.targetGround(1, 0), g.press("Facing east")}, goods: items{deed}, done: deed.Deleted}
		}},
		{action: "decorations.take_up", by: "a click", set: func(g *stage) scene {
			atHome(g)
			bed, err := decorations.Build(g.World(), "deed.small_bed", 0, g.anna.Near(1, 0))
			require.NoError(g.t, err)
			return scene{steps: steps{g.use(bed[0]), g.press("Yes")}, needs: things{bed[0]}, done: bed[0].Deleted}
		}},
		{action: "decorations.dye", by: "a click", set: func(g *stage) scene {
			tub, hat := g.put("tool.black_dye_tub"), g.anna.Give("clothing.cap", 1)
			return scene{steps: steps{g.use(tub), g.target(hat)}, needs: things{tub}, goods: items{hat}, done: func() bool { return hat.Hue() != 0 }}
		}},
		{action: "decorations.mix", by: "a click", set: func(g *stage) scene {
			dyes, tub := g.anna.Give("tool.dyes", 1), g.anna.Give("tool.dye_tub", 1)
			pick := func() {
				for _, asked := range shardtest.Received[*packet.HuePicker](g.anna) {
					g.anna.Send(&packet.HuePickerReply{Serial: asked.Serial, Hue: 33})
				}
			}
			return scene{steps: steps{g.use(dyes), g.target(tub), pick}, needs: things{dyes}, goods: items{tub}, done: func() bool { return tub.Hue() != 0 }}
		}},
		{action: "decorations.light", by: "a click", set: func(g *stage) scene {
			candle := g.put("light.large_candle")
			return scene{steps: steps{g.use(candle)}, goods: items{candle}, done: func() bool { return candle.Graphic() != candle.Kind().Graphic }}
		}},
		{action: "decorations.redeem", by: "a click", unseen: true, set: func(g *stage) scene {
			deed := g.anna.Give("deed.potted_plant", 1)
			return scene{steps: steps{g.use(deed), g.press("1. potted plant")}, goods: items{deed}, done: deed.Deleted}
		}},
		{action: "decorations.sign", by: "a click", unseen: true, set: func(g *stage) scene {
			card := g.anna.Give("decoration.greeting_card", 1)
			sign := func() {
				if len(g.anna.Gumps()) > 0 {
					g.anna.Type("Line 1", "Greetings")
					g.anna.Press("Sign")
				}
			}
			return scene{
				steps: steps{g.use(card), sign}, goods: items{card},
				done: func() bool { return slices.Contains(world.TooltipOf(card).Lines(nil), "Signed by Anna") },
			}
		}},
	}
}

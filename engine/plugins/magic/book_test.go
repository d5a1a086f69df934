package magic_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/crafting"
	"github.com/uokit/uokit/engine/plugins/effects"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/magic"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// A page is what the era's book says of a spell.
type page struct {
	id, mantra string
	number     packet.Spell
	reagents   []string
}

func (p page) circle() int { return int(p.number-1)/8 + 1 }
func (p page) mana() int   { return [...]int{4, 6, 9, 11, 14, 20, 40, 50}[p.circle()-1] }

// pages has each spell's ID, its reagents by a letter, and its mantra.
func pages() (all []page) {
	reagents := map[rune]string{
		'p': "black_pearl", 'b': "blood_moss", 'g': "garlic", 'i': "ginseng", 'm': "mandrake_root", 'n': "nightshade", 'a': "sulfurous_ash", 's': "spiders_silk",
	}
	for i, entry := range strings.Split(`
		clumsy bn Uus Jux, create_food gim In Mani Ylem, feeblemind in Rel Wis, heal gis In Mani,
		magic_arrow a In Por Ylem, night_sight as In Lor, reactive_armor gsa Flam Sanct, weaken gn Des Mani,
		agility bm Ex Uus, cunning mn Uus Wis, cure gi An Nox, harm ns An Mani,
		magic_trap gsa In Jux, magic_untrap ba An Jux, protection gia Uus Sanct, strength mn Uus Mani,
		bless gm Rel Sanct, fireball p Vas Flam, magic_lock gba An Por, poison n In Nox,
		telekinesis bm Ort Por Ylem, teleport bm Rel Por, unlock ba Ex Por, wall_of_stone bg In Sanct Ylem,
		arch_cure gim Vas An Nox, arch_protection gima Vas Uus Sanct, curse gna Des Sanct, fire_field psa In Flam Grav,
		greater_heal gims In Vas Mani, lightning ma Por Ort Grav, mana_drain pms Ort Rel, recall pbm Kal Ort Por,
		blade_spirits pmn In Jux Hur Ylem, dispel_field psag An Grav, incognito bgn Kal In Ex, magic_reflection gms In Jux Sanct,
		mind_blast pmna Por Corp Wis, paralyze gms An Ex Por, poison_field pns In Nox Grav, summon_creature bms Kal Xen,
		dispel gma An Ort, energy_bolt pn Corp Por, explosion bm Vas Ort Flam, invisibility bn An Lor Xen,
		mark pbm Kal Por Ylem, mass_curse gnma Vas Des Sanct, paralyze_field pis In Ex Grav, reveal ba Wis Quas,
		chain_lightning pbma Vas Ort Grav, energy_field pmsa In Sanct Grav, flamestrike sa Kal Vas Flam, gate_travel pma Vas Rel Por,
		mana_vampire pbms Ort Sanct, mass_dispel gmpa Vas An Ort, meteor_swarm bmas Flam Kal Des Ylem, polymorph bsm Vas Ylem Rel,
		earthquake bima In Vas Por, energy_vortex bpmn Vas Corp Por, resurrection bgi An Corp, air_elemental bms Kal Vas Xen Hur,
		summon_daemon bmsa Kal Vas Xen Corp, earth_elemental bms Kal Vas Xen Ylem, fire_elemental bmsa Kal Vas Xen Flam, water_elemental bms Kal Vas Xen An Flam`, ",") {
		words := strings.Fields(entry)
		p := page{id: words[0], mantra: strings.Join(words[2:], " "), number: packet.Spell(i + 1)}
		for _, letter := range words[1] {
			p.reagents = append(p.reagents, "reagent."+reagents[letter])
		}
		all = append(all, p)
	}
	return all
}

func pageOf(id string) page {
	all := pages()
	return all[slices.IndexFunc(all, func(p page) bool { return p.id == id })]
}

// spent returns a reagent's kind for each one that the mage has used.
func (g mage) spent() (kinds []string) {
	for it := range g.Mobile.Backpack().Contents() {
		if strings.HasPrefix(it.Kind().ID, "reagent.") {
			kinds = append(kinds, slices.Repeat([]string{it.Kind().ID}, 50-it.Amount())...)
		}
	}
	return kinds
}

// invoke casts a spell from the book up to its cursor, and waits no longer than its incantation. It never fizzles.
// It reports whether the incantation took all that time.
func (g mage) invoke(id string) (lasted bool) {
	magic.RulesOf(g.s.World()).Chance = func(*magic.Casting) float64 { return 1 }
	g.s.Advance(time.Second)
	g.Mobile.SetVital(uo.Mana, 100)
	p := pageOf(id)
	g.Send(&packet.CastSpell{Spell: p.number})
	delay, unusual := map[string]time.Duration{"arch_cure": time.Second, "blade_spirits": 6 * time.Second, "summon_creature": 6 * time.Second}[id]
	if !unusual {
		delay = time.Duration(p.circle()+1) * 250 * time.Millisecond
	}
	g.s.Advance(delay - 50*time.Millisecond)
	lasted = act.Doing(g.Mobile, "magic.cast")
	g.s.Advance(70 * time.Millisecond)
	return lasted
}

func (g mage) invokeAt(id string, at world.Object) {
	g.invoke(id)
	g.Target(at)
}

func (g mage) invokeEast(id string, tiles int) {
	g.invoke(id)
	g.TargetGround(g.Near(tiles, 0).Point(), 0)
}

// marked gives the mage a rune for a place some tiles to the east.
func (g mage) marked(tiles int) *world.Item {
	stone := g.Give("magic.rune", 1)
	magic.SetRune(stone, magic.Rune{Map: g.Mobile.Map().String(), At: g.Near(tiles, 0).Point()})
	return stone
}

// itemsAt returns those on a tile.
func itemsAt(at world.Place) []*world.Item { return slices.Collect(at.Map().Items(at.Point(), 0)) }

// targetFor returns something that a spell can be cast at.
func (g mage) targetFor(t *testing.T, id string) world.Object {
	switch id {
	case "recall", "gate_travel", "mark":
		return g.marked(30)
	case "telekinesis", "magic_trap", "magic_untrap", "magic_lock", "unlock":
		return g.s.NewItem("container.wooden_chest", 1, g.Near(1, 0))
	case "resurrection":
		ghost := g.s.Join("Bruno")
		ghost.Mobile.Die(nil)
		ghost.Send(&packet.WarMode{On: true})
		return ghost.Mobile
	case "dispel_field":
		require.NoError(t, magic.Cast(g.Mobile, "energy_field", g.s.NewItem("gem.amber", 1, g.Near(3, 0))))
		g.s.Advance(incantation)
		return itemsAt(g.Near(3, 1))[0]
	case "dispel":
		require.NoError(t, magic.Cast(g.Mobile, "summon_creature", nil))
		g.s.Advance(2 * incantation)
		return followers.Of(g.Mobile)[0]
	}
	return g.dummy()
}

func TestEachSpellHasItsMantraTimeManaAndReagents(t *testing.T) {
	t.Parallel()
	for _, p := range pages() {
		t.Run(p.id, func(t *testing.T) {
			g := tower(t)
			at := g.targetFor(t, p.id)
			require.True(t, g.invoke(p.id))
			require.Contains(t, strings.Split(g.Journal(), "\n"), p.mantra)
			if slices.Contains([]string{"magic_trap", "magic_untrap", "magic_lock", "unlock"}, p.id) {
				return // locks_test.go has the containers that they need
			}
			if p.id == "polymorph" {
				g.Press("Orc")
			} else if g.Targeting() {
				g.Target(at)
			}
			require.ElementsMatch(t, p.reagents, g.spent(), g.Journal())
			if p.id != "mana_vampire" {
				require.Equal(t, 100-p.mana(), g.Mobile.Vital(uo.Mana))
			}
		})
	}
}

func TestEachBlessingAndCurseHasItsStatsAndItsTime(t *testing.T) {
	t.Parallel()
	for id, want := range map[string]effects.Bonus{
		"clumsy": {Dex: -11}, "feeblemind": {Int: -11}, "weaken": {Str: -11}, "curse": {Str: -11, Dex: -11, Int: -11}, "mass_curse": {Str: -11, Dex: -11, Int: -11},
		"agility": {Dex: 11}, "cunning": {Int: 11}, "strength": {Str: 11}, "bless": {Str: 11, Dex: 11, Int: 11},
	} {
		t.Run(id, func(t *testing.T) {
			g := tower(t)
			dummy := g.dummy()
			g.invokeAt(id, dummy)
			g.s.Advance(120 * time.Second)
			require.Equal(t, want, effects.Total(dummy))
			g.s.Advance(2 * time.Second)
			require.Zero(t, effects.Total(dummy))
		})
	}
}

func TestEachSummonsHasItsKindAndItsTime(t *testing.T) {
	t.Parallel()
	for id, want := range map[string]struct {
		kind    string
		seconds time.Duration
	}{
		"air_elemental": {"summon.air_elemental", 100}, "earth_elemental": {"summon.earth_elemental", 100}, "fire_elemental": {"summon.fire_elemental", 100},
		"water_elemental": {"summon.water_elemental", 100}, "summon_daemon": {"summon.daemon", 100}, "summon_creature": {"", 400},
		"blade_spirits": {"summon.blade_spirits", 100}, "energy_vortex": {"summon.energy_vortex", 90},
	} {
		t.Run(id, func(t *testing.T) {
			g := tower(t)
			at := g.Mobile.Position()
			g.invoke(id)
			if g.Targeting() {
				at = g.Near(5, 0).Point()
				g.TargetGround(at, 0)
			}
			m := followers.Of(g.Mobile)[0]
			require.LessOrEqual(t, at.Distance(m.Position()), 1)
			require.Contains(t, m.Kind().ID, want.kind)
			g.s.Advance((want.seconds - 1) * time.Second)
			require.False(t, m.Deleted())
			g.s.Advance(2 * time.Second)
			require.True(t, m.Deleted())
		})
	}
}

func TestEachFieldHasItsLengthAndItsTime(t *testing.T) {
	t.Parallel()
	for id, want := range map[string]struct{ tiles, seconds int }{
		"wall_of_stone": {3, 10}, "fire_field": {5, 54}, "poison_field": {5, 43}, "paralyze_field": {5, 36}, "energy_field": {5, 30},
	} {
		t.Run(id, func(t *testing.T) {
			g := tower(t)
			items := g.s.World().Counts().Items
			g.invokeEast(id, 3)
			g.s.Advance(time.Duration(want.seconds-1) * time.Second)
			require.Equal(t, items+want.tiles, g.s.World().Counts().Items)
			g.s.Advance(2 * time.Second)
			require.Equal(t, items, g.s.World().Counts().Items)
		})
	}
}

func TestEachScrollTakesItsReagentsAndItsMana(t *testing.T) {
	t.Parallel()
	least := []float64{-25, -10.8, 3.5, 17.8, 32.1, 46.4, 60.7, 75}
	for _, p := range pages() {
		t.Run(p.id, func(t *testing.T) {
			g := tower(t)
			recipes := crafting.Recipes(g.s.World())
			r := recipes[slices.IndexFunc(recipes, func(r crafting.Recipe) bool { return r.Makes == "scroll."+p.id })]
			require.InDeltaSlice(t, []float64{least[p.circle()-1], least[p.circle()-1] + 50}, []float64{r.MinSkill, r.MaxSkill}, 1e-9)
			g.Mobile.SetSkill(uo.Inscription, 1250)
			g.Give("supply.blank_scroll", 1)
			g.Use(g.Give("tool.scribes_pen", 1))
			g.Press(r.Category)
			g.Press(g.s.World().ItemKind(r.Makes).Name)
			g.s.Advance(1300 * time.Millisecond)
			require.Equal(t, []int{1, 0, 100 - p.mana()}, []int{g.count(r.Makes), g.count("supply.blank_scroll"), g.Mobile.Vital(uo.Mana)})
			require.ElementsMatch(t, p.reagents, g.spent())
		})
	}
}

func TestAScribeNeedsTheSpellAndItsMana(t *testing.T) {
	g := tower(t)
	g.Mobile.SetSkill(uo.Inscription, 1260)
	g.Give("supply.blank_scroll", 10)
	g.Use(g.Give("tool.scribes_pen", 1))
	g.Press("Sixth circle")
	g.Mobile.SetVital(uo.Mana, 10)
	g.Press("mark scroll")
	require.Contains(t, g.Journal(), "You lack the mana to inscribe that.")
	g.Mobile.SetVital(uo.Mana, 100)
	g.Press("mark scroll")
	g.book.Delete()
	g.s.Advance(2 * time.Second)
	require.Contains(t, g.Journal(), "You do not have that spell.")
	require.Empty(t, g.spent())

	g.Press("Books")
	g.Press("spellbook")
	g.s.Advance(2 * time.Second)
	require.Equal(t, []int{1, 0}, []int{goods.Count(g.Mobile.Backpack(), "book.spellbook"), g.count("supply.blank_scroll")})
}

func TestInscriptionCopiesABook(t *testing.T) {
	g := tower(t)
	original, blank := g.Give("book.blank", 1), g.Give("book.blank", 1)
	read := func(it *world.Item) world.Book {
		return world.EmitTo(it, world.ReadBook{By: g.Mobile, Item: it}, world.ReadBookHook.OnReadBook).Book
	}
	copyInto := func(into *world.Item) string {
		g.s.Advance(2 * time.Second)
		g.Send(&packet.UseSkill{Skill: uo.Inscription})
		g.Target(original)
		if g.Targeting() {
			g.Target(into)
		}
		return g.Journal()
	}
	require.Contains(t, copyInto(blank), "You cannot copy an empty book.")
	text := world.Book{Title: "Tales", Author: "Anna", Pages: [][]string{{"Once"}, {"upon", "a time"}}}
	world.EmitTo(original, world.WroteBook{By: g.Mobile, Item: original, Book: text}, world.WroteBookHook.OnWroteBook)
	require.Contains(t, copyInto(original), "You cannot copy a book onto itself.")
	require.Contains(t, copyInto(g.book), "That is not a book.")
	require.Contains(t, copyInto(blank), "You fail to make a copy")
	require.Empty(t, read(blank).Title)
	g.Mobile.SetSkill(uo.Inscription, 500)
	require.Contains(t, copyInto(blank), "You make a copy")
	require.Equal(t, read(original), read(blank))
}

package runebooks_test

import (
	"fmt"
	"image"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/magic"
	"github.com/uokit/uokit/engine/plugins/runebooks"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// A reader is a grandmaster mage with an empty backpack, but for a runebook.
type reader struct {
	*shardtest.Player
	s    *shardtest.Shard
	book *world.Item
}

func library(t *testing.T) reader {
	t.Parallel()
	s := shardtest.Options{Set: []string{"skills.gain_rate=0", "magic.reagents=false"}}.New(t, standard.Plugin())
	r := join(s, "Anna")
	r.book = r.Give("book.runebook", 1)
	return r
}

func join(s *shardtest.Shard, name string) reader {
	r := reader{Player: s.Join(name), s: s}
	for it := range r.Mobile.Backpack().Contents() {
		it.Delete()
	}
	r.Mobile.SetSkill(uo.Magery, 1000)
	r.Mobile.SetStat(uo.Int, 100)
	r.Mobile.SetVital(uo.Mana, 100)
	return r
}

// add drops on the book a rune for a place some tiles to the east, and returns that place.
func (r reader) add(label string, tiles int) uo.Point {
	stone, at := r.Give("magic.rune", 1), r.Near(tiles, 0).Point()
	magic.SetRune(stone, magic.Rune{Map: r.Mobile.Map().String(), At: at, Label: label})
	r.Drop(stone, r.book)
	return at
}

func (r reader) contents() runebooks.Contents {
	c, _ := runebooks.Of(r.book)
	return c
}

func (r reader) count(kind string) int { return goods.Count(r.Mobile.Backpack(), kind) }

// travel opens the book, presses a button on a rune's row, and waits for the spell.
func (r reader) travel(button, label string) {
	r.Use(r.book)
	r.Press(button, label)
	r.s.Advance(3 * time.Second)
}

func TestABookHoldsSixteenMarkedRunesAndFitsTheWindow(t *testing.T) {
	r := library(t)
	r.Drop(r.Give("magic.rune", 1), r.book)
	require.Contains(t, r.Journal(), "This rune does not have a marked location.")
	r.Drop(r.Give("gem.amber", 1), r.book)
	require.Contains(t, r.Journal(), "A runebook takes marked runes")
	for i := range 17 {
		r.add(fmt.Sprint(i, strings.Repeat("W", 38)), i)
	}
	require.Contains(t, r.Journal(), "This runebook is full.")
	require.Equal(t, []int{16, 2, 1}, []int{len(r.contents().Runes), r.count("magic.rune"), r.count("gem.amber")})

	r.Use(r.book)
	r.Press("Rename")
	r.Answer("<b>" + strings.Repeat("W", 60))
	require.Len(t, r.contents().Title, 40)
	for _, e := range r.Gump().Elements() {
		require.True(t, e.Bounds.In(image.Rect(0, 0, 640, 480)), e)
	}

	had := r.contents()
	combat.Kill(r.Mobile)
	require.True(t, r.book.Within(r.Mobile.Backpack()), "it is blessed")
	r.s.Restart()
	r.book = r.s.Item(r.book)
	require.Equal(t, had, r.contents())
}

func TestRecallAndGateFromTheGumpAndAtTheBook(t *testing.T) {
	r := library(t)
	mine, farm, port := r.add("Mine", 30), r.add("Farm", 60), r.add("Port", 90)
	r.travel("Recall", "Farm")
	require.Contains(t, r.Journal(), "You do not have that spell.")
	r.Give("book.full_spellbook", 1)
	r.travel("Recall", "Farm")
	require.Equal(t, farm, r.Mobile.Position())

	const recall = 32
	recallAtBook := func() uo.Point {
		r.Send(&packet.CastSpellOn{Spell: recall, Target: r.book.Serial()})
		r.s.Advance(3 * time.Second)
		return r.Mobile.Position()
	}
	require.Equal(t, mine, recallAtBook(), "the first rune is the default")
	r.Use(r.book)
	r.Press("Port")
	r.Press("Set default")
	r.Press("Mine")
	r.Press("Drop rune")
	require.Equal(t, port, recallAtBook())
	for it := range r.Mobile.Backpack().Contents() {
		if stone, ok := magic.RuneOf(it); ok {
			require.Equal(t, magic.Rune{Map: "Felucca", At: mine, Label: "Mine"}, stone)
		}
	}
	require.Equal(t, 1, r.count("magic.rune"))

	r.travel("Gate", "Farm")
	r.Walk(uo.East, 1)
	r.Walk(uo.West, 1)
	require.Equal(t, farm, r.Mobile.Position())
}

func TestAChargeIsAScrollThatAFizzleDoesNotSpend(t *testing.T) {
	r := library(t)
	r.add("Mine", 30)
	farm := r.add("Farm", 60)
	r.travel("Charge", "Farm")
	require.Contains(t, r.Journal(), "There are no charges left")
	scrolls := r.Give("scroll.recall", 10)
	r.Drop(scrolls, r.book)
	r.Drop(scrolls, r.book)
	require.Contains(t, r.Journal(), "the maximum amount of charges")
	require.Equal(t, []int{6, 4}, []int{r.contents().Charges, r.count("scroll.recall")})

	r.Mobile.SetSkill(uo.Magery, 100)
	r.travel("Charge", "Farm")
	require.Contains(t, r.Journal(), "The spell fizzles.")
	r.Mobile.SetSkill(uo.Magery, 500) // which is certain with a scroll
	r.travel("Charge", "Farm")
	require.Equal(t, farm, r.Mobile.Position())
	require.Equal(t, 5, r.contents().Charges)
	require.InDelta(t, 89, r.Mobile.Vital(uo.Mana), 1)
}

// shared puts the book on the ground, and returns a second reader.
func (r reader) shared() reader {
	r.DropAt(r.book, r.Near(1, 0).Point())
	other := join(r.s, "Bruno")
	other.book = r.book
	return other
}

func TestTwoReadersCannotBothHaveTheLastChargeOrOneRune(t *testing.T) {
	anna := library(t)
	anna.add("Mine", 30)
	farm := anna.add("Farm", 60)
	anna.Drop(anna.Give("scroll.recall", 1), anna.book)
	bruno := anna.shared()
	both := []reader{anna, bruno}
	for _, r := range both {
		r.Use(r.book)
		r.Press("Mine *")
	}
	for _, r := range both {
		r.Press("Drop rune")
	}
	require.Contains(t, bruno.Journal(), "That rune is no longer in the book.")
	require.Equal(t, []int{1, 0, 1, 0}, []int{anna.count("magic.rune"), bruno.count("magic.rune"), len(anna.contents().Runes), anna.contents().Default})

	for _, r := range both {
		r.Press("Charge")
	}
	anna.s.Advance(3 * time.Second)
	require.NotEqual(t, anna.Mobile.Position() == farm, bruno.Mobile.Position() == farm)
	require.Zero(t, anna.contents().Charges)
}

// ServUO#4302: anyone who could use a runebook that was locked down could drop all its runes, and rename it.
func TestAStrangerTravelsByABookThatIsLockedDownAndChangesNothing(t *testing.T) {
	anna := library(t)
	anna.add("Mine", 30)
	farm := anna.add("Farm", 60)
	bruno := anna.shared()
	bruno.Use(bruno.book)
	bruno.Press("Farm")
	anna.book.SetMovable(false)
	bruno.Press("Drop rune")
	require.Contains(t, bruno.Journal(), "That is not yours to use.")
	require.Len(t, anna.contents().Runes, 2)

	bruno.Use(bruno.book)
	for _, e := range bruno.Gump().Elements() {
		require.NotContains(t, []string{"Rename", "Charge"}, e.Text)
	}
	bruno.Give("book.full_spellbook", 1)
	bruno.travel("Recall", "Farm")
	require.Equal(t, farm, bruno.Mobile.Position())
}

// ServUO#942: a rune that the book could not follow made the whole book vanish at a restart.
func TestARuneForALostMapLeadsNowhereAndHarmsNothing(t *testing.T) {
	r := library(t)
	require.NoError(t, runebooks.Set(r.book, runebooks.Contents{Runes: []magic.Rune{{Map: "Atlantis", Label: "Sunk"}}, Default: 9, Charges: 1}))
	r.s.Restart()
	r.Player, r.book = r.s.Join("Anna"), r.s.Item(r.book)
	r.travel("Charge", "Sunk")
	require.Contains(t, r.Journal(), "That leads nowhere.")
	require.Equal(t, 1, r.contents().Charges)
}

func TestARuneStaysInTheBookIfTheBackpackIsFull(t *testing.T) {
	r := library(t)
	r.add("Mine", 30)
	for r.Mobile.Backpack().Count() < 125 {
		r.Give("tool.scribes_pen", 1)
	}
	r.Use(r.book)
	r.Press("Mine *")
	r.Press("Drop rune")
	require.Contains(t, r.Journal(), "Your backpack cannot hold that.")
	require.Len(t, r.contents().Runes, 1)
}

func TestAScribeBindsABookWithABlankRune(t *testing.T) {
	r := library(t)
	r.book.Delete()
	r.Mobile.SetSkill(uo.Inscription, 1000)
	r.Give("supply.blank_scroll", 8)
	r.Give("scroll.recall", 1)
	r.Give("scroll.gate_travel", 1)
	marked := r.Give("magic.rune", 1)
	magic.SetRune(marked, magic.Rune{Map: "Felucca"})
	r.Use(r.Give("tool.scribes_pen", 1))
	r.Press("Books")
	r.Press("runebook")
	require.Contains(t, r.Journal(), "You need a blank rune")
	blank := r.Give("magic.rune", 1)
	r.Press("runebook")
	r.s.Advance(2 * time.Second)
	require.Equal(t, []bool{false, true}, []bool{marked.Deleted(), blank.Deleted()})
	require.Zero(t, r.count("supply.blank_scroll")+r.count("scroll.recall")+r.count("scroll.gate_travel"))
	want := 9
	if strings.Contains(r.Journal(), "exceptional") {
		want++
	}
	for it := range r.Mobile.Backpack().Contents() {
		if it.Is("book.runebook") {
			r.book = it
		}
	}
	require.Equal(t, want, r.contents().MaxCharges)
}

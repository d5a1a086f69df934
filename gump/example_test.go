package gump_test

import (
	"fmt"
	"log"

	"github.com/uokit/uokit/gump"
	"github.com/uokit/uokit/gump/inspect"
)

// must and check keep the examples short.
func must[T any](v T, err error) T {
	check(err)
	return v
}

func check(err error) {
	if err != nil {
		log.Panic(err)
	}
}

func Example() {
	name := gump.Entry("", 20)
	sign := gump.Button("Sign", func(r *gump.Reply) { fmt.Println("signed by", r.Text(name)) })
	g := gump.Dialog("Sign the card",
		gump.Text("What shall it say?"),
		gump.Row(gump.Label("Name"), name),
		gump.Row(sign, gump.Button("Cancel", nil)),
	)

	// A shard calls client.ShowGump(g). Here package inspect is the player.
	w := must(inspect.Open(g))
	check(w.Type("Name", "Anna"))
	fmt.Println(w.Text())
	must(g.Read(must(w.Press("Sign")))).Deliver()
	// Output:
	// Sign the card
	// What shall it say?
	// Name Anna
	// Sign Cancel
	// signed by Anna
}

func ExampleNew() {
	g := gump.New("moongate")
	g.Background(0, 0, 220, 80, 5054)
	g.Button(20, 28, 4005, 4007, func(*gump.Reply) { fmt.Println("off to Britain") })
	g.Label(55, 30, 1152, "Britain")

	w := must(inspect.Open(g))
	must(g.Read(must(w.Press("Britain")))).Deliver()
	// Output: off to Britain
}

func ExampleConfirm() {
	g := gump.Confirm("Leave the guild", "Are you sure?", func(yes bool) { fmt.Println(yes) })
	w := must(inspect.Open(g))
	must(g.Read(w.Close())).Deliver()
	// Output: false
}

func ExampleStatic() {
	gold, withdraw := gump.LabelSlot(80), gump.Button("Withdraw", nil)
	bank, err := gump.Dialog("Bank", gump.Row(gump.Label("Gold"), gold), withdraw).Freeze()
	if err != nil {
		log.Fatal(err)
	}

	g := bank.New()
	g.Fill(gold, "1,200")
	g.OnReply = func(r *gump.Reply) { fmt.Println("withdraws:", r.Pressed(withdraw)) }

	w := must(inspect.Open(g))
	fmt.Println(w.Text())
	must(g.Read(must(w.Press("Withdraw")))).Deliver()
	// Output:
	// Bank
	// Gold 1,200
	// Withdraw
	// withdraws: true
}

func ExampleList_Page() {
	var w *inspect.Window
	var open *gump.Gump
	show := func(g *gump.Gump) { open, w = g, must(inspect.Open(g)) } // in a shard, client.ShowGump

	list := gump.List[string]{
		Title:   "Guild",
		Items:   []string{"Anna", "Bruno", "Cleo"},
		PerPage: 2,
		Header:  gump.Row(gump.Label("Member")),
		Row: func(_ int, name string) gump.Widget {
			return gump.Row(gump.Label(name), gump.Button("Dismiss", func(*gump.Reply) { fmt.Println("dismissed", name) }))
		},
	}
	show(list.Page(0, show))

	must(open.Read(must(w.Press("Next")))).Deliver()
	fmt.Println(w.Text())
	must(open.Read(must(w.Press("Dismiss", "Cleo")))).Deliver()
	// Output:
	// Guild
	// Member
	// Cleo Dismiss
	// Previous Page 2 of 2
	// dismissed Cleo
}

func ExampleStyle() {
	player := "<a href=x>Anna"
	fmt.Println("Welcome, " + gump.Style{Color: 0xFFD700, Bold: true}.Text(player))
	// Output: Welcome, <basefont color=#FFD700><b>(a href=x)Anna</b></basefont>
}

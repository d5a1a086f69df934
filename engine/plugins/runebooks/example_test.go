package runebooks_test

import (
	"fmt"

	"github.com/uokit/uokit/engine/plugins/magic"
	"github.com/uokit/uokit/engine/plugins/runebooks"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/examples/demo"
	"github.com/uokit/uokit/net/uo"
)

// A book that already knows the way to Britain.
func Example() {
	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	anna := shardtest.New(t, standard.Plugin()).Join("Anna")
	book := anna.Give("book.runebook", 1)
	britain := magic.Rune{Map: "Felucca", At: uo.Point{X: 1434, Y: 1699}, Label: "Britain"}
	if err := runebooks.Set(book, runebooks.Contents{Runes: []magic.Rune{britain}, Default: 1}); err != nil {
		fmt.Println(err)
	}

	anna.Drop(anna.Give("scroll.recall", 2), book)
	contents, _ := runebooks.Of(book)
	fmt.Println(contents.Runes, contents.Charges)
	// Output: [Britain (Felucca)] 2
}

package boards_test

import (
	"fmt"

	"github.com/uokit/uokit/engine/plugins/boards"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/examples/demo"
	"github.com/uokit/uokit/net/packet"
)

// The town pins up a notice, and a player answers it.
func Example() {
	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	s := shardtest.New(t, boards.Plugin())
	anna := s.Join("Anna")
	board := s.NewItem(boards.Kind, 1, anna.Near(1, 0))
	notice, err := boards.Pin(board, boards.Post{Name: "The mayor", Subject: "Rats", Lines: []string{"Who will clear the cellar?"}})
	if err != nil {
		fmt.Println(err)
	}

	anna.Send(&packet.BoardPost{Board: board.Serial(), Parent: notice, Subject: "RE: Rats", Lines: []string{"I will."}})
	for _, p := range boards.Posts(board) {
		fmt.Println(p.Name+":", p.Lines[0])
	}
	// Output:
	// The mayor: Who will clear the cellar?
	// Anna: I will.
}

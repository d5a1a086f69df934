package help

import (
	"slices"
	"strings"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
)

// mostAnswers is how many a page and an account keep. The oldest give way.
const mostAnswers = 10

// inbox has what the staff have lately written to an account.
//
//uokit:saved help.inbox v1
type inbox struct {
	world.AccountPart
	answers []string
	unread  bool // its window has not been closed by the player since the latest
}

// latest returns a new list of the answers to keep when one more has come.
func latest[T any](answers []T, more T) []T {
	return slices.Concat(answers[max(0, len(answers)+1-mostAnswers):], []T{more})
}

// write shows a text to whoever plays an account, now or at their next login. The account may be nil.
func write(to *world.Account, text string) error {
	if to == nil {
		return nil
	}
	in, err := world.EnsurePart[*inbox](to)
	if err != nil {
		return err
	}
	in.setAnswers(latest(in.answers, to.World().WallTime().UTC().Format("2 Jan 15:04 MST: ")+text))
	in.setUnread(true)
	for m := range to.Characters() {
		in.show(m)
	}
	return nil
}

func (in *inbox) show(to *world.Mobile) {
	newestFirst := slices.Clone(in.answers)
	slices.Reverse(newestFirst)
	g := gump.Notice("From the staff", strings.Join(newestFirst, "\n\n"))
	g.X, g.Y = 0, 0 // a client puts it where the last of its name was, so it needs room to grow
	g.OnReply = func(*gump.Reply) { in.setUnread(false) }
	to.Client().ShowGump(g)
}

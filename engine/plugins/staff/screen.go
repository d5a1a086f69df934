package staff

import (
	"slices"
	"strings"
	"unicode"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
)

// A screen shows gumps of one name to a member of staff, for as long as its tie holds.
type screen struct {
	*engine.Call
	shard *engine.Shard
	name  string
	tie   world.Tie
}

func (t *tools) screen(c *engine.Call, name string, least world.Access) screen {
	return screen{c, t.shard, Name + "." + name, world.Tie{Access: least}}
}

func (s screen) show(g *gump.Gump) {
	g.Name = s.name
	s.By.Client().ShowGump(g, s.tie)
}

// give runs a command as if the player had typed it.
func (s screen) give(command string, args ...string) {
	_ = s.shard.Execute(engine.CallerOf(s.By), CommandLine(command, args...)) // which has told the player
}

// giveThen gives a command, and then shows a page. If the command has a question, the page follows the answer.
func (s screen) giveThen(then func(), command string, args ...string) {
	from, question := engine.CallerOf(s.By), ""
	from.Ask = func(text string) { question = text }
	_ = s.shard.Execute(from, CommandLine(command, args...)) // which has told the player
	if question == "" {
		then()
		return
	}
	s.confirm(question, func() { s.giveThen(then, command, append(slices.Clip(args), confirmWord)...) }, then)
}

// button gives a command, and then shows a page.
func (s screen) button(label string, then func(), command string, args ...string) gump.Widget {
	return gump.Button(label, func(*gump.Reply) { s.giveThen(then, command, args...) })
}

// confirm shows a warning, and then calls one of two functions. The second may be nil.
func (s screen) confirm(text string, yes, no func()) {
	s.show(gump.Warning("Are you sure?", text, func(ok bool) {
		if ok {
			yes()
		} else if no != nil {
			no()
		}
	}))
}

// confirmWord ends a command whose caller needs no warning, or has no screen for one.
const confirmWord = "confirm"

// cutConfirm takes that word off the end of some arguments.
func cutConfirm(args []string) (rest []string, agreed bool) {
	if n := len(args); n > 0 && strings.EqualFold(args[n-1], confirmWord) {
		return args[:n-1], true
	}
	return args, false
}

// ask does something destructive once the caller has agreed to it.
func (t *tools) ask(c *engine.Call, least world.Access, agreed bool, text string, do func()) {
	switch {
	case agreed:
		do()
	case c.Ask != nil:
		c.Ask(text)
	case c.By == nil:
		c.Replyf("%s To go on, add the word %s.", text, confirmWord)
	default:
		t.screen(c, "confirm", least).confirm(text, do, nil)
	}
}

// report tells the caller of an error that comes after the command has returned.
func report(c *engine.Call, err error) {
	if err != nil {
		c.ReplyError(err)
	}
}

// key is how names compare: in any case, and whatever is between their words.
func key(name string) string {
	return strings.Map(func(r rune) rune {
		if r == ' ' || r == '_' || r == '-' {
			return -1
		}
		return unicode.ToLower(r)
	}, name)
}

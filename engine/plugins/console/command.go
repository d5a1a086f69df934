package console

import (
	"fmt"
	"net/http"
	"strings"
	"unicode"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/staff"
)

// mostReplies is how many lines of a command's answer are sent.
const mostReplies = 1000

// An order is a command. The page never puts a name into a line itself.
type order struct {
	Line string   // as typed, or the name of a command
	Args []string // follow it, each as one argument
	Rest string   // follows those as it is, for a command that ends in free text
}

type outcome struct {
	OK      bool     `json:"ok"`
	Replies []string `json:"replies"`
}

func (c *console) command(q *request) (outcome, error) {
	o, err := decode[order](q)
	if err != nil {
		return outcome{}, err
	}
	line := staff.CommandLine(o.Line, o.Args...) + " " + o.Rest
	if strings.ContainsFunc(line, unicode.IsControl) {
		return outcome{}, failure{http.StatusBadRequest, "A command is one line, with no control characters."}
	}
	return onLoop(q, func(call *engine.Call) (outcome, error) {
		from, replies, total, returned := call.Caller, []string{}, 0, false
		from.Reply = func(text string) {
			if returned {
				call.Reply(text)
			} else if total++; total <= mostReplies {
				replies = append(replies, clip(text))
			}
		}
		err := c.shard.Execute(from, line) // which has replied with it
		if returned = true; total > mostReplies {
			replies = append(replies, fmt.Sprintf("(and %d more lines)", total-mostReplies))
		}
		return outcome{err == nil, replies}, nil
	})
}

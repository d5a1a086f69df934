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
}

type reply struct {
	Text   string `json:"text"`
	Failed bool   `json:"failed"`
}

type outcome struct {
	OK       bool    `json:"ok"` // it is done or begun, with no error so far
	Replies  []reply `json:"replies"`
	Question string  `json:"question,omitempty"` // to which the last argument "confirm" says yes
}

func (c *console) command(q *request) (outcome, error) {
	o, err := decode[order](q)
	if err != nil {
		return outcome{}, err
	}
	line := staff.CommandLine(o.Line, o.Args...)
	if strings.ContainsFunc(line, unicode.IsControl) {
		return outcome{}, failure{http.StatusBadRequest, "A command is one line, with no control characters."}
	}
	return onLoop(q, func(call *engine.Call) (outcome, error) {
		out, total, returned := outcome{OK: true, Replies: []reply{}}, 0, false
		hear := func(text string, failed bool) {
			if returned {
				q.session.replies.add(reply{clip(text), failed})
				return
			}
			out.OK = out.OK && !failed
			if total++; total <= mostReplies {
				out.Replies = append(out.Replies, reply{clip(text), failed})
			}
		}
		from := call.Caller
		from.Reply = func(text string) { hear(text, false) }
		from.Fail = func(text string) { hear(text, true) }
		from.Ask = func(question string) {
			if returned {
				hear(question, false)
			} else {
				out.OK, out.Question = false, clip(question)
			}
		}
		_ = c.shard.Execute(from, line) // which has called Fail with it
		returned = true
		if total > mostReplies {
			out.Replies = append(out.Replies, reply{Text: fmt.Sprintf("(and %d more lines)", total-mostReplies)})
		}
		return out, nil
	})
}

package console

import (
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/jail"
	"github.com/uokit/uokit/engine/plugins/staff"
	"github.com/uokit/uokit/engine/world"
)

// A jailSheet is the record of an account, which it does not name. Its times are in seconds.
type jailSheet struct {
	Remaining float64   `json:"remaining"`
	NextTerm  float64   `json:"nextTerm"`
	Terms     []termRow `json:"terms,omitempty"` // newest first
	// Character is whom to name in a command. There is none if the caller cannot jail the account.
	Character serial `json:"character,omitzero"`
}

type termRow struct {
	Began   time.Time `json:"began"`
	Length  float64   `json:"length"`
	Reason  string    `json:"reason"`
	By      string    `json:"by"`
	EndedBy string    `json:"endedBy"`
}

// jailRecord takes the parameter character or, from an administrator, account.
func (c *console) jailRecord(q *request) (jailSheet, error) {
	character, account := q.FormValue("character"), q.FormValue("account")
	if account != "" && q.session.rank < admin {
		return jailSheet{}, failure{http.StatusForbidden, fmt.Sprintf("That needs the rank %v.", admin)}
	}
	return onLoop(q, func(call *engine.Call) (jailSheet, error) {
		a, m := call.World.Account(account), (*world.Mobile)(nil)
		if a != nil {
			for m = range a.Characters() {
				break
			}
		} else if o, err := staff.Find(call, character); err == nil {
			if m, _ = o.(*world.Mobile); m != nil {
				a = m.Account()
			}
		}
		if a == nil || !jail.Listed(call.World) {
			return jailSheet{}, failure{http.StatusNotFound, "There is no such record."}
		}
		s := jailSheetOf(a)
		if m != nil && call.Access >= gameMaster && a.Access() == world.AccessPlayer {
			s.Character = serial(m.Serial())
		}
		return s, nil
	})
}

func jailSheetOf(a *world.Account) jailSheet {
	s := jailSheet{Remaining: jail.Remaining(a).Seconds(), NextTerm: jail.NextTerm(a).Seconds()}
	for _, t := range slices.Backward(jail.Record(a)) {
		s.Terms = append(s.Terms, termRow{t.Began, t.Length.Seconds(), t.Reason, t.By, t.EndedBy})
	}
	return s
}

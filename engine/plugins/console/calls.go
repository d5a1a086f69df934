package console

import (
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/help"
	"github.com/uokit/uokit/engine/plugins/staff"
)

// A callRow is a player's page for help. Here a page is a part of a list.
type callRow struct {
	Number   int           `json:"number"`
	Category help.Category `json:"category"`
	ID       serial        `json:"id,omitzero"` // of the sender, unless that is deleted or hides
	Name     string        `json:"name"`
	Playing  bool          `json:"playing"`
	Text     string        `json:"text"`
	Accused  string        `json:"accused"`
	Sent     time.Time     `json:"sent"`
	Place    string        `json:"place"`
	Claimer  string        `json:"claimer"`
}

type callSheet struct {
	callRow
	Answers []help.Line `json:"answers,omitempty"`
	Speech  []help.Line `json:"speech,omitempty"` // for those who may read it
}

func callRowOf(call *engine.Call, p help.Page) callRow {
	row := callRow{
		Number: p.Number, Category: p.Category, Name: p.Name, Text: p.Text, Accused: p.Accused, Sent: p.Sent, Claimer: p.Claimer,
		Place: fmt.Sprintf("%s %d, %d", p.Map, p.At.X, p.At.Y),
	}
	if p.By != nil && staff.Knows(call, p.By) {
		row.ID, row.Playing = serial(p.By.Serial()), p.By.Client().Connected()
	}
	return row
}

func (c *console) calls(q *request) (page[callRow], error) {
	rows, err := onLoop(q, func(call *engine.Call) (rows []callRow, err error) {
		for _, p := range help.Pages(call.World) {
			rows = append(rows, callRowOf(call, p))
		}
		return rows, nil
	})
	if err != nil {
		return page[callRow]{}, err
	}
	has := q.search()
	return pageOf(q, slices.DeleteFunc(rows, func(r callRow) bool {
		return !slices.ContainsFunc([]string{r.Name, r.Text, string(r.Category), r.Claimer}, has)
	}))
}

func (c *console) call(q *request) (callSheet, error) {
	var number int
	if err := q.numbers(map[string]*int{"number": &number}); err != nil {
		return callSheet{}, err
	}
	return onLoop(q, func(call *engine.Call) (callSheet, error) {
		for _, p := range help.Pages(call.World) {
			if p.Number == number {
				return callSheet{callRowOf(call, p), p.Answers, help.Speech(call, number)}, nil
			}
		}
		return callSheet{}, failure{http.StatusNotFound, fmt.Sprintf("Page %d is not in the queue.", number)}
	})
}

package console

import (
	"slices"
	"time"

	"github.com/uokit/uokit/engine"
)

type backupRow struct {
	Kind string    `json:"kind"`
	Path string    `json:"path"`
	Time time.Time `json:"time"`
	Size int64     `json:"size"`
}

type backupPage struct {
	page[backupRow]
	Every   float64 `json:"every"`             // seconds between restore points; zero if they are off
	Problem string  `json:"problem,omitempty"` // why there is no list
}

// listBackups returns them from the newest to the oldest.
func (c *console) listBackups(q *request) (p backupPage, err error) {
	p.Every, err = onLoop(q, func(*engine.Call) (float64, error) {
		every, _ := c.backups.Schedule()
		return every.Seconds(), nil
	})
	if err != nil {
		return p, err
	}
	list, err := c.backups.List(q.Context())
	if err != nil {
		p.Problem = err.Error()
	}
	var rows []backupRow
	for _, b := range slices.Backward(list) {
		rows = append(rows, backupRow{b.Kind.String(), b.Path, b.Time, b.Size})
	}
	p.page, err = pageOf(q, rows)
	return p, err
}

package console

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
)

const (
	// patience is how long a request may wait for the loop or the disk.
	patience = 15 * time.Second
	// largestBody has room for the longest command, with each byte escaped.
	largestBody = 32 << 10
	// pageSize is the most rows of a list in one answer.
	pageSize = 50
)

// A failure is an error for the browser to show.
type failure struct {
	status int
	text   string
}

func (f failure) Error() string { return f.text }

var errSignedOut = failure{http.StatusUnauthorized, "Sign in first."}

// A request is one from a browser.
type request struct {
	*http.Request
	out     http.ResponseWriter
	console *console
	session *session // nil on a route that is open to all
}

func (c *console) handle(serve func(*request) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithTimeout(r.Context(), patience)
		defer cancel()
		q := &request{Request: r.WithContext(ctx), out: w, console: c}
		err := serve(q)
		if err == nil {
			return
		}
		f, known := errors.AsType[failure](err)
		switch {
		case known:
		case ctx.Err() != nil, errors.Is(err, engine.ErrStopped):
			f = failure{http.StatusServiceUnavailable, "The shard does not answer."}
		default:
			f = failure{http.StatusInternalServerError, "That failed: " + err.Error()}
		}
		send(q, f.status, map[string]string{"error": f.text})
	}
}

// signed serves a session of some rank or above, once the loop has vouched for it.
func (c *console) signed(least world.Access, serve func(*request) error) http.HandlerFunc {
	return c.handle(func(q *request) error {
		if err := q.identify(); err != nil {
			return err
		}
		if q.session.rank < least {
			return failure{http.StatusForbidden, fmt.Sprintf("That needs the rank %v.", least)}
		}
		return serve(q)
	})
}

// inJSON sends what a function returns.
func inJSON[T any](answer func(*request) (T, error)) func(*request) error {
	return func(q *request) error {
		body, err := answer(q)
		if err == nil {
			send(q, http.StatusOK, body)
		}
		return err
	}
}

func send[T any](q *request, status int, body T) {
	q.out.Header().Set("Content-Type", "application/json")
	q.out.WriteHeader(status)
	_ = json.NewEncoder(q.out).Encode(body) // the browser may have gone
}

// onLoop runs fn on the loop as the session's account, if that is still good. Requests
// take turns, so that however many there are, a pass of the loop has the work of one.
func onLoop[T any](q *request, fn func(*engine.Call) (T, error)) (none T, err error) {
	c, ctx := q.console, q.Context()
	select {
	case c.turn <- struct{}{}:
		defer func() { <-c.turn }()
	case <-ctx.Done():
		return none, ctx.Err()
	}
	var result T
	err = c.shard.Do(ctx, func(w *world.World) (err error) {
		if ctx.Err() != nil { // the browser has been told that nothing was done
			return ctx.Err()
		}
		account := c.vouch(w, q.session)
		if account == nil {
			return errSignedOut
		}
		result, err = fn(&engine.Call{World: w, Caller: q.session.caller(account)})
		return err
	})
	if err != nil {
		return none, err
	}
	return result, nil
}

// decode reads a body of JSON, which no form on another site can send.
func decode[T any](q *request) (body T, err error) {
	if kind, _, _ := mime.ParseMediaType(q.Header.Get("Content-Type")); kind != "application/json" {
		return body, failure{http.StatusUnsupportedMediaType, "Send application/json."}
	}
	text, err := io.ReadAll(http.MaxBytesReader(q.out, q.Body, largestBody))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return body, failure{http.StatusRequestEntityTooLarge, fmt.Sprintf("Send at most %d bytes.", largestBody)}
	}
	if err == nil {
		err = json.Unmarshal(text, &body)
	}
	if err != nil {
		return body, failure{http.StatusBadRequest, "The body cannot be read: " + err.Error()}
	}
	return body, nil
}

// numbers reads parameters that are whole numbers from zero up. One that is absent is zero.
func (q *request) numbers(into map[string]*int) error {
	for name, to := range into {
		if text := q.FormValue(name); text != "" {
			n, err := strconv.ParseUint(text, 10, 30)
			if err != nil {
				return failure{http.StatusBadRequest, fmt.Sprintf("The %s cannot be %.40q: write a whole number from zero up.", name, text)}
			}
			*to = int(n)
		}
	}
	return nil
}

// search returns a test of whether a text has the parameter q in it, in any letter case.
func (q *request) search() func(string) bool {
	wanted := strings.ToLower(strings.TrimSpace(q.FormValue("q")))
	return func(text string) bool { return wanted == "" || strings.Contains(strings.ToLower(text), wanted) }
}

// A page is a part of a list.
type page[T any] struct {
	Rows  []T    `json:"rows"`
	Total int    `json:"total"`
	Next  string `json:"next,omitempty"` // the parameter from of the next page
}

// pageOf returns the rows from the parameter from on.
func pageOf[T any](q *request, all []T) (page[T], error) {
	var from int
	err := q.numbers(map[string]*int{"from": &from})
	from = min(from, len(all))
	end := min(from+pageSize, len(all))
	p := page[T]{Rows: append([]T{}, all[from:end]...), Total: len(all)}
	if end < len(all) {
		p.Next = strconv.Itoa(end)
	}
	return p, err
}

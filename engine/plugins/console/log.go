package console

import (
	"cmp"
	"log/slog"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
)

const (
	keptLines   = 2000
	longestText = 8 << 10 // which has room for a stack
)

type logLine struct {
	Time    time.Time  `json:"time"`
	Level   slog.Level `json:"level"`
	Message string     `json:"message"`
	Details string     `json:"details"`
}

func clip(text string) string {
	if len(text) <= longestText {
		return text
	}
	return strings.ToValidUTF8(text[:longestText], "") + "…"
}

// hear runs on whichever goroutine logs.
func (c *console) hear(r slog.Record) {
	var words []string
	for a := range r.Attrs {
		words = appendAttr(words, "", a)
	}
	c.lines.add(logLine{r.Time, r.Level, clip(r.Message), clip(strings.Join(words, " "))})
}

// appendAttr quotes what needs it, so that a player's text cannot pass for more attributes or another line.
func appendAttr(words []string, prefix string, a slog.Attr) []string {
	value := a.Value.Resolve()
	if value.Kind() == slog.KindGroup {
		if a.Key != "" {
			prefix += a.Key + "."
		}
		for _, inner := range value.Group() {
			words = appendAttr(words, prefix, inner)
		}
		return words
	}
	text := value.String()
	if value.Kind() == slog.KindTime {
		text = value.Time().Format(time.RFC3339)
	}
	if text == "" || strings.ContainsFunc(text, func(r rune) bool { return r == ' ' || r == '"' || r == '=' || !unicode.IsPrint(r) }) {
		text = strconv.Quote(text)
	}
	return append(words, prefix+a.Key+"="+text)
}

type logPage struct {
	Lines []logLine `json:"lines"`
	Next  int       `json:"next"`
}

// log returns the lines that match, from a number on.
func (c *console) log(q *request) (p logPage, err error) {
	var from int
	var least slog.Level
	if err := q.numbers(map[string]*int{"from": &from}); err != nil {
		return p, err
	}
	if least.UnmarshalText([]byte(cmp.Or(q.FormValue("level"), "debug"))) != nil {
		return p, failure{http.StatusBadRequest, "The level is debug, info, warn or error."}
	}
	has := q.search()
	p.Lines, p.Next = c.lines.since(from)
	p.Lines = slices.DeleteFunc(p.Lines, func(l logLine) bool { return l.Level < least || !has(l.Message) && !has(l.Details) })
	return p, nil
}

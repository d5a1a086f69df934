package format

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/tailscale/hujson"
)

// eachObject returns the parser of a JSON array of records.
func eachObject(record func(*reader, *node)) func(*reader, []byte) {
	return func(r *reader, text []byte) {
		if r.checkJSONLimits(text); r.fault != nil {
			return
		}
		text = append(text, '\n') // which ends a comment on the last line
		root, err := hujson.Parse(text)
		if err != nil {
			line := 1
			_, _ = fmt.Sscanf(err.Error(), "hujson: line %d", &line) // it has the line nowhere else
			r.fail(min(line, bytes.Count(text, []byte("\n"))), "this is not JSON: %.100v", errors.Unwrap(err))
			return
		}
		for _, n := range (&jsonTree{text: text, line: 1}).node("", root).kids {
			if n.kids == nil || n.kids[0].name == "" {
				r.fail(n.line, "a record must be an object with keys")
			}
			record(r, n)
		}
	}
}

// checkJSONLimits comes first, since the parser recurses and allocates without bound.
func (r *reader) checkJSONLimits(text []byte) {
	skipTo := func(i int, end string) int {
		if n := bytes.Index(text[i:], []byte(end)); n >= 0 {
			return i + n + len(end) - 1
		}
		return len(text)
	}
	for i, depth, values := 0, 0, 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '"':
			for i++; i < len(text) && text[i] != '"'; i++ {
				if text[i] == '\\' {
					i++
				}
			}
		case bytes.HasPrefix(text[i:], []byte("//")):
			i = skipTo(i, "\n")
		case bytes.HasPrefix(text[i:], []byte("/*")):
			i = skipTo(i+2, "*/")
		case c == ']' || c == '}':
			depth--
		case c == '[' || c == '{' || c == ',':
			if values++; c != ',' {
				depth++
			}
			if depth > MaxDepth || values > MaxValues {
				r.checkLimits(1+bytes.Count(text[:i], []byte("\n")), depth, values)
				return
			}
		}
	}
}

func (r *reader) checkLimits(line, depth, values int) {
	if depth > MaxDepth {
		r.fail(line, "values nest over %d deep", MaxDepth)
	} else if values > MaxValues {
		r.fail(line, "the file has over %d values", MaxValues)
	}
}

// A jsonTree makes nodes in the order of the text, and counts its lines on the way.
type jsonTree struct {
	text         []byte
	offset, line int
}

func (t *jsonTree) node(name string, v hujson.Value) *node {
	t.line += bytes.Count(t.text[t.offset:v.StartOffset], []byte("\n"))
	t.offset = v.StartOffset
	n := &node{name: name, line: t.line}
	switch v := v.Value.(type) {
	case *hujson.Object:
		for _, m := range v.Members {
			n.kids = append(n.kids, t.node(m.Name.Value.(hujson.Literal).String(), m.Value))
		}
	case *hujson.Array:
		for _, e := range v.Elements {
			n.kids = append(n.kids, t.node("", e))
		}
	case hujson.Literal:
		if v.Kind() != 'n' {
			n.text = v.String()
		}
	}
	return n
}

package format

import (
	"bytes"
	"errors"
	"fmt"
	"iter"
	"math"
	"slices"
	"strings"

	"github.com/tailscale/hujson"
)

// eachObject returns the parser of a JSON array of records.
func eachObject(sort string, read func(*reader, *node)) parser {
	return func(r *reader, text []byte) {
		if r.checkJSONLimits(text); r.fault != nil {
			return
		}
		var records []*node
		if root := jsonValue(text, 1); root.flaw == nil {
			records = root.kids
		} else if records = salvage(text); !slices.ContainsFunc(records, func(n *node) bool { return n.flaw != nil }) {
			r.outside(root)
		}
		for _, n := range records {
			r.record(sort, func() {
				if r.intact(n, ""); n.kids == nil || n.kids[0].name == "" {
					r.fail(n.line, "a record must be an object with keys")
				}
				read(r, n)
			})
		}
	}
}

// jsonValue parses a text that begins at a line. If it cannot, the node has only a flaw.
func jsonValue(text []byte, line int) *node {
	last := bytes.Count(bytes.TrimSpace(text), []byte("\n")) + 1
	text = append(slices.Clip(text), '\n') // which ends a comment on the last line
	v, err := hujson.Parse(text)
	if err == nil {
		return (&jsonTree{text: text, line: line}).node("", v)
	}
	at := 1
	_, _ = fmt.Sscanf(err.Error(), "hujson: line %d", &at) // it has the line nowhere else
	return &node{line: line, flaw: faultAt(line+min(at, last)-1, "this is not JSON: %.100v", errors.Unwrap(err))}
}

// salvage parses the objects of a broken array one by one. Each ends at its brace, or else
// before the next line that begins with an object and is indented no further than it is.
// After one that is broken, only such a line begins another.
func salvage(text []byte) (records []*node) {
	var (
		start, indent, depth = -1, math.MaxInt, 0
		line, counted        = 1, 0
		lost                 bool
	)
	end := func(at int) {
		line += bytes.Count(text[counted:start], []byte("\n"))
		n := jsonValue(text[start:at], line)
		records, counted, start, lost = append(records, n), start, -1, n.flaw != nil
	}
	lineStart, lineFirst := 0, true
	for i, c := range punctuation(text) {
		fresh := lineFirst && i-lineStart <= indent
		if lineFirst = c == '\n'; lineFirst {
			lineStart = i + 1
		}
		if c == '{' && fresh && start >= 0 {
			end(i)
		}
		switch {
		case c == '{' && start < 0 && (fresh || !lost):
			start, indent, depth = i, i-lineStart, 1
		case c == '{':
			depth++
		case c == '}' && start >= 0:
			if depth--; depth == 0 {
				end(i + 1)
			}
		}
	}
	if start >= 0 {
		end(len(text))
	}
	return records
}

// punctuation yields the brackets, commas, colons and line ends that are outside strings
// and comments, with their offsets. A string ends with its line at the latest.
func punctuation(text []byte) iter.Seq2[int, byte] {
	before := func(i int, end string) int {
		if n := bytes.Index(text[i:], []byte(end)); n >= 0 {
			return i + n - 1
		}
		return len(text)
	}
	return func(yield func(int, byte) bool) {
		for i, quoted := 0, false; i < len(text); i++ {
			switch c := text[i]; {
			case c == '"':
				quoted = !quoted
			case quoted && c == '\\':
				i++
			case quoted && c != '\n':
			case bytes.HasPrefix(text[i:], []byte("//")):
				i = before(i, "\n")
			case bytes.HasPrefix(text[i:], []byte("/*")):
				i = before(i+2, "*/") + 2
			case strings.IndexByte("[]{},:\n", c) >= 0:
				if quoted = false; !yield(i, c) {
					return
				}
			}
		}
	}
}

// checkJSONLimits comes first, since the parser recurses and allocates without bound.
func (r *reader) checkJSONLimits(text []byte) {
	depth, values := 0, 0
	for i, c := range punctuation(text) {
		switch c {
		case ']', '}':
			depth = max(depth-1, 0)
		case '[', '{', ',':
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

package content

import (
	"iter"
	"strconv"
	"strings"
)

// A form is the sort of a TOML value.
type form uint8

const (
	isTable form = iota
	isArray
	isText
	isWhole
	isFraction
	isBool
	isDate
)

func (f form) String() string {
	return [...]string{"a table", "a list", "text", "a number", "a fraction", "true or false", "a date"}[f]
}

// A node is one value of a file, with its key and its place. It never changes once the file has been read.
type node struct {
	key, text   string
	first, next *node // its first entry, and the next of its parent's
	file        *string
	line        int32
	form        form
	headed      bool // a table that has had its header
	broken      bool // a table that a syntax error has cut short
}

func (n *node) entries() iter.Seq[*node] {
	return func(yield func(*node) bool) {
		for e := n.first; e != nil && yield(e); e = e.next { //nolint:revive // the condition does the work
		}
	}
}

// items yields the entries of a list, and any other value as a list of one.
func (n *node) items() iter.Seq[*node] {
	if n.form == isArray {
		return n.entries()
	}
	return func(yield func(*node) bool) { yield(n) }
}

// get returns nil for a key that the node lacks.
func (n *node) get(key string) *node {
	for e := n.first; e != nil && n.form == isTable; e = e.next {
		if strings.EqualFold(e.key, key) {
			return e
		}
	}
	return nil
}

func (n *node) is(value bool) bool { return n.form == isBool && n.text == strconv.FormatBool(value) }

func (n *node) place() string { return *n.file + ":" + strconv.Itoa(int(n.line)) }

// fold gives one spelling to a key or a name, however its letters and spaces were typed.
func fold(name string) string {
	for i := range len(name) {
		if c := name[i]; (c < 'a' || c > 'z') && c != '_' {
			return strings.Map(func(r rune) rune {
				if r == ' ' || r == '-' {
					return '_'
				}
				return r
			}, strings.ToLower(strings.TrimSpace(name)))
		}
	}
	return name
}

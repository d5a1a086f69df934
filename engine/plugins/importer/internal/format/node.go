package format

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// A node is a JSON value, or an XML element or attribute. It remembers whether it
// was asked for, so that what no parser reads can be reported.
type node struct {
	name string // empty in a JSON array
	line int
	text string
	kids []*node
	used bool
	flaw *Error // in its syntax
}

// value returns the text without the space around it. A nil node has none.
func (n *node) value() string {
	if n == nil {
		return ""
	}
	return strings.TrimSpace(n.text)
}

// all returns the children with a name, in any letter case.
func (n *node) all(name string) (found []*node) {
	if n == nil {
		return nil
	}
	for _, kid := range n.kids {
		if strings.EqualFold(kid.name, name) {
			kid.used, found = true, append(found, kid)
		}
	}
	return found
}

// get returns the child with a name, or nil. Of several it takes the one that the old server would, and notes another.
func (r *reader) get(n *node, name string) *node {
	found := n.all(name)
	if len(found) == 0 {
		return nil
	}
	if !r.firstWins {
		slices.Reverse(found)
	}
	if len(found) > 1 {
		r.Ignored = append(r.Ignored, Remark{found[1].line, fmt.Sprintf("one %q of a record that has it twice", name)})
	}
	for _, spare := range found[1:] {
		spare.kids = nil // so that they are not reported again
	}
	return found[0]
}

// either is get for a key that goes by several names.
func (r *reader) either(keys *node, names ...string) (found *node) {
	for _, name := range names {
		found = cmp.Or(found, r.get(keys, name))
	}
	return found
}

// intact fails if a node has a flaw, or any within it but those of a name, which are records of their own.
func (r *reader) intact(n *node, except string) {
	if n.flaw != nil && r.fault == nil {
		r.fault = n.flaw
	}
	for _, kid := range n.kids {
		if except == "" || !strings.EqualFold(kid.name, except) {
			r.intact(kid, except)
		}
	}
}

// need is get for a child that must be there and hold something.
func (r *reader) need(n *node, name string) *node {
	kid := r.get(n, name)
	if n != nil && (kid == nil || kid.value() == "" && kid.kids == nil) {
		r.fail(cmp.Or(kid, n).line, "%q is missing", name)
	}
	return kid
}

// word returns the text of a node that must not be a list or an object.
func (r *reader) word(n *node) string {
	if n != nil && n.kids != nil && n.value() == "" {
		r.fail(n.line, "%q must be a single value", n.name)
	}
	if strings.Contains(n.value(), garbled) {
		r.fail(n.line, "%q is %s", n.name, notUTF8)
	}
	return n.value()
}

// list returns the elements of a JSON array.
func (r *reader) list(n *node) []*node {
	found := n.all("")
	if n != nil && (n.text != "" || len(found) != len(n.kids)) {
		r.fail(n.line, "%q must be a list", n.name)
	}
	return found
}

// unless passes over a child that has one of the values that mean nothing.
func (n *node) unless(name string, idle ...string) {
	for _, kid := range n.all(name) {
		kid.used = kid.kids == nil && slices.ContainsFunc(idle, func(v string) bool { return strings.EqualFold(v, kid.value()) })
	}
}

// leftovers has a record ignore all in a node that no one has asked for, and that is not empty.
func (rec *Record) leftovers(n *node, of string) {
	for _, kid := range n.kids {
		switch {
		case kid.used:
			rec.leftovers(kid, of)
		case kid.kids != nil || kid.value() != "":
			rec.ignore(kid.line, "%.40q of %s", kid.name, of)
		}
	}
	n.kids = nil // so that an outer record does not report them too
}

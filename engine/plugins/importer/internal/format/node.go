package format

import (
	"cmp"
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

// get returns the one child with a name, or nil.
func (r *reader) get(n *node, name string) *node {
	found := n.all(name)
	if len(found) > 1 {
		r.fail(found[1].line, "%q is given twice", name)
	}
	if len(found) == 0 {
		return nil
	}
	return found[0]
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

package content

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// An Entry is one record in a list.
type Entry struct {
	Section, ID   string
	Name          string   // of a kind
	Tags, Aliases []string // of a kind; they must not be changed
	Owned         bool     // the owner's files add or change it
	Default       bool     // it is one of those that give way to an author's own
}

// A Key is one key of a merged record.
type Key struct {
	Name, Value string // as TOML; the name is dotted, and empty for a record that is a list
	From        string // a file and a line, or a plugin's code
}

// Entries yields every record but the templates: the kinds by ID, and the others in their order.
func (e *Edition) Entries(yield func(Entry) bool) {
	for _, s := range e.sections {
		for _, r := range e.shelves[s.index].listed {
			if v := e.result(r); v.IsValid() && !yield(r.entry(v)) {
				return
			}
		}
	}
}

func (r *record) entry(v reflect.Value) Entry {
	h := headOf(v)
	return Entry{r.section.name, r.id, *h.name, *h.tags, *h.aliases, len(r.layers) > 0 && r.layers[len(r.layers)-1].source.owners, r.yields()}
}

// List returns the kinds that have a tag, or all the records of a section, or with neither all kinds.
func (e *Edition) List(word string) (found []Entry, err error) {
	word = fold(strings.TrimPrefix(word, "#"))
	for entry := range e.Entries {
		tagged := slices.ContainsFunc(entry.Tags, func(tag string) bool { return fold(tag) == word })
		if tagged || entry.Section == word || word == "" && isKindWord(entry.Section) {
			found = append(found, entry)
		}
	}
	if found == nil && e.sectionName[word] == nil {
		return nil, fmt.Errorf("no kind has the tag %.60q%s", word, hint(word, e.tagsOf(e.sections[:2])))
	}
	return found, nil
}

// A Record is a merged record, with where each key came from.
type Record struct {
	Entry
	Extends []string // its parent first
	Keys    []Key
}

// Show returns the records that have an ID or an alias. Those of several sections can have the same.
func (e *Edition) Show(id string) (found []Record, err error) {
	var known []string
	for _, s := range e.sections {
		r := e.find(s, id)
		if s.ofKinds() {
			r = e.sorts[s.index].record(id)
		}
		if r != nil && e.result(r).IsValid() {
			shown := Record{Entry: r.entry(e.result(r)), Keys: e.trace(r)}
			for a := r.parent; a != nil; a = a.parent {
				shown.Extends = append(shown.Extends, a.id)
			}
			found = append(found, shown)
		}
	}
	if found != nil {
		return found, nil
	}
	for _, r := range e.records {
		known = append(known, r.id)
	}
	return nil, fmt.Errorf("there is no record %.60q%s", id, hint(id, known))
}

// trace merges a record again, and notes which step has last set each key.
func (e *Edition) trace(r *record) (keys []Key) {
	if r.parent != nil {
		keys = e.trace(r.parent)
	}
	s := e.sections[r.section.index]
	step := func(v reflect.Value, origin string, by *node) {
		before := keys
		keys = nil
		for _, p := range s.pairs(v) {
			key := Key{p.key, p.value, origin}
			i := slices.IndexFunc(before, func(old Key) bool { return old.Name == p.key && old.Value == p.value })
			switch at, whole := setter(by, p.key); {
			case at != nil && (whole || i < 0):
				key.From = at.place()
			case i >= 0:
				key.From = before[i].From
			case by != nil:
				key.From = by.place()
			}
			keys = append(keys, key)
		}
	}
	b := &builder{Edition: e, mistakes: new(mistakes), warnings: new(mistakes), step: step, traced: r.index}
	b.merge(r)
	return keys
}

// setter returns the deepest node on the way to a dotted key, and whether that is the key's own.
func setter(n *node, key string) (at *node, whole bool) {
	for n != nil && n.form == isTable && key != "" {
		var next *node
		for e := range n.entries() {
			for _, name := range [...]string{fold(e.key), quote(e.key)} {
				if rest, ok := strings.CutPrefix(key+".", name+"."); ok && next == nil {
					next, key = e, strings.TrimSuffix(rest, ".")
				}
			}
		}
		if n = next; n != nil {
			at = n
		}
	}
	return at, key == ""
}

// String returns the record as TOML, with comments.
func (r Record) String() string {
	const widest = 56
	var b strings.Builder
	keys := slices.Clone(r.Keys)
	if len(keys) == 1 && keys[0].Name == "" {
		keys[0].Name = quoteKey(r.ID)
		fmt.Fprintf(&b, "[%s]\n", r.Section)
	} else {
		fmt.Fprintf(&b, "[%s.%s]\n", r.Section, quoteKey(r.ID))
	}
	if len(r.Extends) > 0 {
		fmt.Fprintf(&b, "# It extends %s.\n", strings.Join(r.Extends, ", which extends "))
	}
	width := 0
	for _, k := range keys {
		if n := len(k.Name + " = " + k.Value); n <= widest {
			width = max(width, n)
		}
	}
	for _, k := range keys {
		fmt.Fprintf(&b, "%-*s  # %s\n", width, k.Name+" = "+k.Value, k.From)
	}
	return b.String()
}

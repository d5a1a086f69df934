package content

import (
	"strings"

	"github.com/uokit/uokit/timer"
)

// An index lists every record with the places that define it. It never changes once it is made, so worlds share it.
type index struct {
	records []*record // in the order that they are first defined
	shelves []shelf   // by section
	trees   map[*source][]*node
	sources []*source

	optional     map[string]string // keys and sections that a shard may lack, with the plugin that has each
	lines, texts []layer
}

// A shelf is the records of one section.
type shelf struct {
	byName map[string]*record // by ID and by alias, in lower case
	listed []*record          // without templates; kinds are in the order of their IDs
}

type record struct {
	id, key  string // the key is the ID in lower case
	section  *section
	index    int
	layers   []layer // in the order of their sources
	parent   *record
	declared int   // one more than its place among the kinds that Go code declares, or zero
	edits    []int // places among Go code's edits
	plugin   timer.Tag
	coded    bool // Go code has a part in it or in a record that it extends, so each world makes its own
	broken   bool
}

// A layer is what one source says of a record.
type layer struct {
	*node
	source *source
}

// A coded is a kind that Go code declares, or else edits.
type coded struct {
	id      string
	aliases []string
	plugin  timer.Tag
}

// code has the names in what Go code has said of items and of mobiles.
type code struct {
	declared, edited [2][]coded
	plugins          []string // by tag
}

func (r *record) isTemplate() bool { return hasPrefixFold(r.id, templatePrefix) && r.declared == 0 }

// yields reports whether a record began as a default.
func (r *record) yields() bool {
	return r.declared == 0 && len(r.layers) > 0 && r.layers[0].source.yields
}

func hasPrefixFold(s, prefix string) bool {
	return len(s) >= len(prefix) && strings.EqualFold(s[:len(prefix)], prefix)
}

func (x *index) find(s *section, name string) *record {
	return x.shelves[s.index].byName[strings.ToLower(name)]
}

func (x *index) ids(s *section, templates bool) (ids []string) {
	for _, r := range x.records {
		if r.section.index == s.index && (templates || !r.isTemplate()) {
			ids = append(ids, r.id)
		}
	}
	return ids
}

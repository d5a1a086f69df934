package content

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/uokit/uokit/engine/internal/suggest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/timer"
)

// An indexer makes an index. It runs no plugin's code, so any goroutine may use one.
type indexer struct {
	*index
	*registry
	code
	checkID  func(string) error
	mistakes *mistakes
	warnings *mistakes
}

// run takes the trees of the sources that an earlier index has read, if there is one.
func (x *indexer) run(sources []*source, earlier *index) {
	x.index = &index{sources: sources, shelves: make([]shelf, len(x.sections)), trees: map[*source][]*node{}, optional: map[string]string{}}
	for i := range x.shelves {
		x.shelves[i].byName = map[string]*record{}
	}
	for i, src := range sources {
		if earlier != nil && !src.owners {
			x.trees[src] = earlier.trees[earlier.sources[i]]
		} else {
			for _, f := range src.files {
				x.trees[src] = append(x.trees[src], parse(f.name, f.data, x.mistakes))
			}
		}
		x.readOptional(x.trees[src])
	}
	x.declare()
	for _, src := range sources {
		for _, tree := range x.trees[src] {
			for top := range tree.entries() {
				x.readSection(layer{top, src})
			}
		}
	}
	for _, defaults := range []bool{false, true} {
		for _, r := range x.records {
			x.readAliases(r, defaults)
		}
	}
	x.noteEdits()
	x.checkTags()
	for _, r := range x.records {
		x.findParent(r)
	}
	for _, r := range x.records {
		x.checkLine(r)
	}
	x.list()
}

func (x *indexer) readOptional(trees []*node) {
	for _, tree := range trees {
		if top := tree.get(optional); top != nil {
			for plugin := range top.entries() {
				for key := range plugin.items() {
					x.optional[fold(key.text)] = plugin.key
				}
			}
		}
	}
}

func (x *indexer) add(s *section, id string, plugin timer.Tag) *record {
	r := &record{id: id, key: strings.ToLower(id), section: s, index: len(x.records), plugin: plugin}
	x.records, x.shelves[s.index].byName[r.key] = append(x.records, r), r
	return r
}

func (x *indexer) declare() {
	for sort, all := range x.declared {
		for i, k := range all {
			r := x.add(x.sections[sort], k.id, k.plugin)
			r.declared = i + 1
			for _, alias := range k.aliases {
				x.shelves[sort].byName[strings.ToLower(alias)] = r
			}
		}
	}
}

func (x *indexer) readSection(top layer) {
	name := fold(top.key)
	switch s := x.sectionName[name]; {
	case top.form != isTable:
		x.mistakes.addf(top.node, `%.60q is outside any record; begin one with a header such as [item."weapon.sun_katana"]`, top.key)
	case name == optional:
	case name == lines:
		x.lines = append(x.lines, top)
	case name == texts:
		x.texts = append(x.texts, top)
	case s != nil:
		for n := range top.entries() {
			x.readRecord(s, layer{n, top.source})
		}
	case !x.ignores(top, x.plugins, x.warnings):
		x.mistakes.addf(top.node, "there is no section %.60q%s", top.key, hint(name, append(slices.Sorted(maps.Keys(x.sectionName)), texts)))
	}
}

// ignores reports whether a key belongs to a plugin that the shard lacks. The owner is told of one in their own files.
func (x *index) ignores(l layer, plugins []string, warnings *mistakes) bool {
	plugin, known := x.optional[fold(l.key)]
	if known && l.source.owners {
		if slices.Contains(plugins, plugin) { // so the key is in the wrong place
			return false
		}
		warnings.addf(l.node, "%q is ignored, since the shard lacks the plugin %s", l.key, plugin)
	}
	return known
}

func (x *indexer) readRecord(s *section, l layer) {
	r := x.find(s, l.key)
	if r != nil && r.declared > 0 && l.source.yields && !x.codeEdits(l.source, s, l.key) {
		x.displace(r, l)
		return
	}
	switch err := x.checkID(l.key); {
	case err != nil:
		x.mistakes.addf(l.node, "%.60q: %v", l.key, err)
		return
	case r == nil && !strings.Contains(l.key, ".") && s.endsInID(l.node):
		for inner := range l.entries() {
			x.mistakes.addf(inner, "put the ID in quotes: [%s.%.80q]", s.name, l.key+"."+inner.key)
		}
		return
	case r == nil && len(x.records) >= maxRecords:
		x.mistakes.add(*l.file, 0, "there are more than %d records", maxRecords)
		return
	case r == nil:
		r = x.add(s, l.key, l.source.plugin)
	case !strings.EqualFold(r.id, l.key):
		x.mistakes.addf(l.node, "%q is an alias: write its ID, %q", l.key, r.id)
		return
	case len(r.layers) > 0 && r.layers[len(r.layers)-1].source == l.source:
		x.mistakes.addf(l.node, "%q is given twice; the first is at %s", l.key, r.layers[len(r.layers)-1].place())
		return
	case r.declared > 0 && !l.source.owners && l.source.plugin < r.plugin:
		x.mistakes.add("plugin "+x.plugins[r.plugin], 0, "%s kind %q: that ID or alias is registered already, by %s", s.name, r.id, l.place())
	}
	r.layers, r.broken = append(r.layers, l), r.broken || l.broken
}

// readAliases enters those that defaults give, or else the others.
func (x *indexer) readAliases(r *record, defaults bool) {
	for _, l := range r.layers {
		list := l.get("aliases")
		if list == nil || l.source.yields != defaults || hasPrefixFold(r.id, displacedPrefix) {
			continue
		}
		for alias := range list.items() {
			switch other, err := x.find(r.section, alias.text), x.checkID(alias.text); {
			case alias.form != isText:
				x.mistakes.addf(alias, "%s: aliases: write text in quotes, and not %v", r.id, alias.form)
			case err != nil:
				x.mistakes.addf(alias, "%s: aliases: %.60q: %v", r.id, alias.text, err)
			case other != nil && defaults && !other.yields(): // which keeps it
			case other != nil && other != r:
				x.mistakes.addf(alias, "%s: aliases: %q stands for %s already", r.id, alias.text, other.id)
			default:
				x.shelves[r.section.index].byName[strings.ToLower(alias.text)] = r
			}
		}
	}
}

// checkTags warns of a new tag of the owner's that looks like a slip. It is no mistake, since any word can be a tag.
func (x *indexer) checkTags() {
	const shortest = 5 // below which most words are near another
	shipped, own := map[string]bool{}, map[string]*node{}
	for _, r := range x.records {
		for _, l := range r.layers {
			for tag := range cmp.Or(l.get("tags"), &node{form: isArray}).items() {
				if name := fold(tag.text); !l.source.owners {
					shipped[name] = true
				} else if own[name] == nil && len(name) >= shortest {
					own[name] = tag
				}
			}
		}
	}
	known := slices.Sorted(maps.Keys(shipped))
	for _, name := range slices.Sorted(maps.Keys(own)) {
		if near := suggest.Hint(name, known); !shipped[name] && near != "" {
			x.warnings.addf(own[name], "the tag %.60q is new%s", name, near)
		}
	}
}

func (x *indexer) noteEdits() {
	for sort, all := range x.edited {
		for i, e := range all {
			if r := x.find(x.sections[sort], e.id); r != nil {
				r.edits = append(r.edits, i)
			} else {
				x.mistakes.add("plugin "+x.plugins[e.plugin], 0, "%w %q%s", world.ErrUnknownKind, e.id, hint(e.id, x.ids(x.sections[sort], false)))
			}
		}
	}
}

// extends returns nil for a record that extends none.
func (r *record) extends() (n *node) {
	for _, l := range r.layers {
		n = cmp.Or(l.get("extends"), n)
	}
	return n
}

func (x *indexer) findParent(r *record) {
	n := r.extends()
	if n == nil || x.mistakes.full() {
		return
	}
	parent := x.find(r.section, n.text)
	if r.yields() && r.layers[0].get("extends") == n {
		parent = cmp.Or(x.find(r.section, displacedPrefix+n.text), parent)
	}
	switch {
	case n.form != isText:
		x.mistakes.addf(n, "%s: extends: write one ID in quotes, and not %v", r.id, n.form)
	case parent == nil:
		x.mistakes.addf(n, "%s: extends: there is no %s %.60q%s", r.id, r.section.name, n.text, hint(n.text, x.ids(r.section, true)))
	case r.declared > 0:
		x.mistakes.addf(n, "%s: extends: a kind that Go code declares can extend no other", r.id)
	default:
		r.parent = parent
		return
	}
	r.broken = true
}

// checkLine finds a circle or too long a line of ancestors, and ends it.
func (x *indexer) checkLine(r *record) {
	steps := 0
	for a := r; a != nil; a, steps = a.parent, steps+1 {
		r.coded = r.coded || a.declared > 0 || len(a.edits) > 0
		if a.parent != r && steps <= maxExtends {
			continue
		}
		why := fmt.Sprintf("it is more than %d records deep", maxExtends)
		if a.parent == r {
			why = "these extend each other in a circle: " + r.id
			for b := r.parent; b != r; b = b.parent {
				why += ", " + b.id
			}
		} else if a.inCircle() { // which is reported by itself
			return
		}
		x.mistakes.addf(r.extends(), "%s: extends: %s", r.id, why)
		r.parent, r.broken = nil, true
		return
	}
}

func (r *record) inCircle() bool {
	for a, steps := r.parent, 0; a != nil && steps < maxExtends; a, steps = a.parent, steps+1 {
		if a == r {
			return true
		}
	}
	return false
}

func (x *indexer) list() {
	for _, r := range x.records {
		if on := &x.shelves[r.section.index]; !r.isTemplate() {
			on.listed = append(on.listed, r)
		}
	}
	for _, on := range x.shelves[:2] {
		slices.SortFunc(on.listed, func(a, b *record) int { return strings.Compare(a.key, b.key) })
	}
}

// endsInID reports whether a record comes of a header such as [item.weapon.katana], which TOML splits at each dot.
func (s *section) endsInID(n *node) bool {
	if n.headed || n.form != isTable || n.first == nil || n.first.form != isTable {
		return false
	}
	key := fold(n.first.key)
	return s.shape.style == asTable && s.shape.byName[key] == nil && s.tableOf[key] == nil
}

package content

import (
	"slices"
	"strings"
)

// displacedPrefix begins the ID of a default whose own ID Go code has taken. It stays as a template for the defaults that extend it.
const displacedPrefix = templatePrefix + "displaced."

// displace sets aside a default in favour of a kind that Go code declares.
func (x *indexer) displace(by *record, l layer) {
	r := x.add(by.section, displacedPrefix+l.key, l.source.plugin)
	r.layers, r.broken = []layer{l}, l.broken
	x.warnings.addf(l.node, "%s gives way to the kind of the plugin %s", l.key, x.plugins[by.plugin])
}

// codeEdits reports whether the plugin of a source edits a kind, and so depends on its own record of it.
func (x *indexer) codeEdits(src *source, s *section, id string) bool {
	return slices.ContainsFunc(x.edited[s.index], func(e coded) bool { return e.plugin == src.plugin && strings.EqualFold(e.id, id) })
}

// ownAliases leaves out those of a default that stand for another record.
func (x *index) ownAliases(r *record, aliases []string) []string {
	taken := func(alias string) bool { other := x.find(r.section, alias); return other != nil && other != r }
	if !r.yields() || !slices.ContainsFunc(aliases, taken) {
		return aliases
	}
	return slices.DeleteFunc(slices.Clone(aliases), taken)
}

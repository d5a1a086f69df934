package content

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
	"strings"
)

// anyKind is the word for a reference to an item or a mobile.
const anyKind = "kind"

// orGroup follows the word for a reference that may also be to a tag, as in "#gem", or to a prefix, as in "deed.*".
const orGroup = ",group"

// A reference is text that must name something. It is checked when all records have been merged.
type reference struct {
	at           *node
	about        string
	refers, name string
	owners       bool
}

// refer returns a name as Go code should get it: that of a record is its ID, as that is written.
func (d *decoder) refer(at *node, refers, name string) string {
	word, _ := strings.CutSuffix(refers, orGroup)
	if id, found := d.resolve(word, name); found {
		return id
	}
	d.references = append(d.references, reference{at, d.about(), refers, name, d.source.owners})
	return name
}

// sectionsFor returns the sections whose records a word refers to.
func (r *registry) sectionsFor(word string) []*section {
	if word == anyKind {
		return r.sections[:2]
	}
	if s := r.sectionName[word]; s != nil {
		return r.sections[s.index : s.index+1]
	}
	return nil
}

func (e *Edition) resolve(word, name string) (id string, found bool) {
	for _, s := range e.sectionsFor(word) {
		r := e.find(s, name)
		if r == nil && !s.ofKinds() {
			r = e.find(s, fold(name))
		}
		if r != nil && !r.isTemplate() && (len(r.layers) == 0 || !r.layers[len(r.layers)-1].is(false)) {
			return r.id, true
		}
	}
	i := slices.IndexFunc(e.names[word], func(known string) bool { return fold(known) == fold(name) })
	if i < 0 {
		return "", false
	}
	return e.names[word][i], true
}

// checkReferences reports those that name nothing. A kind that a plugin's file names may be of a plugin
// that the shard lacks, so that is no mistake.
func (b *builder) checkReferences(pause func()) {
	for _, ref := range b.references {
		pause()
		word, groups := strings.CutSuffix(ref.refers, orGroup)
		tag, isTag := strings.CutPrefix(ref.name, "#")
		isGroup := groups && (isTag || strings.HasSuffix(ref.name, "*"))
		switch {
		case b.mistakes.full():
			return
		case isGroup && (len(b.Match(ref.name)) > 0 || !ref.owners):
		case isGroup && isTag:
			b.mistakes.addf(ref.at, "%s: no item has the tag %.60q%s", ref.about, tag, hint(tag, b.tagsOf(b.sections[:1])))
		case isGroup:
			b.mistakes.addf(ref.at, "%s: no item has an ID such as %.60q", ref.about, ref.name)
		case !ref.owners && isKindWord(word):
			b.missing[ref.name] = true
		default:
			known := slices.Clone(b.names[word])
			for _, s := range b.sectionsFor(word) {
				known = append(known, b.ids(s, false)...)
			}
			b.mistakes.addf(ref.at, "%s: there is no %s %.60q%s", ref.about, word, ref.name, hint(ref.name, known))
		}
	}
}

func isKindWord(word string) bool { return word == Item || word == Mobile || word == anyKind }

func (e *Edition) tagsOf(sections []*section) []string {
	tags := map[string]bool{}
	for _, s := range sections {
		for _, r := range e.shelves[s.index].listed {
			for _, tag := range *headOf(e.result(r)).tags {
				tags[fold(tag)] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(tags))
}

// Match returns the IDs of the items that have a tag, for "#tag", or whose IDs begin so, for "prefix*". Any other name stands for itself.
func (e *Edition) Match(name string) []string {
	tag, isTag := strings.CutPrefix(name, "#")
	prefix, isPrefix := strings.CutSuffix(name, "*")
	if !isTag && !isPrefix {
		return []string{name}
	}
	ids, known := e.matches[name]
	if !known {
		tag = fold(tag)
		for _, k := range e.Items.All() {
			if isTag && k.HasTag(tag) || !isTag && hasPrefixFold(k.ID, prefix) {
				ids = append(ids, k.ID)
			}
		}
		e.matches[name] = ids
	}
	return ids
}

// noteMissing finds the kinds that a value of Go code's names, and that nothing defines.
func (e *Edition) noteMissing(v reflect.Value, s *shape, refers string) {
	if s == nil {
		return
	}
	switch refers = cmp.Or(refers, s.refers); s.style {
	case asText:
		word, groups := strings.CutSuffix(refers, orGroup)
		if !isKindWord(word) || v.String() == "" || groups && strings.ContainsAny(v.String(), "#*") {
			return
		}
		if _, found := e.resolve(word, v.String()); !found && e.Items.record(v.String()) == nil && e.Mobiles.record(v.String()) == nil {
			e.missing[v.String()] = true
		}
	case asTable:
		for _, f := range append(slices.Clip(s.fields), s.key) {
			if f != nil {
				e.noteMissing(v.FieldByIndex(f.at), f.shape, f.refers)
			}
		}
	case asList, asKeyed:
		for _, item := range v.Seq2() {
			e.noteMissing(item, s.elem, refers)
		}
	default:
	}
}

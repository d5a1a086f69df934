package content

import (
	"iter"
	"maps"
	"reflect"
	"runtime"
	"slices"
	"sync"

	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// An Edition is the catalogue as one reading of the files has made it. A reload makes another.
type Edition struct {
	*index
	*registry
	world   *world.World
	plugins []string // by tag
	results []result // by record
	Items   *kinds[world.ItemKind]
	Mobiles *kinds[world.MobileKind]
	sorts   [2]sort

	// A provisional edition serves a plugin that asks for a kind before all have been configured.
	// It lacks the owner's files, and passes over the keys of plugins that have yet to add them.
	provisional bool
	builder     *builder // while it is being made

	wording  *wording
	missing  map[string]bool // kinds that plugins name, and nothing defines
	warnings []mistake
	matches  map[string][]string
}

func (c *Catalog) newEdition(x *index) *Edition {
	ctl := link.Of(c.world)
	e := &Edition{index: x, registry: c.registry, world: c.world, missing: map[string]bool{}, matches: map[string][]string{}}
	_, e.plugins = ctl.Stopwatch()
	items, mobiles := ctl.Code()
	e.Items = &kinds[world.ItemKind]{edition: e, code: items, filled: ctl.FilledItemKind, valid: ctl.CheckItemKind, extra: map[string]*record{}}
	e.Mobiles = &kinds[world.MobileKind]{edition: e, sort: 1, code: mobiles, filled: ctl.FilledMobileKind, valid: ctl.CheckMobileKind, extra: map[string]*record{}}
	e.Mobiles.blank.Notoriety = uo.Attackable // or it would be a crime to fight a new monster
	e.sorts = [...]sort{e.Items, e.Mobiles}
	return e
}

// result returns a merged record. An edit that asks for another kind has that merged first.
func (e *Edition) result(r *record) reflect.Value {
	if e.builder != nil {
		return e.builder.get(r).value
	}
	return e.results[r.index].value
}

// build merges the records that have not been. It calls pause between them.
func (e *Edition) build(b *builder, pause func()) {
	for _, r := range e.records {
		if !e.results[r.index].done && !b.mistakes.full() {
			b.get(r)
			pause()
		}
	}
	if !e.provisional && !b.mistakes.full() {
		b.checkReferences(pause)
	}
	e.builder = nil
}

// buildLeaves merges on every core the kinds that no record extends and no Go code touches. It is for the boot,
// where there is no loop to spare.
func (e *Edition) buildLeaves(b *builder) {
	isParent := make([]bool, len(e.records))
	for _, r := range e.records {
		if r.parent != nil {
			isParent[r.parent.index] = true
		}
	}
	var leaves []*record
	for _, r := range e.records {
		if r.section.ofKinds() && !r.coded && !isParent[r.index] {
			leaves = append(leaves, r)
		} else if !b.mistakes.full() {
			b.get(r)
		}
	}
	if b.mistakes.full() {
		return
	}
	var wg sync.WaitGroup
	var helpers []*builder
	for some := range slices.Chunk(leaves, len(leaves)/runtime.GOMAXPROCS(0)+1) {
		h := &builder{Edition: e, mistakes: new(mistakes), warnings: new(mistakes)}
		helpers = append(helpers, h)
		wg.Go(func() {
			for i := 0; i < len(some) && !h.mistakes.full(); i++ {
				h.get(some[i])
			}
		})
	}
	wg.Wait()
	for _, h := range helpers {
		b.mistakes.join(h.mistakes)
		b.warnings.join(h.warnings)
		b.references = append(b.references, h.references...)
	}
}

// noteCode finds what the kinds of Go code name in vain.
func (e *Edition) noteCode() {
	for _, r := range e.records {
		if r.declared > 0 || len(r.edits) > 0 {
			for _, trait := range *headOf(e.result(r)).traits {
				e.noteMissing(reflect.ValueOf(trait), shapeOf(reflect.TypeOf(trait)), "")
			}
		}
	}
}

// Records yields the IDs and the values of the section whose records are a T, in the order that they were first defined.
func Records[T any](e *Edition) iter.Seq2[string, T] {
	return func(yield func(string, T) bool) {
		s := e.sectionOf[reflect.TypeFor[T]()]
		if s == nil || s.index >= len(e.shelves) {
			return
		}
		for _, r := range e.shelves[s.index].listed {
			if value, ok := valueOf[T](e, r); ok && !yield(r.id, value) {
				return
			}
		}
	}
}

// Get returns one of those records, by its ID or an alias.
func Get[T any](e *Edition, id string) (value T, ok bool) {
	if s := e.sectionOf[reflect.TypeFor[T]()]; s != nil && s.index < len(e.shelves) && e.find(s, id) != nil {
		return valueOf[T](e, e.find(s, id))
	}
	return value, false
}

func valueOf[T any](e *Edition, r *record) (value T, ok bool) {
	if v := e.result(r); v.IsValid() {
		return reflect.TypeAssert[T](v)
	}
	return value, false
}

// Owned reports whether the owner's files have a record or, unless key is empty, that key of it.
func (e *Edition) Owned(section, id, key string) bool {
	s := e.sectionName[section]
	if s == nil || e.find(s, id) == nil {
		return false
	}
	return slices.ContainsFunc(e.find(s, id).layers, func(l layer) bool { return l.source.owners && (key == "" || l.get(key) != nil) })
}

// Warnings returns what is odd in the owner's files, but no mistake.
func (e *Edition) Warnings() (lines []string) {
	for _, w := range e.warnings {
		lines = append(lines, w.Error())
	}
	return lines
}

// Missing returns the IDs that plugins name, and that are of no kind.
func (e *Edition) Missing() []string { return slices.Sorted(maps.Keys(e.missing)) }

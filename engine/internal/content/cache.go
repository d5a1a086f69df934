package content

import (
	"hash/maphash"
	"maps"
	"slices"
	"sync"
)

// cache keeps what follows from types and from the bytes of files alone, so that the many
// shards of a test program read them once. Nothing in it changes once it is there.
var cache = struct {
	seed   maphash.Seed
	shapes sync.Map // *shape by reflect.Type

	sync.Mutex
	recent []*reused // the latest last
}{seed: maphash.MakeSeed()}

// reused is an edition without the records that Go code has a part in.
type reused struct {
	key      uint64
	index    *index
	results  []result
	wording  *wording
	missing  map[string]bool
	warnings []mistake
}

func recall(key uint64) *reused {
	cache.Lock()
	defer cache.Unlock()
	i := slices.IndexFunc(cache.recent, func(r *reused) bool { return r.key == key })
	if i < 0 {
		return nil
	}
	found := cache.recent[i]
	cache.recent = append(slices.Delete(cache.recent, i, i+1), found)
	return found
}

func remember(key uint64, e *Edition) {
	const most = 8
	r := &reused{key, e.index, slices.Clone(e.results), e.wording, maps.Clone(e.missing), e.warnings}
	for i, rec := range e.records {
		if rec.coded {
			r.results[i] = result{}
		}
	}
	cache.Lock()
	defer cache.Unlock()
	cache.recent = append(slices.Delete(cache.recent, 0, max(len(cache.recent)+1-most, 0)), r)
}

// keyOf sums up all that a reused edition depends on.
func (c *Catalog) keyOf(sources []*source, names code, provisional bool) uint64 {
	var h maphash.Hash
	h.SetSeed(cache.seed)
	words := func(list ...string) {
		maphash.WriteComparable(&h, len(list))
		for _, word := range list {
			maphash.WriteComparable(&h, word)
		}
	}
	maphash.WriteComparable(&h, provisional)
	for _, src := range sources {
		maphash.WriteComparable(&h, [...]uint64{src.sum, uint64(src.plugin)})
		maphash.WriteComparable(&h, src.yields)
	}
	for _, s := range c.registry.sections {
		words(s.name)
		maphash.WriteComparable(&h, s.shape.typ)
		for _, t := range s.tables {
			words(t.name)
			maphash.WriteComparable(&h, t.shape.typ)
		}
	}
	for _, word := range slices.Sorted(maps.Keys(c.registry.names)) {
		words(word)
		words(c.registry.names[word]...)
	}
	for _, list := range [...][]coded{names.declared[0], names.declared[1], names.edited[0], names.edited[1]} {
		maphash.WriteComparable(&h, len(list))
		for _, k := range list {
			words(k.id, names.plugins[k.plugin])
			words(k.aliases...)
		}
	}
	words(names.plugins...)
	return h.Sum64()
}

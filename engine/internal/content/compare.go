package content

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/uokit/uokit/engine/world"
)

// compare lists what differs from an older edition. A record that is as it was keeps its old value, by which the world knows that.
func (b *builder) compare(old *Edition, pause func()) (c Changes) {
	for _, s := range b.sections {
		for _, r := range b.shelves[s.index].listed {
			pause()
			now, was := b.result(r), old.find(s, r.id)
			switch {
			case !now.IsValid():
			case was == nil || !strings.EqualFold(was.id, r.id) || !old.result(was).IsValid():
				c.Added = append(c.Added, s.name+" "+r.id)
			default:
				if diff := differences(s, old.result(was), now, was.ancestry() != r.ancestry(), len(c.Changed) < Detailed); diff == "" {
					b.results[r.index].value = old.result(was)
				} else {
					c.Changed = append(c.Changed, s.name+" "+r.id+": "+diff)
					b.checkLiveChange(r, old.result(was), now)
				}
			}
		}
		for _, was := range old.shelves[s.index].listed {
			pause()
			switch r := b.find(s, was.id); {
			case !old.result(was).IsValid():
			case r == nil || !b.result(r).IsValid():
				c.Removed = append(c.Removed, s.name+" "+was.id)
			case !strings.EqualFold(was.id, r.id):
				c.Changed = append(c.Changed, fmt.Sprintf("%s %s: it is now %s", s.name, was.id, r.id))
				b.checkLiveChange(r, old.result(was), b.result(r))
			}
		}
	}
	return c
}

// ancestry names the ancestors that Go code has a part in, whose hooks and parts no key shows.
func (r *record) ancestry() (ids string) {
	for a := r.parent; a != nil && a.coded; a = a.parent {
		if a.declared > 0 || len(a.edits) > 0 {
			ids += a.id + " "
		}
	}
	return ids
}

// differences returns the keys that differ, with their values, and nothing if none do.
func differences(s *section, was, now reflect.Value, reparented, detailed bool) string {
	switch {
	case !reparented && same(was, now):
		return ""
	case !detailed:
		return "some keys"
	}
	const most, widest = 4, 60
	var diffs []string
	before, after := s.pairs(was), s.pairs(now)
	for _, p := range after {
		if i := slices.IndexFunc(before, func(q pair) bool { return q.key == p.key }); i < 0 {
			diffs = append(diffs, fmt.Sprintf("%s is %s", p.key, clip(p.value, widest)))
		} else if before[i] != p {
			diffs = append(diffs, fmt.Sprintf("%s was %s and is %s", p.key, clip(before[i].value, widest), clip(p.value, widest)))
		}
	}
	for _, p := range before {
		if !slices.ContainsFunc(after, func(q pair) bool { return q.key == p.key }) {
			diffs = append(diffs, p.key+" is gone")
		}
	}
	switch {
	case len(diffs) > most:
		diffs = append(diffs[:most], fmt.Sprintf("%d more keys", len(diffs)-most))
	case len(diffs) == 0 && reparented:
		return "it extends another"
	case len(diffs) == 0 && !slices.Equal(before, after):
		return "the order of its entries"
	}
	return strings.Join(diffs, "; ")
}

func clip(text string, most int) string {
	if len(text) <= most {
		return text
	}
	return strings.ToValidUTF8(text[:most], "") + "..."
}

// checkLiveChange refuses what existing items could not follow.
func (b *builder) checkLiveChange(r *record, was, now reflect.Value) {
	old, isItem := reflect.TypeAssert[world.ItemKind](was)
	k, _ := reflect.TypeAssert[world.ItemKind](now)
	switch d := (&decoder{builder: b, record: r}); {
	case !isItem || len(r.layers) == 0:
	case old.Multi != k.Multi:
		d.blame("multi", errors.New("items that exist could not follow this change; give the new kind another ID"))
	case old.Container != nil && k.Container == nil:
		d.blame("container", errors.New("what its items hold could not be reached; give the new kind another ID"))
	}
}

// same is reflect.DeepEqual, but that any two functions are alike, and the order of traits does not count.
func same(a, b reflect.Value) bool {
	if !a.IsValid() || !b.IsValid() || a.Type() != b.Type() {
		return a.IsValid() == b.IsValid() && !a.IsValid()
	}
	switch a.Kind() {
	case reflect.Func:
		return a.IsNil() == b.IsNil()
	case reflect.Pointer:
		return a.Pointer() == b.Pointer() || same(a.Elem(), b.Elem())
	case reflect.Interface:
		return same(a.Elem(), b.Elem())
	case reflect.Struct:
		for i := range a.NumField() {
			if !same(a.Field(i), b.Field(i)) {
				return false
			}
		}
		return true
	case reflect.Map:
		for key, value := range a.Seq2() {
			if !same(value, b.MapIndex(key)) {
				return false
			}
		}
		return a.Len() == b.Len()
	case reflect.Slice, reflect.Array:
		return a.Len() == b.Len() && sameEntries(a, b)
	default:
		return a.Equal(b)
	}
}

func sameEntries(a, b reflect.Value) bool {
	unordered := a.Type().Elem() == reflect.TypeFor[world.Trait]()
	for i := range a.Len() {
		found := same(a.Index(i), b.Index(i))
		for j := 0; unordered && !found && j < b.Len(); j++ {
			found = same(a.Index(i), b.Index(j))
		}
		if !found {
			return false
		}
	}
	return true
}

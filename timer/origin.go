package timer

import (
	"cmp"
	"reflect"
	"runtime"
	"slices"
	"strings"
)

// An Origin counts the live timers that share a callback and a tag.
type Origin struct {
	Func  string // the callback's full name, such as "main.(*Lamp).burnOut"
	Tag   Tag
	Count int
}

// Origins counts the live timers by callback and tag, most first. It visits
// every timer, so it is for finding leaks and not for each pass of a loop.
func (w *Wheel) Origins() []Origin {
	w.settle()
	names := make(map[uintptr]string)
	counts := make(map[Origin]int)
	for _, chunk := range w.chunks {
		for i := range chunk {
			n := &chunk[i]
			if n.fn == nil {
				continue
			}
			pc := reflect.ValueOf(n.fn).Pointer()
			name, ok := names[pc]
			if !ok {
				// The compiler's wrapper for a method value ends in -fm.
				name = strings.TrimSuffix(runtime.FuncForPC(pc).Name(), "-fm")
				names[pc] = name
			}
			counts[Origin{Func: name, Tag: n.tag}]++
		}
	}
	origins := make([]Origin, 0, len(counts))
	for origin, count := range counts {
		origin.Count = count
		origins = append(origins, origin)
	}
	slices.SortFunc(origins, func(a, b Origin) int {
		return cmp.Or(cmp.Compare(b.Count, a.Count), cmp.Compare(a.Func, b.Func), cmp.Compare(a.Tag, b.Tag))
	})
	return origins
}

package world

import (
	"reflect"

	"github.com/uokit/uokit/timer"
)

// A topic is what a world keeps for one type of event.
type topic[E any] struct {
	name     string
	handlers []handler[E]
	vetoable bool
	regional bool // some region has had a hook for it
	free     []*E // since a pointer handed to unknown code would cost an allocation
}

type handler[E any] struct {
	fn       func(*E)
	priority int
	plugin   timer.Tag
}

// topics holds a *topic[E] for each E.
type topics struct {
	all    map[reflect.Type]any
	recent [1 << recentBits]any // by the type's address, which is quicker than a map's hash of it
}

const recentBits = 8

func topicOf[E any](w *World) *topic[E] {
	key := reflect.TypeFor[E]()
	recent := &w.topics.recent[uint64(reflect.ValueOf(key).Pointer())*0x9E3779B97F4A7C15>>(64-recentBits)]
	t, ok := (*recent).(*topic[E])
	if ok {
		return t
	}
	if t, ok = w.topics.all[key].(*topic[E]); !ok {
		t = &topic[E]{name: key.String()}
		_, t.vetoable = any((*E)(nil)).(vetoable)
		w.topics.all[key] = t
	}
	*recent = t
	return t
}

// take returns room for an event.
func (t *topic[E]) take() (e *E) {
	n := len(t.free)
	if n == 0 {
		return new(E)
	}
	e, t.free = t.free[n-1], t.free[:n-1]
	return e
}

// release gives the room back, and returns what was in it.
func (t *topic[E]) release(e *E) (event E) {
	event, *e = *e, event
	t.free = append(t.free, e)
	return event
}

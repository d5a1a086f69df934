package world

import (
	"slices"

	"github.com/uokit/uokit/timer"
)

// owned lists what ends with one owner, among it some that has ended by itself.
type owned struct {
	timers []timer.Handle
	others *[]stoppable
}

// A stoppable is a task, or an event of the calendar. Stop must call no hook.
type stoppable interface {
	Running() bool
	Stop()
}

func (o *owned) add(h timer.Handle) { o.timers = append(swept(o.timers), h) }

func endWith(owner Owner, s stoppable) {
	switch o, alive := owner.timers(); {
	case !alive:
		s.Stop()
	case o == nil:
	case o.others == nil:
		o.others = &[]stoppable{s}
	default:
		*o.others = append(swept(*o.others), s)
	}
}

// swept makes room in a full list by dropping what has ended.
func swept[T interface{ Running() bool }](list []T) []T {
	if len(list) < cap(list) {
		return list
	}
	list = slices.DeleteFunc(list, func(x T) bool { return !x.Running() })
	return slices.Grow(list, len(list)) // so that the next sweep is as far off as this one was long
}

func (o *owned) cancel() {
	for _, h := range o.timers {
		h.Stop()
	}
	if o.others != nil {
		for _, s := range *o.others {
			s.Stop()
		}
	}
	*o = owned{}
}

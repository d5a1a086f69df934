package writes

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/tools/go/ssa"
)

// A path leads from a value to something that it holds or refers to. Its steps
// are "*" for what a pointer, slice, map or channel refers to, "2." for field 2,
// and "2!" for a field 2 that is never saved. The elements of an array or a slice
// are not told apart, and a tuple is a struct.
//
// A function value refers to a struct too, whose fields are the arguments that it
// is called with, and its result.
type path string

const (
	deref    path = "*"
	key      path = "k!" // beside the values of a map
	returned path = "r."
)

// These bound the work on linked structures, which are never saved.
const (
	maxDerefs  = 4
	maxUnsaved = 2
	maxRefs    = 32
)

func field(i int) path        { return path(strconv.Itoa(i) + ".") }
func unsavedField(i int) path { return path(strconv.Itoa(i) + "!") }

func (p path) derefs() int     { return strings.Count(string(p), "*") }
func (p path) unsaved() int    { return strings.Count(string(p), "!") }
func (p path) isPointer() bool { return strings.HasSuffix(string(p), "*") }

func (p path) after(prefix path) (rest path, ok bool) {
	s, ok := strings.CutPrefix(string(p), string(prefix))
	return path(s), ok
}

// split cuts a path after its last deref.
func (p path) split() (object, fields path) {
	i := strings.LastIndexByte(string(p), '*') + 1
	return p[:i], p[i:]
}

// A place is a piece of memory. Its root is a [savedRoot], or the [ssa.Value]
// through which the function first meets it.
type place struct {
	root any
	path path
}

// A savedField is a saved field of a holder, which is a part or a nested object.
type savedField struct {
	Type, Name string // no Name stands for the whole holder
	Nested     bool
}

// A savedRoot is a saved field of one holder.
type savedRoot struct {
	savedField
	holder     ssa.Value // nil if only a function that was called knows it
	holderName string
}

// saved returns the saved field that the place lies within.
func (p place) saved() (savedRoot, bool) {
	root, ok := p.root.(savedRoot)
	return root, ok && p.path.unsaved() == 0
}

// A ref ties a piece of a value to a place. If at ends in a deref, that piece
// points to the place. Otherwise it is a copy of what the place holds.
type ref struct {
	at     path
	to     place
	extent extent
}

func (r ref) isSaved() bool {
	_, saved := r.to.saved()
	return saved
}

// A refs is all that is known of a value. One that has been through a deref has
// no at, and stands for a set of places.
type refs []ref

// opaque returns the refs of a value that is its own root.
func opaque(root any) refs { return refs{{to: place{root: root}}} }

func (rs refs) with(more ...ref) refs {
	for _, r := range more {
		if (r.isSaved() || len(rs) < maxRefs) && !slices.Contains(rs, r) {
			rs = append(slices.Clip(rs), r)
		}
	}
	return rs
}

// sub returns the piece of a value at p, which has no deref before its end.
func (rs refs) sub(p path) (out refs) {
	for _, r := range rs {
		if rest, ok := r.at.after(p); ok {
			out = append(out, ref{rest, r.to, r.extent})
		} else if rest, ok := p.after(r.at); ok {
			if to := r.to.path + rest; to.derefs() <= maxDerefs && to.unsaved() <= maxUnsaved {
				out = append(out, ref{to: place{r.to.root, to}})
			}
		}
	}
	return out
}

// under is the reverse of sub.
func (rs refs) under(p path) refs {
	out := slices.Clone(rs)
	for i := range out {
		out[i].at = p + out[i].at
	}
	return out
}

package world

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/engine/internal/suggest"
)

// A shelf holds the kinds of one sort. S is a kind as authors write it, and K as the world
// uses it. A kind of the supply is taken in when it is first asked for.
//
// It has functions in place of methods: see the note in [World].
type shelf[K, S any] struct {
	world    *World
	sort     string
	byName   map[string]*slot[K, S] // by ID and by alias, in lower case
	standIns []*slot[K, S]          // for the kinds that the save names and nothing defines
	code     link.Code[S]
	declared map[string]int // the index in code.Declared, by ID and by alias
	supply   link.Supply[S] // nil until the catalogue has been read

	names func(*S) (id string, aliases *[]string)
	// make returns a version of a kind, and its S with the defaults filled in.
	make func(S, origin, *slot[K, S]) (*K, *S, error)
}

// A slot is one kind through all its versions. An instance keeps the version that its weight
// and its shape were counted by, until followKinds reaches it.
type slot[K, S any] struct {
	public  S  // what authors see, at an address that lasts
	source  *S // that the current version was made from
	current *K
	next    *version[K, S] // made ahead of a resupply
}

// A version is a kind as the world uses it, with its S before and after the defaults were filled in.
type version[K, S any] struct {
	kind           *K
	source, filled *S
}

func fillSlot[K, S any](sh *shelf[K, S], s *slot[K, S], source *S, o origin) error {
	if s.next == nil || s.next.source != source {
		if err := prepare(sh, s, source, o); err != nil {
			return err
		}
	}
	s.public, s.source, s.current, s.next = *s.next.filled, source, s.next.kind, nil
	return nil
}

func prepare[K, S any](sh *shelf[K, S], s *slot[K, S], source *S, o origin) error {
	o.world = sh.world
	k, filled, err := sh.make(*source, o, s)
	if err != nil {
		id, _ := sh.names(source)
		return fmt.Errorf("%s kind %q: %w", sh.sort, id, err)
	}
	s.next = &version[K, S]{k, source, filled}
	return nil
}

// prepareSupply does the most of a resupply's work, and changes no kind. The world may go on during a pause.
func prepareSupply[K, S any](sh *shelf[K, S], supply link.Supply[S], pause func()) {
	for name, s := range sh.byName {
		if spec, plugin := supply.Find(name); spec != nil && spec != s.source && s.next == nil {
			_ = prepare(sh, s, spec, origin{plugin: plugin}) // the catalogue has checked it
			pause()
		}
	}
}

func keyOf[K, S any](sh *shelf[K, S], spec *S) string {
	id, _ := sh.names(spec)
	return strings.ToLower(id)
}

func hasID[K, S any](sh *shelf[K, S], spec *S, name string) bool {
	id, _ := sh.names(spec)
	return strings.EqualFold(id, name)
}

// declareKind takes a kind from Go code.
func declareKind[K, S any](sh *shelf[K, S], spec S) error {
	s, plugin := new(slot[K, S]), sh.world.guard.running
	if err := fillSlot(sh, s, &spec, origin{plugin: plugin}); err != nil {
		return err
	}
	if err := enlist(sh, s, len(sh.code.Declared)); err != nil {
		return err
	}
	sh.code.Declared = append(sh.code.Declared, link.Declared[S]{Spec: &spec, Plugin: plugin})
	sh.world.catalog.unlisted = true
	return nil
}

// enlist enters the names of the declared kind with an index.
func enlist[K, S any](sh *shelf[K, S], s *slot[K, S], index int) error {
	id, aliases := sh.names(s.source)
	names := append([]string{id}, *aliases...)
	for _, name := range names {
		if err := checkKindID(name); err != nil {
			return fmt.Errorf("%s kind %q: %w", sh.sort, name, err)
		}
		if i, taken := sh.declared[strings.ToLower(name)]; taken && i != index || strings.EqualFold(name, lostAndFound) {
			return fmt.Errorf("%s kind %q: that ID or alias is registered already", sh.sort, name)
		}
	}
	for _, name := range names {
		sh.declared[strings.ToLower(name)], sh.byName[strings.ToLower(name)] = index, s
	}
	return nil
}

// editKind changes a declared kind at once. Any other is changed when the catalogue merges its records.
func editKind[K, S any](sh *shelf[K, S], id string, edit func(*S)) error {
	i, declared := sh.declared[strings.ToLower(id)]
	if !declared {
		sh.world.catalog.stale = true
		sh.code.Edits = append(sh.code.Edits, link.Edit[S]{ID: id, Change: edit, Plugin: sh.world.guard.running})
		return nil
	}
	d := sh.code.Declared[i]
	s := sh.byName[keyOf(sh, d.Spec)]
	_, filled, _ := sh.make(*d.Spec, origin{}, nil) // which was checked when it was declared
	spec := *filled
	edit(&spec)
	was, _ := sh.names(d.Spec)
	if now, aliases := sh.names(&spec); !strings.EqualFold(was, now) {
		*aliases = append(*aliases, was)
	}
	if err := fillSlot(sh, s, &spec, origin{plugin: d.Plugin}); err != nil {
		return err
	}
	sh.code.Declared[i].Spec, sh.world.catalog.stale = &spec, true
	return enlist(sh, s, i)
}

// findKind returns nil if no kind has the ID or the alias.
func findKind[K, S any](sh *shelf[K, S], id string) *slot[K, S] {
	sh.world.catalog.settle()
	name := strings.ToLower(id)
	s := sh.byName[name]
	if s != nil || sh.supply == nil {
		return s
	}
	spec, plugin := sh.supply.Find(name)
	if spec == nil {
		return nil
	}
	if s = sh.byName[keyOf(sh, spec)]; s == nil {
		if s = new(slot[K, S]); fillSlot(sh, s, spec, origin{plugin: plugin}) != nil {
			return nil // the catalogue reports it when the plugins have been configured
		}
	}
	sh.byName[keyOf(sh, spec)], sh.byName[name] = s, s
	return s
}

func lookUp[K, S any](sh *shelf[K, S], id string) (*K, error) {
	if s := findKind(sh, id); s != nil {
		return s.current, nil
	}
	all, names := allKinds(sh), sh.names
	return nil, &unknownKindError{id, func() (ids []string) {
		for _, spec := range all {
			id, _ := names(spec)
			ids = append(ids, id)
		}
		return ids
	}}
}

// An unknownKindError looks for the nearest ID only if it is read, which any goroutine may do.
type unknownKindError struct {
	id    string
	known func() []string
}

func (e *unknownKindError) Unwrap() error { return ErrUnknownKind }

func (e *unknownKindError) Error() string {
	return fmt.Sprintf("%v %q%s", ErrUnknownKind, e.id, suggest.Hint(e.id, e.known()))
}

// loadKind returns a stand-in for a kind that nothing defines.
func loadKind[K, S any](sh *shelf[K, S], id string, standIn S) *K {
	s := findKind(sh, id)
	if s == nil {
		s = new(slot[K, S])
		_ = fillSlot(sh, s, &standIn, origin{unknown: true}) // which is valid
		sh.standIns = append(sh.standIns, s)
	}
	return s.current
}

// allKinds is in the order of the IDs. It takes none of them in.
func allKinds[K, S any](sh *shelf[K, S]) []*S {
	c := &sh.world.catalog
	c.stale = c.stale || c.unlisted
	c.settle()
	return sh.supply.All()
}

func eachKind[K, S any](sh *shelf[K, S]) iter.Seq[*S] {
	return func(yield func(*S) bool) {
		for _, spec := range allKinds(sh) {
			if s := findKind(sh, keyOf(sh, spec)); s != nil && !yield(&s.public) {
				return
			}
		}
	}
}

// resupply gives each kind that has changed a new version, and reports whether any has. A kind
// that the supply lacks stays as it is, so that its instances do.
func resupply[K, S any](sh *shelf[K, S], supply link.Supply[S]) (changed bool) {
	sh.supply = supply
	var moved []*slot[K, S]
	for name, s := range sh.byName {
		if !hasID(sh, s.source, name) {
			delete(sh.byName, name)
			continue
		}
		switch spec, plugin := supply.Find(name); {
		case spec == nil || spec == s.source:
		case !hasID(sh, spec, name): // it has become an alias
			delete(sh.byName, name)
			moved = append(moved, s)
		default:
			changed = fillSlot(sh, s, spec, origin{plugin: plugin}) == nil || changed
		}
	}
	sh.standIns = slices.DeleteFunc(append(sh.standIns, moved...), func(s *slot[K, S]) bool {
		heir := findKind(sh, keyOf(sh, s.source))
		if heir != nil {
			s.current, changed = heir.current, true
		}
		return heir != nil
	})
	return changed
}

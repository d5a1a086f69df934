package harvest

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// A Resource is something that a tool draws from the land.
type Resource struct {
	Name  string `catalog:"-"` // such as "ore"; players read it, and saves and a [Source] know it by it
	Skill uo.Skill
	Tool  Tool
	// Land and Statics are the tiles of the client's files that hold it.
	Land, Statics []Tiles
	// Yields are what its banks hold. The first is also what the others fall back to.
	Yields []Yield

	BankSize             int           `default:"8" min:"1"`             // the side of the square of tiles that share a bank; default 8
	MinSwings, MaxSwings int           `min:"1"`                         // how many successful swings a full bank lasts
	Amount               int           `default:"1" min:"1" max:"60000"` // that each gives; default 1
	Regrow               time.Duration // a bank is full again this long after its first loss, or up to half as long again

	Range int           `min:"1" max:"18"` // from how many tiles it is worked; default 2
	Takes time.Duration // one swing; default the setting harvest.delay

	Action uint16     // that a human body is seen to make
	Effect uo.Graphic // is shown where the tool is aimed
	Sound  uo.Sound
	Tells  Lines
}

// Lines are what a player is told of a resource. Each has a default.
type Lines struct{ Empty, Failure string }

func (r Resource) reach() int { return cmp.Or(r.Range, world.ReachRange) }

// Tiles is a run of tile numbers, with both ends in it.
type Tiles struct {
	First uint16 `catalog:",bare" upto:"Last"`
	Last  uint16
}

func holds(runs []Tiles, tile uint16) bool {
	return slices.ContainsFunc(runs, func(t Tiles) bool { return t.First <= tile && tile <= t.Last })
}

// A Yield is one kind of item that a resource gives. Each bank has one, which its place
// decides. In a bank of any but the first, half of the swings bring up the first.
type Yield struct {
	Kind     string  `catalog:",key" refers:"item"`
	Weight   int     `catalog:",bare" default:"1" min:"1"` // its share of the banks; default 1
	MinSkill float64 // in points, below which a swing brings up the first
}

// Tool is the trait of a kind of item that harvests. It names a sort of tool, which may
// be a new one. To have it wear out, add the trait goods.Uses.
type Tool string

// The stock sorts of tool.
const (
	Pick Tool = "pick"
	Axe  Tool = "axe" // it also splits logs into boards
)

// Check implements [world.Trait].
func (t Tool) Check() error { return named(string(t)) }

// Source is the trait of a kind of item that holds the [Resource] of that name while it
// is on the ground. Each tile with such an item is a bank of its own.
type Source string

// Check implements [world.Trait].
func (s Source) Check() error { return named(string(s)) }

// Refers says what a record must name with it.
func (Source) Refers() string { return "resource" }

func named(name string) error {
	if name == "" {
		return errors.New("it is empty")
	}
	return nil
}

// Add declares resources. One replaces any earlier resource of its name. A mistake, such
// as a kind that no plugin registers, stops the boot.
func Add(s *engine.Setup, resources ...Resource) {
	st := stateOf(s.World())
	for _, r := range resources {
		r.BankSize, r.Amount, r.Yields = cmp.Or(r.BankSize, 8), cmp.Or(r.Amount, 1), slices.Clone(r.Yields)
		for i, y := range r.Yields {
			r.Yields[i].Weight = cmp.Or(y.Weight, 1)
		}
		st.added = append(slices.DeleteFunc(st.added, func(old Resource) bool { return old.Name == r.Name }), r)
		catalog.Names(s, "resource", r.Name)
	}
}

// resources returns those of the records and of Go code. The latter win, but over a record of the owner's.
func (st *state) resources() []Resource {
	all := slices.Clone(st.added)
	for name, r := range catalog.Records[Resource](st.world) {
		r.Name = name
		if i := slices.IndexFunc(all, func(added Resource) bool { return added.Name == name }); i < 0 {
			all = slices.Insert(all, len(all)-len(st.added), r)
		} else if catalog.Owned(st.world, "resource", name, "") {
			all[i] = r
		}
	}
	return all
}

func (st *state) check() error {
	var errs []error
	for _, r := range st.added {
		if err := r.check(st.world); err != nil {
			errs = append(errs, fmt.Errorf("the resource %q: %w", r.Name, err))
		}
	}
	all := st.resources()
	for id, name := range catalog.ItemsWith[Source](st.world) {
		if !slices.ContainsFunc(all, func(r Resource) bool { return r.Name == string(name) }) {
			errs = append(errs, fmt.Errorf("%q is a source of %q, which no plugin declares", id, name))
		}
	}
	return errors.Join(errs...)
}

// Check returns what is wrong with the resource's numbers.
func (r Resource) Check() error {
	switch {
	case r.Tool == "" || len(r.Yields) == 0:
		return errors.New("it must have a Tool and Yields")
	case r.MinSwings < 1 || r.MaxSwings < r.MinSwings:
		return errors.New("its MinSwings must be from 1 to its MaxSwings")
	case r.BankSize < 1 || r.Amount < 1 || r.Regrow <= 0:
		return errors.New("its BankSize, Amount and Regrow must be above zero")
	case r.Range < 0 || r.Takes < 0:
		return errors.New("its Range and Takes cannot be negative")
	}
	return nil
}

func (r Resource) check(w *world.World) error {
	if r.Name == "" {
		return errors.New("it must have a Name")
	}
	if err := r.Check(); err != nil {
		return err
	}
	for _, y := range r.Yields {
		if w.ItemKind(y.Kind) == nil {
			return fmt.Errorf("%q: %w", y.Kind, world.ErrUnknownKind)
		}
		if y.Weight < 0 {
			return fmt.Errorf("%q has a negative weight", y.Kind)
		}
	}
	return nil
}

// bankAt returns the key of the bank that a player has pointed at, and false if the resource is not there.
func (r Resource) bankAt(t world.Target) (key string, ok bool) {
	if t.Object != nil {
		source, _ := world.TraitOf[Source](t.Item())
		return fmt.Sprintf("%s %s at %d,%d", r.Name, t.Map, t.At.X, t.At.Y), string(source) == r.Name && t.Item().Place().Map() != nil
	}
	// Without the client's files, a static is only what a client says.
	ground, known := t.Map.Land(t.At.X, t.At.Y)
	if ok = holds(r.Land, uint16(ground.ID)); t.Static != 0 {
		ok = holds(r.Statics, uint16(t.Static))
	}
	return fmt.Sprintf("%s %s %d,%d", r.Name, t.Map, t.At.X/r.BankSize, t.At.Y/r.BankSize), known && ok
}

// Holds reports whether the resource of a name is in what a player has pointed at. Its bank may be empty.
func Holds(w *world.World, resource string, at world.Target) bool {
	return slices.ContainsFunc(stateOf(w).resources(), func(r Resource) bool {
		_, there := r.bankAt(at)
		return there && r.Name == resource
	})
}

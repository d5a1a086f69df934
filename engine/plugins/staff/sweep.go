package staff

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"iter"
	"slices"
	"strings"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

const (
	mostAnswers = 20   // lines that a sweep which reads tells its caller
	mostTiles   = 1000 // that one sweep fills
)

// A sweep is an action for many targets.
type sweep struct {
	*action
	call   *engine.Call
	do     deed
	filter func(world.Object) bool // nil for all
	agreed bool
}

// plan reads "<command> [arguments] [where <kind>] [confirm]". It returns nil if there is nothing more to do.
func (t *tools) plan(c *engine.Call, l *commandLine) (*sweep, error) {
	a, err := t.action(c, l.Command)
	if err != nil {
		return nil, err
	}
	if a.single {
		return nil, fmt.Errorf("%s takes one target at a time", a.Name)
	}
	c.World.Logger().Info("action", "by", c.Name, "name", a.Name, "args", l.Arguments)
	s, args := &sweep{action: a, call: c}, l.Arguments
	if n := len(args); n > 0 && strings.EqualFold(args[n-1], confirmWord) {
		s.agreed, args = true, args[:n-1]
	}
	for i, word := range slices.Backward(args) {
		if strings.EqualFold(word, "where") {
			if s.filter, err = kindFilter(c.World, strings.Join(args[i+1:], " ")); err != nil {
				return nil, err
			}
			args = args[:i]
			break
		}
	}
	if s.do, err = a.prepare(c, args); s.do == nil {
		return nil, err
	}
	return s, nil
}

// kindFilter takes a sort of object, a category, or the name of some kinds.
func kindFilter(w *world.World, name string) (func(world.Object) bool, error) {
	switch key(name) {
	case "items":
		return func(o world.Object) bool { return kindOf(o).item }, nil
	case "mobiles":
		return func(o world.Object) bool { return !kindOf(o).item }, nil
	case "creatures":
		return func(o world.Object) bool { m, ok := o.(*world.Mobile); return ok && m.Account() == nil }, nil
	case "players":
		return func(o world.Object) bool { m, ok := o.(*world.Mobile); return ok && m.Account() != nil }, nil
	}
	all := catalogOf(w)
	kinds := all.named(name)
	if len(kinds) == 0 {
		kinds = all.within(name)
	}
	if len(kinds) == 0 {
		return nil, fmt.Errorf("%.40q is no kind or category, and not items, mobiles, creatures or players", name)
	}
	wanted := map[kindID]bool{}
	for _, k := range kinds {
		wanted[k.kindID] = true
	}
	return func(o world.Object) bool { return wanted[kindOf(o)] }, nil
}

// gather adds the objects that the sweep is for. Creatures that are ridden or stabled are left alone.
func gather[O world.Object](s *sweep, targets []world.Target, objects iter.Seq[O], in func(uo.Point) bool) []world.Target {
	for o := range objects {
		if in(o.Position()) && (s.filter == nil || s.filter(o)) && known(s.call, o) {
			if m := holder(o); m == nil || !m.Stowed() {
				targets = append(targets, targetOf(o))
			}
		}
	}
	return targets
}

func (t *tools) global(c *engine.Call, l *commandLine) error {
	s, err := t.plan(c, l)
	if s == nil {
		return err
	}
	if s.filter == nil {
		return errors.New("say what it is for, as in: where gold, or where items, mobiles, creatures or players")
	}
	anywhere := func(uo.Point) bool { return true }
	t.carryOut(s, admin, gather(s, gather(s, nil, c.World.Items(), anywhere), c.World.Mobiles(), anywhere))
	return nil
}

func (t *tools) area(c *engine.Call, l *commandLine) error {
	s, err := t.plan(c, l)
	if s == nil {
		return err
	}
	least := max(gameMaster, s.Access)
	return c.Target(aim("Choose one corner.", true), func(a world.Target) error {
		return c.Target(aim("Choose the opposite corner.", true), func(b world.Target) error {
			if rank(c) < least { // the cursor holds the caller only to the rank of [area
				return world.ErrLapsed
			}
			targets, err := s.between(a, b)
			if err == nil {
				t.carryOut(s, least, targets)
			}
			return err
		})
	})
}

// between returns the objects on the ground within two corners or, for an action on the ground with no filter, the tiles.
func (s *sweep) between(a, b world.Target) (targets []world.Target, err error) {
	if a.Map != b.Map {
		return nil, errors.New("the corners are on different maps")
	}
	box := image.Rect(a.At.X, a.At.Y, b.At.X, b.At.Y)
	box.Max = box.Max.Add(image.Pt(1, 1))
	if s.ground && s.filter == nil {
		if box.Dx()*box.Dy() > mostTiles {
			return nil, fmt.Errorf("that is more than %d tiles", mostTiles)
		}
		for i := range box.Dx() * box.Dy() {
			targets = append(targets, world.Target{Map: a.Map, At: uo.Point{X: box.Min.X + i%box.Dx(), Y: box.Min.Y + i/box.Dx(), Z: a.At.Z}})
		}
		return targets, nil
	}
	centre, reach := uo.Point{X: box.Min.X + box.Dx()/2, Y: box.Min.Y + box.Dy()/2}, max(box.Dx(), box.Dy())/2
	in := func(p uo.Point) bool { return image.Pt(p.X, p.Y).In(box) }
	return gather(s, gather(s, nil, a.Map.Items(centre, reach), in), a.Map.Mobiles(centre, reach), in), nil
}

func (t *tools) carryOut(s *sweep, least world.Access, targets []world.Target) {
	if len(targets) == 0 {
		s.call.Reply("Nothing matches.")
		return
	}
	warning := fmt.Sprintf("The command %q has %s, and cannot be undone.", s.Name, count(len(targets), "target"))
	t.ask(s.call, least, s.agreed || !s.destructive, warning, func() { s.run(targets) })
}

func (s *sweep) run(targets []world.Target) {
	var done, failed int
	var first error
	for _, at := range targets {
		if at.Object != nil && at.Object.Deleted() {
			continue // with its container, or while the caller was asked
		}
		text, err := s.try(s.call, s.do, at)
		if err != nil {
			failed, first = failed+1, cmp.Or(first, err)
		} else if done++; s.reads && done <= mostAnswers {
			s.call.Reply(text)
		}
	}
	s.call.World.Logger().Info("sweep", "by", s.call.Name, "name", s.Name, "done", done, "failed", failed)
	if s.call.Replyf("Done for %s.", count(done, "target")); failed > 0 {
		report(s.call, fmt.Errorf("not for %d, the first because %w", failed, first))
	}
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

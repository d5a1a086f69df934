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
	widestQuery = 128  // the range beyond which a map would take too long to list what is in it
)

// A sweep is an action for many targets.
type sweep struct {
	*action
	call   *engine.Call
	least  world.Access // that the caller must keep
	do     deed
	filter func(world.Object) bool // nil for all
	agreed bool
}

// plan reads "<command> [arguments] [where <kind>] [confirm]". It returns nil if there is nothing more to do.
func (t *tools) plan(c *engine.Call, l *commandLine) (*sweep, error) {
	if strings.EqualFold(l.Command, "cancel") {
		t.cancel(c)
		return nil, nil
	}
	a, err := t.action(c, l.Command)
	if err != nil {
		return nil, err
	}
	if a.single {
		return nil, fmt.Errorf("%s takes one target at a time", a.Name)
	}
	c.World.Logger().Info("action", "by", c.Name, "name", a.Name, "args", l.Arguments)
	args, agreed := cutConfirm(l.Arguments)
	s := &sweep{action: a, call: c, agreed: agreed}
	for i, word := range slices.Backward(args) {
		if strings.EqualFold(word, "where") {
			if s.filter, err = kindFilter(c.World, strings.Join(args[i+1:], " ")); err != nil {
				return nil, err
			}
			args = args[:i]
			break
		}
	}
	if len(args) == 0 && a.sweepsWith != "" {
		return nil, fmt.Errorf("for many targets, %s needs %s", a.Name, a.sweepsWith)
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
	all := kindsOf(w)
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

// targets are what a sweep is for. Objects are in chunks, as one list of a million takes long to grow.
type targets struct {
	tiles   []world.Target
	objects [][]world.Object
	count   int
}

func (ts *targets) add(o world.Object) {
	const chunk = 4096
	if ts.count%chunk == 0 {
		ts.objects = append(ts.objects, nil)
	}
	ts.objects[ts.count/chunk] = append(ts.objects[ts.count/chunk], o)
	ts.count++
}

// all leaves out what has been deleted: with its container, or while the caller was asked.
func (ts *targets) all(yield func(world.Target) bool) {
	for _, at := range ts.tiles {
		if !yield(at) {
			return
		}
	}
	for _, chunk := range ts.objects {
		for _, o := range chunk {
			if !o.Deleted() && !yield(targetOf(o)) {
				return
			}
		}
	}
}

// gather adds the objects that the sweep is for. Creatures that are out of the world, such as those in a stable, are left alone.
func gather[O world.Object](s *sweep, j *job, found *targets, objects iter.Seq[O], in func(world.Object) bool) {
	progress := func() string { return fmt.Sprintf("Searching: %s so far.", count(found.count, "target")) }
	for o := range objects {
		if !j.step(progress) {
			return
		}
		if !o.Deleted() && in(o) && (s.filter == nil || s.filter(o)) && (s.only == nil || s.only(s.call, o)) && known(s.call, o) {
			if m := holder(o); m == nil || !m.Stowed() {
				found.add(o)
			}
		}
	}
}

// search finds the targets among some objects, and goes on with them.
func (t *tools) search(s *sweep, items iter.Seq[*world.Item], mobiles iter.Seq[*world.Mobile], in func(world.Object) bool) {
	t.begin(s.call, s.least, func(j *job) {
		found := new(targets)
		gather(s, j, found, items, in)
		gather(s, j, found, mobiles, in)
		if j.waited { // too late for a question in place of the command's answer
			late := *s.call
			late.Ask, s.call = nil, &late
		}
		if !j.ended {
			t.carryOut(s, found)
		}
	})
}

func (t *tools) global(c *engine.Call, l *commandLine) error {
	s, err := t.plan(c, l)
	if s == nil {
		return err
	}
	if s.filter == nil {
		return errors.New("say what it is for, as in: where gold, or where items, mobiles, creatures or players")
	}
	s.least = admin
	t.search(s, c.World.Items(), c.World.Mobiles(), func(world.Object) bool { return true })
	return nil
}

func (t *tools) area(c *engine.Call, l *commandLine) error {
	s, err := t.plan(c, l)
	if s == nil {
		return err
	}
	s.least = max(gameMaster, s.Access)
	return c.Target(aim("Choose one corner.", true), func(a world.Target) error {
		return c.Target(aim("Choose the opposite corner.", true), func(b world.Target) error {
			if rank(c) < s.least { // the cursor holds the caller only to the rank of [area
				return world.ErrLapsed
			}
			return t.between(s, a, b)
		})
	})
}

// between goes on with the objects on the ground within two corners or, for an action on the ground with no filter, the tiles.
func (t *tools) between(s *sweep, a, b world.Target) error {
	if a.Map != b.Map {
		return errors.New("the corners are on different maps")
	}
	box := image.Rect(a.At.X, a.At.Y, b.At.X, b.At.Y)
	box.Max = box.Max.Add(image.Pt(1, 1))
	if s.ground && s.filter == nil {
		found := &targets{count: box.Dx() * box.Dy()}
		if found.count > mostTiles {
			return fmt.Errorf("that is more than %d tiles", mostTiles)
		}
		for i := range found.count {
			found.tiles = append(found.tiles, world.Target{Map: a.Map, At: uo.Point{X: box.Min.X + i%box.Dx(), Y: box.Min.Y + i/box.Dx(), Z: a.At.Z}})
		}
		t.carryOut(s, found)
		return nil
	}
	w, centre, reach := s.call.World, uo.Point{X: box.Min.X + box.Dx()/2, Y: box.Min.Y + box.Dy()/2}, max(box.Dx(), box.Dy())/2
	items, mobiles := a.Map.Items(centre, reach), a.Map.Mobiles(centre, reach)
	if reach > widestQuery {
		items, mobiles = w.Items(), w.Mobiles()
	}
	t.search(s, items, mobiles, func(o world.Object) bool {
		return onGround(o) && o.Map() == a.Map && image.Pt(o.Position().X, o.Position().Y).In(box)
	})
	return nil
}

func onGround(o world.Object) bool {
	if m, ok := o.(*world.Mobile); ok {
		return m.InWorld()
	}
	return o.(*world.Item).Place().Map() != nil
}

func (t *tools) carryOut(s *sweep, found *targets) {
	if found.count == 0 {
		s.call.Reply("Nothing matches.")
		return
	}
	warning := fmt.Sprintf("The command %q has %s, and cannot be undone.", s.Name, count(found.count, "target"))
	t.ask(s.call, s.least, s.agreed || !s.destructive, warning, func() {
		t.begin(s.call, s.least, func(j *job) { s.run(j, found) })
	})
}

func (s *sweep) run(j *job, found *targets) {
	var done, failed int
	var first error
	defer func() { // also if the shard stops first
		s.call.World.Logger().Info("sweep", "by", s.call.Name, "name", s.Name, "done", done, "failed", failed, "of", found.count)
	}()
	progress := func() string {
		return fmt.Sprintf("The command %q is at %d of %s.", s.Name, done+failed, count(found.count, "target"))
	}
	for at := range found.all {
		text, err := s.try(s.call, s.do, at)
		if err != nil {
			failed, first = failed+1, cmp.Or(first, err)
		} else if done++; s.reads && done <= mostAnswers {
			s.call.Reply(text)
		}
		if !j.step(progress) {
			break
		}
	}
	if j.ended {
		s.call.Replyf("Stopped after %d of %s.", done, count(found.count, "target"))
	} else {
		s.call.Replyf("Done for %s.", count(done, "target"))
	}
	if failed > 0 {
		report(s.call, fmt.Errorf("not for %d, the first because %w", failed, first))
	}
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

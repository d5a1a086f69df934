package spawners

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/uokit/uokit/engine/plugins/creatures"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/cliloc"
)

//uokit:saved spawners.spawner v1 worldloaded=resume
type spawner struct {
	world.ItemPart
	spec    Spec                      `save:"tooltip"`
	mobiles []world.Ref[world.Mobile] `save:"noclone,tooltip"`
	items   []world.Ref[world.Item]   `save:"noclone,tooltip"`
	next    world.Timer               `save:"noclone,fire=replace"`
}

// New makes a spawner at a place on the ground, and fills it. It fails with
// [ErrBadSpec], or as [world.World.NewItem] does.
func New(at world.Place, spec Spec) (*world.Item, error) {
	if at.Map() == nil {
		return nil, fmt.Errorf("a spawner %v: %w", at, world.ErrBadPlace)
	}
	if err := spec.Check(at.Map()); err != nil {
		return nil, err
	}
	it, err := at.Map().World().NewItem(SpawnerKind, 1, at)
	if err != nil {
		return nil, err
	}
	return it, Edit(it, spec)
}

func spawnerOf(it *world.Item) *spawner {
	if it == nil || it.Deleted() {
		return nil
	}
	return world.PartOf[*spawner](it)
}

// SpecOf returns a copy of a spawner's spec, with its defaults filled in, and false for any other item.
func SpecOf(it *world.Item) (Spec, bool) {
	if s := spawnerOf(it); s != nil {
		return s.spec.withDefaults(), true
	}
	return Spec{}, false
}

// Edit gives a spawner a new spec, deletes what that has no place for, and fills it.
// It fails with [ErrNoSpawner] or [ErrBadSpec], and has then changed nothing.
func Edit(it *world.Item, spec Spec) error {
	s := spawnerOf(it)
	if s == nil {
		return ErrNoSpawner
	}
	spec = spec.withDefaults()
	if err := spec.Check(it.Map()); err != nil {
		return err
	}
	s.setSpec(spec)
	noteSlips(s.World(), spec.Entries)
	room, left := s.allowance(), spec.Count
	for _, o := range s.spawn() {
		if kind := kindOf(o); left > 0 && room[kind] > 0 {
			room[kind]--
			left--
		} else {
			o.Delete()
		}
	}
	s.fill()
	return nil
}

// SpawnOf returns a new list of the creatures and items that hold a place in a spawner.
func SpawnOf(it *world.Item) []world.Object {
	if s := spawnerOf(it); s != nil {
		return s.spawn()
	}
	return nil
}

func (s *spawner) spawn() (all []world.Object) {
	for m := range s.allMobiles() {
		all = append(all, m)
	}
	for it := range s.allItems() {
		all = append(all, it)
	}
	return all
}

// A kindID tells a kind of creature from a kind of item of the same ID.
type kindID struct {
	id   string
	item bool
}

func kindOf(o world.Object) kindID {
	if m, ok := o.(*world.Mobile); ok {
		return kindID{id: m.Kind().ID}
	}
	return kindID{o.(*world.Item).Kind().ID, true}
}

func (e Entry) resolve(w *world.World) (kindID, bool) {
	if k := w.MobileKind(e.Kind); k != nil {
		return kindID{id: k.ID}, true
	}
	if k := w.ItemKind(e.Kind); k != nil {
		return kindID{k.ID, true}, true
	}
	return kindID{}, false
}

// allowance returns how many there may be of each registered kind.
func (s *spawner) allowance() map[kindID]int {
	most := map[kindID]int{}
	for _, e := range s.spec.Entries {
		if kind, ok := e.resolve(s.World()); ok {
			most[kind] += min(cmp.Or(e.MaxCount, s.spec.Count), s.spec.Count)
		}
	}
	return most
}

// wanted returns the entries that have a free place.
func (s *spawner) wanted() []Entry {
	spawn := s.spawn()
	if len(spawn) >= s.spec.Count {
		return nil
	}
	room := s.allowance()
	for _, o := range spawn {
		room[kindOf(o)]--
	}
	return slices.DeleteFunc(slices.Clone(s.spec.Entries), func(e Entry) bool {
		kind, ok := e.resolve(s.World())
		return !ok || room[kind] <= 0
	})
}

// spawnOne makes one of the entries that have a free place, if it finds room for it.
func (s *spawner) spawnOne() {
	w, wanted, sum := s.World(), s.wanted(), 0
	for _, e := range wanted {
		sum += e.Weight
	}
	if sum == 0 || s.Item().Deleted() {
		return
	}
	i := 0
	for roll := w.Rand().IntN(sum); roll >= wanted[i].Weight; i++ {
		roll -= wanted[i].Weight
	}
	kind, _ := wanted[i].resolve(w)
	ground := groundOf(s.Item(), s.spec)
	if kind.item {
		if it := ground.newItem(kind.id); it != nil {
			s.addToItems(it)
		}
	} else if m := ground.newCreature(kind.id); m != nil {
		creatures.SetHome(m, m.Position(), s.spec.HomeRange)
		s.addToMobiles(m)
	}
}

// fill tries once for each free place.
func (s *spawner) fill() {
	for range s.spec.Count - len(s.spawn()) {
		s.spawnOne()
	}
	s.stopNext()
	s.schedule()
}

func (s *spawner) replace() {
	s.spawnOne()
	s.schedule()
}

// schedule starts the timer if there is something to make.
func (s *spawner) schedule() {
	if !s.next.Running() && len(s.wanted()) > 0 {
		delay := s.spec.MinDelay + time.Duration(s.World().Rand().Uint64N(uint64(s.spec.MaxDelay-s.spec.MinDelay)+1))
		s.startNext(max(delay, time.Second))
	}
}

// resume fills a spawner that had stopped with places free, now that their kinds are registered.
// It waits for the plugins' Start, which may add its region.
func (s *spawner) resume() {
	noteSlips(s.World(), s.spec.Entries)
	if !s.next.Running() && len(s.wanted()) > 0 {
		world.After(s, 0, s.fill)
	}
}

func (s *spawner) lose(o world.Object) {
	switch o := o.(type) {
	case *world.Mobile:
		s.removeFromMobiles(o)
	case *world.Item:
		s.removeFromItems(o)
	}
	s.schedule()
}

func (s *spawner) clear() {
	for _, o := range s.spawn() {
		o.Delete()
	}
}

func (s *spawner) OnCreated(*world.Created) {
	s.Item().SetHidden(true)
	s.setSpec(s.spec.withDefaults())
	s.schedule() // for a clone
}

func (s *spawner) OnDeleted(*world.Deleted) { s.clear() }

func (s *spawner) OnTooltip(t *world.Tooltip) {
	t.Text("Spawned: ", cliloc.Int(len(s.spawn())), cliloc.Text(" of "), cliloc.Int(s.spec.Count))
}

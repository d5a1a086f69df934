package spawners

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/uokit/uokit/engine/plugins/creatures"
	"github.com/uokit/uokit/engine/plugins/internal/random"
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
	filling *world.Task               `save:"-"` // for the rest of a large fill
}

// New makes a spawner at a place on the ground, and fills it. On a shard that is running, a
// large one takes some passes of the loop to fill. It fails with [ErrBadSpec], or as [world.World.NewItem] does.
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
	s.noteSlips()
	room, left := s.allowance(), spec.Count
	var surplus []world.Object
	for _, o := range s.disown() {
		if kind := kindOf(o); left > 0 && room[kind] > 0 {
			room[kind]--
			left--
			s.own(o)
		} else {
			surplus = append(surplus, o)
		}
	}
	for _, o := range surplus {
		o.Delete()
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

// own is addToMobiles or addToItems for what is known to be new, and so reads no list.
func (s *spawner) own(o world.Object) {
	s.Touch()
	switch o := o.(type) {
	case *world.Mobile:
		s.mobiles = append(s.mobiles, world.RefTo(o))
	case *world.Item:
		s.items = append(s.items, world.RefTo(o))
	}
	s.InvalidateTooltip()
}

// disown empties the lists, and returns what was in them.
func (s *spawner) disown() []world.Object {
	all := s.spawn()
	s.clearMobiles()
	s.clearItems()
	return all
}

// A vacancy is an entry that has a free place.
type vacancy struct {
	kind   kindID
	weight int
}

// vacancies returns those, how many more there may be of each kind, and how many in all.
func (s *spawner) vacancies() (open []vacancy, room map[kindID]int, free int) {
	spawn := s.spawn()
	if free = s.spec.Count - len(spawn); free <= 0 {
		return nil, nil, 0
	}
	room = s.allowance()
	for _, o := range spawn {
		room[kindOf(o)]--
	}
	for _, e := range s.spec.Entries {
		if kind, ok := e.resolve(s.World()); ok && room[kind] > 0 {
			open = append(open, vacancy{kind, e.Weight})
		}
	}
	return open, room, free
}

func (s *spawner) lacks() bool {
	open, _, _ := s.vacancies()
	return len(open) > 0
}

// mostAtOnce is how many a spawner makes before it lets the loop go on.
const mostAtOnce = 100

// spawnSome tries for some of the free places, and returns how many tries it has left for later.
func (s *spawner) spawnSome(tries int) (left int) {
	open, room, free := s.vacancies()
	ground, tries := groundOf(s.Item(), s.spec), min(tries, free)
	for made := 0; tries > 0 && made < mostAtOnce && ground.explored < mostExplored; tries, made = tries-1, made+1 {
		open = slices.DeleteFunc(open, func(v vacancy) bool { return room[v.kind] <= 0 })
		if len(open) == 0 || s.Item().Deleted() {
			return 0
		}
		v := random.Pick(s.World(), open, func(v vacancy) int { return v.weight })
		if v.kind.item {
			if it := ground.newItem(v.kind.id); it != nil {
				room[v.kind]--
				s.own(it)
			}
		} else if m := ground.newCreature(v.kind.id); m != nil {
			creatures.SetHome(m, m.Position(), s.spec.HomeRange)
			if s.spec.Team != 0 {
				_ = creatures.SetTeam(m, s.spec.Team) // a new creature can take any part
			}
			room[v.kind]--
			s.own(m)
		}
	}
	return tries
}

// Respawn deletes all that holds a place in a spawner, and fills it anew. It fails with [ErrNoSpawner].
func Respawn(it *world.Item) error {
	s := spawnerOf(it)
	if s == nil {
		return ErrNoSpawner
	}
	s.respawn()
	return nil
}

func (s *spawner) respawn() {
	s.clear()
	s.fill()
}

// fill tries once for each free place.
func (s *spawner) fill() {
	if s.filling != nil {
		s.filling.Stop()
	}
	left := s.spawnSome(s.spec.Count)
	if s.stopNext(); left == 0 {
		s.schedule()
		return
	}
	s.filling = world.Go(s, func(t *world.Task) {
		for ; left > 0; t.Yield() {
			left = s.spawnSome(left)
		}
		s.stopNext()
		s.schedule()
	})
}

func (s *spawner) replace() {
	s.spawnSome(1)
	s.schedule()
}

// schedule starts the timer if there is something to make.
func (s *spawner) schedule() {
	if !s.next.Running() && s.lacks() {
		delay := s.spec.MinDelay + time.Duration(s.World().Rand().Uint64N(uint64(s.spec.MaxDelay-s.spec.MinDelay)+1))
		s.startNext(max(delay, time.Second))
	}
}

// resume fills a spawner that had stopped with places free, now that their kinds are registered.
// It waits for the plugins' Start, which may add its region.
func (s *spawner) resume() {
	s.noteSlips()
	if !s.next.Running() && s.lacks() {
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
	for _, o := range s.disown() {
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

package parttest

import (
	"bytes"
	"cmp"
	"log/slog"
	"maps"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
	"github.com/uokit/uokit/serial"
)

// A shard is a world with a clock that the test turns, and a save in memory.
type shard struct {
	*world.World
	t       require.TestingT
	wall    time.Time
	ticks   time.Duration
	save    map[key]stored
	pending map[key]stored
}

type key struct {
	id   uint64
	name string
}

type stored struct {
	schema *serial.Schema
	data   []byte
}

func (s *shard) Put(id uint64, schema *serial.Schema, data []byte) {
	s.pending[key{id, schema.Name}] = stored{schema, bytes.Clone(data)}
}

func (s *shard) Delete(id uint64, schema *serial.Schema) { delete(s.save, key{id, schema.Name}) }

func (s *shard) DeleteAll(id uint64) {
	maps.DeleteFunc(s.save, func(k key, _ stored) bool { return k.id == id })
}

func (s *shard) Failed(_ uint64, schema *serial.Schema) {
	require.Fail(s.t, "an encoder panicked", schema.Name)
}

func newShard(t require.TestingT) *shard {
	return boot(t, time.Date(2025, 4, 26, 17, 0, 0, 0, time.UTC), 0, map[key]stored{})
}

func boot(t require.TestingT, wall time.Time, now world.Time, save map[key]stored) *shard {
	s := &shard{World: new(world.World), t: t, wall: wall, save: save}
	c := link.Of(s.World)
	c.Boot(s.World, link.Options{Logger: slog.New(slog.DiscardHandler), Rand: rand.New(rand.NewPCG(1, 2)), Wall: wall})
	require.NoError(t, c.AddMap(world.MapSpec{Name: "Felucca"}))
	require.NoError(t, c.AddItemKind(world.ItemKind{ID: "thing", Graphic: 1}))
	require.NoError(t, c.AddMobileKind(world.MobileKind{ID: "person", Body: 400}))
	for _, part := range savedParts() {
		require.NoError(t, c.AddPartType(part))
	}
	loader := c.Load(now)
	for _, k := range slices.SortedFunc(maps.Keys(save), func(a, b key) int { return cmp.Or(cmp.Compare(a.id, b.id), cmp.Compare(a.name, b.name)) }) {
		require.NoError(t, loader.Record(k.id, save[k].schema, save[k].data))
	}
	kept, err := loader.Finish()
	require.NoError(t, err)
	require.Empty(t, kept)
	return s
}

// commit saves what has changed, and returns the names of the parts among it.
// It fails the test if anything changed without being recorded.
func (s *shard) commit() []string { return s.commitDuring(func() {}) }

// commitDuring plays on between the freezing of a commit and its writing.
func (s *shard) commitDuring(play func()) (parts []string) {
	c := link.Of(s.World)
	s.pending = map[key]stored{}
	c.Freeze(s, true)
	for play(); !c.WriteSome(100); {
		continue
	}
	maps.Copy(s.save, s.pending)
	for c.RewindAudit(); !c.Audit(100, s.drifted); {
		continue
	}
	require.Zero(s.t, s.Counts().Panics)
	for k := range s.pending {
		if slices.ContainsFunc(savedParts(), func(t *world.PartType) bool { return t.Schema.Name == k.name }) {
			parts = append(parts, k.name)
		}
	}
	return parts
}

func (s *shard) drifted(d link.Drift) {
	require.Fail(s.t, "a change was not recorded", d.Schema.Diff(s.save[key{d.ID, d.Schema.Name}].data, d.Data))
}

func (s *shard) restart(downtime time.Duration) *shard {
	s.commit()
	return boot(s.t, s.wall.Add(downtime), s.Now(), s.save)
}

// pass lets time go by, a second at most in each pass of the loop.
func (s *shard) pass(d time.Duration) {
	for ; d > 0; d -= time.Second {
		step := min(d, time.Second)
		s.wall, s.ticks = s.wall.Add(step), s.ticks+step
		link.Of(s.World).Advance(s.wall, s.ticks)
	}
}

func (s *shard) here() world.Place { return world.Ground(s.Map("Felucca"), uo.Point{X: 10, Y: 10}) }

func (s *shard) item() *world.Item {
	it, err := s.NewItem("thing", 1, s.here())
	require.NoError(s.t, err)
	return it
}

func (s *shard) mobile() *world.Mobile {
	m, err := s.NewMobile("person", s.Map("Felucca"), uo.Point{X: 10, Y: 11})
	require.NoError(s.t, err)
	return m
}

func (s *shard) account(name string) *world.Account {
	a, err := s.NewAccount(name)
	require.NoError(s.t, err)
	return a
}

// attach attaches a part and saves it.
func attach[P world.Part](s *shard, e world.Entity, p P) P {
	require.NoError(s.t, world.Attach(e, p))
	s.commit()
	return p
}

// find returns this shard's copy of a lamp from before a restart.
func (s *shard) find(old *Lamp) *Lamp { return world.PartOf[*Lamp](s.Item(old.Item().Serial())) }

// take returns the calls so far, and forgets them.
func (d *diary) take() []string {
	calls := *d
	*d = nil
	return calls
}

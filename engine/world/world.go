package world

import (
	"iter"
	"log/slog"
	"math/rand/v2"
	"reflect"
	"time"

	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/gump"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
	"github.com/uokit/uokit/timer"
)

// A World is all that one shard's players share. The engine makes it.
type World struct {
	// A package that mentions a World or an entity compiles anew every method of each
	// generic type that it can reach from there, through fields and the signatures of
	// methods, exported or not. So a generic type with much code is held behind an
	// interface or, on a hot path, has functions in place of methods.
	// TestAPackageThatUsesTheWorldCompilesLittleOfIt keeps count.

	port        //nolint:unused // see its type
	self entity // holds the world's own parts
	opts link.Options

	wheel   *timer.Wheel
	wall    time.Time
	clock   clockReading
	started Time // world time when the wheel began
	looping bool // the loop has begun, on a real clock or a test's

	items    registry[Item, *Item]
	mobiles  registry[Mobile, *Mobile]
	accounts registry[Account, *Account]
	rows     registry[row, *row]
	tables   map[string]*rows
	byName   map[string]*Account
	named    namesakes
	maps     []*Map
	copies   copies
	vault    *Map
	clients  []*Client

	catalog  catalog
	wording  link.Wording // nil if no line is reworded
	topics   topics
	services map[reflect.Type]any // of T, by T
	guard    guard
	feed     feed
	journal  journal
	scratch  scratch
	tooltips tooltips
	tasks    tasks
	gumps    gump.Encoder
	calendar calendar
	cause    Cause
	activity uint // rises with each change, timer, task and packet, which tells whether a hook did anything
	loading  bool
	noticed  notice // the latest
	decays   decays
	audience audience
}

// port gives link.Of the controls.
type port = link.Port[controls] //nolint:unused // only other packages reach through it

func (w *World) boot(opts link.Options) {
	w.opts, w.wall, w.self.id = opts, opts.Wall, worldID
	w.wheel = timer.New(0, timer.Config{Run: func(tag timer.Tag, fn func()) { w.contain(tag, "timer", fn) }})
	initRegistry(&w.items, uint32(uo.FirstItemSerial), lastItemSerial)
	initRegistry(&w.mobiles, 1, lastMobileSerial)
	initRegistry(&w.accounts, firstAccountNumber, lastAccountNumber)
	initRegistry(&w.rows, firstRowNumber, lastRowNumber)
	w.byName, w.named, w.tables = map[string]*Account{}, namesakes{}, map[string]*rows{}
	w.topics.all, w.services = map[reflect.Type]any{}, map[reflect.Type]any{}
	w.calendar.named = map[string]*Appointment{}
	w.tooltips.inEra = opts.Expansion.CharacterListFlags()&packet.ListTooltips != 0
	w.copies.byNumber, w.vault = map[int]*Map{}, w.newVault()
	w.guard.init()
	w.catalog.init(w)
	w.journal.epoch = 1
}

func (w *World) header() *entity { return &w.self }
func (w *World) home() *World    { return w }

// Logger returns the shard's log. Its lines name the plugin whose code is running.
func (w *World) Logger() *slog.Logger { return w.guard.logger(w.opts.Logger) }

// Rand returns the shard's random source. A test seeds it, so use no other.
func (w *World) Rand() *rand.Rand { return w.opts.Rand }

// Expansion returns the era that the shard is set to.
func (w *World) Expansion() uo.Expansion { return w.opts.Expansion }

// Item returns the item that has the serial now, or nil.
func (w *World) Item(s uo.Serial) *Item { return findBySerial(&w.items, uint32(s)) }

// Mobile returns the mobile that has the serial now, or nil.
func (w *World) Mobile(s uo.Serial) *Mobile { return findBySerial(&w.mobiles, uint32(s)) }

// Object returns the item or mobile that has the serial now, or nil.
func (w *World) Object(s uo.Serial) Object {
	if it := w.Item(s); it != nil {
		return it
	}
	if m := w.Mobile(s); m != nil {
		return m
	}
	return nil
}

// Items yields every item. The loop's body may change the world: an item that
// it deletes is not yielded later, nor is one that it creates.
func (w *World) Items() iter.Seq[*Item] { return registered(&w.items) }

// Mobiles yields every mobile, also characters that are logged out. The loop's
// body may change the world, as for [World.Items].
func (w *World) Mobiles() iter.Seq[*Mobile] { return registered(&w.mobiles) }

// Counts are the sizes of a world.
type Counts struct {
	Items, Mobiles, Accounts, Clients int
	Timers                            int // that are running
	Tasks                             int // that have not ended
	Panics                            int // contained since the boot
}

// Counts returns the world's sizes.
func (w *World) Counts() Counts {
	return Counts{
		Items: w.items.len, Mobiles: w.mobiles.len, Accounts: w.accounts.len,
		Clients: len(w.clients), Timers: w.wheel.Len(), Tasks: len(w.tasks.live), Panics: w.guard.panics,
	}
}

// Provide offers a value to other plugins, which find it by its type with
// [Service]. A later value of the same type replaces it.
func Provide[T any](w *World, service T) { w.services[reflect.TypeFor[T]()] = service }

// Service returns the value of type T that a plugin has provided.
func Service[T any](w *World) (service T, ok bool) {
	service, ok = w.services[reflect.TypeFor[T]()].(T)
	return service, ok
}

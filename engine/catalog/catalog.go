// Package catalog is content as data: TOML records for kinds of item and of mobile, and for
// whatever else plugins add, such as tables of loot and shops. Every shard has a catalogue.
//
// A plugin ships records with [Ship], and lets records have a trait of its own with [ItemKey] or
// [MobileKey]. The owner's folder "content" adds records and changes single keys of any, also of a
// kind that Go code declares. The command reload applies that folder to the running shard.
//
// A key is its field's name in snake case. These tags are read:
//
//	catalog:"other_name", or catalog:"-" for a field that is no key
//	catalog:",bare"    a lone value in place of the table sets this field
//	catalog:",key"     a list of the struct is written as a table, by this field
//	min:"1" max:"10"   the bounds of a number
//	default:"20"       its value, as TOML, in a struct that a record begins
//	refers:"item"      text that must name an "item", a "mobile", a "kind" of either sort, a record
//	                   of a [Section], or one of some [Names]; "item,group" also allows what [Match] does
//	upto:"Last"        the field that makes a range with this one
//	help:"for editors"
//
// Fields such as MinDamage and MaxDamage, or Hits and MaxHits, are one key, which takes a number or
// [least, most]. A number type with a String method is written by name. A string or a list type gives
// its "refers" by a method Refers() string. A trait with the method NotInherited() is not handed down
// to a record that does not mention its key. One with CheckKind(*world.ItemKind) error, or the like
// for a mobile, also checks the kind that has it.
//
// # Traps
//
//   - Values are shared between records, and between the worlds of one program. Never change one.
//   - The methods of a key's type must depend on its value alone. They may run on several goroutines at once.
//   - A reload replaces the values. Ask again each time, or forget what you keep at [Reloaded] and [world.KindChanged].
package catalog

import (
	"fmt"
	"io/fs"
	"iter"
	"reflect"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/internal/content"
	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/engine/world"
)

func register(s *engine.Setup, add func(c *content.Catalog, plugin string) error) {
	link.Of(s.Shard()).Register(s, func(plugin string) error { return add(content.Of(s.World()), plugin) })
}

// Ship adds the records in a plugin's .toml files, at any depth, such as those of an [embed.FS].
// They can change single keys of earlier plugins' records. A mistake in them stops the boot, and
// names the file after the plugin or, if files has one, its String method.
func Ship(s *engine.Setup, files fs.FS) { ship(s, files, false) }

// ShipDefaults is [Ship] for a library of kinds that grows, as the stock game's does. A new record must not stop
// a shard that has its ID already. So each gives way, with a warning, to a kind that Go code declares, unless this
// plugin edits it. Each alias gives way to anyone else's.
func ShipDefaults(s *engine.Setup, files fs.FS) { ship(s, files, true) }

func ship(s *engine.Setup, files fs.FS, yields bool) {
	register(s, func(c *content.Catalog, label string) error {
		if named, ok := files.(fmt.Stringer); ok {
			label = named.String()
		}
		return c.Ship(label, files, yields)
	})
}

// ItemKey lets the record of an item have a key, whose value is a T. That is a [world.Trait], or *T is a [Form].
// With no name, each field of T is a key of the record itself. The help is a sentence for editors.
func ItemKey[T any](s *engine.Setup, name, help string) {
	register(s, func(c *content.Catalog, _ string) error {
		return c.AddKey(content.Item, name, help, reflect.TypeFor[T]())
	})
}

// MobileKey is as [ItemKey].
func MobileKey[T any](s *engine.Setup, name, help string) {
	register(s, func(c *content.Catalog, _ string) error {
		return c.AddKey(content.Mobile, name, help, reflect.TypeFor[T]())
	})
}

// A Form is the value of a key that stands for traits of other types. Its methods must depend on nothing else.
type Form interface {
	// FromTraits sets the form from a kind's traits, and reports whether they have any of its own.
	FromTraits([]world.Trait) bool
	// Traits returns those that it stands for.
	Traits() []world.Trait
}

// Section adds a sort of record, such as [loot.meagre], whose value is a T. If T has the method Check() error,
// that checks each. Wherever a key takes a T, it then also takes the ID of such a record.
func Section[T any](s *engine.Setup, name, help string) {
	register(s, func(c *content.Catalog, _ string) error { return c.AddSection(name, help, reflect.TypeFor[T]()) })
}

// Names lists things that Go code has, such as brains, for the keys that refer to the word.
func Names(s *engine.Setup, word string, names ...string) {
	register(s, func(c *content.Catalog, _ string) error { c.AddNames(word, names...); return nil })
}

func edition(w *world.World) *content.Edition { return content.Of(w).Edition() }

// Get returns the record of a [Section] that has an ID or an alias.
func Get[T any](w *world.World, id string) (record T, ok bool) { return content.Get[T](edition(w), id) }

// Records yields the records of a [Section] with their IDs, in the order of their files.
func Records[T any](w *world.World) iter.Seq2[string, T] { return content.Records[T](edition(w)) }

// ItemsWith yields the ID of each kind of item that has a trait, in order, with the trait.
// It is much quicker than [world.World.ItemKinds].
func ItemsWith[T world.Trait](w *world.World) iter.Seq2[string, T] {
	return func(yield func(string, T) bool) {
		for _, k := range edition(w).Items.All() {
			if trait, ok := world.TraitIn[T](k.Traits); ok && !yield(k.ID, trait) {
				return
			}
		}
	}
}

// Match returns the IDs of the kinds of item that have a tag, for "#gem", or whose IDs begin alike, for "deed.*".
// Any other name stands for itself. The list must not be changed.
func Match(w *world.World, name string) []string { return edition(w).Match(name) }

// Owned reports whether the owner's files have a record of a section or, unless key is empty, that key of it.
// A plugin that also takes such values from Go code lets the owner's win.
func Owned(w *world.World, section, id, key string) bool { return edition(w).Owned(section, id, key) }

// Reloaded follows a reload, as soon as the world has the new kinds. [world.KindChanged] then comes for each instance.
type Reloaded = content.Reloaded

// Review is the event by which the subcommand "content check" asks plugins what is odd about the catalogue.
// No save is loaded. A hook calls its method Warn(kind, text string).
type Review = content.Review

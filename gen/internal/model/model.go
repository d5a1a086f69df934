// Package model is what the generator's stages hand each other: the saved types
// of a package, and the problems found in them.
package model

import (
	"fmt"
	"go/token"
	"go/types"
	"slices"

	"github.com/uokit/uokit/serial"
)

// A Unit is a set of files that gets one generated file: a package, its
// internal tests, or its external tests.
type Unit struct {
	Package   *types.Package
	Test      bool
	Output    string // the generated file's path
	SchemaDir string
	Records   []*Record // in order of name
	Linked    []*Struct // the nested objects that this unit declares

	Migrations map[string]*Migration // its functions that are named like one
	Tables     []Table               // those that it opens by a constant name
	Retired    map[string]string     // tables that it renames, to their new names, or discards

	// Check reports what would keep an output from compiling.
	Check func(output []byte, problems *Problems)
}

// A Migration is what a function of that name, and those that it calls, mention.
type Migration struct {
	Pos      token.Position
	Digest   string          // of its text
	Reads    map[string]bool // fields of old
	Sets     map[string]bool // fields and methods of next
	Others   map[string]bool // fields of anything else that it reads
	Names    map[string]bool // every identifier
	Replaces bool            // it assigns to all of next
	Converts bool            // and does so from all of old
}

// A Table is a use of world.TableOf.
type Table struct {
	Pos   token.Position `json:"-"`
	Name  string         `json:"name"`
	Key   string         `json:"key"`
	Enum  serial.Enum    `json:"enum,omitzero"`   // of the keys
	Value string         `json:"value,omitempty"` // a saved name, if the part is the package's own
}

// A Record is a struct marked //uokit:saved.
type Record struct {
	Pos     token.Position
	Name    string
	Version int
	Aliases []string
	Drops   []string    // paths of fields whose saved values are discarded
	Renames [][2]string // of constants: from, to
	Root    *Type
	Hooks   []types.Type // the hook interfaces that a part implements

	Loaded, WorldLoaded, Cloned string // the methods that the marker names

	// The history stage fills these in.
	Older  []*Version // oldest first
	Schema serial.Schema
}

// Struct returns the marked struct.
func (r *Record) Struct() *Struct { return r.Root.Struct }

// A Version is an earlier form of a record.
type Version struct {
	Number    int
	Root      *Type
	Read      *serial.Schema    // how Root is laid out, if not as the version's records are
	Carried   [][2]*Field       // fields that pass to the next version: from, to
	Constants []serial.Constant // those that its fields can hold, and the code no longer has
	Relied    []*types.Const    // those whose values Read has, and the current version may not
	Migration string            // the author's function, if there is one
	Fallible  bool              // which returns an error
}

// A Kind is the outermost shape of a type.
type Kind int

// The kinds.
const (
	Leaf Kind = iota
	Nested
	Slice
	Array
	Pointer
	Map
	Set
)

// A Type is a saved type. Each use of a Go type has its own, because field
// numbers belong to the place of use.
type Type struct {
	Kind Kind
	Go   types.Type // nil if the type lives on only in a schema
	Wire string     // a leaf's name in a schema
	Path string     // where it is used, for naming helpers: FuelSlotsElem

	Len       int
	Key, Elem *Type
	Struct    *Struct
	Enum      *Enum // of an integer whose type has constants
}

// An Enum is an integer type with constants.
type Enum struct {
	serial.Enum                  // one name for each value, in order of value
	Declared    []*types.Const   // those constants
	Others      map[string]int64 // the further names of values, and the unions of flags
}

// String returns the type as a schema writes it.
func (t *Type) String() string {
	switch t.Kind {
	case Nested:
		return "struct"
	case Slice:
		return "[]" + t.Elem.String()
	case Array:
		return fmt.Sprintf("[%d]%s", t.Len, t.Elem)
	case Pointer:
		return "*" + t.Elem.String()
	case Map:
		return fmt.Sprintf("map[%s]%s", t.Key, t.Elem)
	case Set:
		return fmt.Sprintf("set[%s]", t.Key)
	}
	return t.Wire
}

// Inner returns the struct in which the type ends, or nil.
func (t *Type) Inner() *Struct {
	for t.Elem != nil {
		t = t.Elem
	}
	return t.Struct
}

// Leaves returns the keys of the maps and sets in t, from the outside in, and
// the type in which it ends: nil for a set.
func (t *Type) Leaves() (keys []*Type, last *Type) {
	for ; t != nil && t.Kind != Leaf && t.Kind != Nested; t = t.Elem {
		if t.Key != nil {
			keys = append(keys, t.Key)
		}
	}
	return keys, t
}

// Has reports whether t, or any type within it, satisfies is.
func (t *Type) Has(is func(*Type) bool) bool {
	switch {
	case t == nil:
		return false
	case is(t):
		return true
	case t.Struct != nil:
		return slices.ContainsFunc(t.Struct.Fields, func(f *Field) bool { return f.Type.Has(is) })
	}
	return t.Key.Has(is) || t.Elem.Has(is)
}

// A Role says how changes to a struct are recorded.
type Role int

// The roles.
const (
	Plain  Role = iota // they are not
	Part               // it embeds world.ItemPart or the like
	Linked             // it embeds world.Nested, and tells its owner
)

// A Struct is a marked or nested struct.
type Struct struct {
	Go      types.Type // nil if the struct lives on only in a schema
	Name    string     // its name in Go; empty if it has none
	Role    Role
	Base    string // the embedded type that gives the role
	Fields  []*Field
	Unsaved bool           // it has fields that are not saved
	Dropped []serial.Field // fields that old records may still hold
}

// A Field is a saved field with its options.
type Field struct {
	Pos     token.Position
	Name    string
	Number  int
	Type    *Type
	Aliases []string
	Default string // as in a schema
	By      string // name, number, text or binary, if the author has chosen

	Intern, NoClone      bool
	Tooltip              bool
	ExportGet, ExportSet bool
	Allow, Changed, Fire string
	Read, Write          string // the access levels of a staff property, as Go constants
}

package emit

import (
	"fmt"

	"github.com/uokit/uokit/gen/internal/model"
)

func hasLinks(t *model.Type) bool { return t.Has((*model.Type).IsLinked) }

// A reach says how a value came to a part, and so whether the nested objects
// that it points to came along. It names the helper that links a struct.
type reach string

const (
	whole   reach = "Part"  // it is the part
	direct  reach = ""      // it is a field, or in one's collection
	byValue reach = "Copy"  // it is in a struct that may be a copy of another part's
	moved   reach = "Taken" // it is behind a pointer that was given to the part
)

// link gives every nested object in x to the part owner. One that a copied
// struct points to stays with any other part that has it, and is copied too.
func (e *emitter) link(t *model.Type, x, owner string, how reach, depth int) {
	if !hasLinks(t) {
		return
	}
	switch i, elem := local("n", depth), local("o", depth); t.Kind {
	case model.Nested:
		e.p("%s(%s, %s)", e.linker(t, how), owner, address(x))
	case model.Pointer:
		e.block("if "+x+" != nil", func() {
			if how == byValue && t.Elem.IsLinked() {
				e.p("if q := %s.%s.Part(); q != nil && q != %s {\n%s = %s\n}", operand(x), t.Elem.Struct.Base, owner, x, e.copied(t, x, forValue))
			}
			e.link(t.Elem, "*"+x, owner, moved, depth)
		})
	case model.Map:
		// Linking changes the loop's copy of a struct or an array, and may replace a pointer.
		changes := t.Elem.Kind == model.Nested || t.Elem.Kind == model.Array || t.Elem.Kind == model.Pointer && how == byValue
		if !changes {
			i = "_"
		}
		e.block(fmt.Sprintf("for %s, %s := range %s", i, elem, x), func() {
			if e.link(t.Elem, elem, owner, how, depth+1); changes {
				e.p("%s = %s", index(x, i), elem)
			}
		})
	default:
		e.block(fmt.Sprintf("for %s := range %s", i, x), func() { e.link(t.Elem, index(x, i), owner, how, depth+1) })
	}
}

func (e *emitter) linker(t *model.Type, how reach) string {
	within := map[reach]reach{whole: direct, direct: byValue, byValue: byValue, moved: moved}[how]
	return e.helper(t, "Link"+string(within), func(name string) {
		e.block(fmt.Sprintf("func %s(p %s, v *%s)", name, e.world("Part"), e.typeName(t)), func() {
			if t.IsLinked() {
				e.p("%s(p, &v.%s)", e.world("Adopt"), t.Struct.Base)
			}
			for _, f := range t.Struct.Fields {
				e.link(f.Type, "v."+f.Name, "p", within, 0)
			}
		})
	})
}

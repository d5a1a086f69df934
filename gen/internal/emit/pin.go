package emit

import (
	"fmt"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"github.com/uokit/uokit/gen/internal/model"
)

// pin makes the file stop compiling when a struct's fields or tags change.
func (e *emitter) pin(t *model.Type) {
	s := t.Inner()
	if s == nil {
		return
	}
	if s.Name != "" && !slices.ContainsFunc(e.pinned, func(other types.Type) bool { return types.Identical(other, s.Go) }) {
		e.pinned = append(e.pinned, s.Go)
		e.doc("If this does not compile, %s has changed: run go generate.", s.Name)
		e.p("var _ struct {")
		fields := s.Go.Underlying().(*types.Struct)
		for i := range fields.NumFields() {
			line := e.outerType(fields.Field(i).Type())
			if f := fields.Field(i); !f.Embedded() {
				line = f.Name() + " " + line
			}
			if tag := fields.Tag(i); !strconv.CanBackquote(tag) {
				line += " " + strconv.Quote(tag)
			} else if tag != "" {
				line += " `" + tag + "`"
			}
			e.p("%s", line)
		}
		e.p("} = %s{}", e.outerType(s.Go))
	}
	for _, f := range s.Fields {
		keys, last := f.Type.Leaves()
		for _, leaf := range append(keys, last) {
			if leaf != nil && leaf.Enum != nil && f.By != "number" {
				e.relied = append(e.relied, leaf.Enum.Declared...)
			}
		}
		e.pin(f.Type)
	}
}

// pinConstants does the same for the values of constants, with a line for each type.
func (e *emitter) pinConstants() {
	var order []types.Type
	differences := map[types.Type][]string{}
	for _, c := range e.relied {
		name, t := c.Name(), types.Unalias(c.Type())
		if c.Pkg().Path() != e.unit.Package.Path() {
			name = e.pkgNamed(c.Pkg().Path(), c.Pkg().Name()) + "." + name
		}
		if differences[t] == nil {
			order = append(order, t)
		}
		if difference := fmt.Sprintf("(%s ^ %s)", name, c.Val().ExactString()); !slices.Contains(differences[t], difference) {
			differences[t] = append(differences[t], difference)
		}
	}
	if len(order) > 0 {
		e.doc("If one of these does not compile, a constant has changed: run go generate.")
	}
	for _, t := range order {
		e.p("var _ = [1]bool{}[%s]", strings.Join(differences[t], "|"))
	}
}

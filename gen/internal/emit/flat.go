package emit

import (
	"fmt"
	"slices"

	"github.com/uokit/uokit/gen/internal/model"
)

// isFlat reports whether a record is a plain struct of numbers, text and points.
// Such records come by the million, as a world's items do, and are so small that
// a call for each field would add half to the time in which they are written.
func isFlat(s *model.Struct) bool {
	return s.Role == model.Plain && len(s.Fields) > 0 && !slices.ContainsFunc(s.Fields, func(f *model.Field) bool {
		return leaves[f.Type.Wire].zero == "" && f.Type.Wire != "point"
	})
}

// encodeFlat writes the statements that encode the flat struct v with no such calls.
func (e *emitter) encodeFlat(s *model.Struct) {
	writes := map[string]string{
		"Byte": "w.Uint8(uint8(%s))", "Int": "w.Int(int64(%s))", "Uint": "w.Uint(uint64(%s))",
		"Float": "w.Float(float64(%s))", "String": "w.Text(string(%s))", "Point": "w.Point(%s)",
	}
	e.p("f := w.Fields()")
	for _, f := range slices.SortedFunc(slices.Values(s.Fields), func(a, b *model.Field) int { return a.Number - b.Number }) {
		x := "v." + f.Name
		e.block(fmt.Sprintf("if %s != %s", x, e.leafLiteral(f.Type, f.Default)), func() {
			e.p("f.Put(%d)", f.Number)
			if write, ok := writes[leaves[f.Type.Wire].code]; ok { // a bool has no value
				e.p(write, x)
			}
		})
	}
}

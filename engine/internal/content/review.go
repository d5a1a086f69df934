package content

import (
	"strings"

	"github.com/uokit/uokit/engine/world"
)

// Review asks plugins what is odd about the catalogue as a whole.
type Review struct {
	edition *Edition
	lines   *[]string
}

// Warn adds a warning about the kind with an ID, at the latest file that has its record.
func (r *Review) Warn(kind, text string) {
	place := kind
	for _, s := range r.edition.sections[:2] {
		if rec := r.edition.find(s, kind); rec != nil && len(rec.layers) > 0 {
			place = rec.layers[len(rec.layers)-1].place() + ": " + kind
		}
	}
	*r.lines = append(*r.lines, place+": "+text)
}

// Review returns the edition's own warnings, and those of the plugins.
func (e *Edition) Review() []string {
	lines := e.Warnings()
	if missing := e.Missing(); len(missing) > 0 {
		lines = append(lines, "plugins name kinds that nothing defines, which are left out: "+strings.Join(missing, " "))
	}
	world.Emit(e.world, Review{e, &lines})
	return lines
}

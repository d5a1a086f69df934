// Package missing reports the kinds that a plugin's tables name and no plugin registers.
package missing

import (
	"slices"
	"strings"

	"github.com/uokit/uokit/engine/world"
)

// Warn logs one line if any of the IDs is of no kind. That is no error, since a
// plugin may have been left out, but a slip in an ID would otherwise go unseen.
func Warn(w *world.World, table string, ids []string) {
	ids = slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return w.ItemKind(id) != nil || w.MobileKind(id) != nil })
	if slices.Sort(ids); len(ids) > 0 {
		w.Logger().Warn("kinds that no plugin registers are left out", "of", table, "kinds", strings.Join(slices.Compact(ids), " "))
	}
}

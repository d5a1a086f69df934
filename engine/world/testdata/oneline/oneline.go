// Package oneline is the least that a package can do with the world. See docs/performance.md.
package oneline

import "github.com/uokit/uokit/engine/world"

func Name(m *world.Mobile) string { return m.Name() }

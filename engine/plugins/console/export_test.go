package console

import (
	"image"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/staff"
)

// LoopWork returns the parts of the heaviest requests that run on the loop.
func LoopWork(call *engine.Call, character string) map[string]func() {
	x, felucca := of(call.World).index, call.World.Map("Felucca")
	return map[string]func(){
		"whole map":       func() { x.survey(call, felucca, image.Rect(0, 0, 7168, 4096)) },
		"widest search":   func() { x.survey(call, felucca, image.Rect(0, 0, widestSearch, widestSearch)) },
		"close up":        func() { x.survey(call, felucca, image.Rect(1000, 1000, 1200, 1170)) },
		"players":         func() { _, _ = playerRows(call) },
		"accounts":        func() { x.slice(call, "bot", accountsATurn) },
		"inspect by name": func() { o, _ := staff.Find(call, character); describe(call, o) },
	}
}

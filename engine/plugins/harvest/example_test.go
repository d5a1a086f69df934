package harvest_test

import (
	"fmt"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/harvest"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/net/uo"
)

// A plugin that lets miners dig for amber in the sand.
func Example() {
	beaches := engine.Plugin{Name: "beaches", Needs: []string{harvest.Name}, Configure: func(s *engine.Setup) error {
		harvest.Add(s, harvest.Resource{
			Name: "amber", Skill: uo.Mining, Tool: harvest.Pick, Land: []harvest.Tiles{{First: 22, Last: 62}},
			Yields: []harvest.Yield{{Kind: "gem.amber"}}, Least: 1, Most: 2, Regrow: time.Hour, Action: 11, Sound: 0x125,
		})
		return nil
	}}
	_, err := engine.New(engine.Config{}, standard.Plugin(), beaches)
	fmt.Println(err)
	// Output: <nil>
}

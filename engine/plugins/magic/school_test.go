package magic_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/magic"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/world"
)

func TestAMistakeInASchoolStopsTheBoot(t *testing.T) {
	t.Parallel()
	for want, add := range map[string]func(*engine.Setup){
		`no plugin declares the school "voodoo"`: func(s *engine.Setup) { magic.Add(s, magic.Spell{ID: "hex", School: "voodoo"}) },
		`the book "hexes": no plugin declares`: func(s *engine.Setup) {
			s.Item(world.ItemKind{ID: "hexes", Graphic: 1, Traits: []world.Trait{magic.Book{School: "voodoo"}}})
		},
		"its Number is not one of the 64": func(s *engine.Setup) { magic.Add(s, magic.Spell{ID: "hex", Circle: 1, Number: 65}) },
		`"clumsy" has its Number too`:     func(s *engine.Setup) { magic.Add(s, magic.Spell{ID: "hex", Circle: 1, Number: 1}) },
		"its Mana":                        func(s *engine.Setup) { magic.Add(s, magic.Spell{ID: "hex", Circle: 1, Mana: -1}) },
	} {

		shard, err := engine.New(engine.Config{Dir: t.TempDir(), Overrides: []string{"net.listen=127.0.0.1:0"}}, standard.Plugin(), engine.Plugin{
			Name: "hexes", Needs: []string{magic.Name}, Configure: func(s *engine.Setup) error { add(s); return nil },
		})
		require.NoError(t, err)
		require.ErrorContains(t, shard.Run(t.Context()), want)
	}
}

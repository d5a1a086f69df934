package staff_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/staff"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

//uokit:saved test.lamp v1
type lamp struct {
	world.ItemPart
	oil    int    `save:"access=counselor/gm"`
	hue    int    `save:"access=gm"`
	price  int    `save:"access=gm/admin"`
	secret string `save:"access=admin"`
}

func content() engine.Plugin {
	return engine.Plugin{Name: "content", Parts: savedTestParts(), Configure: func(s *engine.Setup) error {
		s.Item(
			world.ItemKind{ID: "light.brass_lamp", Aliases: []string{"old.lamp"}, Name: "lantern", Graphic: 0xA25, Parts: func() []world.Part { return []world.Part{new(lamp)} }},
			world.ItemKind{ID: "coin.gold", Name: "gold coin", Graphic: 0xEED, Stackable: true},
			world.ItemKind{ID: "ore.gold", Name: "gold ore", Graphic: 0x19B9, Stackable: true},
			world.ItemKind{ID: "box.pack", Name: "backpack", Graphic: 0xE75, Layer: uo.LayerBackpack, Container: &world.Container{}},
			world.ItemKind{ID: "box.bank", Name: "bank box", Graphic: 0xE7C, Layer: uo.LayerBank, Container: &world.Container{}},
		)
		s.Mobile(world.MobileKind{ID: "animal.cat", Name: "a tabby", Body: 0xC9})
		return nil
	}}
}

func boot(t *testing.T) *shardtest.Shard {
	t.Parallel()
	return shardtest.New(t, content(), staff.Plugin())
}

func join(s *shardtest.Shard, name string, rank world.Access) *shardtest.Player {
	return s.JoinAs(shardtest.Login{Name: name, Access: rank})
}

// say gives a command and returns what it says.
func say(p *shardtest.Player, command string) string {
	p.Journal()
	p.Say(command)
	return p.Journal()
}

// aimAt gives a command, points at an object, and returns what is then said.
func aimAt(p *shardtest.Player, o world.Object, command string) string {
	say(p, command)
	p.Target(o)
	return p.Journal()
}

func itemsOf(s *shardtest.Shard, kind string) (found []*world.Item) {
	for it := range s.World().Items() {
		if it.Is(kind) {
			found = append(found, it)
		}
	}
	return found
}

// shown returns the text of the gump on top, and draws that in the folder that GUMP_PREVIEWS names, if any.
func shown(t *testing.T, p *shardtest.Player, name string) string {
	if dir := os.Getenv("GUMP_PREVIEWS"); dir != "" {
		f, err := os.Create(filepath.Join(dir, name+".png"))
		require.NoError(t, err)
		require.NoError(t, p.Gump().PNG(f, 1))
		require.NoError(t, f.Close())
	}
	return p.Gump().Text()
}

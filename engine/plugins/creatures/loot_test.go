package creatures_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/arms"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
)

// hunt returns a function that kills a creature with some loot, and returns its corpse.
func hunt(t *testing.T, loot string) func() *world.Item {
	t.Parallel()
	dir := t.TempDir()
	record := "[mobile.quarry]\nextends = \"template.monster\"\nbody = 0x11\nloot = " + loot
	require.NoError(t, os.WriteFile(filepath.Join(dir, "quarry.toml"), []byte(record), 0o600))
	s := shardtest.Options{Content: dir}.New(t, standard.Plugin())
	at := s.Join("Anna").Near(30, 0)
	var corpse *world.Item
	world.On(s.World(), func(e *combat.Died) { corpse = e.Corpse })
	return func() *world.Item {
		combat.Kill(s.NewMobile("quarry", at))
		return corpse
	}
}

func TestATableNamedTwiceIsRolledTwice(t *testing.T) {
	require.InDelta(t, 610, goods.Count(hunt(t, `["rich", "rich"]`)(), goods.GoldKind), 90)
}

func TestABossLeavesTenPiecesOfUnidentifiedArms(t *testing.T) {
	kill, pieces, magic := hunt(t, `"super_boss"`), 0, 0
	for range 20 {
		for it := range kill().Contents() {
			if !it.Is(goods.GoldKind) && !it.Kind().HasTag("wand") {
				pieces++
				if arms.PowersOf(it) != (arms.Powers{}) && !arms.Identified(it) {
					magic++
				}
			}
		}
	}
	require.Equal(t, 200, pieces)
	require.InDelta(t, 183, magic, 15)
}

func TestTablesThatRollEachOtherComeToAnEnd(t *testing.T) {
	corpse := hunt(t, `[{ table = "echo" }]
		[loot]
		echo = [{ kinds = "coin.gold" }, { table = "echo", amount = 60000 }]`)()
	require.Equal(t, 500, goods.Count(corpse, goods.GoldKind))
}

package catalog_test

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/arms"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

func TestTheBuildersTutorial(t *testing.T) {
	page, err := os.ReadFile("../../docs/building.md")
	require.NoError(t, err)
	require.NotContains(t, string(page), "```go")
	files := regexp.MustCompile("(?s)Save this as `(.+?)`:\\s+```toml\n(.*?)```").FindAllStringSubmatch(string(page), -1)
	require.Len(t, files, 5)
	s := open(t, "")
	ada, anna := s.Join("Ada"), s.Join("Anna")
	ada.Mobile.Account().SetAccess(world.AccessAdministrator)
	typed := func(line string) {
		require.Contains(t, string(page), "`"+line+"`")
		ada.Say(line)
	}
	step := func() (reply string) {
		s.write(files[0][1], files[0][2])
		files = files[1:]
		typed("[reload")
		s.Until(func() bool {
			reply += ada.Journal() + "\n"
			return strings.Contains(reply, "Reloaded:") || strings.Contains(reply, "Nothing has changed.")
		})
		return reply
	}
	add := func(line, kind string) (made *world.Mobile) {
		typed(line)
		ada.TargetGround(anna.Near(-1, 0).Point(), 0)
		for m := range s.World().Mobiles() {
			if m.Is(kind) {
				made = m
			}
		}
		require.NotNil(t, made)
		return made
	}

	require.Contains(t, step(), "Added mobile bog.troll")
	troll := add("[add bog.troll", "bog.troll")
	require.InDelta(t, 200, troll.Stat(uo.Str), 20)
	require.InDelta(t, 125, troll.MaxVital(uo.Hits), 15)
	at := troll.Position()
	combat.Kill(troll)
	corpse := slices.Collect(anna.Mobile.Map().Items(at, 0))[0]
	require.InDelta(t, 3, goods.Count(corpse, "bog.amber"), 1)
	require.InDelta(t, 105, goods.Count(corpse, goods.GoldKind), 45)

	require.Contains(t, step(), "Added item bog.blade")
	anna.Give("bog.amber", 2)
	smith(s.Shard, anna)
	anna.Press("bog blade")
	s.Advance(2 * time.Second)
	require.Equal(t, 1, goods.Count(anna.Mobile.Backpack(), "bog.blade"))

	require.Contains(t, step(), "Added shop bog")
	pedlar := add("[add bog.pedlar", "bog.pedlar")
	require.Equal(t, 400, priceOf(anna, "bog blade"))
	anna.Buy(map[string]int{"bog blade": 1, "cure potion": 1})
	require.Equal(t, 2, goods.Count(anna.Mobile.Backpack(), "bog.blade"))
	anna.Sell(pedlar, anna.Give("bog.amber", 2), 2)
	require.Equal(t, 1000-400-15+2*15, goods.Count(anna.Mobile.Backpack(), goods.GoldKind))
	pedlar.Delete()

	troll, blade := s.NewMobile("bog.troll", anna.Near(40, 0)), anna.Give("bog.blade", 1)
	require.Contains(t, step(), "Changed item weapon.katana: weapon.speed was 58 and is 50")
	require.Equal(t, 90, troll.Stat(uo.Dex))
	weapon, _ := world.TraitOf[arms.Weapon](blade)
	require.Equal(t, []int{50, 30}, []int{weapon.Speed, weapon.MaxDamage})
	s.NewMobile("townsfolk.blacksmith", anna.Near(-1, 0))
	require.Equal(t, 400, priceOf(anna, "bog blade"))

	require.Contains(t, step(), regexp.MustCompile("(?s)```text\n(.*?)\n```").FindStringSubmatch(string(page))[1])
	require.Nil(t, s.World().ItemKind("bog.club"))
	require.True(t, anna.Connected())
}

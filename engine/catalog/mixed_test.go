package catalog_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// A builder can give any kind the keys of any other. Whatever the catalogue accepts, the game must bear.
func TestNoMixOfKeysBreaksTheGame(t *testing.T) {
	r, s := rand.New(rand.NewPCG(1, 2)), open(t, "")
	anna := s.Join("Anna")
	anna.Mobile.SetStat(uo.Str, 5000)
	start := anna.Near(0, 0)
	kinds, tables := map[string][]string{}, map[string]map[string][]string{"item": {}, "mobile": {}}
	for e := range catalog.Entries(s.World()) {
		if tables[e.Section] == nil || e.ID == world.PlayerKind {
			continue
		}
		kinds[e.Section] = append(kinds[e.Section], e.ID)
		shown, err := catalog.Show(s.World(), e.ID)
		require.NoError(t, err)
		own := map[string]string{}
		for _, k := range shown[0].Keys {
			table, _, _ := strings.Cut(k.Name, ".")
			own[table] += k.Name + " = " + k.Value + "\n"
		}
		for table, text := range own {
			tables[e.Section][table] = append(tables[e.Section][table], text)
		}
	}
	pick := func(from []string) string { return from[r.IntN(len(from))] }
	mix := func(section string, n int) string {
		text, names := fmt.Sprintf("[%s.mix%d]\nextends = %q\n", section, n, pick(kinds[section])), slices.Sorted(maps.Keys(tables[section]))
		for _, i := range r.Perm(len(names))[:3] {
			if r.IntN(6) == 0 {
				text += names[i] + " = false\n"
			} else {
				text += pick(tables[section][names[i]])
			}
		}
		return text
	}
	accepted := 0
	for n := range 150 {
		if s.write("a.toml", mix("item", n)+mix("mobile", n)); !strings.Contains(s.Reload(), "Reloaded:") {
			continue
		}
		accepted++
		anna.Teleport(start)
		if it, err := s.World().NewItem("mix"+strconv.Itoa(n), 1, world.CarriedBy(anna.Mobile)); err == nil && !it.Deleted() {
			for _, place := range []world.Place{it.Place(), world.WornBy(anna.Mobile), anna.Near(0, 1)} {
				if it.MoveTo(place) == nil {
					anna.Use(it)
				}
				if anna.Targeting() {
					anna.TargetGround(anna.Near(1, -1).Point(), 0)
				}
			}
		}
		m := s.NewMobile("mix"+strconv.Itoa(n), anna.Near(1, 0))
		anna.Use(m)
		anna.Say("vendor buy")
		s.Advance(5 * time.Second)
		combat.Kill(m)
		if anna.Mobile.Dead() {
			require.NoError(t, combat.Resurrect(anna.Mobile))
		}
		require.Zero(t, s.TakePanics(), "round %d", n)
		for it := range s.World().Items() {
			if it != anna.Mobile.Backpack() {
				it.Delete()
			}
		}
	}
	require.Greater(t, accepted, 30)
}

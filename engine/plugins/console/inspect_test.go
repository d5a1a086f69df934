package console_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// bank gives a character a bank box with some piles of gold, of 1 coin, 2 coins and so on, and then a bag with a ring in it.
func (r *rig) bank(of uo.Serial, piles int) (box, ring string) {
	r.with(func(w *world.World) {
		it, err := money.Box(w.Mobile(of))
		require.NoError(r.t, err)
		for i := range piles {
			r.item(w, goods.GoldKind, i+1, world.Inside(it).Overfill())
		}
		bag := r.item(w, goods.BackpackKind, 1, world.Inside(it).Overfill())
		hidden := r.item(w, goods.GoldKind, 1, world.Inside(bag).Overfill())
		hidden.SetName("signet ring")
		box, ring = idOf(it.Serial()), idOf(hidden.Serial())
	})
	return box, ring
}

func TestAFullContainerIsPagedAndSearched(t *testing.T) {
	r := run(t)
	anna, _ := r.play("player", "Anna")
	box, ring := r.bank(anna.Self().Serial, 2600)
	v := r.as("gamemaster")
	all := walk(v, "parts?of="+box)
	require.Len(t, all, 2601)
	require.Equal(t, []int{2600, 1}, []int{all[2599].Amount, all[2600].Holds})
	require.Equal(t, []row{{ID: ring, Name: "signet ring", Amount: 1}}, walk(v, "parts?q=SIGNET&of="+box))

	require.True(t, read[sheet](v, "object?q="+box).Asks)
	require.False(t, read[sheet](v, "object?q="+ring).Asks)
	require.Regexp(t, `Anna's bank box \(\w+\) and the 2602 items`, v.command("remove", box).Question)
	require.True(t, v.command("remove", box, "confirm").OK)
	r.eventually("it has gone, in slices", func() bool { return v.get("parts?of="+box).status == 404 })
}

func TestACounselorReadsNoContentsByAnyRoute(t *testing.T) {
	r := run(t)
	anna, id := r.play("player", "Anna")
	box, ring := r.bank(anna.Self().Serial, 1)
	v := r.as("counselor")
	require.Equal(t, 403, v.get("parts?of="+box).status)
	for _, route := range []string{"object?q=", "parts?of="} {
		require.Equal(t, v.get(route+"0x4FFFFFFF").body, v.get(route+ring).body)
	}
	for _, line := range []string{"on %s get name", "props %s", "where %s"} {
		require.Equal(t, v.command(fmt.Sprintf(line, "0x4FFFFFFF")), v.command(fmt.Sprintf(line, ring)))
	}
	require.Contains(t, read[page](v, "parts?of="+id).Rows, row{ID: box, Name: "bank box"}, "with no count")
}

func TestCharactersAreFoundByPartOfAName(t *testing.T) {
	r := run(t)
	var want []string
	for i := range 53 {
		want = append(want, fmt.Sprint("Anna ", i))
		bot, _ := r.play(fmt.Sprint("secret", i), want[i])
		if i > 0 {
			require.NoError(t, bot.Close())
		}
	}
	r.play("player", "Bert")
	counselor, admin := r.as("counselor"), r.as("administrator")
	require.Equal(t, want, names(walk(counselor, "characters?q=NNA")))
	require.NotContains(t, counselor.get("characters?q=nna").body, "secret")
	first := read[page](admin, "characters?q=nna").Rows[0]
	require.Equal(t, "secret0 true", fmt.Sprint(first.Account, " ", first.Playing))

	require.True(t, admin.command("deleteaccount", "secret0", "confirm").OK)
	require.Equal(t, want[1:], names(walk(counselor, "characters?q=nna")))
}

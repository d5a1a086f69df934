package magic_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/magic"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func TestTheOwnersRecordsChangeSpellsKeyByKey(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	write := func(text string) {
		require.NoError(t, os.WriteFile(filepath.Join(dir, "spells.toml"), []byte(text), 0o600))
	}
	write(`
[spell.heal]
mantra = "Sana"
reagents = []
mana = 7
amount = 30
amount_by_skill = 0

[spell.frostbite]
mana = 1

[spell.incognito]
circle = 2
`)
	own := engine.Plugin{Name: "own", Needs: []string{magic.Name}, Configure: func(s *engine.Setup) error {
		magic.Add(s, magic.Spell{ID: "incognito", Circle: 1, Mantra: "Nemo", Effect: func(*magic.Casting) {}})
		return nil
	}}
	s := shardtest.Options{Content: dir, Set: []string{"combat.hits_pace=0s"}}.New(t, standard.Plugin(), frost(), own)
	frostbite, _ := magic.Lookup(s.World(), "frostbite")
	require.Equal(t, []int{1, 3}, []int{frostbite.Mana, frostbite.Circle})
	incognito, _ := magic.Lookup(s.World(), "incognito")
	require.Equal(t, 2, incognito.Circle)
	require.Equal(t, "Nemo", incognito.Mantra)
	require.Empty(t, incognito.Reagents, "the stock record is not for an author's spell")

	anna := s.Join("Anna")
	m := anna.Mobile
	m.SetSkill(uo.Magery, 1000)
	m.SetMaxVital(uo.Hits, 100)
	m.SetVital(uo.Hits, 1)
	anna.Give("book.full_spellbook", 1)
	mana := m.Vital(uo.Mana)
	anna.Send(&packet.CastSpellOn{Spell: heal, Target: m.Serial()})
	s.Advance(600 * time.Millisecond)
	require.Contains(t, anna.Journal(), "Sana")
	require.Equal(t, []int{31, mana - 7}, []int{m.Vital(uo.Hits), m.Vital(uo.Mana)})

	write("[spell]\nheal = false\n")
	s.Reload()
	s.Advance(time.Second)
	anna.Send(&packet.CastSpell{Spell: heal})
	require.Contains(t, anna.Journal(), "This shard lacks the spell heal.")
}

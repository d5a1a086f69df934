package starter_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/starter"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func TestWhatAClientSkipsInProfessionsIsLoggedAndStopsNoBoot(t *testing.T) {
	const text = "Begin\nName Sailor\nDesc 1\nHue 5\nSkill Seafaring 30\nSkill Fishing 50\nSkill Hiding 20\nStat Str 40\nStat Dex 30\nStat Int 10\n"
	files := shardtest.ClientFiles{}.Setting(t)
	path := filepath.Join(strings.TrimPrefix(files, "shard.client_files="), "Prof.txt")
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	for _, set := range []string{files, "starter.professions=" + path} {
		s := shardtest.Options{Set: []string{set}}.New(t, goods.Plugin(), starter.Plugin())
		anna := s.JoinAs(shardtest.Login{Name: "Anna", Character: packet.CreateCharacter{Profession: 1}})
		require.Equal(t, map[uo.Skill]int{uo.Fishing: 50, uo.Hiding: 20}, skills(anna.Mobile))
		for _, note := range []string{"line 4: .*hue", "line 5: .*Seafaring", "line 1: expected an End"} {
			require.Regexp(t, "WARN.*Prof.txt.*"+note, s.Log())
		}
	}

	require.NoError(t, os.WriteFile(path, nil, 0o600))
	s := shardtest.Options{Set: []string{files}}.New(t, goods.Plugin(), starter.Plugin())
	require.Contains(t, s.Log(), "expected a profession", "the client then offers only a custom one")
}

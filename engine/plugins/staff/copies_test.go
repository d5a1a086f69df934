package staff_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
)

func TestStaffSeeWhatIsOutsideTheMaps(t *testing.T) {
	s := shardtest.New(t, standard.Plugin())
	gm := s.JoinAs(shardtest.Login{Name: "Gina", Access: world.AccessGameMaster})
	on, err := gm.Mobile.Map().Copy(world.CopySpec{Purpose: "crypt"})
	require.NoError(t, err)
	ruby := s.NewItem("gem.ruby", 1, world.InVault(s.World()))
	require.Contains(t, s.Command("copies"), `Felucca#1, for "crypt"`)
	require.Contains(t, s.Command("vault"), ruby.ID().String())
	require.Contains(t, s.Command("where "+ruby.ID().String()), "vault")

	gm.Say("[go " + ruby.ID().String())
	require.Same(t, on.Source(), gm.Mobile.Map())
	gm.Say("[go 100 100 0 Felucca#1")
	require.Same(t, on, gm.Mobile.Map())
	require.Contains(t, s.Command("deletecopy Felucca"), "only a copy")
	require.Contains(t, s.Command("deletecopy Felucca#1"), "is deleted")
	require.Same(t, on.Source(), gm.Mobile.Map())
}

package staff_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/world"
)

func TestNoOneTouchesAnEqualOrHigherRank(t *testing.T) {
	s := boot(t)
	adm := join(s, "Ada", world.AccessAdministrator)
	for name, rank := range map[string]world.Access{"Alan": world.AccessAdministrator, "Olga": world.AccessOwner} {
		other := join(s, name, rank)
		other.Teleport(adm.Near(2, 0))
		pack := s.NewItem("box.pack", 1, world.WornBy(other.Mobile))
		for _, command := range []string{
			"kick " + name, "ban " + name, "banaccount " + name, "unban " + name, "bring " + name, "hide " + name, "trace " + name,
			"setaccess " + name + " player", "setpassword " + name + " x", "deleteaccount " + name + " confirm",
			"on " + name + " set x 5", "on " + name + " add lantern", "remove " + pack.ID().String(),
			"global kick where players confirm", "global remove where items confirm",
		} {
			require.Contains(t, say(adm, "["+command), "a rank above theirs", command)
		}
		require.True(t, other.Connected())
		require.False(t, pack.Deleted())
		require.Equal(t, adm.Near(2, 0), other.Mobile.Feet())
	}
	require.Contains(t, say(adm, "[block 127.0.0.0/8"), "would shut out")
	require.Contains(t, say(adm, "[lockdown owner"), "above your own rank")
	require.Contains(t, say(adm, "[setaccess Ada owner"), "a rank above theirs")

	anna := s.Join("Anna").Mobile
	require.Contains(t, say(adm, "[setaccess Anna admin"), "below your own")
	require.Contains(t, s.Command("setaccess Anna owner"), "below your own")
	require.Equal(t, world.AccessPlayer, anna.Access())
	adm.Say("[setaccess Anna seer")
	require.Equal(t, world.AccessSeer, anna.Access())
}

func TestDemotedStaffCannotUseWhatIsOpen(t *testing.T) {
	s := boot(t)
	adm, anna := join(s, "Ada", world.AccessAdministrator), s.Join("Anna")
	it := s.NewItem(lampKind, 1, adm.Near(1, 0))
	for command, answer := range map[string]func(){
		"[admin":                       func() { adm.Press("Accounts") },
		"[account Anna":                func() { adm.Press("Ban") },
		"[deleteaccount Anna":          func() { adm.Press("Okay") },
		"[add":                         func() { adm.Press("light") },
		"[props Anna":                  func() { adm.Press("Next") },
		"[global remove where lantern": func() { adm.Press("Okay") },
		"[remove":                      func() { adm.Target(it) },
	} {
		adm.Mobile.Account().SetAccess(world.AccessAdministrator)
		adm.Say(command)
		adm.Mobile.Account().SetAccess(world.AccessCounselor)
		answer()
		require.Empty(t, adm.Gumps(), command)
		require.True(t, anna.Connected(), command)
		require.False(t, it.Deleted(), command)
	}
}

func TestAnAreaNeedsTheRankOfItsCommandAtTheLastCorner(t *testing.T) {
	s := boot(t)
	adm, anna := join(s, "Ada", world.AccessAdministrator), s.Join("Anna")
	for _, rank := range []world.Access{world.AccessGameMaster, world.AccessAdministrator} {
		adm.Mobile.Account().SetAccess(world.AccessAdministrator)
		adm.Say("[area ban where players confirm")
		adm.TargetGround(anna.Near(-1, -1).Point(), 0)
		adm.Mobile.Account().SetAccess(rank)
		adm.TargetGround(anna.Near(1, 1).Point(), 0)
		require.Equal(t, rank == world.AccessAdministrator, anna.Mobile.Account().Banned(), rank)
	}
}

func TestRanksAreComparedAgainAfterAConfirmation(t *testing.T) {
	s := boot(t)
	adm, anna := join(s, "Ada", world.AccessAdministrator), s.Join("Anna")
	for _, command := range []string{"[deleteaccount Anna", "[global ban where players"} {
		anna.Mobile.Account().SetAccess(world.AccessPlayer)
		adm.Say(command)
		anna.Mobile.Account().SetAccess(world.AccessAdministrator)
		adm.Press("Okay")
		require.True(t, anna.Connected(), command)
	}
}

package staff_test

import (
	"net/netip"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/staff"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
)

func remote(name string) shardtest.Login {
	return shardtest.Login{Name: name, From: netip.MustParseAddr("192.0.2.7")}
}

// await waits until a player is told some text.
func await(s *shardtest.Shard, p *shardtest.Player, text string) {
	var heard string
	s.Until(func() bool {
		s.Advance(0)
		heard += p.Journal()
		return strings.Contains(heard, text)
	})
}

func TestTheAdminGumpManagesClientsAndAccounts(t *testing.T) {
	s := boot(t)
	adm := join(s, "Ada", world.AccessAdministrator)
	anna, bert := s.JoinAs(remote("Anna")), s.JoinAs(remote("Bert"))
	adm.Say("[admin")
	require.Contains(t, shown(t, adm, "overview"), "3 connected")
	adm.Press("Clients")
	require.Contains(t, shown(t, adm, "clients"), "192.0.2.7")
	adm.Press("Kick", "Bert")
	require.False(t, bert.Connected())

	adm.Press("Accounts")
	shown(t, adm, "accounts")
	adm.Type("Name or address", "ann")
	adm.Press("Search")
	adm.Press("Open")
	require.Contains(t, shown(t, adm, "account"), "1 other account")
	adm.Check("seer", true)
	adm.Press("Set rank")
	require.Equal(t, world.AccessSeer, anna.Mobile.Access())
	adm.Press("Ban")
	require.False(t, anna.Connected())
	adm.Press("Unban")
	s.JoinAs(remote("Anna"))

	adm.Press("Shared addresses")
	adm.Press("Open", "Bert")
	adm.Press("Delete")
	adm.Press("Okay")
	require.Nil(t, s.World().Account("Bert"))
}

func TestPasswordsNeverReachTheLog(t *testing.T) {
	s := boot(t)
	adm, anna := join(s, "Ada", world.AccessAdministrator), s.Join("Anna")
	require.Contains(t, s.Command("trace Ada"), "cannot be traced")
	s.Command("trace Anna")
	anna.Say("a traced line")
	require.Contains(t, s.Log(), "a traced line")
	s.Command("setaccess Anna admin")
	anna.Say("[setpassword Anna hunter1")
	await(s, anna, "new password")

	s.Join("Bert").Quit()
	adm.Say("[on Bert setpassword hunter2")
	adm.Say("[account Bert")
	adm.Type("New password", "hunter 3")
	adm.Press("Set password")
	await(s, adm, "new password")
	_, err := s.TryJoin(shardtest.Login{Name: "Bert"})
	require.Error(t, err)
	require.NotContains(t, s.Log(), "hunter")
}

func TestTheFirewallAndALockdownOutlastARestart(t *testing.T) {
	s := boot(t)
	adm := join(s, "Ada", world.AccessAdministrator)
	anna, bert := s.JoinAs(remote("Anna")), s.Join("Bert")
	adm.Say("[admin")
	adm.Press("Firewall")
	adm.Type("Address or range", "192.0.2.0/24")
	adm.Type("Duration, such as 2h", "2h")
	adm.Type("Why", "a flood")
	adm.Press("Block")
	require.False(t, anna.Connected())
	require.Contains(t, shown(t, adm, "firewall"), "2025-01-01 14:00 Ada (Ada) a flood")
	adm.Press("Lockdown")
	shown(t, adm, "lockdown")
	adm.Check("counselor", true)
	adm.Check("Disconnect those below it", true)
	adm.Press("Apply")
	require.False(t, bert.Connected())

	s.Restart()
	_, err := s.TryJoin(shardtest.Login{Name: "Bert"})
	require.Error(t, err)
	adm = s.Join("Ada")
	adm.Say("[lockdown player")
	require.Contains(t, s.Command("firewall"), "1 rule")
	adm.Say("[admin")
	adm.Press("Firewall")
	adm.Press("Unblock")
	require.True(t, s.JoinAs(remote("Anna")).Connected())
}

func TestSaveFrequencyOutlastsARestart(t *testing.T) {
	s := boot(t)
	require.Contains(t, s.Command("savefrequency 0s"), "the least is 1s")
	require.Contains(t, s.Command("savefrequency 1m 2m"), "shorter")
	require.Contains(t, s.Command("savefrequency 10m 30s"), "every 10m0s, next at 12:10:00")
	s.Stop()
	s.Start(content())
	s.Stop()
	s.Start(content(), staff.Plugin())

	adm, points := join(s, "Ada", world.AccessAdministrator), 0
	world.On(s.World(), func(*engine.BackedUp) { points++ })
	s.Advance(9*time.Minute + 40*time.Second)
	require.Contains(t, adm.Journal(), "backed up in 30s")
	s.Advance(time.Minute)
	s.Until(func() bool { return points == 1 })

	for _, step := range [][2]string{
		{"[save", "is saved"}, {"[archivenow", "save-2025-01-01-1210"}, {"[archivestatus", "point: 1,"},
		{"[archivestatus", "manual: 1,"}, {"[prunearchives", "Pruned"},
	} {
		adm.Say(step[0])
		await(s, adm, step[1])
	}
}

func TestDumpTimersNamesThePlugin(t *testing.T) {
	t.Parallel()
	s := shardtest.New(t, staff.Plugin(), engine.Plugin{Name: "leaky", Start: func(w *world.World) error {
		for range 50 {
			world.After(w, time.Hour, func() {})
		}
		return nil
	}})
	require.Regexp(t, `\n50 \(9\d\.\d%\) leaky: staff_test.TestDumpTimers`, s.Command("dumptimers"))
}

func TestRestartAndShutdownStopTheShard(t *testing.T) {
	s := boot(t)
	adm := join(s, "Ada", world.AccessAdministrator)
	adm.Say("[admin")
	adm.Press("Restart")
	require.True(t, s.Running())
	adm.Press("Okay")
	s.Until(func() bool { return !s.Running() })
	s.Start()
	require.NotNil(t, s.World().Account("Ada"))
	s.Command("shutdown")
	s.Until(func() bool { return !s.Running() })
}

func TestTheGumpRefusesAPasswordThatIsTooLong(t *testing.T) {
	s := boot(t)
	adm := join(s, "Ada", world.AccessAdministrator)
	adm.Say("[account Ada")
	adm.Type("New password", strings.Repeat("x", 36))
	adm.Press("Set password")
	await(s, adm, "1 to 30 Latin-1 characters")
}

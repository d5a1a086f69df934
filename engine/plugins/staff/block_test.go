package staff_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/world"
)

func TestBlockAsksBeforeItReplacesARuleThatLastsAsLong(t *testing.T) {
	s := boot(t)
	const blocked = "Blocked 192.0.2.0/24."
	require.Equal(t, blocked, s.Command("block 192.0.2.0/24 2h a flood"))
	require.Contains(t, s.Command("block 192.0.2.0/24 1h"), "lasts as long or longer (192.0.2.0/24, by terminal, expires 2025-01-01 14:00: a flood). To go on")
	require.Equal(t, blocked, s.Command("block 192.0.2.0/24 3h"))
	require.Equal(t, blocked, s.Command("block 192.0.2.0/24"))
	for _, again := range []string{"1h", "0 another reason", `1h "could not confirm"`} {
		require.Contains(t, s.Command("block 192.0.2.0/24 "+again), "add the word confirm")
	}
	require.Contains(t, s.Command("firewall"), "expires never: a flood")
	require.Equal(t, blocked, s.Command("block 192.0.2.0/24 1h on trial confirm"))
	require.Contains(t, s.Command("firewall"), "expires 2025-01-01 13:00: on trial\n")
	s.Advance(time.Hour)
	require.Equal(t, blocked, s.Command("block 192.0.2.0/24 1m"))
	require.Contains(t, s.Command("firewall"), "no reason given", "a rule that has expired leaves nothing behind")
}

func TestBlockAsksBeforeAVeryWideRange(t *testing.T) {
	s := boot(t)
	for addresses, wide := range map[string]bool{
		"192.0.2.0/2": true, "198.18.0.0/15": true, "198.18.0.0/16": false, "10.0.0.1-10.1.0.1": true, "10.0.0.1-10.1.0.0": false,
		"::/0": true, "2001:db8::/31": true, "2001:db8::/32": false,
	} {
		if wide {
			require.Contains(t, s.Command("block "+addresses), "a very wide range", addresses)
			require.Contains(t, s.Command("unblock "+addresses), "No rule", addresses)
			addresses += " confirm"
		}
		require.Contains(t, s.Command("block "+addresses), "Blocked", addresses)
	}
	require.Contains(t, s.Command("block 192.0.2.0/2"), "from 192.0.0.0 to 255.255.255.255")
	for _, duration := range []string{"soon", "-1h"} {
		require.Contains(t, s.Command("block 192.0.2.1 "+duration), "The duration cannot be")
	}
	require.Contains(t, s.Command(`block ""`), "Give an address")
}

func TestBlockAsksInTheGameAndInTheAdminGump(t *testing.T) {
	s := boot(t)
	adm, anna := join(s, "Ada", world.AccessAdministrator), s.JoinAs(remote("Anna"))
	adm.Say("[block 192.0.2.0/2 1h")
	anna.Mobile.Account().SetAccess(world.AccessAdministrator)
	adm.Press("Okay")
	require.Contains(t, adm.Journal(), "would shut out")
	anna.Mobile.Account().SetAccess(world.AccessPlayer)

	adm.Say("[block 192.0.2.0/2 1h")
	s.Advance(time.Minute)
	require.True(t, anna.Connected())
	adm.Press("Okay")
	require.False(t, anna.Connected())

	adm.Say("[admin")
	adm.Press("Firewall")
	for _, step := range [][2]string{{"Cancel", "2025-01-01 13:01"}, {"Okay", "2025-01-01 12:06 Ada (Ada) could not confirm"}} {
		adm.Type("Address or range", "192.0.2.0/2")
		adm.Type("Duration, such as 2h", "5m")
		adm.Type("Why", "could not confirm")
		adm.Press("Block")
		require.Contains(t, shown(t, adm, "block"), "will replace a rule")
		adm.Press(step[0])
		require.Contains(t, adm.Gump().Text(), step[1])
	}
}

func TestALongListOfRulesIsCutAndCanBeSearched(t *testing.T) {
	s := boot(t)
	for i := range 510 {
		s.Command(fmt.Sprintf("block 198.18.%d.%d", i/256, i%256))
	}
	s.Command("block 198.18.1.0/24")
	require.Contains(t, s.Command("firewall"), "And 11 more.")
	require.Regexp(t, `^198.18.1.0/24, .*\n198.18.1.250, .*\nThe firewall has 511 rules.$`, s.Command("firewall 198.18.1.250"))
}

package staff_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
)

func TestManyAccountsAreSearchedOverSeveralTicks(t *testing.T) {
	s := boot(t)
	adm := join(s, "Ada", world.AccessAdministrator)
	for i := range 4500 {
		_, err := s.World().NewAccount(fmt.Sprintf("User%04d", 4499-i))
		require.NoError(t, err)
	}
	s.JoinAs(remote("Anna"))
	s.JoinAs(remote("Bert"))
	opened := func() string {
		require.Empty(t, adm.Gumps(), "the loop has gone on")
		s.Advance(time.Second)
		s.Until(func() bool { return len(adm.Gumps()) > 0 })
		return adm.Gump().Text()
	}
	adm.Say("[admin")
	adm.Press("Accounts")
	require.Regexp(t, `(?s)Ada.*Anna.*Bert.*User0000.*User0006.*Page 1 of 451`, opened())
	adm.Type("Name or address", "192.0.2.")
	adm.Press("Search")
	require.NotContains(t, opened(), "User")
	adm.Press("Open", "Anna")
	require.Contains(t, opened(), "1 other account")

	adm.CloseGump()
	adm.Say("[account Anna")
	adm.Mobile.Account().SetAccess(world.AccessGameMaster)
	s.Advance(time.Second)
	require.Empty(t, adm.Gumps())
}

func TestAnAccountNamesOnlySomeOfACrowdAtItsAddress(t *testing.T) {
	s := boot(t)
	for i := range 103 {
		s.JoinAs(shardtest.Login{Name: "Twin", Account: fmt.Sprintf("twin%03d", i)}).Quit()
	}
	require.True(t, strings.HasSuffix(s.Command("account twin000"), "twin099, twin100, and 2 more"))
}

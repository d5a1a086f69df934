package auction_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/examples/auction"
)

func TestBidsAndLotsOutlastACrash(t *testing.T) {
	s := shardtest.New(t, standard.Plugin(), auction.Plugin())
	anna, bruno, cleo := s.Join("Anna"), s.Join("Bruno"), s.Join("Cleo")
	worth := func(p *shardtest.Player) (gold int64) {
		for it := range s.World().Items() {
			if it.Carrier() == s.Mobile(p.Mobile) {
				gold += money.Worth(it)
			}
		}
		return gold
	}
	before := worth(anna)
	sword := anna.Give("weapon.katana", 1)
	anna.Say("[offer 100")
	anna.Target(bruno.Mobile.Backpack())
	require.Empty(t, s.World().Vault())
	anna.Say("[offer 100")
	anna.Target(sword)

	bruno.Say("[auction")
	cleo.Say("[auction")
	require.Contains(t, cleo.Tooltip(sword), "katana")
	bruno.Press("Bid 100")
	cleo.Press("Bid 100")
	require.Contains(t, cleo.Journal(), "too late")
	cleo.Say("[auction")
	cleo.Press("Bid 111")

	s.Advance(12 * time.Hour)
	s.Crash()
	s.Start()
	s.Advance(13 * time.Hour)
	require.True(t, s.Item(sword).Within(s.Mobile(cleo.Mobile).Bank()))
	require.Equal(t, []int64{before + 111, before, before - 111}, []int64{worth(anna), worth(bruno), worth(cleo)})
}

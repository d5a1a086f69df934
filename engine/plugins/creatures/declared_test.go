package creatures_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/net/uo"
)

func TestTheTrollOfTheManualFightsAndLeavesGold(t *testing.T) {
	s := shardtest.New(t, wilderness(), swamp())
	anna := hero(s, "Anna")
	troll := s.NewMobile("swamp.troll", anna.Near(6, 0))
	s.Advance(30 * time.Second)
	require.Less(t, anna.Mobile.Vital(uo.Hits), anna.Mobile.MaxVital(uo.Hits))
	corpse := slay(troll)
	s.Advance(0)
	require.Contains(t, anna.Journal(), "The bog... remembers.")
	require.InDelta(t, 125, goods.Count(corpse, goods.GoldKind), 25)
}

package money_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
)

func TestAnyKindCanBankAndCodeCanOpenTheBox(t *testing.T) {
	s := shardtest.New(t, goods.Plugin(), money.Plugin(), engine.Plugin{Name: "hoard", Configure: func(s *engine.Setup) error {
		s.Mobile(world.MobileKind{ID: "hoard.dragon", Name: "a dragon", Body: 12, Traits: []world.Trait{money.Banker{}}})
		return nil
	}})
	anna := s.Join("Anna")
	box, err := money.Box(anna.Mobile)
	require.NoError(t, err)
	check := newCheck(t, money.MaxCheck, box)
	_, err = money.NewCheck(s.World(), money.MaxCheck+1, world.Inside(box))
	require.ErrorIs(t, err, world.ErrBadAmount)

	require.Error(t, anna.Mobile.CanReach(check))
	require.NoError(t, money.OpenBank(anna.Mobile))
	require.NoError(t, anna.Mobile.CanReach(check))

	s.NewMobile("hoard.dragon", anna.Near(2, 0))
	anna.Say("balance")
	require.Contains(t, anna.Journal(), "1,000,000")
}

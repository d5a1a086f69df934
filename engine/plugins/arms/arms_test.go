package arms_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/arms"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

func TestArmsNeedStrengthWearOutAndBreak(t *testing.T) {
	s := shardtest.New(t, arms.Plugin(), goods.Plugin())
	anna := s.Join("Anna")
	goods.Wear(anna.Mobile, goods.BackpackKind)
	plate, katana := anna.Give("armour.plate_chest", 1), anna.Give("weapon.katana", 1)
	anna.Equip(plate)
	anna.Equip(katana)
	require.Equal(t, "You are not strong enough to equip that.", anna.Journal())
	require.Nil(t, plate.Place().Wearer())
	require.Empty(t, world.Parts(katana), "a new one costs nothing")

	arms.SetBonus(katana, 20)
	arms.WearDown(katana, 100)
	s.Restart()
	anna, katana = s.Join("Anna"), s.Item(katana)
	require.Equal(t, "katana\nWeight: 6 stones\nDamage: 5 to 26\nSpeed: 58\nStrength needed: 10\nDurability: 8 of 108", anna.Tooltip(katana))
	arms.WearDown(katana, -500)
	require.Contains(t, anna.Tooltip(katana), "108 of 108")
	arms.WearDown(katana, 108)
	require.Equal(t, "Your katana breaks.", anna.Journal())
	require.True(t, katana.Deleted())
}

func TestAWeaponsErrorNamesItsFault(t *testing.T) {
	require.NoError(t, arms.Weapon{Speed: 10, Style: arms.Wrestle, Element: uo.Energy}.Check())
	require.ErrorContains(t, arms.Weapon{}.Check(), "Speed")
	require.ErrorContains(t, arms.Weapon{Speed: 10, Style: arms.Wrestle + 1}.Check(), "Style")
	require.ErrorContains(t, arms.Weapon{Speed: 10, Element: uo.Energy + 1}.Check(), "Element")
}

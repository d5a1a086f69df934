package trade_test

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestAfterAShutdownInMidTradeEachItemIsBackWithItsOwner(t *testing.T) {
	s, anna, bruno, rubies := haggle(t)
	anna.accept()
	s.Restart()
	require.True(t, s.Item(anna.offer).Within(s.Mobile(anna.Mobile).Backpack()))
	require.True(t, s.Item(rubies).Within(s.Mobile(bruno.Mobile).Backpack()))
	require.Nil(t, s.Item(anna.box))
	require.Nil(t, s.Item(bruno.box))
}

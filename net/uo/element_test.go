package uo_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/net/uo"
)

func TestResistancesAddUpForEachElement(t *testing.T) {
	sum := uo.Resistances{Fire: 1, Cold: 2, Poison: 3, Energy: 4}.Plus(uo.Resistances{Fire: 10, Cold: 20, Poison: -30, Energy: 40})
	for e, want := range map[uo.Element]int{uo.Physical: 0, uo.Fire: 11, uo.Cold: 22, uo.Poison: -27, uo.Energy: 44, 99: 0} {
		require.Equal(t, want, sum.Against(e), e)
	}
}

func TestAFloorReachesFifteenUpAndDown(t *testing.T) {
	for z, want := range map[int]bool{-11: false, -10: true, 20: true, 21: false} {
		require.Equal(t, want, uo.Point{Z: 5}.SameFloor(uo.Point{X: 99, Z: z}), z)
	}
}

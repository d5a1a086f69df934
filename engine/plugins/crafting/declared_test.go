package crafting_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

func TestADeclaredRecipeTakesAllItsNeedsOrNone(t *testing.T) {
	f := smithy(t, 100, rubyBlades())
	f.Give(iron, 15)
	f.Use(f.tongs)
	f.Press("rune blade")
	require.Contains(t, f.Journal(), "You lack the materials: 1 ruby.")
	require.Equal(t, 15, f.count(iron))
	f.Give("gem.ruby", 1)
	f.Press("rune blade")
	f.s.Advance(2 * time.Second)
	require.Equal(t, "ruby blade", f.find("weapon.rune_blade").Name())
	require.Zero(t, f.count(iron)+f.count("gem.ruby"))
}

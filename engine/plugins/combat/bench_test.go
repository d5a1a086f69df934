package combat_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// BenchmarkRaid has many players strike one monster in turn.
func BenchmarkRaid(b *testing.B) {
	for _, n := range []int{1, 30, 300} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			s := shardtest.New(b, standard.Plugin())
			var raid []*world.Mobile
			for i := range n {
				raid = append(raid, s.Join(fmt.Sprintf("Raider%c%c", 'a'+i/26, 'a'+i%26)).Mobile)
			}
			boss := s.NewMobile("monster.ogre_lord", raid[0].Feet())
			boss.SetFrozen(true)
			for i := 0; b.Loop(); i++ {
				boss.SetVital(uo.Hits, 500)
				require.NoError(b, combat.Hurt(combat.Wound{By: raid[i%n], Victim: boss, Amount: 1}))
			}
		})
	}
}

package compat

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/staff"
	"github.com/uokit/uokit/engine/world"
)

func TestSavingAndInspectingEveryStockPartChangesNoRecord(t *testing.T) {
	t.Parallel()
	s := newStage(t)
	s.settle()
	s.live()
	export := func() string {
		s.commit()
		return mustRun(t, "", "--dir", s.dir, "save", "export")
	}
	before := export()
	owner := &engine.Call{Caller: engine.Caller{Access: world.AccessOwner}, World: s.World()}
	inspect := func(o world.Object) {
		require.NotEmpty(t, staff.Properties(owner, o))
		world.TooltipOf(o)
	}
	for it := range s.World().Items() {
		inspect(it)
	}
	for m := range s.World().Mobiles() {
		inspect(m)
	}
	require.Equal(t, before, export()) // and the audit at the stop finds any change that was not recorded
}

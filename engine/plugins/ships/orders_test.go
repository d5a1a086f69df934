package ships

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

func FuzzOrder(f *testing.F) {
	f.Add("set name Sea Witch", uint16(0x42))
	f.Add("goto", uint16(0x63))
	f.Add("!", uint16(0x42))
	st := &state{orders: orders()}
	f.Fuzz(func(t *testing.T, text string, keyword uint16) {
		o, rest := st.orderIn(world.Speech{Text: text, Keywords: []uo.Keyword{uo.Keyword(keyword)}})
		require.True(t, o != nil || rest == "")
		require.LessOrEqual(t, len(rest), len(text))
	})
}

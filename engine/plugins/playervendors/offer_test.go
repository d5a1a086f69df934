package playervendors

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"
)

func FuzzOffer(f *testing.F) {
	for _, text := range []string{"1,500 a fine sword", "-1 free", "9223372036854775808", " no  price "} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		o := parseOffer(text)
		require.GreaterOrEqual(t, o.Price, int64(NotForSale))
		if o.Price != NotForSale {
			require.Equal(t, o, parseOffer(fmt.Sprint(o.Price, " ", o.Description)))
		}
	})
}

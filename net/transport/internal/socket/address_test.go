package socket_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/net/transport/internal/socket"
)

func TestResolveDropsWhatIsCovered(t *testing.T) {
	for written, want := range map[string]string{
		"127.0.0.1:1 127.0.0.1:1":                    "[127.0.0.1:1]",
		"127.0.0.1:1 [::ffff:127.0.0.1]:01":          "[127.0.0.1:1]",
		"[::1]:1 [0:0::1]:1 127.0.0.1:2 127.0.0.1:1": "[[::1]:1 127.0.0.1:2 127.0.0.1:1]",
		"127.0.0.1:1 [::1]:1 0.0.0.0:1 127.0.0.1:2":  "[[::1]:1 0.0.0.0:1 127.0.0.1:2]",
		"127.0.0.1:1 [::1]:1 0.0.0.0:1 :1 [::]:1 :2": "[[::]:1 [::]:2]",
	} {
		addrs, err := socket.Resolve(strings.Fields(written))
		require.NoError(t, err)
		require.Equal(t, want, fmt.Sprint(addrs), written)
	}
}

func TestResolveNamesABadAddress(t *testing.T) {
	for _, bad := range []string{"", "127.0.0.1", "127.0.0.1:99999"} {
		_, err := socket.Resolve([]string{"127.0.0.1:1", bad})
		require.ErrorContains(t, err, fmt.Sprintf("%q", bad))
	}
}

package socket_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/net/transport/internal/socket"
)

func TestAPoolKeepsNoSwollenBuffer(t *testing.T) {
	var p socket.Pool
	p.Put(make([]byte, 4000))
	p.Put(make([]byte, 1<<20))
	require.Equal(t, 4000, cap(p.Get()))
}

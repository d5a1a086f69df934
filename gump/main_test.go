package gump_test

import (
	"flag"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/gump"
	"github.com/uokit/uokit/gump/inspect"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

const (
	modern  = uo.SinceCompressedGumps
	ancient = uo.Version(0)
)

// TestMain seeds the property tests. Pass -rapid.seed=0 to explore.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}

// sent returns g as it reaches a client of a version.
func sent(t require.TestingT, g *gump.Gump, v uo.Version) packet.Gump {
	frame, err := new(gump.Encoder).Append(nil, g, 7, v)
	require.NoError(t, err)
	return decode(t, frame, v)
}

func decode(t require.TestingT, frame []byte, v uo.Version) packet.Gump {
	p, err := packet.DecodeFromServer(frame, v)
	require.NoError(t, err)
	if v < modern {
		return *p.(*packet.Gump)
	}
	plain, err := p.(*packet.CompressedGump).Unpack()
	require.NoError(t, err)
	return plain
}

func open(t require.TestingT, g *gump.Gump) *inspect.Window {
	w, err := inspect.Open(g)
	require.NoError(t, err)
	return w
}

// press presses a button of w, which shows g, and delivers the reply.
func press(t require.TestingT, g *gump.Gump, w *inspect.Window, label ...string) *gump.Reply {
	p, err := w.Press(label...)
	require.NoError(t, err)
	r, err := g.Read(p)
	require.NoError(t, err)
	r.Deliver()
	return r
}

package cli_test

import (
	"net"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestDoctorOnThisMachine(t *testing.T) {
	h := newHome(t)
	require.Regexp(t, `(?s)127.0.0.1:0 is free.*only this machine.*the back end is.*iB free.*No faults`, h.run(0, "doctor", "--listen", "127.0.0.1:0"))
	require.NoDirExists(t, h.dir)

	taken, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer func() { require.NoError(t, taken.Close()) }()
	require.Regexp(t, `(?s)taken by another program.*error: doctor found 1 fault`, h.run(1, "doctor", "--listen", taken.Addr().String()))

	h.start()
	require.Regexp(t, `(?s)a shard is running.*by the running shard.*it loads`, h.run(0, "doctor", "--listen", taken.Addr().String()))
}

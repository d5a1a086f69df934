package packet_test

import (
	"encoding/json"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func TestLengthMatchesVectors(t *testing.T) {
	data, err := os.ReadFile("testdata/packet_lengths.json")
	require.NoError(t, err)
	var vectors struct {
		Packets []struct {
			ID      string
			Lengths []struct {
				Since  string
				Length int
			}
		}
	}
	require.NoError(t, json.Unmarshal(data, &vectors))
	require.Len(t, vectors.Packets, 256)
	for _, p := range vectors.Packets {
		id := wire(t, p.ID[2:])[0]
		for _, v := range everyVersion() {
			if len(p.Lengths) == 1 {
				assert.Equal(t, p.Lengths[0].Length, packet.Length(id, v), "%s at %v", p.ID, v)
			}
		}
		for i, change := range p.Lengths[1:] {
			since, err := uo.ParseVersion(change.Since)
			require.NoError(t, err)
			for v, want := range map[uo.Version]int{0: p.Lengths[0].Length, since - 1: p.Lengths[i].Length, since: change.Length, latest: change.Length} {
				assert.Equal(t, want, packet.Length(id, v), "%s at %v", p.ID, v)
			}
		}
	}
}

func TestSplit(t *testing.T) {
	for stream, want := range map[string]int{
		"": 0, "55": 1, "55 55": 1, "73": 0, "73 00 73": 2,
		"bd": 0, "bd 00": 0, "bd 0003": 3, "bd 0005 41": 0, "bd 0005 4100 55": 5, "bd ffff z100": 0,
	} {
		n, err := packet.Split(wire(t, stream), latest)
		require.NoError(t, err, stream)
		assert.Equal(t, want, n, stream)
	}
	for _, stream := range []string{"bd 0000", "bd 0001", "bd 0002 55"} {
		_, err := packet.Split(wire(t, stream), latest)
		assert.ErrorIs(t, err, packet.ErrLength, stream)
	}
}

func TestIDOf(t *testing.T) {
	for frame, want := range map[string]string{
		"": "0x00", "02 z6": "0x02", "bf LL 001c 0002": "0xBF/1C", "bf LL 0006 03 ff": "0xBF/06/03", "bf LL 0006": "0xBF/06/00",
		"bf LL 0019 02": "0xBF/19/02", "bf LL 40": "0xBF/00", "d7 LL 00000001 0128": "0xD7/128", "12 LL 58 00": "0x12/58",
		"6f LL 02": "0x6F/02", "71 LL 05": "0x71/05", "f0 LL ff": "0xF0/FF",
	} {
		assert.Equal(t, want, packet.IDOf(wire(t, frame)).String())
	}
	assert.Equal(t, packet.ID{Code: 0xBF, Sub: 6, Action: 3}, packet.IDOf(wire(t, "bf LL 0006 03")))
}

package engine_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/internal/rig"
	"github.com/uokit/uokit/net/packet"
)

func TestHarmlessPacketsMayComeBeforeTheWorld(t *testing.T) {
	timeRequest := bytesOf{0xF1, 8: 0}
	rig.Test(t, func(t *testing.T, s *rig.Shard) {
		for _, c := range []*rawConn{toShardList(t, s, "Anna"), toCharacterList(t, s, "Bruno")} {
			for _, p := range []packet.Packet{
				&packet.ShowHouseContents{Show: true}, &packet.ViewRange{Tiles: 18}, &packet.Language{Code: "ENU"}, timeRequest,
				&packet.SystemInfo{}, &packet.HardwareInfo{}, &packet.Messenger{}, &packet.ClientType{}, &packet.CrashReport{},
				&packet.ConfigFile{}, &packet.AssistantVersion{}, &packet.OpenChat{}, &packet.OpenStore{}, &packet.TipRequest{},
				&packet.GumpReply{}, &packet.EquipMacro{}, &packet.UnequipMacro{},
			} {
				c.send(p, &packet.Ping{Sequence: 7})
				require.Equal(t, &packet.Ping{Sequence: 7}, c.next(), "after %T", p)
			}
		}
	})
}

package engine_test

import (
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// FuzzStockHandlers is [FuzzHandlers] with the stock plugins, for two players who
// have a trade open among things to fight, buy, cast and ride.
func FuzzStockHandlers(f *testing.F) {
	types := clientPackets(f)
	// Those that only the plugins answer come up three times as often.
	for _, p := range []packet.Packet{
		new(packet.Attack), new(packet.Buy), new(packet.Sell), new(packet.CastSpell), new(packet.UseSkill), new(packet.UseItemOn), new(packet.Rename),
		new(packet.TradeAccept), new(packet.TradeOfferGold), new(packet.PartyAdd), new(packet.PartyAccept), new(packet.PartySay), new(packet.Use), new(packet.TargetReply),
	} {
		types = append(types, reflect.TypeOf(p).Elem(), reflect.TypeOf(p).Elem())
	}
	for seed := range uint64(8) {
		f.Add(randomScript(seed, 400))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		s, sc := shardtest.New(t, standard.Plugin()), &script{data: data}
		mage := packet.CreateCharacter{Profession: 2}
		players := []*shardtest.Player{s.JoinAs(shardtest.Login{Name: "Anna", Character: mage}), s.JoinAs(shardtest.Login{Name: "Bruno", Version: uo.NewVersion(5, 0, 9, 1)})}
		for _, kind := range []string{"townsfolk.provisioner", "townsfolk.stablemaster", "animal.horse", "monster.mongbat"} {
			s.NewMobile(kind, players[0].Near(1, 0))
		}
		players[0].Drop(players[0].Give("food.apple", 5), players[1].Mobile)
		for len(sc.data) > 0 {
			how := sc.next()
			by := players[how%4/3]
			if !by.Connected() {
				return
			}
			sc.serials = append(sc.serials[:0], 0, world.FirstVirtualSerial+2, world.FirstVirtualSerial+3)
			for it := range s.World().Items() {
				if slices.Contains([]*world.Mobile{by.Mobile, nil}, it.Carrier()) {
					sc.serials = append(sc.serials, it.Serial())
				}
			}
			for m := range s.World().Mobiles() {
				sc.serials = append(sc.serials, m.Serial(), m.Serial(), m.Serial())
			}
			for _, p := range shardtest.Received[*packet.TargetRequest](by) {
				sc.target = p.ID
			}
			for _, p := range shardtest.Received[*packet.CompressedGump](by) {
				sc.gump = p.GumpHeader
			}
			v, held := reflect.New(types[int(sc.next())%len(types)]), uo.Serial(0)
			if sc.fill(v.Elem()); by.Mobile.Held() != nil {
				held = by.Mobile.Held().Serial()
			}
			p := v.Interface().(packet.Packet)
			if sc.aim(p, held); len(p.Append(nil, by.Mobile.Client().Version())) > 0 {
				by.Send(p)
			}
			s.Advance(time.Duration(how/16) * 100 * time.Millisecond)
		}
	})
}

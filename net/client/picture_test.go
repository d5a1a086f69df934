package client_test

import (
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

const (
	other uo.Serial = 2
	bag             = uo.FirstItemSerial + iota
	gold
	robe
	pack
)

type fed struct {
	*client.Picture
	t *testing.T
}

func (f fed) feed(packets ...packet.Packet) {
	for _, p := range packets {
		_, err := f.Receive(p.Append(nil, uo.Latest))
		require.NoError(f.t, err)
	}
}

func (f fed) has(serial uo.Serial) bool {
	_, isItem := f.Item(serial)
	_, isMobile := f.Mobile(serial)
	return isItem || isMobile
}

func (f fed) inside(parent uo.Serial) (serials []uo.Serial) {
	for _, item := range f.Contents(parent) {
		serials = append(serials, item.Serial)
	}
	return serials
}

func inWorld(t *testing.T) fed {
	f := fed{client.NewPicture(uo.Latest), t}
	f.feed(&packet.EnterWorld{Serial: me, At: home}, &packet.LoginComplete{})
	return f
}

func east(tiles int) uo.Point { return uo.Point{X: home.X + tiles, Y: home.Y} }

func shown(serial uo.Serial, at uo.Point, worn ...packet.Equipment) *packet.ShowMobile {
	return &packet.ShowMobile{Mobile: packet.Mobile{Serial: serial, At: at}, Equipment: worn}
}

func within(container, serial uo.Serial) *packet.ContainerItem {
	return &packet.ContainerItem{Serial: serial, Container: container, Amount: 10}
}

func TestNothingCountsBeforeThePlayer(t *testing.T) {
	f := fed{client.NewPicture(uo.Latest), t}
	f.feed(shown(other, uo.Point{}), &packet.SetMap{Map: 1}, &packet.SetMap{Map: 1}, &packet.WorldLight{Level: 9}, &packet.LoginComplete{})
	f.feed(&packet.EnterWorld{Serial: me})
	assert.False(t, f.InWorld)
	assert.Empty(t, f.Mobiles())
	assert.Zero(t, f.Light)
	assert.Equal(t, 1, f.Map)
}

func TestViewRange(t *testing.T) {
	f := inWorld(t)
	f.feed(shown(other, east(24), packet.Equipment{Serial: robe}), shown(other+1, east(25)),
		&packet.GroundItem{Serial: bag, At: east(18)}, within(bag, gold), &packet.GroundItem{Serial: pack, Kind: packet.GroundMulti, At: east(30)})
	assert.Len(t, f.Mobiles(), 1)

	f.feed(&packet.ViewRange{Tiles: 18})
	assert.False(t, f.has(other) || f.has(robe))

	f.Sent(&packet.Step{Direction: uo.West})
	f.Sent(&packet.Step{Direction: uo.West, Sequence: 1})
	f.feed(&packet.StepAccepted{})
	assert.True(t, f.has(gold), "range counts from the last accepted step")
	f.feed(&packet.StepAccepted{Sequence: 1})
	assert.False(t, f.has(bag) || f.has(gold))
	assert.True(t, f.has(pack), "a multi reaches beyond its centre")

	f.feed(&packet.MoveMobile{Mobile: packet.Mobile{Serial: other, At: home}})
	assert.False(t, f.has(other), "0x77 shows no one")
}

func TestOnlySomePacketsMoveThePlayer(t *testing.T) {
	f := inWorld(t)
	f.feed(shown(me, east(1)), &packet.MoveMobile{Mobile: packet.Mobile{Serial: me, At: east(2), Hue: 7}},
		&packet.PlacePlayer{Serial: other, At: east(3)}, &packet.Remove{Serial: me})
	assert.Equal(t, packet.Mobile{Serial: me, At: home, Hue: 7}, f.Self().Mobile)

	f.Sent(&packet.Step{})
	f.feed(&packet.PlacePlayer{Serial: me, At: east(4)})
	assert.Equal(t, east(4), f.Self().At)
	assert.Zero(t, f.PendingSteps())
	f.feed(&packet.StepAccepted{})
	assert.Equal(t, []packet.Packet{&packet.Resync{}}, f.TakeReplies(), "a late answer")
	assert.Empty(t, f.TakeReplies())
}

func TestRunningAndKeys(t *testing.T) {
	f := inWorld(t)
	step, _ := f.NextStep(uo.East | uo.Running)
	assert.Equal(t, packet.Step{Direction: uo.East}, step)

	f.feed(&packet.VitalUpdate{Vital: uo.Stamina, Serial: me, Current: 2}, &packet.StepKeys{Keys: [6]uint32{7, 8}})
	step, _ = f.NextStep(uo.East | uo.Running)
	assert.Equal(t, packet.Step{Direction: uo.East | uo.Running, Key: 7}, step)
	f.Sent(&step)
	f.feed(&packet.AddStepKey{Key: 9}, &packet.ForceStep{Direction: uo.South})
	assert.Equal(t, []packet.Packet{&packet.Step{Direction: uo.South, Sequence: 1, Key: 9}}, f.TakeReplies())
}

func TestShowMobileReplacesEquipment(t *testing.T) {
	f := inWorld(t)
	f.feed(shown(me, home, packet.Equipment{Serial: pack, Layer: uo.LayerBackpack}, packet.Equipment{Serial: robe, Layer: uo.LayerRobe}), within(pack, gold))
	worn, _ := f.Worn(me, uo.LayerRobe)
	assert.Equal(t, robe, worn.Serial)
	f.feed(shown(me, home))
	assert.Equal(t, []uo.Serial{pack}, f.inside(me))
	assert.True(t, f.has(gold))
}

func TestContainers(t *testing.T) {
	f := inWorld(t)
	f.feed(within(bag, gold), &packet.OpenContainer{Serial: bag})
	assert.False(t, f.has(gold) || f.has(bag), "an unknown container")

	f.feed(&packet.GroundItem{Serial: bag, At: home}, within(bag, gold), &packet.OpenContainer{Serial: bag})
	assert.Empty(t, f.inside(bag))
	assert.True(t, f.Ground()[0].Open)

	f.feed(within(bag, robe), &packet.ContainerContents{Items: []packet.ContainerItem{*within(bag, pack), *within(bag, gold)}})
	assert.Equal(t, []uo.Serial{pack, gold}, f.inside(bag))

	f.feed(&packet.WornItem{Serial: pack, Wearer: me, Layer: uo.LayerBackpack}, &packet.CloseWindow{Window: packet.WindowContainer, Serial: bag})
	assert.Equal(t, []uo.Serial{gold}, f.inside(bag))
	assert.False(t, f.Ground()[0].Open)

	f.feed(within(pack, robe), &packet.SetMap{})
	assert.True(t, f.has(gold), "the same map")
	f.feed(&packet.SetMap{Map: 1})
	assert.False(t, f.has(gold))
	assert.True(t, f.has(robe))
}

func TestLiftAndDrop(t *testing.T) {
	f := inWorld(t)
	f.feed(&packet.GroundItem{Serial: bag, At: home}, within(bag, gold))
	before, _ := f.Item(gold)

	f.Sent(&packet.Lift{Serial: gold})
	held, _ := f.Held()
	assert.Equal(t, before, held)
	assert.False(t, f.has(gold))
	f.feed(&packet.LiftRefused{Reason: packet.LiftTooFar})
	assert.Equal(t, []client.Item{before}, f.Contents(bag))
	assert.Equal(t, packet.LiftTooFar, f.LiftRefusal)

	f.Sent(&packet.Lift{Serial: gold})
	f.Sent(&packet.Drop{Serial: gold})
	_, holding := f.Held()
	assert.False(t, holding || f.has(gold))
	f.feed(&packet.GroundItem{Serial: gold, At: east(1)}, &packet.Remove{Serial: gold}, &packet.LiftRefused{})
	assert.False(t, f.has(gold), "it had landed, so there is nothing to put back")
	assert.Equal(t, 2, f.LiftsRefused)
}

func TestDeath(t *testing.T) {
	f := inWorld(t)
	f.feed(shown(other, home), &packet.GroundItem{Serial: bag, Graphic: packet.CorpseGraphic, At: home},
		&packet.MobileDied{Serial: other, Corpse: bag}, within(bag, robe), within(bag, gold),
		&packet.CorpseEquipment{Corpse: bag, Items: []packet.CorpseItem{{Layer: uo.LayerRobe, Serial: robe}}},
		&packet.OpenContainer{Serial: bag}, within(bag, robe), &packet.DeathScreen{})
	assert.False(t, f.has(other) || f.has(gold))
	_, dressed := f.Worn(bag, uo.LayerRobe)
	assert.True(t, dressed)
	assert.Equal(t, []packet.Packet{&packet.WarMode{}}, f.TakeReplies())
}

func TestStatus(t *testing.T) {
	f := inWorld(t)
	f.feed(shown(other, home),
		&packet.Status{Serial: me, Name: "Ann", Level: packet.StatusBasic, Gold: 5},
		&packet.Status{Serial: me, Name: "Ann", Hits: 1, MaxHits: 2},
		&packet.Status{Serial: other, Name: "Bob", Hits: 3, MaxHits: 4},
		&packet.Vitals{Serial: other, Hits: packet.Gauge{Max: 9, Current: 8}, Mana: packet.Gauge{Max: 7}},
		&packet.HealthBars{Serial: other, Bars: []packet.HealthBar{{Color: packet.BarPoison, Level: 1}}},
		&packet.MoveMobile{Mobile: packet.Mobile{Serial: other, At: home}},
		&packet.Skills{Single: true, Skills: []packet.SkillValue{{Skill: uo.Hiding, Value: 500}}},
		&packet.WarMode{On: true}, &packet.PersonalLight{Serial: me, Level: 3}, &packet.SetWeather{Weather: uo.Snow})
	assert.Equal(t, packet.Status{Serial: me, Name: "Ann", Level: packet.StatusBasic, Gold: 5, Hits: 1, MaxHits: 2}, f.Status)
	assert.Equal(t, []client.Mobile{{Mobile: packet.Mobile{Serial: other, At: home, Flags: packet.MobilePoisoned}, Name: "Bob", Hits: 8, MaxHits: 9}}, f.Mobiles())
	assert.Equal(t, 500, f.Skills[uo.Hiding].Value)
	assert.True(t, f.WarMode)
	assert.Equal(t, 3, f.PersonalLight)
	assert.Equal(t, uo.Snow, f.Weather.Weather)
}

func TestJournalIsBounded(t *testing.T) {
	f := inWorld(t)
	for i := range 3 * client.JournalSize {
		f.feed(&packet.MessageLatin1{Text: strconv.Itoa(i)})
	}
	require.Len(t, f.Journal, client.JournalSize)
	assert.Equal(t, "2000", f.Journal[0].Text)
	assert.Less(t, cap(f.Journal), 3*client.JournalSize)
}

// Whatever order things are shown in, each item has exactly one place.
func TestItemsStayATree(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	serials := []uo.Serial{0, me, other, bag, gold, robe, pack}
	pick := func() uo.Serial { return serials[random.IntN(len(serials))] }
	f := inWorld(t)
	for range 5000 {
		a, b, at := pick(), pick(), east(random.IntN(30))
		packets := []packet.Packet{
			within(a, b), within(a, b), &packet.GroundItem{Serial: a, At: at}, &packet.WornItem{Serial: a, Wearer: b},
			shown(a, at, packet.Equipment{Serial: b}), &packet.Remove{Serial: a}, &packet.OpenContainer{Serial: a},
			&packet.LiftRefused{}, &packet.PlacePlayer{Serial: me, At: at},
		}
		f.feed(packets[random.IntN(len(packets))])
		f.Sent([]packet.Packet{&packet.Lift{Serial: pick()}, &packet.Drop{}, nil, nil, nil}[random.IntN(5)])

		reached := append(f.Ground(), append(f.Contents(me), f.Contents(other)...)...)
		for i := 0; i < len(reached) && i < len(serials); i++ {
			reached = append(reached, f.Contents(reached[i].Serial)...)
		}
		var known []client.Item
		for _, serial := range serials {
			if item, ok := f.Item(serial); ok {
				known = append(known, item)
				require.True(t, item.Parent == 0 || f.has(item.Parent))
			}
		}
		require.ElementsMatch(t, known, reached)
	}
}

func BenchmarkPictureSeesAStep(b *testing.B) {
	p := client.NewPicture(uo.Latest)
	for _, sent := range []packet.Packet{&packet.EnterWorld{Serial: me, At: home}, shown(other, home)} {
		_, err := p.Receive(sent.Append(nil, uo.Latest))
		require.NoError(b, err)
	}
	frame := (&packet.MoveMobile{Mobile: packet.Mobile{Serial: other, At: home}}).Append(nil, uo.Latest)
	b.ReportAllocs()
	for b.Loop() {
		if _, err := p.Receive(frame); err != nil {
			b.Fatal(err)
		}
	}
}

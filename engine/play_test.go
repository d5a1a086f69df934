package engine_test

import (
	"errors"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/internal/rig"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// A tap records the packets that a client is sent.
type tap struct {
	mu      sync.Mutex
	packets []packet.Packet
	shown   []uo.Serial
}

func (tp *tap) record(frame []byte) {
	tp.mu.Lock()
	defer tp.mu.Unlock()
	decoded, _ := packet.DecodeFromServer(frame, uo.Latest) // the client fails on what this cannot decode
	switch p := decoded.(type) {
	case *packet.TooltipRevision:
		if slices.Contains(tp.shown, p.Serial) {
			return // it goes with each showing; only one for a thing that was never shown is news
		}
	case *packet.GroundItem:
		tp.shown = append(tp.shown, p.Serial)
	case *packet.WornItem:
		tp.shown = append(tp.shown, p.Serial)
	case *packet.ContainerItem:
		tp.shown = append(tp.shown, p.Serial)
	case *packet.ContainerContents:
		for _, it := range p.Items {
			tp.shown = append(tp.shown, it.Serial)
		}
	case *packet.ShowMobile:
		tp.shown = append(tp.shown, p.Serial)
		for _, it := range p.Equipment {
			tp.shown = append(tp.shown, it.Serial)
		}
	}
	tp.packets = append(tp.packets, decoded)
}

func joinTapped(s *rig.Shard) (*rig.Player, *tap) {
	tp := new(tap)
	p := s.JoinAs(client.Dialer{PingInterval: -1, OnFrame: tp.record}, "Anna")
	tp.take()
	return p, tp
}

// take returns what has come since the last call.
func (tp *tap) take() (packets []packet.Packet) {
	synctest.Wait()
	tp.mu.Lock()
	defer tp.mu.Unlock()
	packets, tp.packets = tp.packets, nil
	return packets
}

func TestNothingIsSentOfWhatCannotBeSeen(t *testing.T) {
	rig.Test(t, func(t *testing.T, s *rig.Shard) {
		anna, sent := joinTapped(s)
		var secrets []world.Object
		var neighbour, lurker, distant *world.Mobile
		s.With(func(w *world.World) {
			neighbour, lurker, distant = s.Person(w, 1, 0), s.Person(w, 1, 1), s.Person(w, 19, 0)
			lurker.SetHidden(true)
			trap, chest := s.Item(w, "bag", 1, rig.Ground(w, 0, 1)), s.Item(w, "bag", 1, rig.Ground(w, 0, 2))
			trap.SetHidden(true)
			secrets = []world.Object{
				lurker, distant, trap, lurker.Backpack(), s.Item(w, "gold", 1, world.Inside(trap)),
				s.Item(w, "gold", 1, world.CarriedBy(neighbour)), s.Item(w, "bank", 1, world.WornBy(neighbour)),
				s.Item(w, "gold", 1, rig.Ground(w, 0, -19)), s.Item(w, "gold", 1, world.Ground(w.Map("Mirror"), rig.Start)),
			}
			s.Item(w, "gold", 1, world.Inside(chest))
		})
		require.Len(t, sent.take(), 3, "the neighbour, its pack and the chest")

		s.With(func(w *world.World) {
			for _, o := range secrets {
				if it, ok := o.(*world.Item); ok {
					it.SetHue(7)
				}
			}
			for _, m := range []*world.Mobile{lurker, distant} {
				require.NoError(t, errors.Join(m.Walk(uo.South), m.Speak(world.Speech{Text: "psst", Type: uo.SpeechYell})))
				s.Item(w, "shirt", 1, world.WornBy(m))
				m.SetVital(uo.Hits, 1)
				m.SetName("Nemo")
				m.PlaySound(1)
				m.Animate(32, 5)
				m.ShowEffect(world.Effect{Graphic: 1})
				neighbour.ShootEffect(m, world.Effect{Graphic: 1})
			}
			neighbour.SetVital(uo.Mana, 1)
			neighbour.SetStat(uo.Int, 99)
		})
		require.Empty(t, sent.take())

		for _, o := range secrets {
			serial := o.Serial()
			require.NoError(t, errors.Join(anna.Click(serial), anna.Use(serial), anna.AskStatus(serial), anna.Send(&packet.NameRequest{Serial: serial}),
				anna.Send(&packet.TooltipRequest{Serials: []uo.Serial{serial}}), anna.Send(&packet.ContextMenuRequest{Serial: serial})))
		}
		for _, p := range sent.take() {
			require.Equal(t, "That is not accessible.", p.(*packet.Message).Text)
		}
		s.With(func(*world.World) {
			for _, o := range secrets {
				o.Delete()
			}
		})
		require.Empty(t, sent.take())
	})
}

func TestSeveralChangesInOneActionAreOnePacket(t *testing.T) {
	rig.Test(t, func(t *testing.T, s *rig.Shard) {
		_, sent := joinTapped(s)
		var gold *world.Item
		s.With(func(w *world.World) {
			gold = s.Item(w, "gold", 1, rig.Ground(w, 5, 5))
			gold.SetHue(3)
			require.NoError(t, errors.Join(gold.SetAmount(8), gold.MoveTo(rig.Ground(w, 1, 1))))
			s.Item(w, "ore", 1, rig.Ground(w, 1, 1)).Delete()
		})
		require.Equal(t, []packet.Packet{&packet.GroundItem{
			Serial: gold.Serial(), Graphic: 0x0EED, Amount: 8, At: rig.Near(1, 1), Hue: 3, Flags: packet.ItemMovable,
		}}, sent.take())
	})
}

func TestAClientIsNeverToldOfTwoItemsOnOneLayer(t *testing.T) {
	rig.Test(t, func(t *testing.T, s *rig.Shard) {
		_, sent := joinTapped(s)
		var m *world.Mobile
		var first, second *world.Item
		s.With(func(w *world.World) {
			m = s.Person(w, 1, 0)
			first, second = s.Item(w, "shirt", 1, world.WornBy(m)), s.Item(w, "shirt", 1, world.CarriedBy(m))
		})
		sent.take()
		s.With(func(*world.World) {
			second.SetHue(5) // so that its change is listed before the other's
			require.ErrorIs(t, second.MoveTo(world.WornBy(m)), world.ErrLayerTaken)
			require.NoError(t, errors.Join(first.MoveTo(world.CarriedBy(m)), second.MoveTo(world.WornBy(m))))
		})
		require.Equal(t, []packet.Packet{
			&packet.Remove{Serial: first.Serial()},
			&packet.WornItem{Serial: second.Serial(), Graphic: 0x1517, Layer: uo.LayerShirt, Wearer: m.Serial(), Hue: 5},
		}, sent.take())
	})
}

func TestAStepIsAnsweredBeforeWhatItBringsIntoView(t *testing.T) {
	rig.Test(t, func(t *testing.T, s *rig.Shard) {
		anna, sent := joinTapped(s)
		s.With(func(w *world.World) { s.Item(w, "anvil", 1, rig.Ground(w, 0, 19)) })
		require.NoError(t, anna.Walk(s.Context(), uo.South))
		got := sent.take()
		require.Len(t, got, 2)
		require.IsType(t, &packet.StepAccepted{}, got[0])
		require.IsType(t, &packet.GroundItem{}, got[1])
	})
}

func TestStepsInFlightDoNotUpsetAClientThatWasPutBack(t *testing.T) {
	rig.Test(t, func(t *testing.T, s *rig.Shard) {
		anna := s.Join("Anna")
		require.NoError(t, anna.Walk(s.Context(), uo.South))
		time.Sleep(time.Second) // so that the next step is refused at once, and not from the queue
		s.With(func(w *world.World) {
			world.On(w, func(e *world.Walk) {
				if e.To == rig.Near(0, 2) {
					e.Deny("A ghostly hand stops you.")
				}
			})
			for range 5 { // all are on their way before the first is answered
				require.NoError(t, anna.Step(s.Context(), uo.South))
			}
			synctest.Wait()
		})
		require.True(t, anna.Heard("ghostly hand"))
		for range 300 { // past the wrap of the sequence
			require.NoError(t, anna.Walk(s.Context(), uo.East))
		}
		anna.See(func(pic *client.Picture) {
			require.Equal(t, []int{1, 0}, []int{pic.StepsRefused, pic.Resyncs})
			require.Equal(t, rig.Near(299, 1), pic.Self().At)
		})
	})
}

func TestStatusSkillsPaperdollAndWarMode(t *testing.T) {
	rig.Test(t, func(t *testing.T, s *rig.Shard) {
		anna, sent := joinTapped(s)
		bruno := s.Join("Bruno")
		s.With(func(w *world.World) {
			world.On(w, func(e *world.Status) { e.Armour = 12 })
			bruno.Mobile.SetTitle("the Bold")
			bruno.Mobile.SetMaxVital(uo.Hits, 400)
			bruno.Mobile.SetVital(uo.Hits, 100)
			bruno.Mobile.SetSkill(uo.Mining, 333)
			s.Item(w, "ore", 5, world.CarriedBy(bruno.Mobile))
		})
		require.NoError(t, errors.Join(
			bruno.SetWarMode(true), bruno.Send(&packet.SetSkillLock{Skill: uo.Mining, Lock: uo.Locked}),
			bruno.Send(&packet.SetStatLock{Stat: uo.Dex, Lock: uo.LockDown}), bruno.Send(&packet.SetStatLock{Stat: 9}),
			bruno.Send(&packet.SetSkillLock{Skill: 200}), bruno.Send(&packet.SetSkillLock{Skill: uo.Mining, Lock: 9}),
		))
		bruno.See(func(pic *client.Picture) {
			require.True(t, pic.WarMode)
			require.Equal(t, []int{100, 400, 12, 14}, []int{pic.Status.Hits, pic.Status.MaxHits, pic.Status.Armour, pic.Status.Weight})
			require.Equal(t, packet.SkillValue{Skill: uo.Mining, Value: 333, Base: 333, Lock: uo.Locked, Cap: 1000}, pic.Skills[uo.Mining])
			require.Equal(t, uo.LockDown, pic.StatLocks.Dex)
		})
		sent.take()
		serial := bruno.Self().Serial
		require.NoError(t, errors.Join(anna.AskStatus(serial), anna.Use(serial), anna.Click(serial)))
		got := sent.take()
		require.Equal(t, &packet.Status{Serial: serial, Name: "Bruno", Hits: 25, MaxHits: 100}, got[0])
		require.Equal(t, &packet.Paperdoll{Serial: serial, Title: "Bruno, the Bold", WarMode: true}, got[1])
		require.Equal(t, packet.Voice{Serial: serial, Body: 0x190, Type: uo.SpeechLabel, Hue: 0x59, Font: 3, Name: "Bruno"}, got[2].(*packet.Message).Voice)
	})
}

func TestRegenerationIsShownWhileSomeoneWatches(t *testing.T) {
	rig.Test(t, func(t *testing.T, s *rig.Shard) {
		anna := s.Join("Anna")
		var wolf *world.Mobile
		var timers int
		s.With(func(w *world.World) {
			timers, wolf = w.Counts().Timers, s.Person(w, 1, 0)
			wolf.SetVital(uo.Hits, 10)
			wolf.SetRegeneration(uo.Hits, 10*time.Second)
			anna.Mobile.SetVital(uo.Mana, 0)
			anna.Mobile.SetRegeneration(uo.Mana, 3*time.Second)
		})
		time.Sleep(21 * time.Second / 2)
		anna.See(func(pic *client.Picture) {
			require.Equal(t, []int{3, 22}, []int{pic.Status.Mana, pic.Mobiles()[0].Hits})
		})
		s.With(func(*world.World) {
			require.NoError(t, wolf.Teleport(wolf.Map(), rig.Near(100, 0)))
			anna.Mobile.SetVital(uo.Mana, 1000)
		})
		time.Sleep(11 * time.Second)
		s.With(func(w *world.World) { require.Equal(t, timers, w.Counts().Timers) })
	})
}

func TestPlayersHearEachOtherAndCannotPassForTheSystem(t *testing.T) {
	rig.Test(t, func(t *testing.T, s *rig.Shard) {
		anna, bruno := s.Join("Anna"), s.Join("Bruno")
		s.With(func(w *world.World) {
			require.NoError(t, bruno.Mobile.Teleport(w.Map("Felucca"), rig.Near(5, 0)))
			banker := s.Person(w, 2, 0)
			world.On(w, func(e *world.Heard) {
				if e.Listener == banker && e.Has(2) {
					banker.Say("At your service, " + e.By.Name() + ".")
				}
			})
		})
		require.NoError(t, errors.Join(
			anna.Speak(uo.SpeechWhisper, "psst"), anna.Speak(uo.SpeechGuild, "plot"),
			anna.Speak(uo.SpeechSystem, "You are banned."), anna.Say("Bank 世界", 2),
		))
		bruno.See(func(pic *client.Picture) {
			require.Len(t, pic.Journal, 3)
			require.Equal(t, []any{"Anna", uo.SpeechNormal}, []any{pic.Journal[0].Name, pic.Journal[0].Type})
			require.Equal(t, []string{"Bank 世界", "At your service, Anna."}, []string{pic.Journal[1].Text, pic.Journal[2].Text})
		})
	})
}

func TestLightWeatherSoundsAndEffects(t *testing.T) {
	rig.Test(t, func(t *testing.T, s *rig.Shard) {
		anna, sent := joinTapped(s)
		s.With(func(w *world.World) {
			w.Map("Isle").SetLight(25)
			w.Map("Isle").SetWeather(uo.Snow, 40)
			land := w.Map("Felucca")
			land.SetLight(99)
			land.PlaySound(rig.Near(19, 0), 1)
			land.PlaySound(rig.Near(18, 0), 2)
			land.ShowEffect(rig.Start, world.Effect{Graphic: 0x3728, Hue: 33, Duration: time.Second})
		})
		require.Equal(t, []packet.Packet{
			&packet.WorldLight{Level: 30},
			&packet.PlaySound{Sound: 2, At: rig.Near(18, 0)},
			&packet.HuedEffect{Hue: 32, Effect: packet.Effect{
				Kind: packet.EffectAtPlace, Graphic: 0x3728, From: rig.Start, To: rig.Start, Speed: 7, Duration: 20, FixedDirection: true,
			}},
		}, sent.take())
		s.With(func(w *world.World) { require.NoError(t, anna.Mobile.Teleport(w.Map("Isle"), rig.Start)) })
		anna.See(func(pic *client.Picture) {
			require.Equal(t, []int{2, 25}, []int{pic.Map, pic.Light})
			require.Equal(t, packet.SetWeather{Weather: uo.Snow, Density: 40}, pic.Weather)
		})
	})
}

func TestWeatherComesAfterTheLoginAndLasts(t *testing.T) {
	rig.Test(t, func(t *testing.T, s *rig.Shard) {
		rain := &packet.SetWeather{Weather: uo.Rain, Density: 70}
		s.With(func(w *world.World) { w.Map("Felucca").SetWeather(uo.Rain, 99) })
		sent := new(tap)
		anna := s.JoinAs(client.Dialer{OnFrame: sent.record}, "Anna")
		login := sent.take()
		end := slices.IndexFunc(login, func(p packet.Packet) bool { _, ok := p.(*packet.LoginComplete); return ok })
		require.Contains(t, login[end:], rain)
		time.Sleep(6 * time.Minute)
		require.Contains(t, sent.take(), rain)

		for _, reset := range []func(*world.World){
			func(w *world.World) { require.NoError(t, anna.Mobile.Teleport(w.Map("Felucca"), rig.Near(1, 1))) },
			func(w *world.World) {
				require.NoError(t, errors.Join(anna.Mobile.Teleport(w.Map("Isle"), rig.Start), anna.Mobile.Teleport(w.Map("Felucca"), rig.Start)))
			},
			func(*world.World) { anna.Mobile.SetFrozen(true); require.NoError(t, anna.Send(&packet.Step{})) },
		} {
			s.With(reset)
			time.Sleep(3 * time.Second)
			sky := slices.DeleteFunc(sent.take(), func(p packet.Packet) bool {
				switch p.(type) {
				case *packet.PlacePlayer, *packet.StepRefused, *packet.SetWeather:
					return false
				}
				return true
			})
			require.Greater(t, len(sky), 1)
			require.Equal(t, rain, sky[len(sky)-1], "a client that is put somewhere clears its sky")
		}
	})
}

func TestOnlyAClientThatStillDragsAnItemIsToldToLetGo(t *testing.T) {
	rig.Test(t, func(t *testing.T, s *rig.Shard) {
		anna := s.Join("Anna")
		var sword, gold *world.Item
		s.With(func(w *world.World) {
			sword, gold = s.Item(w, "sword", 1, anna.Mobile.Feet()), s.Item(w, "gold", 1, anna.Mobile.Feet())
		})
		synctest.Wait()
		s.With(func(*world.World) { // the next lift is made before the drop is answered
			require.NoError(t, errors.Join(anna.Lift(sword.Serial(), 1), anna.Drop(sword.Serial(), rig.Near(9, 9)), anna.Lift(gold.Serial(), 1)))
		})
		holds := func(want bool, onGround int) {
			t.Helper()
			anna.See(func(pic *client.Picture) {
				_, holding := pic.Held()
				require.Equal(t, want, holding)
				require.Len(t, pic.Ground(), onGround)
			})
		}
		holds(true, 1)
		s.With(func(*world.World) { gold.Delete() })
		holds(false, 1)
	})
}

func TestMacrosDressAndUndress(t *testing.T) {
	rig.Test(t, func(t *testing.T, s *rig.Shard) {
		anna := s.Join("Anna")
		var sword, bow, loose *world.Item
		s.With(func(w *world.World) {
			sword, bow = s.Item(w, "sword", 1, world.CarriedBy(anna.Mobile)), s.Item(w, "bow", 1, world.CarriedBy(anna.Mobile))
			loose = s.Item(w, "shirt", 1, anna.Mobile.Feet())
		})
		require.NoError(t, errors.Join(
			anna.Send(&packet.UnequipMacro{Layers: []uo.Layer{uo.LayerShirt, uo.LayerBackpack, 99}}),
			anna.Send(&packet.EquipMacro{Items: []uo.Serial{sword.Serial(), bow.Serial(), loose.Serial(), 5}}),
		))
		anna.See(func(pic *client.Picture) {
			var layers []uo.Layer
			for _, it := range pic.Contents(pic.Self().Serial) {
				layers = append(layers, it.Layer)
			}
			require.ElementsMatch(t, []uo.Layer{uo.LayerBackpack, uo.LayerOneHand}, layers)
		})
		s.With(func(*world.World) { require.Equal(t, 2, anna.Mobile.Backpack().Count()) })
	})
}

package engine_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/internal/rig"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func create(t *testing.T, s *rig.Shard, account string, request packet.CreateCharacter) (*client.Client, error) {
	c, err := s.Login(client.Dialer{}, account, rig.Password)
	require.NoError(t, err)
	return c, c.Create(s.Context(), request)
}

func TestACharacterIsMadeAsChosen(t *testing.T) {
	cities := plugin("cities", func(s *engine.Setup) {
		s.City(engine.City{Town: "Yew", At: uo.Point{X: 633, Y: 858}})
		s.City(engine.City{Town: "Port", Map: "Isle", At: uo.Point{X: 7, Y: 8, Z: 9}})
	})
	cities.Needs = []string{"rig"}
	rig.Test(t, func(t *testing.T, s *rig.Shard) {
		c, err := create(t, s, "a", packet.CreateCharacter{
			Name: "St. Zoë d'Or", Race: uo.Elf, Female: true, Str: 20, Dex: 25, Int: 45, City: 1,
			Skills:     [4]packet.StartingSkill{{Skill: uo.Magery, Value: 50}, {Skill: uo.Meditation, Value: 50}},
			Appearance: packet.Appearance{Skin: 0x4DE, Hair: 0x2FC0, HairHue: 0x34, Beard: 0x203E},
		})
		require.NoError(t, err)
		require.NoError(t, c.Sync(s.Context()))
		c.View(func(pic *client.Picture) {
			require.Equal(t, []string{"Yew", "Port"}, []string{pic.Characters.Cities[0].Town, pic.Characters.Cities[1].Town})
			require.Equal(t, 2, pic.Map)
			self := pic.Self()
			require.Equal(t, packet.Mobile{
				Serial: 1, Body: 0x25E, At: uo.Point{X: 7, Y: 8, Z: 9}, Direction: uo.South, Hue: 0x84DE,
				Flags: packet.MobileFemale, Notoriety: uo.Innocent,
			}, self.Mobile)
			st := pic.Status
			require.Equal(t, "St. Zoë d'Or", st.Name)
			require.Equal(t, []int{20, 25, 45, 20, 25, 45, 4}, []int{st.Str, st.Dex, st.Int, st.Hits, st.Stamina, st.Mana, st.Weight})
			hair, _ := pic.Worn(self.Serial, uo.LayerHair)
			_, bearded := pic.Worn(self.Serial, uo.LayerBeard)
			require.Equal(t, uo.Graphic(0x2FC0), hair.Graphic)
			require.False(t, bearded)
		})
		s.With(func(w *world.World) { require.Equal(t, 500, w.Mobile(1).Skill(uo.Magery).Value) })
	}, cities)
}

func TestWhatNoClientScreenAllowsGetsADefault(t *testing.T) {
	configured(t, []string{"shard.expansion=uor"}, func(t *testing.T, s *rig.Shard) {
		type skills = [4]packet.StartingSkill
		for account, request := range map[string]packet.CreateCharacter{
			"a": {Name: "<b>Lord</b>", Str: 60, Dex: 60, Int: 60, Skills: skills{{Skill: 1, Value: 100}}},
			"b": {Name: "X", Str: 70, Dex: 10, Int: 10, Skills: skills{{Skill: 1, Value: 50}, {Skill: 2, Value: 50}, {Skill: 3, Value: 50}}},
			"c": {Name: "Two  Spaces", Str: 5, Dex: 35, Int: 50, Skills: skills{{Skill: 1, Value: 50}, {Skill: 1, Value: 50}}},
			"d": {Name: "Far Too Long For A Name", Str: 255, Dex: 255, Int: 255, Skills: skills{{Skill: 200, Value: 50}}},
		} {
			request.Race, request.City, request.Appearance = uo.Gargoyle, 99, packet.Appearance{Skin: 1, Hair: 0x0EED}
			c, err := create(t, s, account, request)
			require.NoError(t, err)
			s.With(func(w *world.World) {
				m := w.Mobile(c.Self().Serial)
				require.Equal(t, "Generic Player", m.Name())
				require.Equal(t, []int{10, 10, 10, 0}, []int{m.Stat(uo.Str), m.Stat(uo.Dex), m.Stat(uo.Int), m.Skill(1).Value})
				require.Equal(t, uo.Human, m.Race())
				require.Equal(t, uo.Hue(0x8000|1002), m.Hue())
				require.Zero(t, m.Hair())
				require.Equal(t, rig.Start, m.Position())
			})
		}
	})
}

func TestSlotsFillAndFree(t *testing.T) {
	elders := plugin("elders", func(s *engine.Setup) {
		world.On(s.World(), func(e *world.DeleteCharacter) {
			if e.Mobile.Name() == "Anna" {
				e.Deny("")
			}
		})
	})
	configured(t, []string{"login.characters=5"}, func(t *testing.T, s *rig.Shard) {
		names := []string{"Anna", "Bea", "Cleo", "Dora", "Eve"}
		for _, name := range names {
			_, err := create(t, s, "a", packet.CreateCharacter{Name: name})
			require.NoError(t, err)
		}
		wire := toCharacterList(t, s, "a")
		wire.send(&packet.CreateCharacter{Name: "Fay"}, &packet.PlayCharacter{Slot: 6}, &packet.DeleteCharacter{Slot: 99})
		require.Equal(t, &packet.LoginNotice{Notice: packet.NoticeCharacterExists}, wire.next())
		require.Equal(t, &packet.LoginNotice{Notice: packet.NoticeNoCharacter}, wire.next())
		require.Equal(t, &packet.DeleteRefused{Reason: packet.DeleteNoCharacter}, wire.next())

		c, err := s.Login(client.Dialer{}, "a", rig.Password)
		require.NoError(t, err)
		require.Equal(t, names, c.Characters())
		require.Equal(t, &client.DeleteError{Reason: packet.DeleteTooYoung}, c.Delete(s.Context(), "Anna"))
		require.NoError(t, c.Delete(s.Context(), "Bea"))
		require.Equal(t, []string{"Anna", "", "Cleo", "Dora", "Eve"}, c.Characters())
		require.NoError(t, c.Create(s.Context(), packet.CreateCharacter{Name: "Fay"}))
		s.With(func(w *world.World) {
			require.Equal(t, "Fay", w.Account("a").Character(1).Name())
			require.Equal(t, map[string]int{"pack": 5, "shirt": 5}, census(w))
		})
	}, elders)
}

func TestACharacterLingersAfterItsPlayerLeavesOutsideTheInn(t *testing.T) {
	var story []string
	chronicle := plugin("chronicle", func(s *engine.Setup) {
		world.On(s.World(), func(e *world.Connected) { story = append(story, "+"+e.Mobile.Name()) })
		world.On(s.World(), func(e *world.Disconnected) { story = append(story, "?"+e.Mobile.Name()) })
		world.On(s.World(), func(e *world.LoggedOut) { story = append(story, "-"+e.Mobile.Name()) })
	})
	rig.Test(t, func(t *testing.T, s *rig.Shard) {
		watcher := s.Join("Bruno")
		shown := func() (n int) { watcher.See(func(pic *client.Picture) { n = len(pic.Mobiles()) }); return n }
		s.Join("Anna").Quit()
		require.Zero(t, shown(), "in the inn it logs out at once")

		anna := s.Join("Anna")
		var gold *world.Item
		s.With(func(w *world.World) {
			require.NoError(t, anna.Mobile.Teleport(anna.Mobile.Map(), rig.Near(11, 0)))
			gold = s.Item(w, "gold", 5, world.CarriedBy(anna.Mobile))
		})
		require.NoError(t, anna.Lift(gold.Serial(), 5))
		anna.Quit()
		s.With(func(*world.World) { require.True(t, gold.Within(anna.Mobile.Backpack())) })
		time.Sleep(4 * time.Minute)
		require.Equal(t, 1, shown())

		c, err := create(t, s, "Anna", packet.CreateCharacter{Name: "Alter Ego"})
		require.Equal(t, &client.NoticeError{Notice: packet.NoticeAnotherInWorld}, err)
		require.Equal(t, &client.DeleteError{Reason: packet.DeleteBeingPlayed}, c.Delete(s.Context(), "Anna"))

		anna = s.Join("Anna")
		time.Sleep(2 * time.Minute)
		anna.Quit()
		time.Sleep(5*time.Minute - time.Second)
		require.Equal(t, 1, shown(), "coming back starts the delay again")
		time.Sleep(2 * time.Second)
		require.Zero(t, shown())
		s.With(func(*world.World) {
			require.Equal(t, []string{"+Bruno", "+Anna", "?Anna", "-Anna", "+Anna", "?Anna", "+Anna", "?Anna", "-Anna"}, story)
		})
	}, chronicle)
}

func TestASecondLoginTakesOverFromTheFirst(t *testing.T) {
	rig.Test(t, func(t *testing.T, s *rig.Shard) {
		first := s.Join("Anna")
		var old *world.Client
		s.With(func(*world.World) {
			old = first.Mobile.Client()
			world.After(old, time.Minute, t.FailNow)
		})
		second := s.Join("Anna")
		<-first.Done()
		s.With(func(w *world.World) {
			require.False(t, old.Connected())
			old.Disconnect("harmless")
			require.Equal(t, []*world.Client{first.Mobile.Client()}, slices.Collect(w.Clients()))
		})
		time.Sleep(2 * time.Minute)
		require.NoError(t, second.Walk(s.Context(), uo.South))
	})
}

func TestDeletingAnAccountInPlayEndsItsConnection(t *testing.T) {
	rig.Test(t, func(t *testing.T, s *rig.Shard) {
		anna, bruno := s.Join("Anna"), s.Join("Bruno")
		s.With(func(w *world.World) { w.Account("Anna").Delete() })
		<-anna.Done()
		bruno.See(func(pic *client.Picture) { require.Empty(t, pic.Mobiles()) })
		s.With(func(w *world.World) {
			require.Equal(t, world.Counts{Items: 2, Mobiles: 1, Accounts: 1, Clients: 1, Timers: w.Counts().Timers}, w.Counts())
		})
	})
}

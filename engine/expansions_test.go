package engine_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/internal/rig"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func TestTheExpansionDecidesFlagsMapsRacesAndSlots(t *testing.T) {
	for era, want := range map[string]string{
		"none": "None 0x0 0x0 5 [Felucca] 400",
		"uotd": "Third Dawn 0x7 0x8 5 [Felucca Trammel Ilshenar] 400",
		"aos":  "Age of Shadows 0x803b 0x68 6 [Felucca Trammel Ilshenar Malas] 400",
		"ml":   "Mondain's Legacy 0x82fb 0x1e8 6 [Felucca Trammel Ilshenar Malas Tokuno] 605",
		"ej":   "Endless Journey 0xff92db 0x11e8 7 [Felucca Trammel Ilshenar Malas Tokuno TerMur] 605",
	} {
		configured(t, []string{"shard.expansion=" + era}, func(t *testing.T, s *rig.Shard) {
			c, err := create(t, s, "a", packet.CreateCharacter{Name: "Anna", Race: uo.Elf})
			require.NoError(t, err)
			s.With(func(w *world.World) {
				c.View(func(pic *client.Picture) {
					maps := slices.Collect(w.Maps())
					require.Equal(t, want, fmt.Sprintf("%v %#x %#x %d %v %d", w.Expansion(), pic.Features, pic.Characters.Flags,
						len(pic.Characters.Names), maps[:len(maps)-2], pic.Self().Body)) // but for the rig's two maps
				})
			})
		})
	}
}

func TestAPlayerVisitsEveryFacet(t *testing.T) {
	configured(t, []string{"shard.expansion=ej"}, func(t *testing.T, s *rig.Shard) {
		anna, at := s.Join("Anna"), uo.Point{X: 1000, Y: 1000}
		for _, f := range slices.Backward(uo.EndlessJourney.Facets()) {
			s.With(func(w *world.World) {
				on := w.Map(f.String())
				require.Equal(t, f.Size().X, on.Spec().Width)
				s.Item(w, "gold", 1+int(f), world.Ground(on, at))
				require.NoError(t, anna.Mobile.Teleport(on, at))
			})
			anna.See(func(pic *client.Picture) {
				require.Len(t, pic.Ground(), 1)
				require.Equal(t, []int{int(f), 1 + int(f)}, []int{pic.Map, pic.Ground()[0].Amount})
			})
			require.NoError(t, anna.Walk(s.Context(), uo.South))
		}
	})
}

func TestOnlyTheChosenMapsAreThere(t *testing.T) {
	configured(t, []string{"shard.maps=trammel,tokuno"}, func(t *testing.T, s *rig.Shard) {
		anna := s.Join("Anna")
		s.With(func(w *world.World) {
			require.Nil(t, w.Map("Felucca"))
			require.Same(t, w.Map("Trammel"), anna.Mobile.Map())
		})
	})
}

func TestAClientThatIsTooOldIsToldSo(t *testing.T) {
	configured(t, []string{"shard.expansion=hs"}, func(t *testing.T, s *rig.Shard) {
		for _, d := range everyClient(t) {
			c, err := s.Login(d, d.Version.String(), rig.Password)
			require.NoError(t, err)
			if d.Version >= uo.SinceHighSeas {
				continue
			}
			began := time.Now()
			require.NoError(t, c.Create(s.Context(), packet.CreateCharacter{Name: "Anna"}))
			require.NoError(t, c.Say("Hello?"))
			<-c.Done()
			require.Equal(t, 15*time.Second, time.Since(began).Round(time.Second), "time to read it")
			c.View(func(pic *client.Picture) {
				require.True(t, pic.Heard(fmt.Sprintf("Your client, %v, is too old. This shard needs 7.0.9.0 or later.", d.Version)))
			})
		}
		s.With(func(w *world.World) { require.Zero(t, w.Counts().Mobiles) })
		require.NoError(t, s.JoinAs(client.Dialer{Version: uo.SinceHighSeas}, "Anna").Walk(s.Context(), uo.South))
	})
}

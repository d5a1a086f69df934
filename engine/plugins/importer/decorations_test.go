package importer_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/decorations"
	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// decorated returns a shard that has imported decorations to Felucca and restarted, and the report.
func decorated(t *testing.T, text string) (*shardtest.Shard, string) {
	s := shardtest.New(t, standard.Plugin())
	report := run(t, s, oneFile("Felucca/a.cfg", text))
	s.Restart()
	return s, report.Full()
}

// property returns what staff would see.
func property(it *world.Item, name string) string {
	for _, part := range world.Parts(it) {
		for _, p := range part.PartType().Properties {
			if p.Name == name {
				return p.Get(part)
			}
		}
	}
	return ""
}

func TestADecorationKeepsItsLightAndItsContents(t *testing.T) {
	s, report := decorated(t, "# caf\xE9\nStatic 0x0DE3 (Light=Circle225)\n10 10 0\n\nPitcher 0x1F95 (Content=Ale)\n11 10 0\n\n"+
		"Static 1 (Content=Ale; Light=Disco)\n12 10 0\n\nFillableWoodenChest 0x0E42 (ContentType=Inn)\n13 10 0")
	require.EqualValues(t, 1, itemAt(t, s, "Felucca", 10, 10).Glow())
	require.Contains(t, world.TooltipOf(itemAt(t, s, "Felucca", 11, 10)).Name, "ale")
	require.Equal(t, "Inn", property(itemAt(t, s, "Felucca", 13, 10), "shop"))
	require.Contains(t, report, `1  "Content" of a decoration of the kind decoration.static`)
	require.Contains(t, report, `1  the light "Disco"`)
	require.NotContains(t, report, "Kept as placeholders")
}

func TestAnAddonIsWholeAndFixedAlsoWhenItsKindComesLater(t *testing.T) {
	s, report := decorated(t, "LoomEastAddon 0x1060 (Hue=9)\n10 10 0\n5 4095 0\n\nGallowsAddon\n20 20 0")
	require.Contains(t, report, "beyond the edges of Felucca (Felucca/a.cfg:3)")
	anna := s.Join("Anna")
	anna.Teleport(ground(s, "Felucca", 11, 10, 0))
	for y, graphic := range map[int]uo.Graphic{10: 0x1060, 11: 0x105F} {
		it := itemAt(t, s, "Felucca", 10, y)
		require.Equal(t, []any{graphic, uo.Hue(9), false}, []any{it.Graphic(), it.Hue(), it.Movable()})
		_, err := decorations.Fold(it, anna.Near(0, 0))
		require.ErrorIs(t, err, decorations.ErrNoAddon)
	}
	s.Stop()
	s.Start(standard.Plugin(), engine.Plugin{Name: "mine", Configure: func(s *engine.Setup) error {
		form := decorations.Form{Aliases: []string{"GallowsAddon"}, Pieces: []decorations.Piece{{Graphic: 7}, {Graphic: 8, Offset: uo.Point{X: 1}}}}
		s.Item(world.ItemKind{ID: "mine.deed", Graphic: 1, Traits: []world.Trait{decorations.Addon{Name: "gallows", Forms: []decorations.Form{form}}}})
		return nil
	}})
	for x, graphic := range map[int]uo.Graphic{20: 7, 21: 8} {
		it := itemAt(t, s, "Felucca", x, 20)
		require.Equal(t, []any{"gallows", graphic, false}, []any{it.Name(), it.Graphic(), it.Hidden()})
	}
}

func TestTeleportersKeepTheirConditions(t *testing.T) {
	s, report := decorated(t, `
KeywordTeleporter 0x1BC3 (Substring=om om; Range=1; PointDest=(20, 20, 0); Delay=0:0:1; SoundID=0x1FE; DestEffect=true)
10 10 0

SkillTeleporter 0x1BC3 (Skill=MagicResist; RequiredFixedPoint=715; PointDest=(30, 30, 0))
21 20 0

Teleporter 0x1BC3 (PointDest=40, 40, 0);MapDest=Tokuno)
31 30 0

SkillTeleporter 0x1BC3 (Skill=Juggling; Required=50; PointDest=(30, 30, 0))
50 50 0`)
	require.Contains(t, report, `a teleporter that asks for the skill "Juggling"`)
	anna := s.Join("Anna")
	anna.Teleport(ground(s, "Felucca", 11, 10, 0))
	anna.Say("om om om")
	s.Advance(2 * time.Second)
	anna.Walk(uo.East, 1)
	require.Equal(t, ground(s, "Felucca", 21, 20, 0), anna.Mobile.Feet())
	anna.Mobile.SetSkill(uo.ResistingSpells, 715)
	anna.Walk(uo.West, 1)
	anna.Walk(uo.East, 1)
	anna.Walk(uo.East, 1)
	require.Equal(t, ground(s, "Tokuno", 40, 40, 0), anna.Mobile.Feet())
}

// doorsNear describes each door by its kind, place and facing.
func doorsNear(s *shardtest.Shard, x, y int) (doors []string) {
	for it := range s.World().Map("Felucca").Items(uo.Point{X: x, Y: y}, 40) {
		if _, is := world.TraitOf[fixtures.Door](it); is {
			doors = append(doors, fmt.Sprint(it.Kind().ID, " ", it.Position(), " ", fixtures.Facing((it.Graphic()-it.Kind().Graphic)/2)))
		}
	}
	slices.Sort(doors)
	return doors
}

func TestADoorwayGetsOneDoorAndTwoLeavesOpenTogether(t *testing.T) {
	s, _ := decorated(t, "DarkWoodDoor 0x06A5\n10 10 0\n\nMetalDoor 0x0675 (Facing=WestCW)\n10 10 1\n\nMetalDoor 0x0677 (Facing=EastCCW)\n11 10 1")
	require.Equal(t, []string{"door.metal (10, 10, 1) WestCW", "door.metal (11, 10, 1) EastCCW"}, doorsNear(s, 10, 10))
	anna := s.Join("Anna")
	anna.Teleport(ground(s, "Felucca", 10, 9, 0))
	anna.Use(itemAt(t, s, "Felucca", 10, 10))
	require.Nil(t, fixtures.ClosedDoor(anna.Mobile.Map(), uo.Point{X: 11, Y: 10}))
	require.Contains(t, run(t, s, oneFile("Felucca/b.cfg", "RattanDoor 0x0695\n11 10 0")).String(), "a door whose doorway has one already")
	require.Len(t, doorsNear(s, 10, 10), 2)
}

func TestASlidingDoorOpensOnItsTile(t *testing.T) {
	s, _ := decorated(t, "PaperSlidingDoor 0x2A07 (Facing=EastCCW)\n10 10 0")
	anna := s.Join("Anna")
	anna.Teleport(ground(s, "Felucca", 10, 9, 0))
	anna.Use(itemAt(t, s, "Felucca", 10, 10))
	require.Equal(t, uo.Graphic(0x2A08), itemAt(t, s, "Felucca", 10, 10).Graphic())
}

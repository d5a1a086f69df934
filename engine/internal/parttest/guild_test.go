package parttest

import (
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
	"github.com/uokit/uokit/serial"
)

func encoded(g *Guild) []byte {
	var w serial.Writer
	g.Encode(&w)
	return w.Bytes()
}

func TestCollections(t *testing.T) {
	s := newShard(t)
	g := attach(s, s.World, &Guild{})
	given := []string{"a", "b", "c"}
	g.SetTitles(given)
	got := g.Titles()
	given[0], got[1] = "no", "no"
	g.AddToTitles("b")
	g.InsertInTitles(1, "d")
	g.SetTitlesAt(3, "e")
	g.RemoveFromTitles("b")
	g.RemoveFromTitlesAt(0)
	assert.Equal(t, []string{"d", "e", "b"}, g.Titles())

	for _, tag := range []string{"z", "x", "y"} {
		g.addToTags(tag)
	}
	var seen []string
	for tag := range g.AllTags() {
		seen = append(seen, tag)
		g.removeFromTags("y")
	}
	assert.Equal(t, []string{"x", "z"}, seen)
	s.commit()

	g.SetTitles(g.Titles())
	g.SetTitlesAt(0, "d")
	g.RemoveFromTitles("absent")
	g.addToTags("x")
	g.removeFromTags("absent")
	g.ClearPages()
	assert.Empty(t, s.commit(), "nothing changed")

	g.ClearTitles()
	assert.Empty(t, g.Titles())
	assert.NotEmpty(t, s.commit())
}

func TestCollectionHooks(t *testing.T) {
	s := newShard(t)
	g := attach(s, s.World, &Guild{})
	assert.True(t, g.addToLaws("a"))
	assert.True(t, g.insertInLaws(0, "b"))
	assert.False(t, g.addToLaws("c"))
	assert.True(t, g.removeFromLawsAt(0))
	g.putInDues("Iolo", 1)
	g.putInDues("Iolo", 1)
	g.clearDues()
	assert.Equal(t, []string{"[] [a]", "[a] [b a]", "[b a] [a]", "map[] map[Iolo:1]", "map[Iolo:1] map[]"}, g.calls.take())

	assert.False(t, g.setColoursAt(0, 1))
	assert.True(t, g.setColoursAt(1, 1))
	assert.Equal(t, [3]uo.Hue{0, 1, 0}, g.colours)
	s.commit()
}

func TestDeletedEntitiesDropOut(t *testing.T) {
	s := newShard(t)
	g := attach(s, s.World, &Guild{})
	stays, goes, gift, lost, account := s.mobile(), s.mobile(), s.item(), s.item(), s.account("Mondain")
	g.AddToMembers(goes)
	g.AddToMembers(nil)
	g.AddToMembers(stays)
	g.AddToBanned(account)
	g.putInGifts(goes, gift)
	g.putInGifts(stays, lost)
	g.setOfficersAt(0, goes)
	g.setOfficersAt(1, stays)
	s.commit()

	goes.Delete()
	lost.Delete()
	assert.Equal(t, []*world.Mobile{stays}, slices.Collect(g.AllMembers()))
	assert.Len(t, g.Members(), 1)
	assert.Empty(t, maps.Collect(g.allGifts()))
	assert.Empty(t, s.commit(), "reading changes nothing")

	later := boot(t, s.wall, s.Now(), maps.Clone(s.save))
	loaded, same := world.PartOf[*Guild](later.World), world.RefTo(later.Mobile(stays.Serial()))
	assert.Equal(t, []world.Ref[world.Mobile]{same}, loaded.members)
	assert.Equal(t, [2]world.Ref[world.Mobile]{1: same}, loaded.officers)
	assert.Empty(t, loaded.gifts)
	assert.Equal(t, []*world.Account{later.Account("Mondain")}, slices.Collect(loaded.allBanned()))
	assert.Equal(t, []string{"test.guild"}, later.commit())

	g.AddToMembers(stays)
	g.putInGifts(stays, gift)
	assert.Equal(t, []world.Ref[world.Mobile]{world.RefTo(stays), world.RefTo(stays)}, g.members)
	assert.Len(t, g.gifts, 1)
}

func TestNestedObjectsKnowTheirOwner(t *testing.T) {
	stocked := func() *vault { return &vault{boxes: []*box{{}}} }
	changeAll := func(s *shard, g *Guild) {
		for _, v := range []*vault{g.Vault(), &g.vaults[0], g.Branches()["Yew"], g.spare} {
			assert.Same(t, g, v.Part())
			v.setGold(v.gold + 1)
			assert.Equal(t, []string{"test.guild"}, s.commit())
			v.boxes[0].setLabel(v.boxes[0].label + "!")
			assert.Equal(t, []string{"test.guild"}, s.commit())
		}
		door := g.wings[1].door
		assert.Same(t, g, door.Part())
	}

	s := newShard(t)
	g := attach(s, s.World, &Guild{
		vault: *stocked(), vaults: []vault{*stocked()}, branches: map[string]*vault{"Yew": stocked()}, spare: stocked(), wings: map[int]wing{1: {}},
	})
	changeAll(s, g)

	s = s.restart(0)
	g = world.PartOf[*Guild](s.World)
	changeAll(s, g)

	other := newShard(t)
	before := encoded(g)
	changeAll(other, attach(other, other.World, g.Clone()))
	assert.Equal(t, before, encoded(g), "a clone shares nothing")

	branch := &vault{}
	g.SetVault(*stocked())
	g.setVaultsAt(0, *stocked())
	g.putInBranches("Yew", branch)
	branch.addToBoxes(&box{})
	g.putInWings(1, wing{door: box{label: "new"}})
	g.Touch()
	g.spare = stocked()
	s.commit()
	changeAll(s, g)
}

// Each commit is one instant, and the commits add up to the live part.
func TestEveryChangeIsRecorded(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := newShard(t)
		g := attach(s, s.World, &Guild{})
		people, gift := []*world.Mobile{s.mobile(), s.mobile(), s.mobile()}, s.item()
		word := func() string { return rapid.SampledFrom([]string{"", "a", "b"}).Draw(t, "word") }
		number := func() int { return rapid.IntRange(0, 2).Draw(t, "number") }
		changes := []func(){
			func() { g.AddToTitles(word()) },
			func() { g.RemoveFromTitles(word()) },
			func() { g.addToLaws(word()) },
			func() { g.clearLaws() },
			func() { g.addToTags(word()) },
			func() { g.removeFromTags(word()) },
			func() { g.putInDues(word(), number()) },
			func() { g.setColoursAt(number(), uo.Hue(number())) },
			func() { g.InsertInPages(0, []byte(word())) },
			func() { g.AddToMembers(people[number()]) },
			func() { g.RemoveFromMembers(people[number()]) },
			func() { g.putInGifts(people[number()], gift) },
			func() { people[number()].Delete() },
			func() { g.vault.setGold(number()) },
			func() { g.addToVaults(g.vault) },
			func() { g.removeFromVaults(g.vault) },
			func() { g.putInBranches(word(), &vault{}) },
			func() { g.vault.addToBoxes(&box{}) },
			func() {
				for _, v := range g.AllBranches() {
					v.setGold(number())
				}
				for _, v := range g.vaults {
					for _, b := range v.boxes {
						b.setLabel(word())
					}
				}
			},
		}
		change := func() {
			for range rapid.IntRange(0, 4).Draw(t, "count") {
				changes[rapid.IntRange(0, len(changes)-1).Draw(t, "change")]()
			}
		}
		saved := func() []byte {
			for k, record := range s.save {
				if k.name == "test.guild" {
					return record.data
				}
			}
			return nil
		}
		for range 8 {
			change()
			frozen := encoded(g)
			s.commitDuring(change)
			require.Equal(t, frozen, saved())
			s.commit()
			require.Equal(t, encoded(g), saved())
		}
		_, err := g.Schema().AppendJSON(nil, saved())
		require.NoError(t, err)
	})
}

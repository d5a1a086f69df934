package main

import (
	"fmt"
	"image"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/spawners"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
)

func TestTheFullestGumpsFitTheSmallestWindow(t *testing.T) {
	s := shardtest.New(t, standard.Plugin(), camp())
	for i := range 12 {
		s.Join("Guest" + string(rune('a'+i)))
		s.Command(fmt.Sprintf("block 192.0.2.%d", i))
	}
	owner := s.JoinAs(shardtest.Login{Name: "Olga", Access: world.AccessOwner})
	fits := func(name string) {
		var all image.Rectangle
		for _, e := range owner.Gump().Elements() {
			all = all.Union(e.Bounds)
		}
		assert.True(t, all.In(image.Rect(0, 0, 640, 480)), "%s takes %v", name, all)
	}

	owner.Say("[admin")
	for _, tab := range []string{"Overview", "Clients", "Firewall", "Lockdown", "Accounts"} {
		owner.Press(tab)
		fits(tab)
	}
	owner.Press("Open", "Guesta")
	fits("an account")
	owner.CloseGump()
	for _, command := range []string{"[self props", "[add", "[add weapon"} {
		owner.Say(command)
		fits(command)
		owner.CloseGump()
	}

	s.NewItem("fixture.forge", 1, owner.Near(-1, 0))
	s.NewItem("fixture.anvil", 1, owner.Near(-1, 1))
	spawner, err := spawners.New(owner.Near(1, 0), spawners.Spec{Count: 1, Entries: slices.Repeat([]spawners.Entry{{Kind: "animal.dog"}}, 20)})
	require.NoError(t, err)
	for _, it := range []*world.Item{spawner, s.NewItem("moongate.public", 1, owner.Near(0, 1)), owner.Give("deed.potted_plant", 1)} {
		owner.Use(it)
		fits(it.Name())
		owner.CloseGump()
	}

	for _, tool := range []string{"tool.tongs", "tool.saw", "tool.sewing_kit", "tool.mortar_and_pestle", "tool.scribes_pen"} {
		owner.Use(owner.Give(tool, 1))
		categories, _ := labelsAround(owner, "What will you make?")
		require.NotEmpty(t, categories)
		for _, category := range categories {
			owner.Press(category)
			_, table := labelsAround(owner, "Chance")
			owner.Press(table[0]) // which fails, and adds a line to say so
			s.Advance(2 * time.Second)
			fits(tool + ": " + category)
		}
		owner.CloseGump()
	}
}

// labelsAround returns the labels of a player's gump that come before one, and those after it.
func labelsAround(p *shardtest.Player, label string) (before, after []string) {
	var all []string
	for _, e := range p.Gump().Elements() {
		if e.Command == "croppedtext" {
			all = append(all, e.Text)
		}
	}
	i := slices.Index(all, label)
	return all[:i], all[i+1:]
}

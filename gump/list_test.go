package gump_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/gump"
	"github.com/uokit/uokit/gump/inspect"
)

func TestTheClientTurnsAShortList(t *testing.T) {
	var picked string
	g := gump.List[string]{
		Title: "Guild", Items: []string{"Anna", "Annabel", "Cleo"}, PerPage: 2,
		Header: gump.Row(gump.Label("Name")), Above: gump.Label("above"), Below: gump.Button("Done", nil),
		Row: func(_ int, name string) gump.Widget {
			return gump.Row(gump.Label(name), gump.Button("Pick", func(*gump.Reply) { picked = name }))
		},
	}.Gump()
	w := open(t, g)
	assert.Equal(t, "Guild\nabove\nName\nAnna Pick\nAnnabel Pick\nNext Page 1 of 2\nDone\nCleo Pick\nPrevious Page 2 of 2", w.Text())
	press(t, g, w, "Pick", "Anna")
	assert.Equal(t, "Anna", picked)
	assert.Nil(t, must(w.Press("Next")))
	assert.Equal(t, []string{"Pick", "Previous", "Done"}, w.Buttons())
	press(t, g, w, "Pick")
	assert.Equal(t, "Cleo", picked)
}

func TestALongListBuildsOnlyThePageOnShow(t *testing.T) {
	var (
		g              *gump.Gump
		w              *inspect.Window
		built, replies int
	)
	show := func(next *gump.Gump) { g, w = next, open(t, next) }
	find, all := gump.Entry("", 9), gump.Checkbox("All", false)
	list := gump.List[int]{
		Items: make([]int, 10_001), PerPage: 2, Above: gump.Row(gump.Label("Find"), find, all),
		Row: func(i, _ int) gump.Widget { built++; return gump.Label(fmt.Sprint("row ", i)) },
	}
	show(list.Page(5, show))
	g.Name, g.OnReply = "rows", func(*gump.Reply) { replies++ }
	require.NoError(t, w.Type("Find", "an"))
	require.NoError(t, w.Check("All", true))
	height := w.Elements()[0].Bounds.Dy()

	press(t, g, w, "Next")
	assert.Equal(t, "Find an All\nrow 6\nrow 7\nFirst Previous Next Last Page 4 of 5001", w.Text())
	press(t, g, w, "Last")
	assert.Equal(t, "Find an All\nrow 10000\nFirst Previous Page 5001 of 5001", w.Text())
	assert.Equal(t, height, w.Elements()[0].Bounds.Dy())
	assert.True(t, press(t, g, w, "First").Checked(all))
	assert.Equal(t, []string{"Next", "Last"}, w.Buttons())
	assert.Equal(t, "rows", g.Name)
	assert.Equal(t, 7, built)
	assert.Equal(t, 3, replies)
}

func TestListEdges(t *testing.T) {
	list := gump.List[int]{Title: "T"}
	assert.Equal(t, "T", open(t, list.Gump()).Text())
	assert.Equal(t, "T", open(t, list.Page(3, nil)).Text())
	list.Items, list.PerPage = []int{7, 8}, 1
	assert.Equal(t, "T\n7\nNext Page 1 of 2", open(t, list.Page(-5, nil)).Text())
	assert.Equal(t, "T\n8\nPrevious Page 2 of 2", open(t, list.Page(99, nil)).Text())
	list.Row = func(int, int) gump.Widget { return nil }
	assert.Equal(t, "T\nNext Page 1 of 2\nPrevious Page 2 of 2", open(t, list.Gump()).Text())
}

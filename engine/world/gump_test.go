package world_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
	"github.com/uokit/uokit/net/packet"
)

// A diary notes what a test's callbacks are told.
type diary []string

func (d *diary) note(format string, args ...any) { *d = append(*d, fmt.Sprintf(format, args...)) }

func (d *diary) take() (lines []string) {
	lines, *d = *d, nil
	return lines
}

func (d *diary) gump(name string) *gump.Gump {
	g := gump.Dialog(name, gump.Button("Craft", func(*gump.Reply) { d.note("%s pressed", name) }))
	g.OnClose = func(by gump.ClosedBy) { d.note("%s closed by %v", name, by) }
	return g
}

func press(t *testing.T, p *shardtest.Player) *packet.GumpReply {
	reply, err := p.Gump().Press("Craft")
	require.NoError(t, err)
	return reply
}

func TestAGumpIsReadThroughItsHandles(t *testing.T) {
	_, _, anna := stage(t)
	name, loud, got := gump.Entry("", 20), gump.Checkbox("Loudly", false), ""
	anna.Mobile.Client().ShowGump(gump.Dialog("Sign", gump.Row(gump.Label("Name"), name), loud,
		gump.Button("Sign it", func(r *gump.Reply) { got = fmt.Sprint(r.Text(name), r.Checked(loud)) })))
	anna.Type("Name", "Anna }{")
	anna.Check("Loudly", true)
	anna.Press("Sign it")
	require.Equal(t, "Anna }{true", got)
}

func TestAGumpReplacesItsNamesakeUnlessItAllowsSeveral(t *testing.T) {
	_, _, anna := stage(t)
	c, d := anna.Mobile.Client(), new(diary)
	c.ShowGump(d.gump("a"))
	stale, second := press(t, anna), d.gump("a")
	c.ShowGump(second)
	anna.Send(stale)
	require.Equal(t, []string{"a closed by server"}, d.take())
	require.Len(t, anna.Gumps(), 1)
	require.Same(t, second, c.FindGump("a"))

	several := d.gump("b")
	several.Multiple = true
	c.ShowGump(several)
	c.ShowGump(several)
	require.Len(t, anna.Gumps(), 3)
	c.CloseGump("b")
	require.Nil(t, c.FindGump("b"))
	anna.CloseGump()
	require.Empty(t, anna.Gumps())
	c.ShowGump(d.gump("c"))
	anna.Quit()
	c.ShowGump(d.gump("d"))
	(*world.Client)(nil).ShowGump(d.gump("e"))
	require.Equal(t, []string{
		"b closed by server", "b closed by server", "a closed by player",
		"c closed by disconnect", "d closed by disconnect", "e closed by disconnect",
	}, d.take())
}

func TestOneGumpTooManyClosesTheOldest(t *testing.T) {
	_, _, anna := stage(t)
	d := new(diary)
	for i := range world.MaxGumps + 2 {
		anna.Mobile.Client().ShowGump(d.gump(fmt.Sprint(i)))
	}
	require.Len(t, anna.Gumps(), world.MaxGumps)
	require.Equal(t, []string{"0 closed by server", "1 closed by server"}, d.take())
}

func TestAnEmptyGumpIsAFault(t *testing.T) {
	s, _, anna := stage(t)
	anna.Mobile.Client().ShowGump(gump.New("blank"))
	require.Empty(t, anna.Gumps())
	require.Equal(t, 1, s.TakePanics())
	require.Contains(t, s.Log(), gump.ErrEmpty.Error())
}

func TestAReplyThatNamesWhatWasNotSentReachesNoHandler(t *testing.T) {
	s, _, anna := stage(t)
	bruno, d := s.Join("Bruno"), new(diary)
	for _, forge := range []func(*packet.GumpReply){
		func(r *packet.GumpReply) { r.Button += 7 },
		func(r *packet.GumpReply) { r.Switches = []uint32{1} },
		func(r *packet.GumpReply) { r.Entries = []packet.GumpEntry{{Text: "x"}} },
	} {
		g := d.gump("a")
		g.OnReply = func(*gump.Reply) { d.note("reply") }
		anna.Mobile.Client().ShowGump(g)
		reply := press(t, anna)
		bruno.Send(reply)
		require.Empty(t, d.take(), "it is not his gump")
		forge(reply)
		anna.Send(reply)
		require.Equal(t, []string{"a closed by server"}, d.take())
	}
}

func TestAGumpIsAnsweredOnceAndOnlyWhileItsTiesHold(t *testing.T) {
	s, _, anna := stage(t)
	bruno, d, home := s.Join("Bruno"), new(diary), anna.Near(0, 0)
	var tool *world.Item
	allowed := true
	for _, c := range []struct {
		tie   func() world.Tie
		spoil func()
		told  string
	}{
		{func() world.Tie { return world.Tie{To: tool} }, func() { tool.Delete() }, "You can no longer do that."},
		{func() world.Tie { return world.Tie{To: tool} }, func() { anna.DropAt(tool, home.Point()); anna.Teleport(anna.Near(3, 0)) }, "That is too far away."},
		{func() world.Tie { return world.Tie{To: tool, Range: 9} }, func() { require.NoError(t, tool.MoveTo(world.CarriedBy(bruno.Mobile))) }, "You cannot see that."},
		{func() world.Tie { return world.Tie{To: tool, Carried: true} }, func() { anna.DropAt(tool, home.Point()) }, "That is not accessible."},
		{func() world.Tie { return world.Tie{To: bruno.Mobile, Range: 4} }, func() { anna.Teleport(anna.Near(5, 0)) }, "That is too far away."},
		{func() world.Tie { return world.Tie{To: bruno.Mobile} }, func() { anna.Teleport(world.Ground(s.World().Map("Mirror"), home.Point())) }, "That is too far away."},
		{func() world.Tie { return world.Tie{Access: world.AccessSeer} }, func() { anna.Mobile.Account().SetAccess(world.AccessPlayer) }, "You can no longer do that."},
		{func() world.Tie { return world.Tie{While: func() bool { return allowed }} }, func() { allowed = false }, "You can no longer do that."},
	} {
		anna.Teleport(home)
		tool = anna.Give("sword", 1)
		anna.Mobile.Account().SetAccess(c.tie().Access)
		g := d.gump("a")
		g.Multiple = true
		anna.Mobile.Client().ShowGump(g, c.tie())
		first := press(t, anna)
		anna.Mobile.Client().ShowGump(g, c.tie())
		anna.Send(first, first)
		require.Equal(t, []string{"a pressed"}, d.take())
		c.spoil()
		anna.Press("Craft")
		require.Equal(t, []string{"a closed by server"}, d.take())
		require.Equal(t, c.told, anna.Journal())
	}

	tool = s.NewItem("sword", 1, anna.Near(500, 0))
	require.NoError(t, world.Tie{To: tool, Range: world.AnyRange}.Check(anna.Mobile))
}

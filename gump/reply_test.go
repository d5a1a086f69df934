package gump_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/gump"
	"github.com/uokit/uokit/net/packet"
)

// survey has button 1, checkbox 1, radios 2-3 and 4-5, and entries 1 and 2.
func survey() *gump.Gump {
	return gump.Dialog("Survey", gump.Button("Send", nil), gump.Checkbox("Loud", false),
		gump.Radios(0, "a", "b"), gump.Radios(-1, "c", "d"), gump.Entry("", 3), gump.Entry("", 0))
}

func TestWhichRepliesAreValid(t *testing.T) {
	type (
		reply   = packet.GumpReply
		entries = []packet.GumpEntry
	)
	g := survey()
	w := open(t, g)
	for name, c := range map[string]struct {
		reply reply
		valid bool
	}{
		"bare close":       {reply{}, true},
		"everything":       {reply{Button: 1, Switches: []uint32{5, 1, 2}, Entries: entries{{ID: 2, Text: strings.Repeat("世", 239)}, {ID: 1, Text: "a🙂"}}}, true},
		"unsent button":    {reply{Button: 2}, false},
		"negative button":  {reply{Button: 0xFFFFFFFF}, false},
		"unsent switch":    {reply{Switches: []uint32{6}}, false},
		"switch zero":      {reply{Switches: []uint32{0}}, false},
		"repeated switch":  {reply{Switches: []uint32{1, 1}}, false},
		"two radios":       {reply{Switches: []uint32{2, 3}}, false},
		"a flood":          {reply{Switches: make([]uint32, 10000)}, false},
		"unsent entry":     {reply{Entries: entries{{ID: 3}}}, false},
		"entry zero":       {reply{Entries: entries{{ID: 0}}}, false},
		"repeated entry":   {reply{Entries: entries{{ID: 1}, {ID: 1}}}, false},
		"over its limit":   {reply{Entries: entries{{ID: 1, Text: "abcd"}}}, false},
		"over it in units": {reply{Entries: entries{{ID: 1, Text: "🙂🙂"}}}, false},
		"over any limit":   {reply{Entries: entries{{ID: 2, Text: strings.Repeat("a", 240)}}}, false},
	} {
		c.reply.Serial, c.reply.Type = w.Serial, gump.TypeOf("Survey")
		want := gump.ErrReply
		if c.valid {
			want = nil
		}
		_, err := g.Read(&c.reply)
		assert.ErrorIs(t, err, want, name)
		assert.ErrorIs(t, w.Validate(&c.reply), want, name)
	}
	_, err := gump.New("empty").Read(&reply{})
	assert.ErrorIs(t, err, gump.ErrReply)
}

func FuzzRead(f *testing.F) {
	g := survey()
	w := open(f, g)
	f.Add(w.Close().Append(nil, modern))
	f.Add(must(w.Press("Send")).Append(nil, modern))
	f.Fuzz(func(t *testing.T, frame []byte) {
		var p packet.GumpReply
		if p.Decode(frame, modern) != nil {
			return
		}
		p.Serial, p.Type = w.Serial, gump.TypeOf("Survey")
		r, err := g.Read(&p)
		require.Equal(t, err == nil, w.Validate(&p) == nil)
		if err == nil {
			r.Deliver()
			require.Equal(t, p.Button == 0, r.Closed())
		}
	})
}

func TestHandlesReadTheReplyInAnyGump(t *testing.T) {
	name, loud, colour := gump.Entry("Anna", 9), gump.Checkbox("Loud", false), gump.Radios(0, "Red", "Green")
	send, other := gump.Button("Send", nil), gump.Button("Other", nil)
	for _, g := range []*gump.Gump{
		gump.Dialog("", gump.Row(gump.Label("Name:"), name), loud, colour, send, other),
		gump.Dialog("", other, gump.Entry("", 0), colour, gump.Checkbox("Quiet", true), send, loud, gump.Text("Name"), name),
	} {
		w := open(t, g)
		r := must(g.Read(w.Close()))
		assert.Equal(t, "Anna", r.Text(name))
		assert.False(t, r.Checked(loud))
		assert.Equal(t, 0, r.Chosen(colour))
		assert.False(t, r.Pressed(nil))

		require.NoError(t, w.Type("name", "Bruno"))
		require.NoError(t, w.Check("Loud", true))
		require.NoError(t, w.Check("Green", true))
		p := must(w.Press("Send"))
		r = must(g.Read(p))
		clear(p.Switches)
		clear(p.Entries)
		assert.Equal(t, "Bruno", r.Text(name))
		assert.True(t, r.Checked(loud))
		assert.Equal(t, 1, r.Chosen(colour))
		assert.True(t, r.Pressed(send))
		assert.False(t, r.Pressed(other) || r.Closed())
		assert.Empty(t, r.Text(gump.Entry("absent", 0)))
		assert.Equal(t, -1, r.Chosen(gump.Radios(0, "absent")))
	}
}

func TestDeliverCallsInOrderAndOnce(t *testing.T) {
	var calls []string
	g := gump.Dialog("", gump.Button("Go", func(*gump.Reply) { calls = append(calls, "go") }), gump.Button("Plain", nil))
	g.OnClose = func(by gump.ClosedBy) { calls = append(calls, by.String()) }
	g.OnReply = func(*gump.Reply) { calls = append(calls, "reply") }
	w := open(t, g)
	closed := must(g.Read(w.Close()))
	require.Empty(t, calls)
	closed.Deliver()
	press(t, g, w, "Go").Deliver()
	press(t, g, w, "Plain")
	assert.Equal(t, []string{"player", "reply", "go", "reply", "reply"}, calls)
}

func TestStockGumps(t *testing.T) {
	assert.Equal(t, "Title\n1 ( 2\nOkay", open(t, gump.Notice("Title", "1 < 2")).Text())
	for labels, ask := range map[[2]string]func(string, string, func(bool)) *gump.Gump{
		{"Okay", "Cancel"}: gump.Warning, {"Yes", "No"}: gump.Confirm,
	} {
		var answers []bool
		g := ask("Title", "Sure?", func(yes bool) { answers = append(answers, yes) })
		g.OnClose = func(gump.ClosedBy) {} // must not displace the answer
		w := open(t, g)
		assert.Equal(t, labels[:], w.Buttons())
		assert.InDelta(t, 320, g.X+w.Elements()[0].Bounds.Dx()/2, 1)
		press(t, g, w, labels[0])
		press(t, g, w, labels[1])
		must(g.Read(w.Close())).Deliver()
		assert.Equal(t, []bool{true, false, false}, answers)

		g = ask("Title", "Sure?", nil)
		assert.False(t, press(t, g, w, labels[0]).Closed())
	}
}

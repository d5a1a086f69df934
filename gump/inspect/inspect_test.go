package inspect_test

import (
	"bytes"
	"encoding/xml"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/gump"
	"github.com/uokit/uokit/gump/inspect"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func parse(t *testing.T, layout string, texts ...string) *inspect.Window {
	w, err := inspect.Parse(packet.Gump{Layout: layout, Texts: texts})
	require.NoError(t, err)
	return w
}

func TestTheDialectsOfOtherServers(t *testing.T) {
	w := parse(t, "{Page 1}{}{ unknown x }\n{GumpPic 1,2,0x10 hue=5 class=x}{ text 0 30 0 9 }"+
		"{xmfhtmltok 0 60 90 20 0 0 0 #500 @a b@c@}{tooltip 500 d e}{picinpichued 1 2 3 4 5 6 7 8}\x00{ text")
	w.Cliloc = func(id uo.Cliloc) (string, bool) { return "<b>~1_A~</b>+~2_B~", id == 500 }
	assert.Equal(t, []inspect.Element{
		{Command: "gumppic", Page: 1, Bounds: image.Rect(1, 2, 21, 22)},
		{Command: "text", Page: 1, Bounds: image.Rect(0, 30, 0, 48)},
		{Command: "xmfhtmltok", Page: 1, Bounds: image.Rect(0, 60, 90, 80), Text: "a b+c", Tooltip: "d+e"},
		{Command: "picinpichued", Page: 1, Bounds: image.Rect(1, 2, 7, 9)},
	}, w.Elements())
	assert.Equal(t, "#7654321", parse(t, "{ xmfhtmlgump 0 0 9 9 7654321 0 0 }").Text())
}

func TestMalformedLayouts(t *testing.T) {
	for _, layout := range []string{"{ page 1", "{ button 1 2 }", "{ text a 2 3 0 }", "{ tilepic 1 2 99999999999 }"} {
		_, err := inspect.Parse(packet.Gump{Layout: layout})
		assert.ErrorIs(t, err, inspect.ErrLayout, layout)
	}
}

func TestControlsWithoutLabelsGoByNumber(t *testing.T) {
	w := parse(t, "{button 0 0 1 2 1 0 7}{button 0 30 1 2 0 2 5}{radio 0 60 1 2 1 3}{radio 0 90 1 2 1 4}{page 2}{textentry 0 120 9 9 0 0 0}")
	assert.Equal(t, []string{"button 7", "page 2"}, w.Buttons())
	assert.Equal(t, []uint32{3}, w.Close().Switches)
	require.NoError(t, w.Check("switch 4", true))
	require.ErrorContains(t, w.Type("entry 0", "x"), "on page 1")

	p, err := w.Press("page 2")
	require.NoError(t, err)
	assert.Nil(t, p)
	assert.Equal(t, 2, w.Page())
	require.NoError(t, w.Type("entry 0", "x"))
	p, err = w.Press("button 7")
	require.NoError(t, err)
	assert.Equal(t, &packet.GumpReply{Button: 7, Switches: []uint32{4}, Entries: []packet.GumpEntry{{Text: "x"}}}, p)

	assert.ErrorIs(t, w.Validate(&packet.GumpReply{Button: 5}), gump.ErrReply, "it only turns a page")
	assert.ErrorIs(t, w.Validate(&packet.GumpReply{Serial: 1}), gump.ErrReply)
}

func TestErrorsSayWhatThereIs(t *testing.T) {
	row := func(name string) gump.Widget { return gump.Row(gump.Label(name), gump.Button("Delete", nil)) }
	w, err := inspect.Open(gump.Dialog("", row("Anna Lee"), row("Annabel"), gump.Row(gump.Label("Age"), gump.Entry("", 2)), gump.Checkbox("Loud", false)))
	require.NoError(t, err)
	press := func(label ...string) error {
		_, err := w.Press(label...)
		return err
	}
	assert.NoError(t, press("delete", "Anna"))
	assert.Error(t, press())
	assert.EqualError(t, press("Add"), `inspect: no button "Add" on page 1; there are ["Delete" "Delete"]`)
	assert.EqualError(t, press("Delete"), `inspect: more than one button "Delete", on the rows ["Anna Lee Delete" "Annabel Delete"]`)
	assert.EqualError(t, press("Delete", "Ann"), `inspect: no button "Delete" on a row with ["Ann"]; its rows are ["Anna Lee Delete" "Annabel Delete"]`)
	assert.EqualError(t, w.Type("Age", "100"), `inspect: entry "Age" takes at most 2 characters`)
	assert.EqualError(t, w.Check("Soft", true), `inspect: no switch "Soft" on page 1; there are ["Loud"]`)
}

// svgText checks that a page is well-formed XML, and returns its texts.
func svgText(t *testing.T, w *inspect.Window, page int) string {
	var out bytes.Buffer
	require.NoError(t, w.SVG(&out, page))
	var svg struct {
		Texts []string `xml:"text"`
	}
	require.NoError(t, xml.Unmarshal(out.Bytes(), &svg))
	return strings.Join(svg.Texts, "|")
}

func TestPreviewsShowOnePage(t *testing.T) {
	w := parse(t, "{resizepic 0 0 5054 200 100}{page 1}{text 9 9 0 0}{page 2}{croppedtext 9 9 20 20 0 1}", "a <&> b", "cut short")
	assert.Equal(t, "a <&> b", svgText(t, w, 1))
	assert.Equal(t, "cu", svgText(t, w, 2))

	count := func(page int, match func(r, g uint32) bool) (n int) {
		var out bytes.Buffer
		require.NoError(t, w.PNG(&out, page))
		picture, err := png.Decode(&out)
		require.NoError(t, err)
		require.Equal(t, image.Rect(0, 0, 216, 116), picture.Bounds())
		for i := range 216 * 116 {
			if r, g, _, _ := picture.At(i%216, i/216).RGBA(); match(r>>8, g>>8) {
				n++
			}
		}
		return n
	}
	ink, red := func(r, g uint32) bool { return r+g < 80 }, func(r, g uint32) bool { return r > 200 && g < 80 }
	assert.Positive(t, count(1, ink))
	assert.Zero(t, count(3, ink))
	assert.Zero(t, count(1, red))
	assert.Positive(t, count(2, red), "text that does not fit is marked")
}

func TestAPreviewIsBounded(t *testing.T) {
	var out bytes.Buffer
	require.NoError(t, parse(t, "{resizepic -2000000000 0 1 2147483647 4}{text 0 0 0 0}", "far away").PNG(&out, 1))
	size, err := png.DecodeConfig(&out)
	require.NoError(t, err)
	assert.Equal(t, 2048, size.Width)
}

func TestPreview(t *testing.T) {
	g, dir := gump.Confirm("Leave", "Sure?", nil), t.TempDir()
	for name, start := range map[string]string{"a.png": "\x89PNG", "a.SVG": "<svg"} {
		require.NoError(t, inspect.Preview(g, filepath.Join(dir, name)))
		data, err := os.ReadFile(filepath.Join(dir, name))
		require.NoError(t, err)
		assert.Equal(t, start, string(data[:4]))
	}
	assert.ErrorContains(t, inspect.Preview(g, filepath.Join(dir, "a.gif")), "neither")
	assert.ErrorIs(t, inspect.Preview(gump.New(""), filepath.Join(dir, "b.png")), gump.ErrEmpty)
}

func FuzzParse(f *testing.F) {
	for _, e := range recorded(f) {
		f.Add(e.gump.Layout, "<b>some</b> text")
	}
	f.Add("{radio 0 0 1 2 1 3}{group}{radio 0 0 1 2 1 3}{checkbox 0 0 1 2 1 3}{textentrylimited 0 0 9 9 0 1 0 2}{textentry 0 0 9 9 0 1 0}", "abc")
	f.Add("{htmlgump -2147483648 0 4294967295 9 0 1 1}{xmfhtmltok 0 0 9 9 0 0 9 1 @a@}{tooltip 1}", "<center>x")
	f.Add("{textentrylimited 0 0 9 9 0 2 0 2}{textentry 0 0 9 9 0 2 0}", "one id for two entries")
	f.Fuzz(func(t *testing.T, layout, text string) {
		w, err := inspect.Parse(packet.Gump{Layout: layout, Texts: []string{text, "label"}})
		if err != nil {
			require.ErrorIs(t, err, inspect.ErrLayout)
			return
		}
		w.Text()
		svgText(t, w, 1)
		require.NoError(t, w.Validate(w.Close()))
		for _, label := range w.Buttons() {
			if p, _ := w.Press(label); p != nil {
				require.NoError(t, w.Validate(p))
			}
		}
	})
}

package markup_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/gump/internal/markup"
)

func TestParse(t *testing.T) {
	assert.Equal(t, []markup.Line{
		{{"a", markup.Style{Color: 0xFF0000}}, {"b", markup.Style{Color: 0xFF0000, Bold: true}}, {"c", markup.Style{Bold: true}}},
		{{"d", markup.Style{Align: markup.Center, Size: 1}}},
		nil,
		{{"&lt;", markup.Style{Align: markup.Right}}},
	}, markup.Parse(`<BASEFONT COLOR="#FF0000">a<b>b</basefont>c</b><center><big>d</big></center><br/><div align=right>&lt;<unclosed`))
}

func FuzzParseAndWrap(f *testing.F) {
	f.Add("<b>some words</b> and averyveryverylongone<br>世界", 60)
	f.Add("</p><<a >>\n x", -1)
	f.Fuzz(func(t *testing.T, html string, width int) {
		width %= 1000
		text := func(lines []markup.Line) string {
			var all strings.Builder
			for _, line := range lines {
				for _, run := range line {
					all.WriteString(run.Text)
				}
			}
			return all.String()
		}
		lines := markup.Parse(html)
		wrapped := markup.Wrap(lines, width)
		require.Equal(t, text(lines), text(wrapped))
		for _, line := range wrapped {
			if bare := strings.TrimRight(text([]markup.Line{line}), " "); utf8.RuneCountInString(bare) > 1 && utf8.ValidString(html) {
				require.LessOrEqual(t, markup.Style{}.Width(bare), width, "%q", bare)
			}
		}
	})
}

package cliloc_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/net/cliloc"
	"github.com/uokit/uokit/net/uo"
)

func german(id uo.Cliloc) (string, bool) {
	pattern, ok := map[uo.Cliloc]string{
		1: "~2_WHAT~ für ~1_WHO~", 2: "Gold", 3: "~5~ ~ or ~x~ ~1~~", 4: "~1~|~2~|~3~", 1072789: "~1_WEIGHT~ Steine",
	}[id]
	return pattern, ok
}

func Example() {
	args := cliloc.AppendArgs(nil, cliloc.Text("<b>Anna"), cliloc.Nested(2))
	fmt.Printf("%q\n", args)
	fmt.Println(cliloc.Expand(1, string(args), german))
	// Output:
	// "(b)Anna\t#2"
	// Gold für (b)Anna
}

func TestEachTypeOfArgumentHasItsForm(t *testing.T) {
	got := cliloc.AppendArgs([]byte("kept:"), cliloc.Arg{}, cliloc.Int(-7), cliloc.Float(2.25, 1), cliloc.Nested(1044),
		cliloc.Text("#2"), cliloc.Text("a\tb\nü\x00\xff"), cliloc.Markup("<b>\t"))
	require.Equal(t, "kept: \t-7\t2.2\t#1044\t #2\ta b ü \uFFFD\t<b> ", string(got))
	require.Empty(t, cliloc.AppendArgs(nil, cliloc.Text("")))
}

func TestExpandFillsSlotsAsAClientDoes(t *testing.T) {
	require.Equal(t, " ~ or ~x~ a~", cliloc.Expand(3, "\ta", german))
	require.Equal(t, "3 Steine", cliloc.Expand(1072789, "3", german), "the lookup wins over the fallback")
	require.Equal(t, "Weight: 3 stones", cliloc.Expand(1072789, "3", nil))
	require.Equal(t, "#9 20 Gold #8", cliloc.Expand(9, "20\t#2\t#8", german))
}

func TestPlainRemovesMarkup(t *testing.T) {
	require.Equal(t, "red\nand 1 < 2", cliloc.Plain("<BASEFONT COLOR=#FF0000>red<BR />and 1 < 2"))
}

func FuzzTextStaysInItsSlot(f *testing.F) {
	for _, seed := range []string{"", "#2", "\t#2", "a\tb", "~2~", "<br>", "\xff|"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, s string) {
		args := string(cliloc.AppendArgs(nil, cliloc.Text(s), cliloc.Int(7), cliloc.Nested(2)))
		first, _, _ := strings.Cut(args, "\t")
		shown := cliloc.Expand(4, args, german)
		require.Equal(t, first+"|7|Gold", shown)
		require.Equal(t, shown, cliloc.Plain(shown))
		cliloc.Expand(1, s, func(uo.Cliloc) (string, bool) { return s, true }) // must end, whatever the pattern
	})
}

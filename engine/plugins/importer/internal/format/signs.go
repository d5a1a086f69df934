package format

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/uokit/uokit/net/uo"
)

var signFields = regexp.MustCompile(`^(\S+)\s+(\S+)\s+(\S+)\s+(\S+)\s+(\S+)\s+(.+)$`)

func (r *reader) signs(text []byte) {
	for n, line := range statements(text) {
		r.record(sortSigns, func() { r.sign(n, line) })
	}
}

func (r *reader) sign(n int, line string) {
	parts := signFields.FindStringSubmatch(line)
	if parts == nil {
		r.fail(n, "a sign has a facet, a graphic, x, y, z and a text")
		return
	}
	spot := Spot{r.facetCode(scalar("the facet", n, parts[1])), r.xyz(n, parts[3:])}
	look := Look{Type: "Sign", Graphic: uo.Graphic(r.short(scalar("the graphic", n, parts[2]))), Name: r.word(scalar("the text", n, parts[6]))}
	if digits, marked := strings.CutPrefix(look.Name, "#"); marked {
		if id, err := strconv.ParseUint(digits, 10, 31); err == nil {
			look.Name, look.Label = "", uo.Cliloc(id)
		}
	}
	r.Decorations = append(r.Decorations, Decoration{Record{Line: n, Sort: sortSigns}, spot, &look})
}

package format

import (
	"cmp"
	"image"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/uokit/uokit/net/uo"
)

// scalar makes a node of a piece of a line.
func scalar(name string, line int, text string) *node {
	return &node{name: name, line: line, text: text}
}

// expect fails for a node whose value is not what it should be.
func (r *reader) expect(n *node, what string) {
	r.fail(n.line, "%s is %.40q, which is not %s", cmp.Or(n.name, "a value"), n.value(), what)
}

// number reads decimal, or hexadecimal after 0x. It gives the default for a node that is nil or empty.
func (r *reader) number(n *node, otherwise int) int {
	text, base := r.word(n), 10
	if text == "" {
		return otherwise
	}
	if digits, hex := strings.CutPrefix(strings.ToLower(text), "0x"); hex {
		text, base = digits, 16
	}
	v, err := strconv.ParseInt(text, base, 32)
	if err != nil {
		r.expect(n, "a whole number of 32 bits")
		return 0
	}
	return int(v)
}

// short reads a graphic or a hue.
func (r *reader) short(n *node) uint16 {
	v := r.number(n, 0)
	if v < 0 || v > math.MaxUint16 {
		r.expect(n, "from 0 to 0xFFFF")
	}
	return uint16(v)
}

// facetCode reads a map by its number.
func (r *reader) facetCode(n *node) string {
	code := r.number(n, -1)
	if code < 0 || code >= len(facetCodes) {
		r.expect(n, "from 0 to 6")
		return ""
	}
	return facetCodes[code]
}

// ints reads children that must be there.
func (r *reader) ints(n *node, names ...string) []int {
	values := make([]int, len(names))
	for i, name := range names {
		values[i] = r.number(r.need(n, name), 0)
	}
	return values
}

func (r *reader) flag(n *node, otherwise bool) bool {
	text := strings.ToLower(r.word(n))
	if text == "" {
		return otherwise
	}
	v, err := strconv.ParseBool(text)
	if err != nil {
		r.expect(n, "true or false")
	}
	return v
}

// point reads [x, y, z], {x, y, z} or "(x, y, z)".
func (r *reader) point(n *node) uo.Point {
	if n == nil {
		return uo.Point{}
	}
	parts := n.all("")
	if n.kids == nil {
		for text := range strings.SplitSeq(strings.Trim(n.value(), "()"), ",") {
			parts = append(parts, scalar(n.name, n.line, text))
		}
	} else if parts == nil {
		parts = []*node{r.need(n, "x"), r.need(n, "y"), r.need(n, "z")}
	}
	if len(parts) != 3 || parts[0].value() == "" || parts[1].value() == "" || parts[2].value() == "" {
		r.fail(n.line, "%s must have three numbers: x, y and z", n.name)
		return uo.Point{}
	}
	return uo.Point{X: r.number(parts[0], 0), Y: r.number(parts[1], 0), Z: r.number(parts[2], 0)}
}

// goPoint reads where staff arrive in a region. It is no reason to lose the region, so a bad one is left out.
func (r *reader) goPoint(n *node, of *Record) (at *uo.Point) {
	if n == nil || n.kids == nil && n.value() == "" {
		return nil
	}
	if fault := r.try(func() { at = new(r.point(cmp.Or(r.get(n, "location"), n))) }); fault != nil {
		of.ignore(fault.Line, "the go point of a region: %s", fault.Cause)
		return nil
	}
	return at
}

// rect reads x1, y1, x2 and y2, or x, y, width and height.
func (r *reader) rect(n *node) image.Rectangle {
	if n.all("width") == nil {
		v := r.ints(n, "x1", "y1", "x2", "y2")
		return image.Rect(v[0], v[1], v[2], v[3])
	}
	v := r.ints(n, "x", "y", "width", "height")
	return image.Rectangle{Min: image.Pt(v[0], v[1]), Max: image.Pt(v[0]+v[2], v[1]+v[3])}
}

var (
	clockSpan = regexp.MustCompile(`^(?:(\d+)\.)?(\d+):(\d+)(?::(\d+(?:\.\d+)?))?$`)
	isoSpan   = regexp.MustCompile(`(?i)^P(?:(\d+)D)?(?:T(?:(\d+)H)?(?:(\d+)M)?(?:(\d+(?:\.\d+)?)S)?)?$`)
)

// forever is the longest span, which stands for any longer one.
const forever = time.Duration(math.MaxInt64)

// span reads a duration as .NET writes one: 1.02:30:00, or P1DT2H30M.
func (r *reader) span(n *node, otherwise time.Duration) time.Duration {
	text := r.word(n)
	if text == "" {
		return otherwise
	}
	parts := clockSpan.FindStringSubmatch(text)
	if parts == nil {
		parts = isoSpan.FindStringSubmatch(text)
	}
	if parts == nil {
		r.expect(n, "a time such as 00:05:00")
		return 0
	}
	var seconds float64
	for i, unit := range []float64{24 * 3600, 3600, 60, 1} {
		v, _ := strconv.ParseFloat(parts[i+1], 64) // zero for a part that is left out
		seconds += v * unit
	}
	return inSeconds(seconds)
}

func inSeconds(seconds float64) time.Duration {
	if seconds >= forever.Seconds()-1 {
		return forever
	}
	return time.Duration(math.Round(seconds * float64(time.Second)))
}

// real reads a number from zero to a limit.
func (r *reader) real(n *node, otherwise, limit float64) float64 {
	text := r.word(n)
	if text == "" {
		return otherwise
	}
	if v, err := strconv.ParseFloat(text, 64); err == nil && v >= 0 && v <= limit {
		return v
	}
	r.expect(n, "a number from 0 to "+strconv.FormatFloat(limit, 'f', -1, 64))
	return 0
}

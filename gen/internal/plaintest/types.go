// Package plaintest holds plain saved structs that use every type and option,
// so that tests can run the code that is generated for them.
package plaintest

import (
	"errors"
	"math/big"
	"net/netip"
	"net/url"
	"strings"
	"time"

	"github.com/uokit/uokit/net/uo"
)

//go:generate go tool github.com/uokit/uokit/gen

type (
	mood   int8
	toggle bool
	title  string
	titles []title
)

const maxCharges = 20

//uokit:saved test.scalars v1
type scalars struct {
	b        bool
	flag     toggle
	i        int
	i8       int8
	i16      int16
	r        rune
	i64      int64
	u        uint
	u8       byte
	u16      uint16
	u32      uint32
	u64      uint64
	f32      float32
	f64      float64
	s        string
	blob     []byte
	mood     mood
	hue      uo.Hue
	layer    uo.Layer
	at       time.Time
	wait     time.Duration
	where    uo.Point
	addr     netip.Addr
	addrPort netip.AddrPort
	prefix   netip.Prefix
}

//uokit:saved test.flat v1
type flat struct {
	flag  toggle `save:"default=true"`
	mood  mood
	u8    byte
	u64   uint64
	f32   float32       `save:"default=0.1"`
	town  title         `save:"default=Yew"`
	wait  time.Duration `save:"default=1m"`
	where uo.Point
}

//uokit:saved test.defaults v1
type defaults struct {
	lit     bool          `save:"default=true"`
	charges int           `save:"default=maxCharges"`
	weight  float32       `save:"default=0.1"`
	town    title         `save:"default=New Haven"`
	burn    time.Duration `save:"default=1m30s"`
	rest    time.Duration `save:"default=2*time.Hour"`
	layer   uo.Layer      `save:"default=7,noclone"`
	skill   skill
	skills  [9]skill
	more    []skill
	spare   *skill
}

type skill struct {
	value uint16
	limit uint16 `save:"default=1000"`
}

//uokit:saved test.collections v1
type collections struct {
	numbers []int
	titles  titles `save:"intern"`
	grid    [][]uint8
	guid    [16]byte
	bits    [9]bool
	matrix  [2][3]int16
	times   [2]time.Time
	maybe   *int
	twice   **bool
	holes   []*string
	window  *[2]string
	tags    map[string]struct{}
	tiles   map[uo.Point]struct{}
	scores  map[uo.Hue]float64
	bans    map[netip.Prefix]time.Time
	visits  map[netip.Addr]map[time.Duration][]visit
	pair    struct{ first, second string }
	visit
}

type visit struct {
	pages []string
	count int   `save:"noclone"`
	cache []int `save:"-"`
}

// A label could be saved by its fields, but is a key.
type label struct{ group, name string }

func (l label) MarshalText() ([]byte, error) {
	if strings.Contains(l.group, "/") {
		return nil, errors.New("a group has no slash")
	}
	return []byte(l.group + "/" + l.name), nil
}

func (l *label) UnmarshalText(text []byte) error {
	var ok bool
	if l.group, l.name, ok = strings.Cut(string(text), "/"); !ok || strings.Contains(l.group, "/") {
		return errors.New("a label has a slash")
	}
	return nil
}

//uokit:saved test.marshalled v1
type marshalled struct {
	total   big.Int
	totals  []*big.Int
	home    url.URL
	byLabel map[label]int
	fields  label
	text    label `save:"by=text"`
}

// A plain struct gets a setter only for a field that asks for one.
//
//uokit:saved test.hooked v1 loaded=count cloned=count
type hooked struct {
	words []string `save:"export,changed=recount"`
	total int      `save:"-"`
}

func (h *hooked) count()                { h.total = len(h.words) }
func (h *hooked) recount(_, _ []string) { h.count() }

// Item has the fields of a typical item, for the benchmarks.
//
//uokit:saved test.item v1
type Item struct {
	Kind    string `save:"intern"`
	Serial  uo.Serial
	Parent  uint64
	At      uo.Point
	Facet   uint8
	Graphic uo.Graphic
	Hue     uo.Hue
	Amount  uint16 `save:"default=1"`
	Layer   uo.Layer
	Fixed   bool
	Name    string
	Decay   time.Duration
}

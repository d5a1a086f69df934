// Package parttest holds parts that use every option, so that tests can run the
// code that is generated for them.
package parttest

import (
	"fmt"
	"math/big"
	"net/netip"
	"time"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
	"github.com/uokit/uokit/timer/schedule"
)

//go:generate go tool github.com/uokit/uokit/gen

// A diary lists the calls of a part's hooks.
type diary []string

func (d *diary) note(args ...any) { *d = append(*d, fmt.Sprint(args...)) }

// Lamp has setters, timers and hooks.
//
//uokit:saved test.lamp v1 was=test.lantern loaded=loaded worldloaded=worldLoaded cloned=cloned
type Lamp struct {
	world.ItemPart
	charges int                     `save:"default=20,allow=clamp,changed=recharged,tooltip,export,access=counselor/gm"`
	lighter world.Ref[world.Mobile] `save:"changed=lit,noclone,export=get,access=seer"`
	burn    world.Timer             `save:"fire=burnOut,tooltip,export"`
	smoke   world.Timer             `save:"fire=puff,noclone"`
	lease   world.WallTimer         `save:"fire=expire"`
	calls   diary                   `save:"-"`
}

func (l *Lamp) clamp(n int) (int, bool) {
	l.calls.note("clamp ", l.charges, n)
	return min(n, 100), n >= 0
}

func (l *Lamp) recharged(old, now int)     { l.calls.note("recharged ", old, now, l.charges) }
func (l *Lamp) lit(old, now *world.Mobile) { l.calls.note("lit ", old != nil, now != nil) }
func (l *Lamp) burnOut()                   { l.calls.note("burnOut ", l.burn.Running()) }
func (l *Lamp) puff()                      { l.calls.note("puff") }
func (l *Lamp) expire()                    { l.calls.note("expire") }
func (l *Lamp) loaded()                    { l.calls.note("loaded ", l.Item() != nil) }
func (l *Lamp) cloned()                    { l.calls.note("cloned") }

func (l *Lamp) worldLoaded() {
	l.calls.note("worldLoaded ", world.PartOf[*Guild](l.World()) != nil)
}

// OnUse lights the lamp.
func (l *Lamp) OnUse(e *world.Use) {
	l.SetCharges(l.charges - 1)
	l.setLighter(e.By)
	l.StartBurn(10 * time.Minute)
}

// Guild has collections and nested objects.
//
//uokit:saved test.guild v1
type Guild struct {
	world.WorldPart
	titles   []string                              `save:"intern,export"`
	laws     []string                              `save:"allow=fewLaws,changed=amended"`
	tags     map[string]struct{}                   `save:"export=get"`
	dues     map[string]int                        `save:"changed=audited"`
	colours  [3]uo.Hue                             `save:"allow=noBlack"`
	pages    [][]byte                              `save:"export"`
	members  []world.Ref[world.Mobile]             `save:"export"`
	banned   map[world.Ref[world.Account]]struct{} `save:"export=set"`
	gifts    map[world.Ref[world.Mobile]]world.Ref[world.Item]
	officers [2]world.Ref[world.Mobile]
	vault    vault `save:"export"`
	vaults   []vault
	branches map[string]*vault `save:"export=get"`
	spare    *vault
	wings    map[int]wing
	calls    diary `save:"-"`
}

func (g *Guild) fewLaws(laws []string) ([]string, bool) { return laws, len(laws) <= 2 }
func (g *Guild) amended(old, now []string)              { g.calls.note(old, now) }
func (g *Guild) audited(old, now map[string]int)        { g.calls.note(old, now) }
func (g *Guild) noBlack(c [3]uo.Hue) ([3]uo.Hue, bool)  { return c, c[0] != 1 }

type vault struct {
	world.Nested
	gold  int `save:"allow=noDebt,tooltip"`
	boxes []*box
}

func (*vault) noDebt(gold int) (int, bool) { return gold, gold >= 0 }

type box struct {
	world.Nested
	label string `save:"default=box"`
}

// A wing is a plain struct on the way to a nested object.
type wing struct{ door box }

// Hoard has collections whose elements share memory.
//
//uokit:saved test.hoard v1
type Hoard struct {
	world.WorldPart
	byName map[string]*entry `save:"export=get"`
	lists  map[string][]int
	queue  []*entry
	first  *entry `save:"export=get"`
	order  []int  `save:"changed=reordered"`
	counts map[string]int
	debt   big.Int
	opens  schedule.Rule `save:"access=gm"`
	calls  diary         `save:"-"`
}

type entry struct{ n int }

func (h *Hoard) reordered(old, now []int) { h.calls.note(old, now) }

type metal uint8

func (m metal) String() string { return [...]string{"iron", "copper"}[m] }

// Sheet has a property of each type.
//
//uokit:saved test.sheet v1
type Sheet struct {
	world.MobilePart
	on     bool                     `save:"access=gm"`
	small  int8                     `save:"access=gm"`
	hue    uo.Hue                   `save:"access=gm"`
	ratio  float32                  `save:"access=gm"`
	motto  string                   `save:"access=gm"`
	metal  metal                    `save:"access=gm"`
	rank   world.Access             `save:"access=admin/owner"`
	wait   time.Duration            `save:"access=gm"`
	since  time.Time                `save:"access=gm"`
	home   uo.Point                 `save:"access=gm"`
	from   netip.Addr               `save:"access=gm"`
	weapon world.Ref[world.Item]    `save:"access=gm"`
	patron world.Ref[world.Account] `save:"access=gm"`
}

// Ledger has no fields.
//
//uokit:saved test.ledger v1
type Ledger struct{ world.AccountPart }

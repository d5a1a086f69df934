package standard_test

import (
	"fmt"
	"go/ast"
	"go/constant"
	"image"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/tools/go/packages"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// A way is one way of starting a stock action. The table is in ways_test.go.
type way struct {
	action, by string
	frozen     bool // it can be done while frozen
	unseen     bool // it does not reveal
	ghostly    bool // a ghost can do it
	atSea      bool // it needs client files with a sea, which begins two tiles to the east
	open       bool // it cannot be done from hiding
	set        func(*stage) scene
}

// A scene is a way that has been set up.
type scene struct {
	steps []func()    // what the player does
	done  func() bool // whether that has had its effect
	// needs must be within reach, and goods must be the player's to take as well.
	needs []world.Object
	goods []*world.Item
}

// actionsInSource returns the name of each act.Action that a stock plugin declares.
func actionsInSource(t *testing.T) []string {
	const mode = packages.NeedName | packages.NeedSyntax | packages.NeedTypes | packages.NeedTypesInfo
	loaded, err := packages.Load(&packages.Config{Mode: mode, Context: t.Context()}, "../...")
	require.NoError(t, err)
	names := map[string]bool{act.Use: true, act.Take: true}
	for _, p := range loaded {
		require.Empty(t, p.Errors)
		for e, typed := range p.TypesInfo.Types {
			literal, ok := e.(*ast.CompositeLit)
			if !ok || p.Name == act.Name || !strings.HasSuffix(typed.Type.String(), "/act.Action") {
				continue
			}
			var name constant.Value
			for _, element := range literal.Elts {
				if field := element.(*ast.KeyValueExpr); field.Key.(*ast.Ident).Name == "Name" {
					name = p.TypesInfo.Types[field.Value].Value
				}
			}
			require.NotNil(t, name, "%v: the action needs a constant Name", p.Fset.Position(literal.Pos()))
			names[constant.StringVal(name)] = true
		}
	}
	return slices.Sorted(maps.Keys(names))
}

func TestEveryStockActionKeepsTheRules(t *testing.T) {
	t.Parallel()
	listed := map[string]bool{}
	for _, w := range ways() {
		listed[w.action] = true
		t.Run(w.action+" by "+w.by, func(t *testing.T) {
			t.Parallel()
			w.test(t)
		})
	}
	require.Equal(t, actionsInSource(t), slices.Sorted(maps.Keys(listed)), "each action needs its ways in the table")
}

// try plays the way on a new shard, with something spoilt before one of its steps.
func (w way) try(t *testing.T, name string, step int, spoil func(*stage, scene), check func(*stage, bool)) {
	t.Run(fmt.Sprint(name, " at step ", step), func(t *testing.T) {
		var set []string
		if w.atSea {
			set = append(set, shardtest.Seaside(image.Rect(5447, 1140, 5460, 1170)).Setting(t))
		}
		g := newStage(t, set...)
		sc := w.set(g)
		require.False(t, sc.done(), "before the first step")
		done := false
		for i, do := range sc.steps {
			if i == step {
				spoil(g, sc)
			}
			do()
			done = sc.done()
		}
		for waited := 0; !done && waited < 15; waited++ {
			g.Advance(time.Second)
			done = sc.done()
		}
		check(g, done)
	})
}

func (w way) test(t *testing.T) {
	want := func(allowed bool) func(*stage, bool) {
		return func(g *stage, done bool) { require.Equal(g.t, allowed, done, g.anna.Journal()) }
	}
	var plain scene
	w.try(t, "as it should be", 0, func(_ *stage, sc scene) { plain = sc }, want(true))
	if t.Failed() {
		return
	}
	w.try(t, "hidden", 0, func(g *stage, _ scene) { g.me.SetHidden(true) }, func(g *stage, done bool) {
		want(!w.open)(g, done)
		require.Equal(g.t, w.unseen || w.open, g.me.Hidden(), "whether she is still hidden")
	})
	for step := range plain.steps {
		w.try(t, "as a ghost", step, func(g *stage, _ scene) { g.me.Die(nil) }, want(w.ghostly))
		w.try(t, "frozen", step, func(g *stage, _ scene) { g.me.SetFrozen(true) }, want(w.frozen))
		w.try(t, "forbidden", step, func(g *stage, _ scene) { g.forbid(w.action) }, want(false))
		for i := range len(plain.needs) + len(plain.goods) {
			w.try(t, fmt.Sprint("out of reach ", i), step, func(g *stage, sc scene) { g.carryOff(sc.thing(i)) }, want(false))
		}
		for i := range plain.goods {
			w.try(t, fmt.Sprint("in another's backpack ", i), step, func(g *stage, sc scene) {
				require.NoError(g.t, sc.goods[i].MoveTo(world.Inside(g.bruno.Mobile.Backpack())))
			}, want(false))
			w.try(t, fmt.Sprint("locked down ", i), step, func(g *stage, sc scene) {
				require.NoError(g.t, sc.goods[i].MoveTo(g.anna.Near(0, 1)))
				sc.goods[i].SetMovable(false)
			}, want(false))
			w.try(t, fmt.Sprint("on a corpse ", i), step, func(g *stage, sc scene) {
				require.NoError(g.t, sc.goods[i].MoveTo(world.Inside(g.corpse())))
			}, func(g *stage, done bool) {
				require.Equal(g.t, done, combat.IsCriminal(g.me), "it is refused, or else it is looting")
			})
		}
	}
}

func (sc scene) thing(i int) world.Object {
	if i < len(sc.needs) {
		return sc.needs[i]
	}
	return sc.goods[i-len(sc.needs)]
}

// A stage is a stock shard with a skilled player, Anna, and a bystander. Its steps do
// nothing where the shard has not offered the cursor, the gump or the entry.
type stage struct {
	*shardtest.Shard
	t           *testing.T
	anna, bruno *shardtest.Player
	me          *world.Mobile
}

func newStage(t *testing.T, set ...string) *stage {
	s := shardtest.Options{Set: append(set, "magic.reagents=false", "shard.expansion=SA")}.New(t, standard.Plugin())
	g := &stage{Shard: s, t: t, anna: s.Join("Anna"), bruno: s.Join("Bruno")}
	g.me = g.anna.Mobile
	g.bruno.Teleport(g.anna.Near(-1, 0))
	for it := range g.me.Backpack().Contents() {
		it.Delete()
	}
	for _, layer := range []uo.Layer{uo.LayerOneHand, uo.LayerTwoHands} {
		if it := g.me.Worn(layer); it != nil {
			it.Delete()
		}
	}
	for skill := range uo.Skill(uo.SkillCount) {
		g.me.SetSkill(skill, 1200)
	}
	for stat := uo.Str; stat <= uo.Int; stat++ {
		g.me.SetStat(stat, 100)
	}
	for v := uo.Hits; v <= uo.Stamina; v++ {
		g.me.SetVital(v, 100)
	}
	g.anna.Journal()
	return g
}

func (g *stage) forbid(action string) {
	at := g.me.Position()
	_, err := g.me.Map().AddRegion(world.RegionSpec{
		Priority: 1000, Areas: []world.Area{{Rectangle: image.Rect(at.X, at.Y, at.X+1, at.Y+1)}},
		Hooks: []world.Hook{world.Handle(func(e *act.Attempt) {
			if e.Name == action {
				e.Deny("Not here.")
			}
		})},
	})
	require.NoError(g.t, err)
}

func (g *stage) carryOff(o world.Object) {
	far := g.anna.Near(25, 0)
	switch o := o.(type) {
	case *world.Item:
		require.NoError(g.t, o.MoveTo(far))
	case *world.Mobile:
		require.NoError(g.t, o.Teleport(far.Map(), far.Point()))
	}
}

// corpse returns that of an innocent, beside Anna.
func (g *stage) corpse() (corpse *world.Item) {
	carl := g.Join("Carl")
	carl.Teleport(g.anna.Near(0, 1))
	world.On(g.World(), func(e *combat.Died) { corpse = e.Corpse })
	combat.Kill(carl.Mobile)
	return corpse
}

func (g *stage) use(o world.Object) func()      { return func() { g.anna.Use(o) } }
func (g *stage) say(text string) func()         { return func() { g.anna.Say(text) } }
func (g *stage) send(p ...packet.Packet) func() { return func() { g.anna.Send(p...) } }

// andWait lets an incantation end.
func (g *stage) andWait(step func()) func() { return func() { step(); g.Advance(2 * time.Second) } }

func (g *stage) target(o world.Object) func() {
	return func() {
		if g.anna.Targeting() {
			g.anna.Target(o)
		}
	}
}

func (g *stage) targetGround(dx, dy int) func() {
	return func() {
		if g.anna.Targeting() {
			g.anna.TargetGround(g.anna.Near(dx, dy).Point(), 0)
		}
	}
}

func (g *stage) press(label string) func() {
	return func() {
		if len(g.anna.Gumps()) > 0 {
			g.anna.Press(label)
		}
	}
}

// choose picks an entry of a context menu even if it is greyed out, as a script can.
func (g *stage) choose(o world.Object, label uo.Cliloc) func() {
	return func() {
		shardtest.Received[*packet.ContextMenu](g.anna)
		g.anna.Send(&packet.ContextMenuRequest{Serial: o.Serial()})
		for _, menu := range shardtest.Received[*packet.ContextMenu](g.anna) {
			for _, e := range menu.Entries {
				if e.Cliloc%3000000 == label {
					g.anna.Send(&packet.ContextMenuReply{Serial: o.Serial(), Index: e.Index})
				}
			}
		}
	}
}

// told reports whether Anna has ever been told a text.
func (g *stage) told(text string) func() bool {
	var journal string
	return func() bool {
		journal += g.anna.Journal()
		return strings.Contains(journal, text)
	}
}

func (g *stage) pet(kind string) *world.Mobile {
	m := g.NewMobile(kind, g.anna.Near(1, 0))
	require.NoError(g.t, followers.SetMaster(m, g.me))
	return m
}

// still returns a mobile beside Anna that stays there.
func (g *stage) still(kind string) *world.Mobile {
	m := g.NewMobile(kind, g.anna.Near(1, 0))
	m.SetFrozen(true)
	return m
}

func (g *stage) put(kind string) *world.Item { return g.NewItem(kind, 1, g.anna.Near(1, 0)) }

package engine_test

import (
	"cmp"
	"errors"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/internal/rig"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// frameOf returns a frame with an ID, if there can be one, and the filler in all its other bytes.
func frameOf(id packet.ID, size int, filler string) []byte {
	frame := []byte(strings.Repeat(filler, size+9))
	if frame[0] = id.Code; packet.Length(id.Code, uo.Latest) == packet.Variable {
		frame[1], frame[2] = byte(size>>8), byte(size)
	}
	switch id.Code {
	case 0x12, 0x6F, 0x71, 0xF0:
		frame[3] = byte(id.Sub)
	case 0xBF:
		frame[3], frame[4], frame[5] = 0, byte(id.Sub), cmp.Or(id.Action, frame[5])
	case 0xD7:
		frame[7], frame[8] = 0, byte(id.Sub)
	}
	return frame[:size]
}

// clientPackets finds the struct of each packet that a client can send, by trying
// every ID. So a packet that is added later is fuzzed too.
func clientPackets(tb testing.TB) []reflect.Type {
	found := map[reflect.Type]bool{}
	for code := range 256 {
		for sub := range 256 * 16 {
			id := packet.ID{Code: byte(code), Sub: uint16(sub % 256), Action: byte(sub / 256)}
			frame := frameOf(id, 9, "\x00")
			if sub == 1 && packet.IDOf(frame) != id {
				break // it has no sub-commands
			}
			if _, err := packet.DecodeFromClient(frame, uo.Latest); packet.IDOf(frame) == id && !errors.Is(err, packet.ErrUnknown) {
				found[typeOfPacket(tb, id)] = true
			}
		}
	}
	return slices.SortedFunc(maps.Keys(found), func(a, b reflect.Type) int { return cmp.Compare(a.Name(), b.Name()) })
}

func typeOfPacket(tb testing.TB, id packet.ID) reflect.Type {
	for _, filler := range []string{"\x00", "\x01", "1 "} {
		for size := 1; size < 300; size++ {
			frame := frameOf(id, size, filler)
			if p, err := packet.DecodeFromClient(frame, uo.Latest); err == nil && packet.IDOf(frame) == id {
				return reflect.TypeOf(p).Elem()
			}
		}
	}
	tb.Fatalf("no plain frame decodes as %v", id)
	return nil
}

// An inquisitor is content with something of every sort for a player to answer.
// It counts the answers that it accepts.
type inquisitor struct{ answers map[string]int }

func (q inquisitor) note(sort string, err error) {
	if err == nil {
		q.answers[sort]++
	}
}

func (q inquisitor) ask(c *world.Client, tie world.Tie) {
	entry, box := gump.Entry("", 8), gump.Checkbox("Sure", false)
	c.ShowGump(gump.Dialog("Oath", entry, box, gump.Radios(0, "Yea", "Nay"),
		gump.Button("Swear", func(r *gump.Reply) { c.Mobile().Say(r.Text(entry)); q.note("gump", nil) })), tie)
	c.Target(world.Aim{Ground: true}, func(_ world.Target, err error) { q.note("target", err) }, tie)
	c.Prompt("Who?", func(_ string, err error) { q.note("prompt", err) }, tie)
	c.ShowMenu(world.Menu{Choices: []world.MenuChoice{{Text: "a"}, {Text: "b"}}}, func(_ int, err error) { q.note("menu", err) }, tie)
	c.PickHue(1, func(_ uo.Hue, err error) { q.note("hue", err) }, tie)
}

func (q inquisitor) plugin() engine.Plugin {
	return plugin("inquisitor", func(s *engine.Setup) {
		book := world.Book{Pages: make([][]string, 3)}
		converse := func(by *world.Mobile, about world.Object) {
			by.Client().Converse(world.Tie{To: about}, func(d *world.Dialogue) {
				d.Choose("Burn it?", "Yes", "No")
				if target, err := d.Target(world.Aim{}); err == nil && target.Object == about {
					d.Sleep(time.Second)
					about.(*world.Item).Delete()
				}
			})
		}
		s.Item(world.ItemKind{ID: "tome", Name: "tome", Graphic: 0x0FF1, Weight: 1, Hooks: []world.Hook{
			world.Handle(func(e *world.Use) {
				q.ask(e.By.Client(), world.Tie{To: e.Target})
				converse(e.By, e.Target)
			}),
			world.Handle(func(e *world.ReadBook) { e.Book, e.Writable = book, true }),
			world.Handle(func(e *world.WroteBook) { book = e.Book; q.note("book", nil) }),
		}})
		world.On(s.World(), func(e *world.ContextMenu) {
			e.Add(world.ContextEntry{Label: 1, Choose: func(*world.Mobile) { q.note("context menu", nil) }})
		})
		engine.HandleCommand(s, engine.Command{Name: "give"}, func(*engine.Call, *struct {
			Amount int
			What   string
		}) error {
			q.note("command", nil)
			return nil
		})
	})
}

// A script turns the fuzzer's bytes into packets, with values that mean something in the world.
type script struct {
	data    []byte
	serials []uo.Serial

	// The numbers of what the client was last asked.
	gump                packet.GumpHeader
	target, prompt      uint32
	menu, hue, offering uo.Serial
}

func (sc *script) next() (b byte) {
	if len(sc.data) > 0 {
		b, sc.data = sc.data[0], sc.data[1:]
	}
	return b
}

// number is mostly small, and otherwise anything.
func (sc *script) number() (n uint64) {
	if b := sc.next(); b < 224 {
		return uint64(b % 7)
	}
	for range 4 {
		n = n<<8 | uint64(sc.next())
	}
	return n
}

func (sc *script) text() string {
	words := []string{"", "hail", "[give 3 gold", "[help", "[give \"", "<b>~1_A~\t}{", "界\x00"}
	b := int(sc.next())
	if b < 192 {
		return words[b%len(words)]
	}
	text := make([]byte, (b-191)*3)
	for i := range text {
		text[i] = sc.next()
	}
	return string(text)
}

func (sc *script) fill(v reflect.Value) {
	switch {
	case v.Type() == reflect.TypeFor[uo.Serial]():
		if b := int(sc.next()); b < 240 {
			v.SetUint(uint64(sc.serials[b%len(sc.serials)]))
		} else {
			v.SetUint(sc.number())
		}
	case v.Type() == reflect.TypeFor[uo.Point]():
		v.Set(reflect.ValueOf(uo.Point{X: rig.Start.X + int(sc.number()) - 3, Y: rig.Start.Y + int(sc.number()) - 3, Z: int(sc.number())}))
	case v.CanUint():
		v.SetUint(sc.number())
	case v.CanInt():
		v.SetInt(int64(sc.number()))
	case v.Kind() == reflect.Bool:
		v.SetBool(sc.next()%2 == 1)
	case v.Kind() == reflect.String:
		v.SetString(sc.text())
	case v.Kind() == reflect.Struct:
		for _, field := range v.Fields() {
			if field.CanSet() {
				sc.fill(field)
			}
		}
	case v.Kind() == reflect.Slice:
		n := max(int(sc.next()%6)-2, 0)
		v.Set(reflect.MakeSlice(v.Type(), n, n))
		fallthrough
	case v.Kind() == reflect.Array:
		for i := range v.Len() {
			sc.fill(v.Index(i))
		}
	}
}

func (sc *script) hear(packets []packet.Packet) {
	for _, p := range packets {
		switch p := p.(type) {
		case *packet.CompressedGump:
			sc.gump = p.GumpHeader
		case *packet.TargetRequest:
			sc.target = p.ID
		case *packet.Prompt:
			sc.prompt = p.ID
		case *packet.Menu:
			sc.menu = p.Serial
		case *packet.HuePicker:
			sc.hue = p.Serial
		case *packet.ContextMenu:
			sc.offering = p.Serial
		}
	}
}

// aim makes a reply one to the question that is open.
func (sc *script) aim(p packet.Packet, held uo.Serial) {
	switch p := p.(type) {
	case *packet.GumpReply:
		p.Serial, p.Type = sc.gump.Serial, sc.gump.Type
	case *packet.TargetReply:
		p.ID = sc.target
	case *packet.PromptReply:
		p.ID = sc.prompt
	case *packet.PromptLatin1Reply:
		p.ID = sc.prompt
	case *packet.MenuReply:
		p.Serial = sc.menu
	case *packet.HuePickerReply:
		p.Serial = sc.hue
	case *packet.ContextMenuReply:
		p.Serial = sc.offering
	case *packet.Drop:
		p.Serial = held
	case *packet.Equip:
		p.Serial = held
	}
}

// playScript has two players send a script's packets, and returns the answers that content accepted.
func playScript(t *testing.T, types []reflect.Type, data []byte) map[string]int {
	q, sc := inquisitor{map[string]int{}}, &script{data: data}
	rig.Test(t, func(t *testing.T, s *rig.Shard) {
		anna, sent := joinTapped(s)
		bruno := s.JoinAs(client.Dialer{Version: uo.NewVersion(5, 0, 9, 1)}, "Bruno")
		s.With(func(w *world.World) {
			bag := s.Item(w, "bag", 1, anna.Mobile.Feet())
			s.Item(w, "gold", 60, world.Inside(bag))
			s.Item(w, "gold", 40, world.CarriedBy(anna.Mobile))
			s.Item(w, "sword", 1, world.CarriedBy(anna.Mobile))
			s.Item(w, "candle", 2, rig.Ground(w, 1, 0))
			s.Item(w, "tome", 1, world.CarriedBy(anna.Mobile))
			s.Person(w, 0, 1)
		})
		for len(sc.data) > 0 {
			by, how, held := anna, sc.next(), uo.Serial(0)
			if how%16 == 15 {
				by = bruno
			}
			s.With(func(w *world.World) {
				sc.serials = append(sc.serials[:0], 0, uo.NoSerial)
				for it := range w.Items() {
					sc.serials = append(sc.serials, it.Serial())
				}
				for m := range w.Mobiles() {
					sc.serials = append(sc.serials, m.Serial())
				}
				if it := by.Mobile.Held(); it != nil {
					held = it.Serial()
				}
				if c := anna.Mobile.Client(); c != nil && how%16 == 0 {
					q.ask(c, world.Tie{})
				}
			})
			sc.hear(sent.take())
			v := reflect.New(types[int(sc.next())%len(types)])
			sc.fill(v.Elem())
			p := v.Interface().(packet.Packet)
			if how%16 < 13 {
				sc.aim(p, held)
			}
			_ = by.Send(p) // which refuses a packet that has no frame
			time.Sleep(time.Duration(how/16) * 20 * time.Millisecond)
			if err := by.Sync(s.Context()); err != nil {
				require.NotErrorIs(t, err, client.ErrProtocol)
				if by == anna {
					anna, sent = joinTapped(s)
				} else {
					bruno = s.JoinAs(client.Dialer{Version: bruno.Version()}, "Bruno")
				}
			}
		}
		s.With(func(w *world.World) { require.Equal(t, 100, census(w)["gold"]) })
	}, q.plugin())
	return q.answers
}

func randomScript(seed uint64, size int) []byte {
	data, r := make([]byte, size), rand.New(rand.NewPCG(seed, 0))
	for i := range data {
		data[i] = byte(r.Uint32())
	}
	return data
}

// FuzzHandlers sends well-formed packets of every ID from players in the world,
// with real serials and the numbers of open questions.
func FuzzHandlers(f *testing.F) {
	types := clientPackets(f)
	for seed := range uint64(16) {
		f.Add(randomScript(seed, 200))
	}
	f.Fuzz(func(t *testing.T, data []byte) { playScript(t, types, data) })
}

func TestTheScriptsOfTheFuzzerReachEverySortOfAnswer(t *testing.T) {
	replies := []reflect.Type{
		reflect.TypeFor[packet.GumpReply](), reflect.TypeFor[packet.TargetReply](), reflect.TypeFor[packet.PromptReply](),
		reflect.TypeFor[packet.MenuReply](), reflect.TypeFor[packet.HuePickerReply](), reflect.TypeFor[packet.BookCover](),
		reflect.TypeFor[packet.ContextMenuRequest](), reflect.TypeFor[packet.ContextMenuReply](), reflect.TypeFor[packet.Say](),
	}
	require.Subset(t, clientPackets(t), replies)
	answers := playScript(t, replies, randomScript(1, 60_000))
	require.ElementsMatch(t, []string{"gump", "target", "prompt", "menu", "hue", "book", "context menu", "command"}, slices.Collect(maps.Keys(answers)))
}

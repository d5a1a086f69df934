package engine_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/internal/rig"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
	"github.com/uokit/uokit/net/uo"
	"github.com/uokit/uokit/timer/schedule"
)

type giveArgs struct {
	To       *world.Mobile
	Amount   int           `min:"1" max:"100"`
	HowLong  time.Duration `default:"1h"`
	Rank     *world.Access
	Features []string `arg:"optional"`
}

func commands() engine.Plugin {
	return engine.Plugin{Name: "commands", Configure: func(s *engine.Setup) error {
		give := engine.Command{Name: "give", Aliases: []string{"g"}, Help: "Gives.", Access: world.AccessGameMaster}
		engine.HandleCommand(s, give, func(c *engine.Call, a *giveArgs) error {
			c.Replyf("%s %d %v %v %q", a.To.Name(), a.Amount, a.HowLong, a.Rank, a.Features)
			return nil
		})
		type rest struct {
			Text string `arg:"rest"`
		}
		engine.HandleCommand(s, engine.Command{Name: "Echo", InGame: true, Secret: true}, func(c *engine.Call, a *rest) error {
			c.Reply(a.Text)
			return errors.New("that was all")
		})
		return nil
	}}
}

func TestCommandsTakeTypedArgumentsAndExplainThemselves(t *testing.T) {
	s := shardtest.New(t, commands())
	gm := s.JoinAs(shardtest.Login{Name: "Mary Ann", Access: world.AccessGameMaster})
	s.JoinAs(shardtest.Login{Name: "Twin", Account: "one"})
	twin := s.JoinAs(shardtest.Login{Name: "Twin", Account: "two"})
	const usage = "\nUsage: [give <to> <amount> [how long] [rank] [features...]"
	for line, want := range map[string]string{
		`[give "mary ann" 5`:                `Mary Ann 5 1h0m0s <nil> []`,
		` [G  1 0x10 90s GM a "b ""c""" ""`: `Mary Ann 16 1m30s gamemaster ["a" "b \"c\"" ""]`,
		`[give`:                             "The to is missing." + usage,
		`[give 1 0`:                         `The amount cannot be "0": the least is 1.` + usage,
		`[give 1 101`:                       `The amount cannot be "101": the most is 100.` + usage,
		`[give 1 1 soon`:                    `The how long cannot be "soon": write a duration such as 90s or 1h30m.` + usage,
		`[give "Mary 1`:                     "A quote is not closed." + usage,
		`[give nobody 1`:                    `The to cannot be "nobody": no character has that name, and no mobile that ID.` + usage,
		`[give twin 1`:                      `The to cannot be "twin": 2 characters have that name; give an ID, such as 0x00000002 or 0x00000003.` + usage,
		`[giv 1 1`:                          `There is no such command as "giv"; did you mean "give"?`,
		`[echo  a "b  c`:                    "a \"b  c\nThat was all.",
		`[help`:                             "echo, give, help\n[help <command> explains one.",
		`[help G`:                           strings.TrimPrefix(usage, "\nUsage: ") + "\nGives.\nAlso: g",
		`[help give take`:                   "\"take\" is one argument too many.\nUsage: [help [command]",
	} {
		gm.Say(line)
		require.Equal(t, want, gm.Journal(), line)
	}
	require.Empty(t, twin.Journal(), "nothing was said aloud")
	require.Contains(t, s.Log(), `msg=command by="Mary Ann (Mary Ann)" access=gamemaster name=give args="1 101"`)
	require.Contains(t, s.Log(), `name=Echo args=(secret)`)

	twin.Quit()
	require.Equal(t, "Twin 1 1h0m0s <nil> []", s.Command("give twin 1"), "the one that is being played")
	require.Equal(t, "That command needs a character in the game.", s.Command("[echo x"))
	require.Equal(t, "give, help, reload\nhelp <command> explains one.", s.Command("help"))
}

func TestOnlyWhatAPlayerTypesAndMayUseIsACommand(t *testing.T) {
	s := shardtest.Options{Set: []string{"commands.prefix=."}}.New(t, commands())
	anna, gm := s.Join("Anna"), s.JoinAs(shardtest.Login{Name: "Gail", Access: world.AccessGameMaster})
	anna.Say(".give 1 1")
	anna.Say("[help")
	anna.Say(".help give")
	require.Equal(t, ".give 1 1\n[help\nThere is no such command as \"give\".", anna.Journal())
	require.NoError(t, gm.Mobile.Speak(world.Speech{Text: ".give 1 1"}))
	require.Equal(t, ".give 1 1\n[help\n.give 1 1", gm.Journal(), "words that content puts in a mouth are only words")
	require.NotContains(t, s.Log(), "msg=command")
}

func registering[A any](names ...string) error {
	_, err := engine.New(engine.Config{}, engine.Plugin{Name: "p", Configure: func(s *engine.Setup) error {
		for _, name := range names {
			engine.HandleCommand(s, engine.Command{Name: name}, func(*engine.Call, *A) error { return nil })
		}
		return nil
	}})
	return err
}

func TestAMalformedCommandStopsTheBoot(t *testing.T) {
	require.NoError(t, registering[engine.NoArgs]("help"), "the engine's own can be replaced")
	require.ErrorContains(t, registering[engine.NoArgs]("go", "GO"), `"GO" is registered already`)
	require.ErrorContains(t, registering[engine.NoArgs]("go to"), "letters and digits")
	require.ErrorContains(t, registering[int]("a"), "not a struct")
	require.ErrorContains(t, registering[struct{ C chan int }]("a"), "argument C")
	require.ErrorContains(t, registering[struct {
		A *int
		B int
	}]("a"), "must be optional")
	require.ErrorContains(t, registering[struct{ A, B []int }]("a"), "rest of the line")
	require.ErrorContains(t, registering[struct {
		A int `default:"9" max:"5"`
	}]("a"), "its default")
	_, err := engine.New(engine.Config{Overrides: []string{"commands.prefix= "}})
	require.ErrorContains(t, err, "commands.prefix")
}

func FuzzCommandLine(f *testing.F) {
	for _, seed := range []string{`give 1 5 1h gm a "b""c"`, `g "`, "help\x00", "give 99999999999999999999 -1", `give 1 1 "" ""`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, line string) {
		s := shardtest.New(t, commands())
		s.Join("Anna")
		require.NotEmpty(t, s.Command(line))
	})
}

func TestAPanicInContentIsLoggedWithItsPluginAndHarmsNoOneElse(t *testing.T) {
	type player = *shardtest.Player
	boom := func() { panic("boom") }
	// Each is armed by a use of the sword, as the plugin's code, and then set off.
	cases := map[string]struct {
		arm func(m *world.Mobile)
		set func(*shardtest.Shard, player)
	}{
		"world.Use": {func(*world.Mobile) { boom() }, nil},
		"timer":     {func(m *world.Mobile) { world.After(m, time.Second, boom) }, nil},
		"a scheduled event": {func(m *world.Mobile) {
			_, _ = world.Schedule(m, schedule.Daily().At(12, 1), boom)
		}, nil},
		"a task": {func(m *world.Mobile) { world.Go(m, func(t *world.Task) { t.Sleep(time.Second); boom() }) }, nil},
		"awaited work": {func(m *world.Mobile) {
			world.Go(m, func(t *world.Task) {
				_, _ = world.Await(t, func(context.Context) (int, error) { panic("boom") })
				m.Tell("went on")
			})
		}, func(s *shardtest.Shard, _ player) { s.Until(func() bool { return s.World().Counts().Tasks == 0 }) }},
		"a gump's reply": {func(m *world.Mobile) {
			m.Client().Converse(world.Tie{}, func(d *world.Dialogue) {
				d.Ask(gump.Confirm("Sure?", "", func(bool) { boom() }))
				m.Tell("went on")
			})
		}, func(_ *shardtest.Shard, p player) { p.Press("Yes") }},
		"a gump's close": {func(m *world.Mobile) {
			g := gump.Notice("a", "b")
			g.OnClose = func(gump.ClosedBy) { boom() }
			m.Client().ShowGump(g)
		}, func(_ *shardtest.Shard, p player) { p.Mobile.Client().CloseGump("a") }},
		"a tie": {func(m *world.Mobile) {
			m.Client().ShowGump(gump.Confirm("Sure?", "", func(bool) { m.Tell("went on") }), world.Tie{While: func() bool { panic("boom") }})
		}, func(_ *shardtest.Shard, p player) { p.Press("Yes") }},
		"an answer": {func(m *world.Mobile) { m.Client().Target(world.Aim{}, func(world.Target, error) { boom() }) },
			func(_ *shardtest.Shard, p player) { p.CancelTarget() }},
		"a context menu": {func(m *world.Mobile) {
			world.On(m.World(), func(e *world.ContextMenu) {
				e.Add(world.ContextEntry{Label: 1, Choose: func(*world.Mobile) { boom() }})
			})
		}, func(_ *shardtest.Shard, p player) { p.Choose(p.Mobile, 1) }},
		"world.Tooltip": {func(m *world.Mobile) { world.On(m.World(), func(*world.Tooltip) { boom() }) },
			func(_ *shardtest.Shard, p player) { require.Equal(t, "Anna", p.Tooltip(p.Mobile)) }},
		"command boom": {func(*world.Mobile) {}, func(_ *shardtest.Shard, p player) { p.Say("[boom") }},
	}
	for in, c := range cases {
		s := shardtest.New(t, rig.Content(), engine.Plugin{Name: "faulty", Configure: func(s *engine.Setup) error {
			world.On(s.World(), func(e *world.Use) { c.arm(e.By) })
			engine.HandleCommand(s, engine.Command{Name: "boom"}, func(*engine.Call, *engine.NoArgs) error { panic("boom") })
			return nil
		}})
		anna, bruno := s.Join("Anna"), s.Join("Bruno")
		if anna.Use(anna.Give("sword", 1)); c.set != nil {
			c.set(s, anna)
		}
		s.Advance(2 * time.Minute)
		require.Equal(t, 1, s.TakePanics(), in)
		require.Regexp(t, fmt.Sprintf(`plugin=faulty in="?%s"? panic="?boom.*command_test\.go`, in), s.Log())
		require.NotContains(t, anna.Journal(), "went on", in)
		require.Zero(t, s.World().Counts().Tasks, in)
		require.Equal(t, 2, anna.Walk(uo.East, 2), in)
		anna.Say("Still here.")
		require.Equal(t, "Still here.", bruno.Journal(), in)
	}
}

func TestACommandsTargetNeedsItsRankStill(t *testing.T) {
	picks := 0
	s := shardtest.New(t, engine.Plugin{Name: "pick", Configure: func(s *engine.Setup) error {
		engine.HandleCommand(s, engine.Command{Name: "pick", Access: world.AccessGameMaster}, func(c *engine.Call, _ *engine.NoArgs) error {
			return c.Target(world.Aim{}, func(world.Target) error { picks++; return nil })
		})
		return nil
	}})
	gail := s.JoinAs(shardtest.Login{Name: "Gail", Access: world.AccessOwner})
	gail.Say("[pick")
	gail.CancelTarget()
	require.Zero(t, picks)
	for _, rank := range []world.Access{world.AccessGameMaster, world.AccessCounselor} {
		gail.Say("[pick")
		gail.Mobile.Account().SetAccess(rank)
		gail.Target(gail.Mobile)
		require.Equal(t, 1, picks, rank)
	}
}

func TestACallerCanTellErrorsFromReplies(t *testing.T) {
	shard, err := engine.New(engine.Config{}, commands())
	require.NoError(t, err)
	var replies, failures []string
	from := engine.Caller{
		Access: world.AccessGameMaster,
		Reply:  func(line string) { replies = append(replies, line) },
		Fail:   func(line string) { failures = append(failures, line) },
	}
	require.Error(t, shard.Edit(func(*world.World) error { return shard.Execute(from, "give") }))
	require.Equal(t, []string{"The to is missing."}, failures)
	require.Len(t, replies, 1, "the usage")

	var names []string
	for _, c := range shard.Commands() {
		names = append(names, c.Name)
	}
	require.Equal(t, []string{"Echo", "give", "help", "reload"}, names)
}

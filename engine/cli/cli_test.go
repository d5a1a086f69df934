package cli_test

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/cli"
	"github.com/uokit/uokit/engine/internal/rig"
	"github.com/uokit/uokit/engine/internal/rig/eras/first"
	"github.com/uokit/uokit/engine/internal/rig/eras/second"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/client"
)

func TestMain(m *testing.M) {
	if os.Getenv("TEST_RUN_MAIN") != "" {
		cli.Main()
	}
	m.Run()
}

// A home is one shard's folder, and the program that is run on it.
type home struct {
	t       *testing.T
	dir     string
	plugins []engine.Plugin
	stdin   string
}

func newHome(t *testing.T, plugins ...engine.Plugin) *home {
	return &home{t: t, dir: filepath.Join(t.TempDir(), "data"), plugins: plugins}
}

// run returns what the program printed, after checking its exit status.
func (h *home) run(status int, args ...string) string {
	h.t.Helper()
	var out bytes.Buffer
	p := cli.Program{Plugins: h.plugins, Stdin: strings.NewReader(h.stdin), Stdout: &out, Stderr: &out}
	args = append([]string{"--dir", h.dir, "--set", "login.hash_memory_kib=8"}, args...)
	require.Equal(h.t, status, p.Run(h.t.Context(), args...), &out)
	return out.String()
}

func (h *home) start() *rig.Shard { return rig.Run(h.t, engine.Config{Dir: h.dir}, h.plugins...) }

func (h *home) visit(fn func(*rig.Shard, *world.World)) {
	s := h.start()
	s.With(func(w *world.World) { fn(s, w) })
	require.NoError(h.t, s.Stop())
}

func TestASignalStopsTheShardCleanly(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a process cannot be sent these signals")
	}
	for _, signal := range []os.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP} {
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		cmd := exec.CommandContext(ctx, os.Args[0], "--listen", "127.0.0.1:0")
		cmd.Dir, cmd.Env = t.TempDir(), append(os.Environ(), "TEST_RUN_MAIN=1", "UOKIT_SHARD_NAME=From Env", "UOKIT_SAVE_INTERVAL=1h")
		stderr, err := cmd.StderrPipe()
		require.NoError(t, errors.Join(err, cmd.Start()))
		log := bufio.NewReader(stderr)
		var line string
		for !strings.Contains(line, "listening") { // a line about io_uring may come first
			line, err = log.ReadString('\n')
			require.NoError(t, err)
		}
		addr := regexp.MustCompile(`listening addr=(\S+)`).FindStringSubmatch(line)[1]

		c, err := client.Dialer{Shard: "From Env"}.Login(ctx, addr, "anna", "secret")
		require.NoError(t, err)
		require.NoError(t, stderr.Close(), "as when the terminal or a pipe's reader goes")
		require.NoError(t, errors.Join(c.Close(), cmd.Process.Signal(signal), cmd.Wait()))

		h := &home{t: t, dir: filepath.Join(cmd.Dir, "shard-data")}
		require.FileExists(t, filepath.Join(h.dir, "shard.toml"))
		require.Contains(t, h.run(0, "account", "list"), "anna")
	}
}

func TestMistakesInTheArguments(t *testing.T) {
	h := newHome(t)
	for want, args := range map[string]string{
		`"acount"; did you mean "account"`:   "acount add x",
		`"ad"; did you mean "add"`:           "account ad x",
		`did you mean "--listen"`:            "-listen 127.0.0.1:0",
		"--dir needs a folder":               "--dir=",
		`"save" needs one of: backup, check`: "save",
		"write it as: account add NAME":      "account add",
		"write it as: save verify":           "save verify now",
		"unknown flag: --port":               "--port 1",
		`"king" is not an access level`:      "account add x --access king",
		"unknown flag: --access":             "--access owner",
		"needs --access or --password":       "account set x",
	} {
		require.Contains(t, h.run(2, strings.Fields(args)...), want)
	}
	require.Contains(t, h.run(1, "--set", "net.lisen=x"), `the nearest is "net.listen"`)
	require.Contains(t, h.run(1, "--listen", "2593"), "is not host:port")
	require.Contains(t, h.run(1, "save", "verify"), "there is no save")
	require.Contains(t, h.run(0, "account", "add", "--help"), "account add NAME")
	require.NoDirExists(t, h.dir)
}

func TestAccountAddMakesStaff(t *testing.T) {
	h := newHome(t)
	h.stdin = "\uFEFFmot de passé\r\nsecond line"
	require.Equal(t, "Made the account \"Root\", with the rank owner.\n", h.run(0, "account", "add", "Root", "--access", "Owner"))
	require.Contains(t, h.run(1, "account", "add", "root"), "exists; change it with: account set")
	h.stdin = strings.Repeat("x", 31)
	require.Contains(t, h.run(1, "account", "add", "long"), "1 to 30")
	require.Contains(t, h.run(1, "account", "set", "long", "--access", "gm"), "there is no account")
	h.stdin = ""
	madeUp := regexp.MustCompile(`password is (\w{16})\n`).FindStringSubmatch(h.run(0, "account", "add", "helper"))[1]
	h.run(0, "account", "set", "HELPER", "--access", "gm")

	s := h.start()
	for name, password := range map[string]string{"root": "mot de passé", "helper": madeUp} {
		_, err := s.Login(client.Dialer{}, name, password)
		require.NoError(t, err)
	}
	require.Contains(t, h.run(1, "account", "add", "late"), "stop the program that has it open")
	require.Regexp(t, `(?s)helper +gamemaster.*Root +owner`, h.run(0, "account", "list"))
}

func TestVerifyInfoAndExportNeedNoPlugins(t *testing.T) {
	h := newHome(t, rig.Content())
	h.visit(func(s *rig.Shard, w *world.World) {
		it := s.Item(w, "candle", 4, rig.Ground(w, 0, 0))
		it.SetName("a \"fine\"\ncandle")
		world.PartOf[*rig.Candle](it).SetMarks([]string{"a", "b"})
	})
	h.plugins = nil
	require.Equal(t, "The save is sound: 4 records.\n", h.run(0, "save", "verify"))
	require.Regexp(t, `rig.candle v1 +1 +\d+\nuokit.item v1 +1 `, h.run(0, "save", "info"))

	type line struct {
		ID      world.ID
		Type    string
		Version int
		Data    struct {
			Name        string
			Amount, Wax int
			Marks       []string
		}
	}
	byType := map[string]line{}
	for text := range strings.Lines(h.run(0, "save", "export")) {
		var l line
		require.NoError(t, json.Unmarshal([]byte(text), &l))
		byType[l.Type] = l
	}
	item, candle := byType["uokit.item"], byType["rig.candle"]
	require.Equal(t, []any{world.ID(0x40000000), "a \"fine\"\ncandle", 4}, []any{item.ID, item.Data.Name, item.Data.Amount})
	require.Equal(t, []any{item.ID, 1, 10, []string{"a", "b"}}, []any{candle.ID, candle.Version, candle.Data.Wax, candle.Data.Marks})
}

func TestCheckTriesTheMigrationsAndChangesNothing(t *testing.T) {
	h := newHome(t, first.Plugin())
	h.visit(func(s *rig.Shard, w *world.World) { s.Item(w, "lantern", 1, rig.Ground(w, 0, 0)) })
	h.plugins = []engine.Plugin{second.Plugin()}
	require.Equal(t, "lantern.fuel v1: 1 would be written anew.\nThis program loads the save: 1 items, 0 mobiles, 0 accounts.\n", h.run(0, "save", "check"))
	require.Contains(t, h.run(0, "save", "info"), "lantern.fuel v1")

	h.visit(func(*rig.Shard, *world.World) {})
	h.plugins = nil
	require.Contains(t, h.run(0, "save", "check"), `part "lantern.fuel": 1 would be kept and not loaded`)
	h.plugins = []engine.Plugin{{Name: "later", Configure: func(s *engine.Setup) error { s.DiscardPart("lantern.fuel"); return nil }}}
	out := h.run(0, "save", "check")
	require.Contains(t, out, `part "lantern.fuel": 1 would be discarded`)
	require.NotContains(t, out, "written anew")
	h.plugins = []engine.Plugin{first.Plugin()}
	require.Contains(t, h.run(1, "save", "check"), "newer than this code's v1")
}

func TestBackUpDamageAndRestore(t *testing.T) {
	h := newHome(t)
	h.run(0, "account", "add", "early")
	running := h.start()
	backup := strings.TrimSpace(strings.TrimPrefix(h.run(0, "save", "backup"), "Wrote "))
	require.Regexp(t, `backups.save-[-\d]+Z\.tar\.zst$`, backup)
	zip := filepath.Join(t.TempDir(), "mine.zip")
	h.run(0, "save", "backup", zip)
	require.Contains(t, h.run(1, "save", "restore", backup), "in use")
	require.NoError(t, running.Stop())
	h.run(0, "account", "add", "late")

	logs, _ := filepath.Glob(filepath.Join(h.dir, "save", "*.changes"))
	require.NoError(t, os.Truncate(logs[0], 10))
	for _, command := range []string{"verify", "info", "export", "check", "backup"} {
		require.Contains(t, h.run(1, "save", command), logs[0])
	}
	require.Contains(t, h.run(1, "save", "restore", filepath.Join(h.dir, "shard.toml")), "unusable archive")
	require.Contains(t, h.run(0, "save", "restore", backup), "The save that it replaced is in")
	require.NotContains(t, h.run(0, "account", "list"), "late")
	require.Contains(t, h.run(0, "save", "info"), "replaced")

	h.run(0, "account", "add", "later")
	require.NoError(t, os.Rename(zip, filepath.Join(h.dir, "save", "mine.zip")))
	h.visit(func(_ *rig.Shard, w *world.World) {
		require.NotNil(t, w.Account("early"))
		require.Nil(t, w.Account("later"), "an archive in the save folder is restored at boot")
	})
}

// set returns the lines of shard.toml that set something.
func (h *home) set() []string {
	text, err := os.ReadFile(filepath.Join(h.dir, "shard.toml"))
	require.NoError(h.t, err)
	return regexp.MustCompile(`(?m)^\w.*`).FindAllString(string(text), -1)
}

func TestInitKeepsTheSettingsOfAPluginThatIsLeftOut(t *testing.T) {
	type rules struct {
		Fee    int
		Code   string
		Ranks  []string
		Limits struct{ Open bool }
	}
	var got rules
	all := engine.Plugin{Name: "all", Includes: []engine.Plugin{{Name: "guild", Configure: func(s *engine.Setup) error {
		return engine.LoadSettings(s, &got)
	}}}}
	h := newHome(t, all.Without("guild"))
	file := "[guild]\nfee = 40\ncode = '007'\nranks = ['a \"b\"', 'c']\n[guild.limits]\nopen = true\n"
	require.NoError(t, os.MkdirAll(h.dir, 0o700))
	require.NoError(t, os.WriteFile(filepath.Join(h.dir, "shard.toml"), []byte(file), 0o600))
	h.run(0, "init", "--name", "Renamed")

	_, err := engine.New(engine.Config{Dir: h.dir}, all)
	require.NoError(t, err)
	require.Equal(t, rules{40, "007", []string{`a "b"`, "c"}, struct{ Open bool }{true}}, got)
}

func TestInitAsksWhatNoFlagAnswersAndAgainAfterABadAnswer(t *testing.T) {
	h := newHome(t, engine.Plugin{Name: "guild", Configure: func(s *engine.Setup) error {
		set := struct{ Fee int }{Fee: 25}
		err := engine.LoadSettings(s, &set)
		s.Ask("fee", "The fee for a guild")
		return err
	}})
	h.stdin = "My \"Best\" Shard\r\nno/such/folder\n\nKR\naos\ntokuno\nfelucca, malas\n40"
	out := h.run(0, "init", "--ask", "--listen", "127.0.0.1:7")
	for _, want := range []string{
		"The shard's name [uokit]: ", filepath.Join("no", "such", "folder"), `"KR" is not an expansion`,
		"Tokuno came after Age of Shadows", "The fee for a guild [25]: ", "Wrote ",
	} {
		require.Contains(t, out, want)
	}
	require.NotContains(t, out, "address")
	want := []string{
		`name = "My \"Best\" Shard"`, `expansion = "AOS"`, `maps = ["Felucca", "Malas"]`, `listen = ["127.0.0.1:7"]`, "hash_memory_kib = 8", "fee = 40",
	}
	require.Equal(t, want, h.set())

	h.stdin = "Another\n"
	require.Contains(t, h.run(1, "init", "--ask"), "nothing was written")
	require.NotContains(t, h.run(0, "init", "--name", "Renamed", "--set", "guild.fee=1"), "[", "with no terminal it asks nothing")
	want[0], want[5] = `name = "Renamed"`, "fee = 1"
	require.Equal(t, want, h.set(), "and keeps what the file had")
	require.FileExists(t, filepath.Join(h.dir, "shard.toml.bak"))
}

package engine_test

import (
	"fmt"
	"log/slog"
	"net/netip"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/transport"
	"github.com/uokit/uokit/net/uo"
)

type arenaSettings struct {
	Rounds   int `help:"How many rounds." min:"1" max:"9"`
	Pause    time.Duration
	Prize    float64
	Hue      uo.Hue
	Judges   []string
	Rank     world.Access
	HTTPAddr netip.AddrPort
	Doors    struct{ Locked bool }
	Hook     func() `setting:"-"`
}

// load makes a shard with a settings file, and returns what it and a plugin make of it.
func load(dir, file string, cfg engine.Config) (engine.Settings, arenaSettings, error) {
	arena := arenaSettings{Rounds: 3, Pause: 90 * time.Second, Judges: []string{`"Al" <&> \`}}
	if cfg.Dir, cfg.Logger = dir, slog.New(slog.DiscardHandler); file != "" {
		if err := os.WriteFile(filepath.Join(dir, "shard.toml"), []byte(file), 0o600); err != nil {
			return engine.Settings{}, arena, err
		}
	}
	shard, err := engine.New(cfg, engine.Plugin{Name: "arena", Configure: func(s *engine.Setup) error {
		if err := engine.LoadSettings(s, &arena); err != nil || arena.Rounds%2 == 1 {
			return err
		}
		return s.BadSetting("rounds", os.ErrInvalid)
	}})
	if err != nil {
		return engine.Settings{}, arena, err
	}
	if file == "" {
		err = shard.Edit(func(*world.World) error { return nil })
	}
	return shard.Settings(), arena, err
}

func TestLaterSourcesWin(t *testing.T) {
	set, arena, err := load(t.TempDir(), "[shard]\nname = 'file'\nexpansion = 'aos'\ndecay = '0s'\n[login]\ncharacters = 6\n[arena]\nrounds = 5\n", engine.Config{
		Settings:  engine.Settings{Shard: engine.ShardSettings{Name: "code"}, Login: engine.LoginSettings{Closed: true, LogoutDelay: -1}},
		Env:       []string{"UOKIT_SHARD_EXPANSION=ML", "UOKIT_LOGIN_CHARACTERS=7", "UOKIT_ARENA_DOORS_LOCKED=yes", "UOKIT_PORT=tcp://x", "HOME=/"},
		Overrides: []string{"login.characters=5", "Login.Characters=1", "arena.judges=a, b", "arena.hue=010"},
	})
	require.NoError(t, err)
	require.Equal(t, engine.ShardSettings{Stall: 500 * time.Millisecond, Name: "file", Expansion: uo.MondainsLegacy}, set.Shard)
	require.Equal(t, engine.LoginSettings{Closed: true, Characters: 1, OldestClient: uo.SinceCompressedGumps, HashMemoryKiB: 19456, HashPasses: 2}, set.Login)
	require.Equal(t, []string{"127.0.0.1:2593"}, set.Net.Listen)
	require.Equal(t, []any{5, true, []string{"a", "b"}, uo.Hue(10)}, []any{arena.Rounds, arena.Doors.Locked, arena.Judges, arena.Hue})
}

func TestTheFirstRunWritesAFileThatSaysWhatTheDefaultsAre(t *testing.T) {
	dir := t.TempDir()
	_, _, err := load(dir, "", engine.Config{Overrides: []string{"shard.name=just for now"}})
	require.NoError(t, err)
	written, err := os.ReadFile(filepath.Join(dir, "shard.toml"))
	require.NoError(t, err)
	require.Contains(t, string(written), "[arena]\n\n# How many rounds.\n#rounds = 3\n\n#pause = \"1m30s\"\n")

	set, arena, err := load(dir, "", engine.Config{})
	require.NoError(t, err)
	require.Equal(t, "uokit", set.Shard.Name)
	uncommented := regexp.MustCompile(`(?m)^#(\w)`).ReplaceAllString(string(written), "$1")
	again, arenaAgain, err := load(dir, uncommented, engine.Config{})
	require.NoError(t, err)
	require.Equal(t, fmt.Sprint(set), fmt.Sprint(again))
	require.Equal(t, arena, arenaAgain)

	_, _, err = load(dir, "", engine.Config{})
	require.NoError(t, err)
	kept, _ := os.ReadFile(filepath.Join(dir, "shard.toml"))
	require.Equal(t, uncommented, string(kept), "a file that exists is left alone")
}

const sample = `# a comment
[shard]
name = "Grüße" # another
[net]
listen = ["127.0.0.1:1", "127.0.0.1:2",]
encryption = "plain"
[arena]
pause = "2m"
prize = 1_000.5
hue = 0x21
rank = "gm"
http_addr = "127.0.0.1:80"
doors = { locked = true }
`

func TestFilesAsPeopleSaveThemReadLikeCleanOnes(t *testing.T) {
	set, arena, err := load(t.TempDir(), sample, engine.Config{})
	require.NoError(t, err)
	require.Equal(t, []any{"Grüße", transport.Plain, 2}, []any{set.Shard.Name, set.Net.Encryption, len(set.Net.Listen)})
	require.Equal(t, []any{2 * time.Minute, 1000.5, uo.Hue(33), world.AccessGameMaster, uint16(80), true},
		[]any{arena.Pause, arena.Prize, arena.Hue, arena.Rank, arena.HTTPAddr.Port(), arena.Doors.Locked})

	utf16 := func(order unicode.Endianness) string {
		text, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(sample)
		require.NoError(t, err)
		return text
	}
	for name, variant := range map[string]string{
		"BOM": "\uFEFF" + sample, "CRLF": strings.ReplaceAll(sample, "\n", "\r\n"), "CR": strings.ReplaceAll(sample, "\n", "\r"),
		"UTF-16LE": utf16(unicode.LittleEndian), "UTF-16BE": utf16(unicode.BigEndian), "no last newline": strings.TrimSpace(sample),
		"letter case":                      strings.NewReplacer("[net]", "[NET]", "name", "Name", "plain", "Plain", "2m", "2M", "true", "True", "http_addr", "HTTP-Addr").Replace(sample),
		"quoted":                           strings.NewReplacer("0x21", `"33"`, "true", `"on"`).Replace(sample),
		"an absent plugin's empty section": sample + "[gone]\n#key = 1\n",
	} {
		gotSet, gotArena, err := load(t.TempDir(), variant, engine.Config{})
		require.NoError(t, err, name)
		require.Equal(t, set, gotSet, name)
		require.Equal(t, arena, gotArena, name)
	}
}

func TestABadSettingNamesItsLine(t *testing.T) {
	for file, want := range map[string]string{
		"\n[net]\nlisen = 'x'":               `shard.toml:3: unknown setting "net.lisen"; the nearest is "net.listen"`,
		"[shard]\nlogout_delay = '1m'":       `shard.toml:2: unknown setting "shard.logout_delay"; the nearest is "login.logout_delay"`,
		"[arena]\nrounds = 11":               "shard.toml:2: arena.rounds: it is 11, and must be at most 9",
		"[arena]\nrounds = 4":                "shard.toml:2: arena.rounds: invalid argument",
		"[arena]\nrounds = 1.5":              `shard.toml:2: arena.rounds: "1.5" is not a whole number`,
		"[arena]\nhue = 70000":               `shard.toml:2: arena.hue: "70000" is not a whole number in range`,
		"[arena]\npause = 30":                `shard.toml:2: arena.pause: "30" is not a duration such as "30s"`,
		"[arena]\nrounds = [1]":              "shard.toml:2: arena.rounds: it takes one value",
		"[arena]\njudges = [[1]]":            "shard.toml:2: arena.judges: a list cannot hold lists",
		"[arena]\nrounds = 1\nROUNDS = 3":    "shard.toml:3: arena.rounds is set already",
		"[[arena]]":                          "shard.toml:1: write the section as [arena]",
		"[shard]\nname = My Shard":           "text and durations need quotes",
		"[shard]\nname = “Mine”":             "use straight quotes",
		"[shard]\nname = \"Gr\xfc\xdfe\"":    "shard.toml:2: this line is not UTF-8",
		"[shard]\nname =\u00A0'x'":           "shard.toml:2: toml: unexpected character U+00C2 'Â' at start of value; the line has a no-break space",
		"[shard]\nname = ''":                 "shard.toml:2: shard.name: players could not pick",
		"[shard]\nmaps = ['ter mur']":        "shard.toml:2: shard.maps: TerMur came after Mondain's Legacy",
		"[shard]\nmaps = ['Malas']":          "shard.toml:2: shard.maps: new characters have nowhere to start",
		"[shard]\nexpansion = 'KR'":          `shard.toml:2: shard.expansion: "KR" is not an expansion`,
		"[shard]\ntime_zone = 'Mars/Olymp'":  `shard.toml:2: shard.time_zone: "Mars/Olymp" is not a zone`,
		"[login]\ncharacters = 3":            "shard.toml:2: login.characters: a client knows only 1, 5, 6 or 7",
		"[net]\nlisten = '2593'":             `shard.toml:2: net.listen: "2593" is not host:port`,
		"[net]\nlisten = []":                 "shard.toml:2: net.listen: it needs an address",
		"[net]\npublic_address = 'a:b'":      `shard.toml:2: net.public_address: "a:b" is not host or host:port`,
		"[backup]\nwarning = '5m'":           "shard.toml:2: backup.warning: it must be shorter",
		"#" + strings.Repeat("x", 1<<20):     "it is larger than",
		"a = " + strings.Repeat("[", 500000): "shard.toml:1:",
	} {
		_, _, err := load(t.TempDir(), file, engine.Config{})
		require.ErrorContains(t, err, want)
	}
	for want, cfg := range map[string]engine.Config{
		`--set net.lisen: unknown setting "net.lisen"; the nearest is "net.listen"`:            {Overrides: []string{"net.lisen=x"}},
		`--set "closed": write it as key=value`:                                                {Overrides: []string{"closed"}},
		"environment variable UOKIT_NET_LISEN: unknown setting; the nearest is UOKIT_NET_LIST": {Env: []string{"UOKIT_NET_LISEN=x"}},
		`environment variable UOKIT_LOGIN_CLOSED: login.closed: "maybe" is not true or false`:  {Env: []string{"UOKIT_LOGIN_CLOSED=maybe"}},
		"setting login.hash_passes: it is -1, and must be at least 1":                          {Settings: engine.Settings{Login: engine.LoginSettings{HashPasses: -1}}},
	} {
		_, _, err := load(t.TempDir(), "#", cfg)
		require.ErrorContains(t, err, want)
	}
}

func FuzzSettingsFile(f *testing.F) {
	f.Add(sample)
	f.Add("\xff\xfe[\x00a\x00]\x00")
	f.Add("arena.doors.locked = false\nshard = {name = 1979-05-27}")
	dir := f.TempDir()
	f.Fuzz(func(t *testing.T, file string) {
		if _, _, err := load(dir, file+"\n", engine.Config{}); err != nil {
			require.Contains(t, err.Error(), "shard.toml")
		}
	})
}

func TestTheSettingsOfAPluginThatIsLeftOutAreIgnored(t *testing.T) {
	section := func(name string, includes ...engine.Plugin) engine.Plugin {
		return engine.Plugin{Name: name, Includes: includes, Configure: func(s *engine.Setup) error {
			return engine.LoadSettings(s, new(struct{ Rounds int }))
		}}
	}
	dir, log := t.TempDir(), new(strings.Builder)
	require.NoError(t, os.WriteFile(filepath.Join(dir, "shard.toml"), []byte("[duel]\nrounds = 1"), 0o600))
	boot := func(flag string, more ...engine.Plugin) error {
		cfg := engine.Config{Dir: dir, Env: []string{"UOKIT_DUEL_ROUNDS=2"}, Overrides: []string{flag}, Logger: slog.New(slog.NewTextHandler(log, nil))}
		games := section("games", section("duel", section("bets")), section("duels")).Without("duel")
		_, err := engine.New(cfg, append(more, section("all", games))...)
		return err
	}
	require.NoError(t, boot("bets.rounds=3"))
	for _, origin := range []string{"shard.toml:2", "UOKIT_DUEL_ROUNDS", "--set bets.rounds"} {
		require.Regexp(t, "its plugin is left out.*"+origin, log.String())
	}
	require.ErrorContains(t, boot("duels.ronds=3"), `unknown setting "duels.ronds"`)
	require.ErrorContains(t, boot("bats.rounds=3"), `unknown setting "bats.rounds"`)
	require.ErrorContains(t, boot("duel.ronds=3", section("duel")), `unknown setting "duel.ronds"`, "it is listed after all")
}

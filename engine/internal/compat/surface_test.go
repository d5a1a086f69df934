package compat

import (
	"bytes"
	"encoding/json"
	"go/types"
	"io"
	"log/slog"
	"net/http"
	"net/netip"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/tools/go/packages"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/cli"
	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/engine/internal/subcommand"
	"github.com/uokit/uokit/engine/plugins/console"
	"github.com/uokit/uokit/engine/plugins/monitor"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
)

func stock() []engine.Plugin {
	return []engine.Plugin{standard.Plugin(), console.Plugin(), monitor.Plugin()}
}

// flatten returns the plugins, and all that they include.
func flatten(plugins []engine.Plugin) (all []engine.Plugin) {
	for _, p := range plugins {
		all = append(append(all, p), flatten(p.Includes)...)
	}
	return all
}

// run runs the program of a shard with every stock plugin, and returns all that it prints.
func run(t *testing.T, input string, args ...string) (out string, status int) {
	var stdout, stderr bytes.Buffer
	status = cli.Program{Plugins: stock(), Stdin: strings.NewReader(input), Stdout: &stdout, Stderr: &stderr}.Run(t.Context(), args...)
	return stdout.String() + stderr.String(), status
}

func mustRun(t *testing.T, input string, args ...string) string {
	out, status := run(t, input, args...)
	require.Zero(t, status, out)
	return out
}

func TestNoStockPluginEscapesTheGuards(t *testing.T) {
	t.Parallel()
	var exist, guarded []string
	for _, p := range load(t, packages.NeedFiles|packages.NeedTypes, "./engine/plugins/...") {
		if isPublic(p) && p.Types.Scope().Lookup("Plugin") != nil {
			exist = append(exist, p.Name)
		}
	}
	for _, p := range flatten(stock()) {
		guarded = append(guarded, p.Name)
	}
	require.ElementsMatch(t, exist, slices.Compact(slices.Sorted(slices.Values(guarded))))
}

func TestAShardKeepsWhatItOffered(t *testing.T) {
	t.Parallel()
	const anyPort = "=127.0.0.1:0"
	s := shardtest.Options{Set: []string{
		"console.listen" + anyPort, "monitor.listen" + anyPort, "monitor.status_listen" + anyPort, "monitor.pprof=true",
	}}.New(t, stock()...)
	o := offer{}
	o.commandLine(t)
	o.toolFlags(t)
	o.settings(t)
	o.commands(t, s)
	o.kinds(s.World())

	private, public := monitor.Addr(s.World()), monitor.StatusAddr(s.World())
	web := console.Addr(s.World())
	whileRunning(s, func() {
		o.routes(t, map[string]map[string]netip.AddrPort{
			console.Name: {"console.listen": web},
			monitor.Name: {"monitor.listen": private, "monitor.status_listen": public},
		})
	})
	o.metrics(t, private)
	o.status(t, public)
	if err := o.holdTo("testdata/shard.txt", *update); err != nil {
		t.Fatal(err)
	}
}

// whileRunning calls fn, which waits for the shard's loop, and lets that run meanwhile.
func whileRunning(s *shardtest.Shard, fn func()) {
	done := make(chan struct{})
	go func() { defer close(done); fn() }()
	s.Until(func() bool {
		select {
		case <-done:
			return true
		default:
			return false
		}
	})
}

// commandLine reads the help of the subcommand with these words, and of those below it.
func (o offer) commandLine(t *testing.T, words ...string) {
	help := mustRun(t, "", slices.Concat(words, []string{"--dir", t.TempDir(), "--help"})...)
	rows := func(heading, pattern string) [][]string {
		_, section, _ := strings.Cut(help, "\n"+heading+":\n")
		section, _, _ = strings.Cut(section, "\n\n")
		return regexp.MustCompile("(?m)^ +"+pattern).FindAllStringSubmatch(section, -1)
	}
	name, below, flags := strings.Join(words, " "), rows("Available Commands", `(\S+)`), rows("Flags", `(?:-\w, )?(--[\w-]+(?: \S+)?)`)
	for _, row := range below {
		if row[1] != "help" && row[1] != "completion" { // these are cobra's
			o.commandLine(t, append(slices.Clone(words), row[1])...)
		}
	}
	switch {
	case name == "":
		o.add("subcommands", "(no subcommand)")
		for _, row := range flags {
			o.add("flags", "%s", flagForm(row[1]))
		}
		for _, variable := range regexp.MustCompile(`UOKIT_\w+`).FindAllString(help, -1) {
			o.add("environment", "%s", variable)
		}
	case len(below) == 0:
		for _, row := range flags {
			o.add("subcommands", "%s %s", name, flagForm(row[1]))
		}
		operands := subcommand.Operands(rows("Usage", `\S+ `+name+`(.*) \[flags\]`)[0][1])
		for n := range 4 {
			if operands.Allow(n) {
				o.add("subcommands", "%s%s", name, strings.Repeat(" OPERAND", n))
			}
		}
	}
}

// flagForm drops the name that the help gives a flag's value.
func flagForm(usage string) string {
	if name, _, valued := strings.Cut(usage, " "); valued {
		return name + " VALUE"
	}
	return usage
}

func (o offer) toolFlags(t *testing.T) {
	for _, p := range load(t, withCalls, "./gen", "./gen/newshard") {
		for _, form := range []string{"", " VALUE"} {
			for _, name := range declared(t, p, "name", func(fn *types.Func) bool {
				return fn.Pkg().Path() == "flag" && parameterOf(fn, "usage") >= 0 && strings.HasPrefix(fn.Name(), "Bool") == (form == "")
			}) {
				o.add("tools", "%s -%s%s", strings.TrimPrefix(p.PkgPath, module), name, form)
			}
		}
	}
}

func configure(overrides ...string) (*engine.Shard, error) {
	return engine.New(engine.Config{Overrides: overrides, Logger: slog.New(slog.DiscardHandler)}, stock()...)
}

// defaultSettings returns a shard.toml that gives every setting its default, without comments.
func defaultSettings(t *testing.T) string {
	shard, err := configure()
	require.NoError(t, err)
	text := ""
	for _, m := range regexp.MustCompile(`(?m)^(?:(\[.*\])|#(\w+ = .*))$`).FindAllStringSubmatch(link.Of(shard).Sources.File(false), -1) {
		text += m[1] + m[2] + "\n"
	}
	return text
}

func (o offer) settings(t *testing.T) {
	section := ""
	for line := range strings.Lines(defaultSettings(t)) {
		name, value, isKey := strings.Cut(strings.TrimSpace(line), " = ")
		if !isKey {
			section = strings.Trim(name, "[]")
			continue
		}
		key := section + "." + name
		o.add("settings", "%s %s", key, typeOfSetting(key, value))
	}
}

// typeOfSetting goes by the default. Where that could be of two types, it asks the shard.
func typeOfSetting(key, value string) string {
	refusesAs := func(want string) bool {
		_, err := configure(key + "=?")
		return err != nil && strings.Contains(err.Error(), want)
	}
	switch {
	case value == "true" || value == "false":
		return "bool"
	case value[0] == '[':
		return "list"
	case value[0] == '"':
		text, _ := strconv.Unquote(value)
		if _, err := time.ParseDuration(text); err == nil {
			return "duration"
		}
		return "text"
	case !strings.Contains(value, ".") && refusesAs("whole"):
		return "integer"
	}
	return "number"
}

// commands asks help, as an owner in the game and at the terminal.
func (o offer) commands(t *testing.T, s *shardtest.Shard) {
	owner := s.JoinAs(shardtest.Login{Name: "Olga", Access: world.AccessOwner})
	ask := func(line string) string {
		owner.Journal()
		owner.Say("[" + line)
		return owner.Journal()
	}
	listed := func(reply string) []string {
		lines := strings.Split(strings.TrimSpace(reply), "\n")
		require.Greater(t, len(lines), 1, reply)
		return strings.Split(strings.Join(lines[:len(lines)-1], ", "), ", ") // the last line is advice
	}
	atTerminal := listed(s.Command("help"))
	for _, name := range listed(ask("help")) {
		names := []string{name}
		if _, aliases, ok := strings.Cut(ask("help "+name), "Also: "); ok {
			names = append(names, strings.Split(strings.TrimSpace(aliases), ", ")...)
		}
		for _, alias := range names {
			o.add("commands in the game", "%s", strings.ToLower(alias))
			if slices.Contains(atTerminal, name) {
				o.add("commands at the terminal", "%s", strings.ToLower(alias))
			}
		}
	}
}

// kinds lists the IDs that programs name and saves hold. A kind that is renamed keeps its old ID as an alias.
func (o offer) kinds(w *world.World) {
	for k := range w.ItemKinds() {
		for _, id := range append([]string{k.ID}, k.Aliases...) {
			o.add("kinds of item", "%s", id)
		}
	}
	for k := range w.MobileKinds() {
		for _, id := range append([]string{k.ID}, k.Aliases...) {
			o.add("kinds of mobile", "%s", id)
		}
	}
}

func request(t *testing.T, method string, to netip.AddrPort, path string) (status int, body string) {
	require.True(t, to.Addr().IsLoopback())
	r, err := http.NewRequestWithContext(t.Context(), method, "http://"+to.String()+path, nil)
	require.NoError(t, err)
	answer, err := (&http.Transport{DisableKeepAlives: true}).RoundTrip(r)
	require.NoError(t, err)
	text, err := io.ReadAll(answer.Body)
	require.NoError(t, err)
	require.NoError(t, answer.Body.Close())
	return answer.StatusCode, string(text)
}

// routes takes the patterns from the plugins' source, since a mux does not list them, and
// tries each at its plugin's addresses, which are given by the settings that name them.
func (o offer) routes(t *testing.T, servers map[string]map[string]netip.AddrPort) {
	for _, p := range load(t, withCalls, "./engine/plugins/...") {
		for _, pattern := range declared(t, p, "pattern", func(fn *types.Func) bool {
			return strings.HasPrefix(fn.FullName(), "(*net/http.ServeMux).Handle") && parameterOf(fn, "pattern") == 0
		}) {
			method, path, _ := strings.Cut(regexp.MustCompile(`\{.*\}`).ReplaceAllString(pattern, ""), " ")
			served := false
			for setting, addr := range servers[p.Name] {
				if status, _ := request(t, method, addr, path); status != http.StatusNotFound && status != http.StatusMethodNotAllowed {
					o.add("routes at "+setting, "%s", pattern)
					served = true
				}
			}
			require.True(t, served, "no address of %s serves %s", p.Name, pattern)
		}
	}
}

// metrics lists the shard's own, with their types and labels. The rest are the Prometheus library's.
func (o offer) metrics(t *testing.T, at netip.AddrPort) {
	_, page := request(t, http.MethodGet, at, "/metrics")
	for _, m := range regexp.MustCompile(`(?m)^# TYPE (uokit_\w+) (\w+)\n(.*)`).FindAllStringSubmatch(page, -1) {
		o.add("metrics", "%s %s", m[1], m[2])
		for _, label := range regexp.MustCompile(`(\w+)="`).FindAllStringSubmatch(m[3], -1) {
			o.add("metrics", "%s label %s", m[1], label[1])
		}
	}
}

func (o offer) status(t *testing.T, at netip.AddrPort) {
	_, page := request(t, http.MethodGet, at, "/status")
	var object map[string]any
	require.NoError(t, json.Unmarshal([]byte(page), &object))
	for key, value := range object {
		o.add("keys of /status", "%s %T", key, value)
	}
}

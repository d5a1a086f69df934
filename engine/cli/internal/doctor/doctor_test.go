package doctor

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net"
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/engine/internal/fakefiles"
	"github.com/uokit/uokit/engine/internal/rig"
	"github.com/uokit/uokit/engine/internal/rig/eras/first"
	"github.com/uokit/uokit/engine/internal/rig/eras/second"
	"github.com/uokit/uokit/engine/internal/saving"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/transport"
	"github.com/uokit/uokit/serial/archive"
	"github.com/uokit/uokit/serial/store"
)

// A ward is a shard with nothing wrong, on a made-up machine that has no network.
type ward struct {
	t *testing.T
	Patient
	plugins []engine.Plugin
}

func newWard(t *testing.T, clientFiles string) *ward {
	w := &ward{t: t}
	w.Config = engine.Config{Dir: filepath.Join(t.TempDir(), "data"), Logger: slog.New(slog.DiscardHandler)}
	w.set("shard.client_files="+clientFiles, "shard.maps=Felucca", "net.listen=0.0.0.0:2593", "net.public_address=play.example")
	w.Configure = func(cfg engine.Config) (shard *engine.Shard, made *world.World, err error) {
		shard, err = engine.New(cfg, append(w.plugins, engine.Plugin{Name: "finder", Configure: func(s *engine.Setup) error {
			made = s.World()
			return nil
		}})...)
		if err == nil {
			t.Cleanup(func() { closeFiles(made) })
		}
		return shard, made, err
	}
	w.Host = Host{
		Listen: func(transport.Config) (transport.Backend, error) { return transport.Portable, nil },
		LookUp: func(_ context.Context, _, host string) ([]netip.Addr, error) {
			if addr, known := map[string]string{"play.example": "203.0.113.7", "home.example": "192.168.1.5"}[host]; known {
				return []netip.Addr{netip.MustParseAddr(addr)}, nil
			}
			return nil, errors.New("no such host")
		},
		Addresses: addresses("10.0.0.2"),
		FileLimit: func() (uint64, error) { return 65536, nil },
		FreeSpace: func(string) (uint64, error) { return 50 << 30, nil },
		Writable:  func(string) error { return nil },
	}
	return w
}

func closeFiles(w *world.World) {
	if files, ok := world.Service[*clientfiles.Files](w); ok {
		_ = files.Close()
	}
}

func addresses(own string) func() ([]net.Addr, error) {
	return func() ([]net.Addr, error) {
		return []net.Addr{&net.IPNet{IP: net.ParseIP(own).To4(), Mask: net.CIDRMask(24, 32)}}, nil
	}
}

func (w *ward) set(overrides ...string) {
	w.Config.Overrides = append(w.Config.Overrides, overrides...)
}

func (w *ward) write(name, text string) {
	path := filepath.Join(w.Config.Dir, name)
	require.NoError(w.t, errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)))
}

func (w *ward) refuse(addr string, cause error) {
	w.Host.Listen = func(cfg transport.Config) (transport.Backend, error) {
		if cfg.Listen[0] == addr {
			return 0, fmt.Errorf("listen: %w", cause)
		}
		return transport.Portable, nil
	}
}

// saveLantern has a plugin save one item.
func (w *ward) saveLantern(by engine.Plugin) {
	s := rig.Run(w.t, engine.Config{Dir: w.Config.Dir}, by)
	s.With(func(world *world.World) { s.Item(world, "lantern", 1, rig.Ground(world, 0, 0)) })
	require.NoError(w.t, s.Stop())
	w.plugins = []engine.Plugin{by}
}

func (w *ward) backUp() {
	st, err := store.Open(saving.SaveDir(w.Config.Dir), store.Options{})
	require.NoError(w.t, err)
	_, _, err = archive.New(saving.BackupDir(w.Config.Dir), archive.Options{}).AddPoint(w.t.Context(), st, time.Date(2025, 1, 1, 12, 0, 0, 0, time.UTC))
	require.NoError(w.t, errors.Join(err, st.Close()))
}

func (w *ward) damage() {
	logs, _ := filepath.Glob(filepath.Join(w.Config.Dir, "save", "*.changes"))
	require.NoError(w.t, os.Truncate(logs[0], 10))
}

// contents returns each file and folder, with its time and bytes.
func (w *ward) contents() map[string]string {
	found := map[string]string{}
	require.NoError(w.t, filepath.Walk(filepath.Dir(w.Config.Dir), func(path string, info fs.FileInfo, err error) error {
		if err == nil {
			text, _ := os.ReadFile(path) // a folder has none
			found[path] = fmt.Sprint(info.ModTime(), string(text))
		}
		return err
	}))
	return found
}

func TestEachFaultAndItsAdvice(t *testing.T) {
	files := fakefiles.Standard().Write(t)
	for name, c := range map[string]struct {
		harm             func(*ward)
		faults, warnings int
		want             string // a pattern in which ~ is any text
	}{
		"nothing":   {func(*ward) {}, 0, 0, `sent to 203.0.113.7~room for 65280~50.0 GiB free~none yet~No faults, and 0 warnings`},
		"good save": {func(w *ward) { w.saveLantern(first.Plugin()) }, 0, 0, `no shard is running~it loads: 1 item, 0 mobiles`},

		"unknown key":  {func(w *ward) { w.write("shard.toml", "[net]\nlisen = 1") }, 1, 0, `FAULT +settings~toml:2~"net.listen"~-> Change~ok +relay`},
		"syntax":       {func(w *ward) { w.write("shard.toml", "[net") }, 1, 0, `FAULT +settings~skipped +listen~ok +disk~ok +save`},
		"block list":   {func(w *ward) { w.set("firewall.block_lists=x.txt") }, 1, 0, `x.txt~-> ~take it out of firewall.block_lists`},
		"no files":     {func(w *ward) { w.set("shard.client_files=[]") }, 0, 1, `land is flat~-> Set shard.client_files`},
		"wrong files":  {func(w *ward) { w.set("shard.client_files=" + w.t.TempDir()) }, 1, 0, `ok +settings~FAULT +client files~tiledata.mul~-> Set shard.client_files`},
		"chosen map":   {func(w *ward) { w.set("shard.maps=Felucca,Malas") }, 1, 0, `ok +settings~FAULT +client files~map3`},
		"map left out": {func(w *ward) { w.set("shard.maps=[]") }, 0, 1, `left out: ~Malas~-> ~shard.maps`},

		"port taken":  {func(w *ward) { w.refuse("0.0.0.0:2593", errInUse) }, 1, 0, `taken by another program~-> Stop that program`},
		"not ours":    {func(w *ward) { w.refuse("0.0.0.0:2593", errNotOurs) }, 1, 0, `not an address of this machine~-> ~net.public_address`},
		"low port":    {func(w *ward) { w.refuse("0.0.0.0:2593", errForbidden) }, 1, 0, `may not listen~-> ~above 1023`},
		"odd address": {func(w *ward) { w.refuse("0.0.0.0:2593", errors.New("no such host")) }, 1, 0, `no such host~-> Set net.listen`},
		"back end":    {func(w *ward) { w.refuse("127.0.0.1:0", transport.ErrBackend) }, 1, 0, `-> Set net.backend to "auto"`},
		"loopback":    {func(w *ward) { w.set("net.listen=localhost:2593") }, 0, 1, `only this machine~-> ~0.0.0.0:2593`},
		"proxied":     {func(w *ward) { w.set("net.listen=127.0.0.1:2593", "net.proxies=127.0.0.1/32") }, 0, 0, ``},
		"only IPv6":   {func(w *ward) { w.set(`net.listen=["[::1]:2593"]`, "net.public_address=") }, 1, 0, `every address is IPv6~-> Add 0.0.0.0`},

		"behind NAT":    {func(w *ward) { w.set("net.public_address=") }, 0, 1, `would hang~-> Set net.public_address`},
		"not behind it": {func(w *ward) { w.set("net.public_address="); w.Host.Addresses = addresses("203.0.113.7") }, 0, 0, `that it reached`},
		"unknown name":  {func(w *ward) { w.set("net.public_address=typo.example") }, 1, 0, `typo.example has no IPv4~-> Give the name an A record`},
		"IPv6 relay":    {func(w *ward) { w.set("net.public_address=[2001:db8::1]:2593") }, 1, 0, `it is IPv6`},
		"wildcard":      {func(w *ward) { w.set("net.public_address=0.0.0.0") }, 1, 0, `none can connect to~-> Set net.public_address`},
		"to loopback":   {func(w *ward) { w.set("net.public_address=127.0.0.1") }, 0, 1, `only those on this machine`},
		"to the LAN":    {func(w *ward) { w.set("net.public_address=home.example") }, 0, 1, `192.168.1.5, so only those on this network`},
		"other port":    {func(w *ward) { w.set("net.public_address=play.example:7") }, 0, 1, `port 7,~-> ~forward that port`},
		"no port":       {func(w *ward) { w.set("net.public_address=play.example:x") }, 1, 0, `FAULT +settings~skipped +relay`},

		"few files":         {func(w *ward) { w.Host.FileLimit = func() (uint64, error) { return 1024, nil } }, 0, 1, `room for 768~-> ~LimitNOFILE`},
		"overbooked":        {func(w *ward) { w.set("net.max_connections=70000") }, 1, 0, `is 70000~-> ~net.max_connections to 0`},
		"low disk":          {func(w *ward) { w.Host.FreeSpace = func(string) (uint64, error) { return 500 << 20, nil } }, 0, 1, `500.0 MiB free~-> Free some space`},
		"full disk":         {func(w *ward) { w.Host.FreeSpace = func(string) (uint64, error) { return 4096, nil } }, 1, 0, `4.0 KiB free~-> Free some space`},
		"file for a folder": {func(w *ward) { w.write("backups", "") }, 1, 0, `backups is a file~-> Move the file away`},
		"another's file": {func(w *ward) {
			w.saveLantern(first.Plugin())
			w.Host.Writable = func(path string) error { return map[string]error{".changes": fs.ErrPermission}[filepath.Ext(path)] }
		}, 1, 0, `changes cannot be written~-> ~as the user who owns`},

		"backups off": {func(w *ward) { w.set("backup.every=0s") }, 0, 1, `backups are off~-> Set backup.every`},
		"damage":      {func(w *ward) { w.saveLantern(first.Plugin()); w.damage() }, 1, 0, `damaged save~-> ~save salvage~There is no sound backup`},
		"with backup": {func(w *ward) { w.saveLantern(first.Plugin()); w.backUp(); w.damage() }, 1, 0, `-> ~save restore ~backups~2025`},
		"lost save": {func(w *ward) {
			w.saveLantern(first.Plugin())
			w.backUp()
			require.NoError(w.t, os.RemoveAll(saving.SaveDir(w.Config.Dir)))
		}, 1, 0, `does not start~-> ~save restore~save new`},
		"lost plugin":   {func(w *ward) { w.saveLantern(first.Plugin()); w.plugins = nil }, 0, 2, `"lantern.fuel": 1 cannot be loaded~-> List its plugin`},
		"older build":   {func(w *ward) { w.saveLantern(second.Plugin()); w.plugins = []engine.Plugin{first.Plugin()} }, 1, 0, `newer than~-> Run the build that wrote`},
		"one archive":   {func(w *ward) { w.write("save/a.zip", "") }, 0, 1, `replaces the save with the archive a.zip~-> ~move it out`},
		"two archives":  {func(w *ward) { w.write("save/a.zip", ""); w.write("save/b.tar", "") }, 1, 0, `a.zip, b.tar~-> Move them out`},
		"half restored": {func(w *ward) { w.write("save/restore.new/head", "") }, 0, 1, `cut short~-> Start the shard`},

		"all at once": {func(w *ward) {
			w.saveLantern(first.Plugin())
			w.damage()
			w.set("save.interval=soon", "shard.client_files="+w.t.TempDir(), "net.public_address=typo.example")
			w.refuse("0.0.0.0:2593", errInUse)
		}, 5, 0, `FAULT +settings~FAULT +client files~FAULT +listen~FAULT +relay~FAULT +save`},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWard(t, files)
			c.harm(w)
			var out strings.Builder
			before := w.contents()
			err := Examine(t.Context(), w.Patient, &out)
			require.Regexp(t, "(?s)"+strings.ReplaceAll(c.want, "~", ".*"), out.String())
			require.Equal(t, [2]int{c.faults, c.warnings}, [2]int{strings.Count(out.String(), "FAULT  "), strings.Count(out.String(), "warning  ")}, &out)
			require.Equal(t, c.faults+c.warnings, strings.Count(out.String(), "-> "), "each has its advice")
			require.Equal(t, c.faults > 0, err != nil)
			require.Equal(t, before, w.contents())
		})
	}
}

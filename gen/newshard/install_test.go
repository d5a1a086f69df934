package main

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"flag"
	"io"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/mod/module"
	"golang.org/x/mod/zip"

	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

var install = flag.Bool("install", false, "make, test, build and log in to shards outside the checkout; it needs git")

// An author has a machine on which uokit has never been seen.
type author struct {
	t   *testing.T
	env []string
}

// newAuthor has a module cache of its own, so the made-up versions of uokit reach no
// other build. The real cache is its first proxy, and supplies the dependencies.
func newAuthor(t *testing.T, proxies ...string) *author {
	if !*install {
		t.Skip("it runs with -install")
	}
	a := &author{t: t}
	setting := func(name string) string { return strings.TrimSpace(a.run(".", "go", "env", name)) }
	proxies = append(proxies, fileURL(filepath.Join(setting("GOMODCACHE"), "cache", "download")), setting("GOPROXY"))
	a.env = []string{
		"GOMODCACHE=" + t.TempDir(), "GOFLAGS=-modcacherw " + setting("GOFLAGS"), "GOPROXY=" + strings.Join(proxies, ","), "GOWORK=off",
	}
	return a
}

func fileURL(path string) string {
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String()
}

func (a *author) run(dir string, command ...string) string {
	a.t.Helper()
	var messages bytes.Buffer
	cmd := exec.CommandContext(a.t.Context(), command[0], command[1:]...)
	cmd.Dir, cmd.Stderr = dir, &messages
	cmd.Env = append(cmd.Environ(), a.env...)
	out, err := cmd.Output()
	require.NoError(a.t, err, "%s\n%s%s", command, out, &messages)
	return string(out)
}

// snapshot copies the checkout as it stands, less what git ignores.
func (a *author) snapshot() string {
	root, dir := filepath.Join("..", ".."), a.t.TempDir()
	for name := range strings.SplitSeq(strings.TrimSuffix(a.run(root, "git", "ls-files", "-z", "-co", "--exclude-standard"), "\x00"), "\x00") {
		text, err := os.ReadFile(filepath.Join(root, name))
		if !errors.Is(err, os.ErrNotExist) { // deleted, and not yet committed
			target := filepath.Join(dir, name)
			require.NoError(a.t, errors.Join(err, os.MkdirAll(filepath.Dir(target), 0o777), os.WriteFile(target, text, 0o666)))
		}
	}
	return dir
}

func TestInstallFromAClone(t *testing.T) {
	a, dir := newAuthor(t), filepath.Join(t.TempDir(), "avalon")
	a.run(a.snapshot(), "go", "run", "./gen/newshard", dir)
	a.useShard(dir, `replace github.com/uokit/uokit => `)
}

func TestInstallFromAGitURL(t *testing.T) {
	a := newAuthor(t)
	repository := a.snapshot()
	a.env = append(a.env, "GIT_CONFIG_GLOBAL="+os.DevNull, "GIT_ALLOW_PROTOCOL=file")
	a.run(repository, "git", "init")
	a.run(repository, "git", "add", ".")
	a.run(repository, "git", "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-m", "A snapshot")
	a.env = append(a.env,
		"GOPRIVATE=github.com/uokit",
		"GIT_CONFIG_COUNT=1", "GIT_CONFIG_KEY_0=url."+fileURL(repository)+".insteadOf", "GIT_CONFIG_VALUE_0=https://"+uokit,
	)
	a.startOut(`github.com/uokit/uokit v0.0.0-\d{14}-\w{12}\n`)
}

func TestInstallFromAModuleZip(t *testing.T) {
	const version = "v0.0.1-test"
	proxy := t.TempDir()
	a := newAuthor(t, fileURL(proxy))
	files := a.snapshot()
	var archive bytes.Buffer
	require.NoError(t, zip.CreateFromDir(&archive, module.Version{Path: uokit, Version: version}, files))
	goMod, err := os.ReadFile(filepath.Join(files, "go.mod"))
	versions := filepath.Join(proxy, filepath.FromSlash(uokit), "@v")
	require.NoError(t, errors.Join(err, os.MkdirAll(versions, 0o777)))
	for name, content := range map[string][]byte{
		"list": []byte(version + "\n"), version + ".info": []byte(`{"Version":"` + version + `"}`), version + ".mod": goMod, version + ".zip": archive.Bytes(),
	} {
		require.NoError(t, os.WriteFile(filepath.Join(versions, name), content, 0o666))
	}
	a.env = append(a.env, "GONOSUMDB=github.com/uokit")
	a.startOut("github.com/uokit/uokit " + version + "\n")
}

// startOut begins as the manual says to once uokit is published.
func (a *author) startOut(inGoMod string) {
	home := a.t.TempDir()
	require.Contains(a.t, a.run(home, "go", "run", uokit+"/gen/newshard@latest", "avalon"), "cd avalon")
	a.useShard(filepath.Join(home, "avalon"), inGoMod)
}

func (a *author) useShard(dir, inGoMod string) {
	t := a.t
	require.Regexp(t, inGoMod, filesIn(t, dir)["go.mod"])
	require.Empty(t, a.run(dir, "gofmt", "-l", "."))
	a.run(dir, "go", "mod", "tidy", "-diff")
	require.Regexp(t, `ok\s+avalon/keepsake`, a.run(dir, "go", "test", "./..."))

	// The first change that an author makes: one more saved field.
	plugin := filepath.Join(dir, "keepsake", "keepsake.go")
	text := strings.Replace(filesIn(t, dir)["keepsake/keepsake.go"], "\tworld.ItemPart\n", "\tworld.ItemPart\n\twish string\n", 1)
	require.NoError(t, os.WriteFile(plugin, []byte(text), 0o666))
	a.run(dir, "go", "generate", "./...")
	require.Contains(t, filesIn(t, dir)["keepsake/saved_gen.go"], "setWish")

	program := filepath.Join(t.TempDir(), "avalon.exe")
	a.run(dir, "go", "build", "-o", program)
	a.logIn(dir, program)
}

// logIn runs the shard, and rubs the sample's stone as a new player.
func (a *author) logIn(dir, program string) {
	t := a.t
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	cmd := exec.CommandContext(ctx, program, "--listen", "127.0.0.1:0")
	cmd.Dir = dir
	stderr, err := cmd.StderrPipe()
	require.NoError(t, errors.Join(err, cmd.Start()))
	defer func() { cancel(); _ = cmd.Wait() }() // it is killed
	var addr []string
	for log := bufio.NewScanner(stderr); addr == nil; {
		require.True(t, log.Scan(), "the shard ended before it listened")
		t.Log(log.Text())
		addr = regexp.MustCompile(`listening addr=(\S+)`).FindStringSubmatch(log.Text())
	}
	go func() { _, _ = io.Copy(io.Discard, stderr) }()

	c, err := client.Dialer{}.Login(ctx, addr[1], "anna", "secret")
	require.NoError(t, err)
	require.NoError(t, errors.Join(c.Create(ctx, packet.CreateCharacter{Name: "Anna"}), c.Sync(ctx)))
	var pack, stone client.Item
	c.View(func(p *client.Picture) { pack, _ = p.Worn(p.Self().Serial, uo.LayerBackpack) })
	require.NoError(t, c.Use(pack.Serial))
	require.NoError(t, c.Wait(ctx, func(p *client.Picture) bool {
		return slices.ContainsFunc(p.Contents(pack.Serial), func(it client.Item) bool { stone = it; return it.Graphic == 0x1363 })
	}))
	for rubbed := false; !rubbed; time.Sleep(100 * time.Millisecond) { // the shard makes a player wait between actions
		require.NoError(t, errors.Join(c.Use(stone.Serial), c.Sync(ctx)))
		c.View(func(p *client.Picture) { rubbed = p.Heard("feel lucky") })
	}
	require.NoError(t, c.Logout(ctx))
}

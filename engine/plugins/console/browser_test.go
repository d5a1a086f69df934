package console_test

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// A browser is a tab of a headless Chromium.
type browser struct {
	t   *testing.T
	ctx context.Context
}

// openBrowser starts one that fails the test on any error, warning or breach of policy in its console, but for those expected.
func openBrowser(t *testing.T, expected ...string) browser {
	var path string
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome", "chrome"} {
		if path == "" {
			path, _ = exec.LookPath(name)
		}
	}
	if path == "" && os.Getenv("REQUIRE_BROWSER") != "" {
		t.Fatal("REQUIRE_BROWSER is set, and no Chromium is on PATH")
	} else if path == "" {
		t.Skip("no Chromium is on PATH")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], // which turn off sync and background networking
		chromedp.ExecPath(path), chromedp.DisableGPU, chromedp.WindowSize(1280, 800), chromedp.WSURLReadTimeout(2*time.Minute),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"), chromedp.Flag("no-proxy-server", true),
		chromedp.IgnoreCertErrors, // of the tests' own certificate
	)
	ctx, stop := context.WithTimeout(context.Background(), 5*time.Minute)
	ctx, release := chromedp.NewExecAllocator(ctx, options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	messages, heard := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(heard)
		for m, err := range messages {
			has := func(text string) bool { return strings.Contains(fmt.Sprint(m), text) }
			if err == nil && m.Type != "debug" && m.Type != "info" && !slices.ContainsFunc(expected, has) {
				t.Errorf("the browser's console has: %v", m)
			}
		}
	}()
	t.Cleanup(func() { closeTab(); release(); stop(); <-heard })
	return browser{t, ctx}
}

func (b browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	require.NoError(b.t, chromedp.Do(b.ctx, steps...))
}

// await waits until an expression is true.
func (b browser) await(expression string) {
	b.t.Helper()
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(25 * time.Millisecond) {
		done, err := chromedp.Run(b.ctx, chromedp.Evaluate[bool]("Boolean("+expression+")"))
		require.NoError(b.t, err)
		if done {
			return
		}
		require.True(b.t, time.Now().Before(deadline), "waited in vain for %s", expression)
	}
}

// see waits until an element shows some text.
func (b browser) see(selector, text string) {
	b.t.Helper()
	b.await(fmt.Sprintf("[...document.querySelectorAll(%q)].some(e => e.checkVisibility() && e.textContent.includes(%s))", selector, strconv.Quote(text)))
}

func (b browser) click(selector string) { b.t.Helper(); b.do(chromedp.Click(chromedp.CSS(selector))) }

func (b browser) write(selector, keys string) {
	b.t.Helper()
	b.do(chromedp.SendKeys(chromedp.CSS(selector), keys))
}

func (b browser) open(page string) { b.t.Helper(); b.click(`nav a[href="#` + page + `"]`) }

func (b browser) signIn(r *rig, account string) {
	b.t.Helper()
	b.do(chromedp.Navigate(r.url + "/"))
	b.write("#sign-in [name=account]", account)
	b.write("#sign-in [name=password]", password+"\n")
	b.see("#account", account)
}

// press clicks the button with a label.
func (b browser) press(label string) {
	b.t.Helper()
	b.await(fmt.Sprintf(`((button) => (button?.click(), button))([...(document.querySelector("dialog") ?? document).querySelectorAll("button:enabled")]
		.find(e => e.checkVisibility() && !e.closest("[inert]") && e.textContent === %q))`, label))
}

// visit goes to what follows the # of an address.
func (b browser) visit(hash string) {
	b.t.Helper()
	b.await(fmt.Sprintf(`(document.querySelector("main").replaceChildren(), location.hash = %q)`, hash))
}

// The colours of a player's mark, and of the water in [island].
const (
	playerInk = "92,200,255,255"
	waterInk  = "0,0,255,255"
)

// awaitInk waits until the map has a colour some pixels east of its middle, and returns that place on the screen.
func (b browser) awaitInk(ink string, dx int) (x, y float64) {
	b.t.Helper()
	b.await(fmt.Sprintf(`((map) => {
		const pen = new OffscreenCanvas(1, 1).getContext("2d");
		if (map?.width) pen.drawImage(map, -(map.width >> 1) - (%d), -(map.height >> 1));
		return pen.getImageData(0, 0, 1, 1).data.join() === %q;
	})(document.querySelector(".stage canvas"))`, dx, ink))
	middle, err := chromedp.Run(b.ctx, chromedp.Evaluate[[2]float64](
		`((r) => [r.x + r.width / 2, r.y + r.height / 2])(document.querySelector(".stage canvas").getBoundingClientRect())`))
	require.NoError(b.t, err)
	return middle[0] + float64(dx), middle[1]
}

func TestStaffSignInWatchABotAndKickIt(t *testing.T) {
	r := run(t, island(t, true))
	b := openBrowser(t)
	bot, id := r.play(markup, markup)

	b.signIn(r, "owner")
	b.see(".nearby button", markup+"1496, 1628")
	b.awaitInk(playerInk, 0)
	b.await(`performance.getEntriesByType("resource").some(r => r.name.includes("api/tile") && r.responseStatus === 200)`)

	for bot.Self().At.X < 1501 {
		require.NoError(t, bot.Walk(t.Context(), uo.East))
		time.Sleep(100 * time.Millisecond)
	}
	b.see(".nearby button", "1501, 1628")
	b.awaitInk(playerInk, 5*4)
	b.write(".stage canvas", "+")
	b.do(chromedp.MouseClickXY(b.awaitInk(playerInk, 5*8)))
	b.see("aside h2", markup)

	for page, shown := range map[string][2]string{
		"players": {"td", markup}, "accounts": {"td", markup}, "log": {".line", markup},
		"backups": {"main p", "A restore point is made every 5 min"}, "charts": {".plot li", "engine"},
	} {
		b.open(page)
		b.see(shown[0], shown[1])
		b.await(`!document.querySelector("main img")`)
	}
	b.open("commands")
	b.write("[name=line]", "clients\n")
	b.see(".stream p", markup+", "+markup+", 127.0.0.1")
	b.write("[name=line]", "save\n")
	b.see(".stream p", "The world is saved.")

	b.open("firewall")
	b.write("[name=range]", "192.0.2.7")
	b.write("[name=reason]", markup+"\n")
	b.see("td", markup)

	b.open("inspect")
	b.write("[name=q]", id+"\n")
	b.click(`button[title="Change Title"]`)
	b.write("dialog input", `the "bold" one`+"\n")
	b.see("dd", `the "bold" one`)

	b.open("players")
	b.click("td button.danger")
	b.see("dialog h2", "Disconnect "+markup+"?")
	b.click("dialog button.primary")
	b.see("#toasts p", "Kicked "+markup)
	<-bot.Done()
	b.see("main p", "No one is playing.")
	r.with(func(w *world.World) { require.Zero(t, w.Counts().Clients) })

	b.do(chromedp.Reload())
	b.see("#account", "owner")
	b.click("#sign-out")
	b.see("#sign-in", "Sign in")
}

package console_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

func TestABrowserDrawsTheClientsMapOverHTTPS(t *testing.T) {
	r := runSecure(t, island(t, true))
	b := openBrowser(t)
	bot, _ := r.play("player", "Anna")
	serial := bot.Self().Serial
	r.with(func(w *world.World) {
		require.NoError(t, w.Mobile(serial).Teleport(w.Map("Felucca"), uo.Point{X: 250, Y: 516}))
	})
	b.signIn(r, "counselor")
	b.awaitInk(playerInk, 0)
	b.awaitInk(waterInk, 10*4)
	b.write(".stage canvas", "+")
	b.awaitInk(waterInk, 10*8)
}

func TestABrowserBehindAProxyRecoversFromACutNetwork(t *testing.T) {
	r, p := run(t, "console.proxies=127.0.0.1/32"), &proxy{client: "198.51.100.7"}
	p.front(r)
	b := openBrowser(t, "net::ERR_")
	_, id := r.play("player", "Anna")
	b.signIn(r, "owner")
	b.open("accounts")
	b.see("td", "counselor")

	p.cut.Store(true)
	b.write("[type=search]", "seer")
	b.see("#trouble", "cannot be reached")
	b.await(`!document.querySelector("td")`)
	p.cut.Store(false)
	b.await(`document.querySelectorAll("tbody tr").length === 1 && document.getElementById("trouble").hidden`)
	b.see("td", "seer")

	p.cut.Store(true)
	b.visit("inspect?q=" + id)
	b.see(".sheet", "cannot be reached")
	p.cut.Store(false)
	b.press("Try again")
	b.see(".sheet h2", "Anna")
}

func TestABrowserAsksShowsErrorsAndKeepsSecrets(t *testing.T) {
	r := run(t)
	b := openBrowser(t, "status of 401")
	b.signIn(r, "owner")
	b.open("firewall")
	b.write("[name=range]", "192.0.2.0/2\n")
	b.see("dialog", "every address from 192.0.0.0 to 255.255.255.255")
	b.press("Cancel")
	b.see("main p", "No address is blocked.")
	b.press("Block")
	b.press("Go on")
	b.see("td", "192.0.0.0/2")

	long := strings.Repeat("x", 30)
	require.NoError(t, r.SetPassword(t.Context(), "seer", long))
	long += "cutoff"
	b.open("accounts")
	b.press("Password")
	b.write("dialog input", long+"\n")
	b.see("#toasts .failed", "A password is 1 to 30")
	b.press("Close")

	b.open("commands")
	for _, line := range []string{"setpassword player my hunter2", "on Anna SetPassword hunter2", "[ul hunter2"} {
		b.write("[name=line]", line)
		b.await(`getComputedStyle(document.querySelector("[name=line]")).webkitTextSecurity === "disc"`)
		b.write("[name=line]", "\n")
	}
	b.write("[name=line]", "on Anna get name\n")
	b.await(`document.querySelectorAll(".stream .bad").length === 4`)
	b.see(".stream", "> setpassword ••••••")
	b.see(".stream", "> on Anna get name")
	b.await(`!document.body.textContent.includes("hunter")`)

	b.click("#sign-out")
	b.await(`!document.getElementById("sign-in").hidden && !document.getElementById("sign-in").reset()`)
	b.write("#sign-in [name=account]", "seer")
	b.write("#sign-in [name=password]", long+"\n")
	b.see("#refusal", "do not open the console")
}

func TestABrowserFindsACharacterAndAnItemInItsBank(t *testing.T) {
	r := run(t)
	b := openBrowser(t, "status of 404")
	anna, _ := r.play("player", "Annabel")
	r.bank(anna.Self().Serial, 60)
	b.signIn(r, "gamemaster")
	b.open("inspect")
	b.write("[name=q]", "nab\n")
	b.click(".matches td a")
	b.press("bank box")
	b.see(".parts", "Page 1: 50 of 61")
	b.press("Next")
	b.see(".parts td", "60")
	b.press("Previous")
	b.see(".parts", "Page 1")
	b.write(".parts input", "ring")
	b.press("signet ring")
	b.see(".sheet h2", "signet ring")
	b.press("Remove")
	b.see("dialog", "Delete signet ring for good?")
	b.press("Remove")
	b.see(".parts", "It is empty.")
	b.press("bank box")
	b.see(".sheet h2", "bank box")
	b.press("Remove")
	b.see("dialog", "Annabel's bank box")
	b.press("Go on")
	b.see(".sheet h2", "Annabel")
}

func TestNothingIsOutOfViewInANarrowBrowser(t *testing.T) {
	r := run(t, "backup.every=1s")
	b := openBrowser(t)
	anna, _ := r.play(strings.Repeat("W", 30), "Annabel of the Long Name")
	box, _ := r.bank(anna.Self().Serial, 60)
	owner := r.as("owner")
	require.True(t, owner.command("block", "2001:db8:1111:2222:3333:4444:5555:6666-2001:db8:1111:2222:3333:4444:5555:7777", "1h", strings.Repeat("why ", 30)).OK)
	require.True(t, owner.command("banaccount administrator").OK)
	r.report(anna, strings.Repeat("W", 120))
	require.True(t, owner.command("jail "+idOf(anna.Self().Serial)+" "+strings.Repeat("W", 200)).OK)
	b.signIn(r, "owner")
	for _, width := range []int64{390, 800, 1250} {
		b.do(chromedp.EmulateViewport(width, 800))
		for _, page := range [][2]string{
			{"map", "Annabel"}, {"players", "127.0.0.1"}, {"accounts", "Annabel"}, {"firewall", "Unblock"}, {"backups", "point"},
			{"inspect?q=" + box, "Page 1"}, {"charts", "peak"}, {"log", "listening"}, {"commands", "Run"},
			{"help", "Harassment"}, {"help?number=1", "Accused"}, {"jail?account=" + strings.Repeat("W", 30), "Release"},
			{"catalog", "Page 1"}, {"catalog?id=deed.castle", "house.doors"},
		} {
			b.visit(page[0])
			b.await(fmt.Sprintf(`document.querySelector("main").innerText.includes(%q)`, page[1]))
			outside, err := chromedp.Run(b.ctx, chromedp.Evaluate[[]string](`[...document.querySelectorAll("#frame :is(a, button, input, select, td)")]
				.filter(e => e.getBoundingClientRect().right > Math.min(innerWidth, e.closest(".list")?.getBoundingClientRect().right ?? innerWidth) + 1)
				.map(e => e.outerHTML)`))
			require.NoError(t, err)
			require.Empty(t, outside, "%s at %d", page[0], width)
		}
	}
}

func TestABuilderReloadsAndReadsARecord(t *testing.T) {
	r := run(t)
	b := openBrowser(t)
	b.signIn(r, "administrator")
	b.open("catalog")
	file := filepath.Join(r.dir, "content", "a.toml")
	require.NoError(t, os.Mkdir(filepath.Dir(file), 0o700))
	require.NoError(t, os.WriteFile(file, []byte("[item.sun]\nextends = 'weapon.katana'\nnane = 'x'"), 0o600))
	b.see("td", "armour.bascinet")
	b.press("Reload")
	b.see(".report .bad", `content/a.toml:3: sun: there is no key "nane"`)

	require.NoError(t, os.WriteFile(file, []byte("[item.sun]\nextends = 'weapon.katana'\nname = '"+markup+"'"), 0o600))
	b.press("Reload")
	b.see(".report", "Added item sun")
	b.write("[type=search]", "onerror")
	b.see("td", markup)
	b.click(`td a[href="#catalog?id=sun"]`)
	b.see("h2", markup)
	b.see("td", "content/a.toml:3")
}

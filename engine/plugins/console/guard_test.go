package console_test

import (
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/console"
	"github.com/uokit/uokit/engine/plugins/staff"
	"github.com/uokit/uokit/engine/world"
)

func TestEachRouteAsksForItsRank(t *testing.T) {
	r := run(t)
	routes := map[string]world.Access{
		"pulse": world.AccessCounselor, "marks?" + around: world.AccessCounselor, "players": world.AccessCounselor,
		"object?q=Nobody": world.AccessCounselor, "tile?map=Felucca": world.AccessCounselor,
		"parts?of=Nobody": world.AccessCounselor, "characters": world.AccessCounselor,
		"pages": world.AccessCounselor, "page?number=1": world.AccessCounselor,
		"jail?character=Nobody": world.AccessCounselor, "jail?account=player": world.AccessAdministrator,
		"records": world.AccessGameMaster, "record?id=player": world.AccessGameMaster,
		"charts?span=5m": world.AccessAdministrator, "accounts": world.AccessAdministrator,
		"firewall": world.AccessAdministrator, "backups": world.AccessAdministrator, "log": world.AccessOwner,
	}
	for rank := world.AccessCounselor; rank <= world.AccessOwner; rank++ {
		v := r.as(rank.String())
		for path, least := range routes {
			if status := v.get(path).status; rank < least {
				require.Equal(t, 403, status, "%v: %s", rank, path)
			} else {
				require.Contains(t, []int{200, 404}, status, "%v: %s", rank, path)
			}
		}
		require.Equal(t, rank >= world.AccessAdministrator, strings.Contains(v.get("pulse").body, "figures"), rank)
	}
	forger := r.as("owner")
	forger.cookie.Value = strings.Repeat("A", len(forger.cookie.Value))
	for _, v := range []*visitor{r.visitor(), forger} {
		for path := range routes {
			require.Equal(t, 401, v.get(path).status, path)
		}
		require.Equal(t, 401, v.send("POST", "/api/command", `{"line":"help"}`).status)
		require.JSONEq(t, `{"shard":"uokit"}`, v.get("session").body)
	}
}

func TestEveryRefusalOfASignInLooksTheSame(t *testing.T) {
	r := run(t, "console.access=gm", "console.log_access=admin")
	r.with(func(w *world.World) { w.Account("seer").SetBanned(true) })
	want := r.visitor().signIn("owner", "guess")
	require.Equal(t, 401, want.status)
	for _, account := range []string{"player", "counselor", "seer", "nobody", ""} {
		v := r.visitor()
		got := v.signIn(account, password)
		require.Equal(t, []string{"401", want.body}, []string{fmt.Sprint(got.status), got.body}, account)
		require.Nil(t, v.cookie)
	}
	r.with(func(w *world.World) {
		require.Nil(t, w.Account("nobody"))
		for a := range w.Accounts() {
			require.Zero(t, a.LastLogin(), a)
			require.Empty(t, a.Addresses(), a)
		}
	})
	require.Equal(t, 200, r.as("administrator").get("log").status)
	require.True(t, r.as("owner").command("lockdown admin").OK)
	require.Equal(t, 401, r.visitor().signIn("gamemaster", password).status)
	require.NotContains(t, r.logged(), password)
}

func TestGuessesAreCountedByTheAddressThatATrustedProxyGives(t *testing.T) {
	const forwarded = "X-Forwarded-For"
	limits := []string{"limits.failures_by_address=3", "limits.failures_by_account=0", "limits.failure_period=24h"}
	direct := run(t, limits...)
	for i, want := range []int{401, 401, 401, 429} {
		require.Equal(t, want, direct.visitor(forwarded, fmt.Sprint("192.0.2.", i)).signIn("owner", "guess").status)
	}
	require.Equal(t, 429, direct.visitor().signIn("owner", password).status)
	direct.skipped.Add(int64(8 * time.Hour))
	direct.with(func(*world.World) {})
	direct.as("owner")

	proxied := run(t, append(limits, "console.proxies=127.0.0.0/8,10.0.0.0/8")...)
	for i, want := range []int{401, 401, 401, 429} {
		require.Equal(t, want, proxied.visitor(forwarded, fmt.Sprintf("192.0.2.%d, 198.51.100.7, 10.0.0.%[1]d", i)).signIn("owner", "guess").status)
	}
	require.Equal(t, 400, proxied.visitor(forwarded, "unknown").signIn("owner", password).status)
	v := proxied.visitor(forwarded, "198.51.100.8", "X-Forwarded-Proto", "https")
	require.Equal(t, 200, v.signIn("owner", password).status)
	require.True(t, v.cookie.Secure && strings.HasPrefix(v.cookie.Name, "__Host-"), v.cookie)
	require.Equal(t, 200, v.get("players").status)
	require.Contains(t, proxied.logged(), `msg="console session begun" plugin=console account=owner addr=198.51.100.8`)
	require.False(t, v.command("block 198.51.100.0/24").OK, "which would shut the owner out")
}

func TestASessionEnds(t *testing.T) {
	r := run(t, "console.session=1h")
	owner := r.as("owner")
	for name, end := range map[string]func(v *visitor, account string){
		"demoted": func(_ *visitor, account string) { owner.command("setaccess", account, "gm") },
		"banned":  func(_ *visitor, account string) { owner.command("banaccount", account) },
		"deleted": func(_ *visitor, account string) { owner.command("deleteaccount", account, "confirm") },
		"out":     func(v *visitor, _ string) { (&visitor{rig: r, cookie: v.cookie}).send("DELETE", "/api/session", "") },
		"password": func(v *visitor, account string) {
			require.True(t, v.command("setpassword", account, "another").OK)
			r.eventually("the password is set", func() bool { return v.get("players").status != 200 })
		},
		"crowded": func(_ *visitor, account string) {
			for range 8 {
				r.as(account)
			}
		},
	} {
		r.account(name, world.AccessAdministrator)
		v := r.as(name)
		require.Equal(t, 200, v.get("accounts").status)
		end(v, name)
		require.Equal(t, 401, v.get("players").status, name)
		require.Equal(t, 401, v.send("POST", "/api/command", `{"line":"help"}`).status, name)
	}

	seer := r.as("seer")
	owner.command("banaccount seer")
	r.skipped.Add(int64(58 * time.Minute))
	r.with(func(*world.World) {})
	require.True(t, owner.command("unban seer").OK)
	require.Equal(t, 401, seer.get("players").status, "lifting a ban revives nothing")
	r.skipped.Add(int64(2 * time.Minute))
	require.Equal(t, 401, owner.get("players").status)
}

func TestOtherSitesGetNothing(t *testing.T) {
	r := run(t, "console.hosts=Console.Example.com")
	v := r.as("owner")
	require.True(t, v.cookie.HttpOnly && v.cookie.SameSite == http.SameSiteStrictMode, v.cookie)
	const order = `{"line":"broadcast forged"}`
	for _, c := range []struct {
		status  int
		headers []string
	}{
		{403, []string{"Sec-Fetch-Site", "cross-site"}},
		{403, []string{"Sec-Fetch-Site", "same-site"}},
		{403, []string{"Origin", "http://other.example"}},
		{403, []string{"Origin", "null"}},
		{415, []string{"Content-Type", "text/plain"}},
		{421, []string{"Host", "rebound.example", "Origin", "http://rebound.example", "Sec-Fetch-Site", "same-origin"}},
		{421, []string{"Host", "localhost.rebound.example"}},
	} {
		require.Equal(t, c.status, v.send("POST", "/api/command", order, c.headers...).status, c.headers)
		require.Equal(t, c.status, v.send("POST", "/api/session", `{}`, c.headers...).status, c.headers)
	}
	require.Equal(t, 403, v.send("GET", "/api/players", "", "Sec-Fetch-Site", "same-site").status)
	require.Equal(t, 404, v.get("command?line=broadcast+forged").status)
	require.NotContains(t, r.logged(), "forged")
	for _, host := range []string{"console.example.com", "CONSOLE.example.com.:443", "localhost:1", "[::1]:80", "[::1]"} {
		require.Equal(t, 200, v.send("POST", "/api/command", order, "Host", host, "Origin", "https://"+host).status, host)
	}

	front := r.visitor().send("GET", "/", "", "Sec-Fetch-Site", "cross-site")
	require.Equal(t, 200, front.status, "a link may lead here")
	require.Regexp(t, "^default-src 'none'; script-src 'self';.*frame-ancestors 'none'", front.header.Get("Content-Security-Policy"))
	require.Equal(t, "DENY", front.header.Get("X-Frame-Options"))
	require.Equal(t, "nosniff", front.header.Get("X-Content-Type-Options"))
	require.Equal(t, "no-store", v.get("accounts").header.Get("Cache-Control"))
}

func TestBadRequestsAreToldWhy(t *testing.T) {
	r := run(t)
	v := r.as("owner")
	for body, want := range map[string]string{
		`{"line":"` + strings.Repeat("a", 33<<10) + `"}`: "413 Send at most 32768 bytes",
		`{"line":`:                               "400 The body cannot be read",
		`{"line":"help"} {}`:                     "400 The body cannot be read",
		`{"line":"kick","args":["a\nshutdown"]}`: "400 A command is one line",
	} {
		a := v.send("POST", "/api/command", body)
		require.Contains(t, fmt.Sprint(a.status, " ", strings.TrimPrefix(a.body, `{"error":"`)), want)
	}
	for path, want := range map[string]string{
		"players?from=-1": "400 The from cannot be", "marks?map=Felucca&left=1e9": "400 The left cannot be", "marks?map=Mars": "404 There is no such map",
		"charts?span=1y": "400 The span is", "log?level=loud": "400 The level is", "tile?map=Felucca": "404 There is no such picture",
	} {
		a := v.get(path)
		require.Contains(t, fmt.Sprint(a.status, " ", strings.TrimPrefix(a.body, `{"error":"`)), want)
	}
	require.Empty(t, read[page](v, "players?from=1000000").Rows)
	require.Empty(t, read[scene](v, "marks?map=Felucca&left=1073741823&top=5&right=1").Creatures.Marks)
	require.Equal(t, 431, v.send("HEAD", "/", "", "X-Padding", strings.Repeat("a", 24<<10)).status)
}

func TestAStopDoesNotWaitForAHalfSentRequest(t *testing.T) {
	var conn net.Conn
	t.Run("run", func(t *testing.T) {
		r := run(t)
		var err error
		conn, err = net.Dial("tcp", strings.TrimPrefix(r.url, "http://"))
		require.NoError(t, err)
		_, err = io.WriteString(conn, "POST /api/session HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nContent-Length: 99\r\nExpect: 100-continue\r\n\r\n")
		require.NoError(t, err)
		_, err = io.ReadFull(conn, make([]byte, len("HTTP/1.1 100 Continue\r\n\r\n")))
		require.NoError(t, err)
	})
	rest, _ := io.ReadAll(conn)
	require.Empty(t, string(rest), "it is closed, and not answered after its timeout")
	require.NoError(t, conn.Close())
}

func TestSettingsAreChecked(t *testing.T) {
	for setting, want := range map[string]string{
		"console.listen=8593": "is not a host and a port", "console.access=player": "the console is for staff",
		"console.key=key.pem": "it needs console.certificate too", "console.certificate=c.pem": "it needs console.key too",
		"console.hosts=https://console.example.com": "is not a plain name",
	} {
		_, err := engine.New(engine.Config{Logger: slog.New(slog.DiscardHandler), Overrides: []string{setting}}, staff.Plugin(), console.Plugin())
		require.ErrorContains(t, err, want)
		require.ErrorContains(t, err, strings.Split(setting, "=")[0])
	}
	require.Equal(t, "http://invalid AddrPort", run(t, "console.listen=").url, "it is off")
}

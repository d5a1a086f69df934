package main

import (
	"bytes"
	"context"
	"encoding/hex"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/netip"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

const password = "opensésame"

// startShard runs a shard on loopback until the test ends.
func startShard(t *testing.T) (addr string) {
	shard, err := engine.New(engine.Config{
		Logger: slog.New(slog.DiscardHandler), Strict: true,
		Overrides: []string{"net.listen=127.0.0.1:0", "login.hash_memory_kib=8", "shard.expansion=T2A"},
	})
	require.NoError(t, err)
	done := make(chan error, 1)
	go func() { done <- shard.Run(t.Context()) }()
	select {
	case <-shard.Ready():
	case err := <-done:
		t.Fatal(err)
	}
	t.Cleanup(func() { require.NoError(t, <-done) })
	return shard.Addrs()[0].String()
}

func listen(t *testing.T) net.Listener {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	return listener
}

// startProxy returns the proxy's address, and a function that stops it and returns its log.
func startProxy(t *testing.T, listener net.Listener, p *proxy) (addr string, stop func() string) {
	var log bytes.Buffer
	p.log = slog.New(slog.NewTextHandler(&log, nil))
	ctx, cancel := context.WithCancel(t.Context())
	done := make(chan error, 1)
	go func() { done <- p.serve(ctx, listener) }()
	return listener.Addr().String(), func() string {
		cancel()
		require.NoError(t, <-done)
		return log.String()
	}
}

func aMinute(t *testing.T) context.Context {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	return ctx
}

// exchange sends bytes, hangs up, and returns all that comes back.
func exchange(t *testing.T, addr string, sent ...[]byte) string {
	conn, err := net.Dial("tcp", addr)
	require.NoError(t, err)
	defer func() { require.NoError(t, conn.Close()) }()
	require.NoError(t, conn.SetDeadline(time.Now().Add(time.Minute)))
	_, err = conn.Write(slices.Concat(sent...))
	require.NoError(t, err)
	require.NoError(t, conn.(*net.TCPConn).CloseWrite())
	answer, err := io.ReadAll(conn)
	require.NoError(t, err)
	return string(answer)
}

// mockShard takes one connection, reads it to the end, and then answers.
func mockShard(t *testing.T, answer []byte) (addr string, received <-chan []byte) {
	listener, got := listen(t), make(chan []byte, 1)
	go func() {
		defer close(got)
		if conn, err := listener.Accept(); err == nil {
			b, _ := io.ReadAll(conn)
			_, _ = conn.Write(answer)
			_ = conn.Close()
			got <- b
		}
	}()
	return listener.Addr().String(), got
}

func plainLogin() []byte {
	seed := (&packet.Seed{Seed: 1, Version: uo.Latest}).Append(nil, uo.Latest)
	return (&packet.AccountLogin{Account: "anna", Password: password}).Append(seed, uo.Latest)
}

func requireNoPassword(t *testing.T, log string) {
	require.NotContains(t, log, password[:5])
	require.NotRegexp(t, "6f(00)?70(00)?65(00)?6e(00)?73", log)
}

func TestEachPacketOfAVisitIsLogged(t *testing.T) {
	shard := startShard(t)
	for i, c := range []struct {
		version     uo.Version
		login, game string
	}{
		{uo.Latest, "plain", "plain"},
		{uo.Latest, `"login 7.0.114.0"`, "twofish"},
		{uo.NewVersion(5, 0, 9, 1), "plain", "plain"},
		{uo.NewVersion(6, 0, 4, 0), `"login 6.0.4.0"`, "twofish"},
		{uo.NewVersion(2, 0, 3, 0), `"login 2.0.3"`, "blowfish+twofish"},
		{uo.NewVersion(2, 0, 0, 0), `"login 2.0.0"`, "blowfish"},
	} {
		t.Run(fmt.Sprint(c.version, " ", c.game), func(t *testing.T) {
			addr, stop := startProxy(t, listen(t), &proxy{shard: shard, hex: true})
			ctx, received := aMinute(t), []string(nil)
			anna, err := client.Dialer{
				Version: c.version, Encrypted: c.game != "plain", PingInterval: -1,
				OnFrame: func(frame []byte) { received = append(received, fmt.Sprint(packet.IDOf(frame), " ", len(frame))) },
			}.Login(ctx, addr, fmt.Sprint("anna", i), password)
			require.NoError(t, err)
			require.NoError(t, anna.Create(ctx, packet.CreateCharacter{Name: "Anna"}))
			require.NoError(t, anna.Walk(ctx, uo.North))
			require.NoError(t, anna.Say("it is "+password))
			require.NoError(t, anna.Say("\"\nlevel=ERROR \x1b[2J Hail"))
			require.NoError(t, anna.Wait(ctx, func(p *client.Picture) bool { return p.Heard("Hail") }))
			require.NoError(t, anna.Sync(ctx))
			require.NoError(t, anna.Close())
			log := stop()

			var logged []string
			for _, m := range regexp.MustCompile(`from=shard id=(\S+) name=\w+ length=(\d+)`).FindAllStringSubmatch(log, -1) {
				logged = append(logged, m[1]+" "+m[2])
			}
			require.GreaterOrEqual(t, len(logged), len(received))
			assert.Equal(t, received, logged[:len(received)])
			assert.Regexp(t, "conn=1 .* role=login .* cipher="+regexp.QuoteMeta(c.login)+"\n", log)
			assert.Regexp(t, "conn=2 .* role=game .* cipher="+regexp.QuoteMeta(c.game)+"\n", log)
			assert.Contains(t, log, "conn=1 from=client id=0x80 name=AccountLogin length=62 hex=withheld\n")
			assert.Contains(t, log, "conn=2 from=client id=0x91 name=GameLogin length=65 hex=withheld\n")
			assert.Contains(t, log, "conn=2 from=client id=0x02 name=Step length=7 hex=02")
			assert.Contains(t, log, "004800610069006c", "what the shard repeats of speech is there as hex")
			assert.NotRegexp(t, "level=ERROR|\x1b", log)
			requireNoPassword(t, log)
		})
	}
}

func TestARefusalAndAPollPassThrough(t *testing.T) {
	addr, stop := startProxy(t, listen(t), &proxy{shard: startShard(t)})
	anna, err := client.Dialer{}.Login(aMinute(t), addr, "anna", password)
	require.NoError(t, err)
	_, err = client.Dialer{}.Login(aMinute(t), addr, "anna", "another")
	require.ErrorAs(t, err, new(*client.LoginError))
	require.Contains(t, exchange(t, addr, []byte("seed\xF1\x00\x04\xFF")), "Name=")

	log := stop()
	<-anna.Done()
	require.ErrorIs(t, anna.Err(), client.ErrDisconnected)
	require.NoError(t, anna.Close())
	require.Contains(t, log, "from=shard id=0x82 name=LoginRefused length=2\n")
	require.NotContains(t, log, "hex=")
}

func TestWhatIsNotUnderstoodIsPassedOnAndNotShown(t *testing.T) {
	unknown, impossible := append([]byte{0xFE, 0, 8}, "other"...), []byte{0xBF, 0, 1, 0x73, 0}
	typed := slices.Concat(
		(&packet.Say{Text: "[setpassword bob other"}).Append(nil, uo.Latest),
		(&packet.GumpReply{Entries: []packet.GumpEntry{{Text: "other"}}}).Append(nil, uo.Latest),
		(&packet.DeleteCharacter{Password: "other"}).Append(nil, uo.Latest))
	shard, received := mockShard(t, unknown)
	addr, stop := startProxy(t, listen(t), &proxy{shard: shard, hex: true})
	sent := slices.Concat(plainLogin(), typed, unknown, impossible)
	require.Equal(t, string(unknown), exchange(t, addr, sent))
	require.Equal(t, sent, <-received)

	log := stop()
	require.Contains(t, log, "from=client id=0xFE length=8 hex=withheld\n")
	require.Contains(t, log, "from=shard id=0xFE length=8 hex="+hex.EncodeToString(unknown))
	require.Contains(t, log, `msg="the rest is passed on unread" conn=1 from=client`)
	require.Contains(t, log, "from=client id=0xEF name=Seed length=21 hex=ef00000001")
	require.Equal(t, 6, strings.Count(log, "from=client id="))
	require.Equal(t, 5, strings.Count(log, "withheld"))
}

func TestTheGameGoesWhereTheRelaySaid(t *testing.T) {
	game, received := mockShard(t, nil)
	login, _ := mockShard(t, (&packet.Relay{Addr: netip.MustParseAddrPort(game), Key: 7}).Append(nil, 0))
	addr, stop := startProxy(t, listen(t), &proxy{shard: login})
	defer stop()
	relay := (&packet.Relay{Addr: netip.MustParseAddrPort(addr), Key: 7}).Append(nil, 0)
	require.Equal(t, string(relay), exchange(t, addr, plainLogin()))
	sent := (&packet.GameLogin{Key: 7}).Append([]byte{0, 0, 0, 7}, 0)
	exchange(t, addr, sent)
	require.Equal(t, sent, <-received)
}

func TestAConnectionThatLeadsNowhereIsClosedWithItsCause(t *testing.T) {
	listener := listen(t)
	addr, stop := startProxy(t, listener, &proxy{shard: listener.Addr().String(), hex: true})
	require.Empty(t, exchange(t, addr, []byte(password)))
	require.Empty(t, exchange(t, addr, (&packet.GameLogin{Key: 7, Password: password}).Append([]byte{0, 0, 0, 7}, 0)))
	require.Empty(t, exchange(t, addr, plainLogin()))

	log := stop()
	require.Contains(t, log, "neither 0x80 nor 0x91")
	require.Contains(t, log, "did not log in through this proxy")
	require.Contains(t, log, "the proxy's own")
	requireNoPassword(t, log)
}

package client_test

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func TestEveryVersionAndCipher(t *testing.T) {
	for _, text := range []string{"2.0.0", "2.0.3", "5.0.2b", "6.0.5.0", "7.0.15.1", "7.0.114.0"} {
		for _, encrypted := range []bool{false, true} {
			bubble(t, fmt.Sprint(text, encrypted), func(t *testing.T) {
				v, err := uo.ParseVersion(text)
				require.NoError(t, err)
				s := server{Dialer: client.Dialer{Version: v, Encrypted: encrypted, Shard: "Two"}}
				c := s.lobby(t)
				assert.Equal(t, []string{"Ann", "Bob", "", "", ""}, c.Characters())
				require.NoError(t, c.Play(t.Context(), "Bob"))
				assert.Equal(t, home, c.Self().At)
				assert.Equal(t, []packet.Packet{
					&packet.AccountLogin{Account: "ann", Password: "secret"},
					&packet.SelectShard{Index: 4},
					&packet.GameLogin{Key: relayKey, Account: "ann", Password: "secret"},
					&packet.PlayCharacter{Name: "Bob", Flags: 0x3F, Slot: 1, Addr: netip.IPv4Unspecified()},
					&packet.VersionReply{Text: text},
				}, s.received())
				assert.Equal(t, []string{loginAddr, loginAddr}, s.dialled, "0.0.0.0 means the configured address")
				assert.NoError(t, c.Close())
			})
		}
	}
}

func TestZeroDialerOverTCP(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	s := server{relay: netip.MustParseAddrPort(listener.Addr().String())}
	var serving sync.WaitGroup
	defer serving.Wait()
	defer func() { _ = listener.Close() }()
	serving.Go(func() {
		for _, game := range []bool{false, true} {
			if conn, err := listener.Accept(); err == nil {
				s.serve(&peer{Conn: conn, compress: game})
			}
		}
	})
	c, err := client.Dialer{}.Login(t.Context(), listener.Addr().String(), "ann", "secret")
	require.NoError(t, err)
	assert.Equal(t, uo.Latest, c.Version())
	assert.NoError(t, c.Play(t.Context(), "Ann"))
	assert.NoError(t, c.Logout(t.Context()))
}

func TestRelay(t *testing.T) {
	bubble(t, "to another address", func(t *testing.T) {
		s := server{relay: netip.MustParseAddrPort("127.0.0.2:5000")}
		s.world(t)
		assert.Equal(t, []string{loginAddr, "127.0.0.2:5000"}, s.dialled)
	})
	bubble(t, "skipped", func(t *testing.T) {
		s := server{Dialer: client.Dialer{Encrypted: true}}
		s.script = on[*packet.SelectShard](func(p *peer) { p.send(s.characters()) })
		require.NoError(t, s.world(t).Sync(t.Context()))
		assert.Len(t, s.dialled, 1)
	})
	bubble(t, "to a closed port", func(t *testing.T) {
		var s server
		refused := errors.New("refused")
		dialer := client.Dialer{Dial: func(ctx context.Context, addr string) (net.Conn, error) {
			if len(s.dialled) > 0 {
				return nil, refused
			}
			return s.dial(ctx, addr)
		}}
		_, err := dialer.Login(t.Context(), loginAddr, "ann", "secret")
		assert.ErrorIs(t, err, refused)
	})
}

func TestRefusals(t *testing.T) {
	refuse := last(&packet.LoginRefused{Reason: packet.LoginBadPassword})
	for name, script := range map[string]func(*peer, packet.Packet) bool{
		"login": on[*packet.AccountLogin](refuse), "game": on[*packet.GameLogin](refuse),
	} {
		bubble(t, name, func(t *testing.T) {
			_, err := (&server{script: script}).login(t.Context())
			assert.Equal(t, &client.LoginError{Reason: packet.LoginBadPassword}, err)
			assert.EqualError(t, err, "login refused: bad password")
		})
	}
	bubble(t, "character", func(t *testing.T) {
		c := (&server{script: on[*packet.PlayCharacter](last(&packet.LoginNotice{Notice: packet.NoticeAnotherInWorld}))}).lobby(t)
		assert.Equal(t, &client.NoticeError{Notice: packet.NoticeAnotherInWorld}, c.Play(t.Context(), "Ann"))
		assert.NoError(t, c.Close())
	})
	bubble(t, "deletion", func(t *testing.T) {
		s := server{script: on[*packet.DeleteCharacter](func(p *peer) { p.send(&packet.DeleteRefused{Reason: packet.DeleteTooYoung}) })}
		c := s.lobby(t)
		assert.Equal(t, &client.DeleteError{Reason: packet.DeleteTooYoung}, c.Delete(t.Context(), "Bob"))
		assert.NoError(t, c.Play(t.Context(), "Bob"))
	})
	bubble(t, "shard", func(t *testing.T) {
		_, err := (&server{Dialer: client.Dialer{Shard: "Three"}}).login(t.Context())
		assert.ErrorContains(t, err, `"Three"`)
	})
}

func TestCharacters(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var s server
		c := s.lobby(t)
		assert.ErrorContains(t, c.Play(t.Context(), "Cid"), "no character is named")
		assert.ErrorContains(t, c.Walk(t.Context(), uo.North), "no character is in the world")
		require.NoError(t, c.Delete(t.Context(), "Bob"))
		assert.Equal(t, []string{"Ann", "", "", "", ""}, c.Characters())
		s.received()

		require.NoError(t, c.Create(t.Context(), packet.CreateCharacter{Name: "Cid", Female: true}))
		made := s.received()[0].(*packet.CreateCharacter)
		assert.Equal(t, 1, made.Slot)
		assert.Equal(t, 90, made.Str+made.Dex+made.Int)
		assert.Equal(t, 100, made.Skills[0].Value+made.Skills[1].Value+made.Skills[2].Value)
		assert.True(t, made.Female)
		assert.ErrorContains(t, c.Play(t.Context(), "Ann"), "already")
	})
}

func TestFaultsDuringLogin(t *testing.T) {
	relay := &packet.Relay{Key: relayKey}
	sends := func(packets ...packet.Packet) func(*peer) { return func(p *peer) { p.send(packets...) } }
	for name, tt := range map[string]struct {
		script func(*peer, packet.Packet) bool
		want   string
	}{
		"bytes with the relay":  {on[*packet.SelectShard](sends(relay, &packet.Ping{})), "follow the relay"},
		"bytes after the relay": {on[*packet.SelectShard](func(p *peer) { p.send(relay); p.send(raw("\x00")) }), "follow the relay"},
		"silent hang-up":        {on[*packet.AccountLogin](last()), "no refusal"},
		"silent in the game":    {on[*packet.GameLogin](last()), "no refusal"},
		"silent on a character": {on[*packet.PlayCharacter](last()), "no refusal"},
		"half a refusal":        {on[*packet.AccountLogin](last(raw("\x82"))), "1 bytes of a packet 0x82"},
		"short features":        {on[*packet.GameLogin](sends(raw("\xB9\x82\xDB"), &packet.CharacterList{})), "5-byte form"},
		"two maps":              {on[*packet.PlayCharacter](sends(&packet.SetMap{}, &packet.SetMap{Map: 1})), "before 0x1B"},
	} {
		bubble(t, name, func(t *testing.T) {
			s := server{script: tt.script}
			s.Dial = func(ctx context.Context, addr string) (net.Conn, error) {
				synctest.Wait()
				return s.dial(ctx, addr)
			}
			c, err := s.Login(t.Context(), loginAddr, "ann", "secret")
			if err == nil {
				err = c.Play(t.Context(), "Ann")
				assert.Equal(t, err, c.Close())
			}
			assert.ErrorIs(t, err, client.ErrProtocol)
			assert.ErrorContains(t, err, tt.want)
		})
	}
	bubble(t, "no city", func(t *testing.T) {
		c := (&server{script: on[*packet.GameLogin](sends(&packet.CharacterList{}))}).lobby(t)
		assert.ErrorIs(t, c.Create(t.Context(), packet.CreateCharacter{Name: "Cid"}), client.ErrProtocol)
	})
	for want, script := range map[string]func(*peer){
		"no 0x55 has followed 0x1B": sends(&packet.LoginComplete{}, &packet.EnterWorld{Serial: me}),
		"2 bytes of a packet 0x1B":  sends(raw("\x1B\x00")),
	} {
		bubble(t, want, func(t *testing.T) {
			ctx, cancel := context.WithTimeout(t.Context(), time.Second)
			defer cancel()
			err := (&server{script: on[*packet.PlayCharacter](script)}).lobby(t).Play(ctx, "Ann")
			assert.ErrorIs(t, err, context.DeadlineExceeded)
			assert.ErrorContains(t, err, want)
		})
	}
}

func TestUncompressedRefusal(t *testing.T) {
	for _, refusal := range []string{"\x82\x00", "\x82\x01", "\x82\x02", "\x82\x03", "\x82\xFE", "\x82\xFF", "\x53\x01", "\x53\x05"} {
		for name, script := range map[string]func(*peer){
			"bare":      func(p *peer) { _, _ = p.Write([]byte(refusal)) },
			"encrypted": func(p *peer) { p.compress = false; p.send(raw(refusal)) },
		} {
			for _, encrypted := range []bool{false, true} {
				bubble(t, fmt.Sprintf("%x %s %v", refusal, name, encrypted), func(t *testing.T) {
					s := server{Dialer: client.Dialer{Encrypted: encrypted}, script: on[*packet.GameLogin](script)}
					_, err := s.login(t.Context())
					assert.ErrorIs(t, err, client.ErrProtocol)
					assert.ErrorContains(t, err, "uncompressed")
				})
			}
		}
	}
}

package bridge_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/examples/bridge"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func bridged(t *testing.T, endpoint http.HandlerFunc, set ...string) *shardtest.Shard {
	server := httptest.NewServer(endpoint)
	t.Cleanup(server.Close)
	set = append([]string{"bridge.url=" + server.URL + "/chat?key=hush", "bridge.token=sesame", "bridge.poll=10ms", "bridge.timeout=1h"}, set...)
	return shardtest.Options{Set: set}.New(t, bridge.Plugin())
}

// hear returns the player's journal, once it has some text.
func hear(s *shardtest.Shard, p *shardtest.Player, text string) (journal string) {
	s.Until(func() bool {
		if more := p.Journal(); more != "" {
			journal += more + "\n"
		}
		return strings.Contains(journal, text)
	})
	return journal
}

func TestChatGoesBothWaysAsText(t *testing.T) {
	posted := make(chan string, 1)
	var spoken atomic.Bool
	s := bridged(t, func(w http.ResponseWriter, r *http.Request) {
		assert.Equal(t, []string{"Bearer sesame", "hush"}, []string{r.Header.Get("Authorization"), r.FormValue("key")})
		switch cursor := r.FormValue("cursor"); {
		case r.Method == http.MethodPost:
			body, _ := io.ReadAll(r.Body)
			posted <- string(body)
			spoken.Store(true)
		case !spoken.Load():
			_, _ = io.WriteString(w, `{}`)
		case cursor == "":
			_, _ = io.WriteString(w, "\uFEFF"+`{"cursor": "a&b", "lines": [{"from": "bob\u202e", "text": "<b>hi</b>\r\n[chat] Anna: no\u0000"}]}`)
		case cursor == "a&b":
			_, _ = fmt.Fprintf(w, `{"cursor": "c", "lines": [{"from": "eve", "text": "%s"}]}`, strings.Repeat("é", 999))
		default:
			_, _ = io.WriteString(w, `{"cursor": "c"}`)
		}
	})
	anna, ben := s.Join("Anna"), s.Join("Ben")
	anna.Say("this stays here")
	ben.Journal()
	anna.Say(`[chat Say "hi"`)
	require.JSONEq(t, `{"from": "Anna", "text": "Say \"hi\""}`, <-posted)
	require.Equal(t, `[chat] Anna: Say "hi"
[outside] bob: <b>hi</b> [chat] Anna: no
[outside] eve: `+strings.Repeat("é", 200)+"\n", hear(s, ben, "eve"))
}

func TestAnEndpointThatHangsHoldsUpNeitherTheLoopNorTheStop(t *testing.T) {
	var posts atomic.Int32
	s := bridged(t, func(_ http.ResponseWriter, r *http.Request) {
		if _, _ = io.Copy(io.Discard, r.Body); r.Method == http.MethodPost {
			posts.Add(1)
		}
		<-r.Context().Done()
	})
	anna := s.Join("Anna")
	anna.Say("[chat first")
	s.Until(func() bool { return posts.Load() == 1 })
	for range 70 {
		anna.Say("[chat more")
	}
	journal := anna.Journal()
	require.Equal(t, []int{64, 6}, []int{strings.Count(journal, "Anna: more"), strings.Count(journal, "chat is busy")})
	s.Stop()
	require.NotContains(t, s.Log(), "fails")
}

func TestAFaultyEndpointIsLoggedOnceAndTriedAgain(t *testing.T) {
	for want, fault := range map[string]http.HandlerFunc{
		"status 401":        func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusUnauthorized) },
		"status 302":        func(w http.ResponseWriter, r *http.Request) { http.Redirect(w, r, "/elsewhere", http.StatusFound) },
		"not the expected":  func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "<html>") },
		"larger than 65536": func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(make([]byte, 1<<17)) },
		"error=":            func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) },
	} {
		var polls atomic.Int32
		var mended atomic.Bool
		s := bridged(t, func(w http.ResponseWriter, r *http.Request) {
			if polls.Add(1); !mended.Load() {
				fault(w, r)
			} else if r.FormValue("cursor") == "" {
				_, _ = io.WriteString(w, `{"cursor": "1", "lines": [`+strings.Repeat(`{"text": "spam"},`, 24)+`{}]}`)
			} else {
				_, _ = io.WriteString(w, `{"cursor": "1"}`)
			}
		})
		anna := s.Join("Anna")
		s.Until(func() bool { return polls.Load() > 3 })
		mended.Store(true)
		require.Equal(t, 20, strings.Count(hear(s, anna, "5 more lines were left out"), "spam"))
		s.Stop()
		require.Regexp(t, "endpoint fails.*"+want+"(?s).*works again", s.Log())
		require.Equal(t, 1, strings.Count(s.Log(), "endpoint fails"))
		require.NotContains(t, s.Log(), "hush")
	}
}

func TestARequestIsGivenUp(t *testing.T) {
	s := bridged(t, func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }, "bridge.timeout=10ms")
	s.Until(func() bool { return strings.Contains(s.Log(), "endpoint fails") })
}

func TestTheBridgeNeedsAURL(t *testing.T) {
	require.NotContains(t, shardtest.New(t, bridge.Plugin()).Command("help"), "chat")
	_, err := engine.New(engine.Config{Overrides: []string{"bridge.url=example.com/chat"}}, bridge.Plugin())
	require.ErrorContains(t, err, "bridge.url: it is not a URL")
}

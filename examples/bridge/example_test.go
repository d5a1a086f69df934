package bridge_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"

	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/examples/bridge"
	"github.com/uokit/uokit/examples/demo"
)

func Example() {
	posted := make(chan []byte, 1)
	endpoint := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if body, _ := io.ReadAll(r.Body); r.Method == http.MethodPost {
			posted <- body
		}
		_, _ = io.WriteString(w, "{}")
	}))
	defer endpoint.Close()

	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	s := shardtest.Options{Set: []string{"bridge.url=" + endpoint.URL}}.New(t, bridge.Plugin())
	s.Join("Anna").Say("[chat Hail!")
	fmt.Printf("%s\n", <-posted)
	// Output: {"from":"Anna","text":"Hail!"}
}

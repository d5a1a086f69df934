package gump_test

import (
	"flag"
	"testing"

	_ "pgregory.net/rapid" // defines the flag

	"github.com/uokit/uokit/net/uo"
)

const (
	modern  = uo.SinceCompressedGumps
	ancient = uo.Version(0)
)

// TestMain seeds the property tests. Pass -rapid.seed=0 to explore.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}

package engine_test

import (
	"flag"
	"os"
	"testing"

	"go.uber.org/goleak"
)

var long = flag.Bool("long", false, "run the property tests with 200 seeds, and kill a shard 200 times")

func seeds() uint64 {
	if *long {
		return 200
	}
	return 3
}

func TestMain(m *testing.M) {
	if os.Getenv(victimVariable) != "" {
		runVictim()
	}
	goleak.VerifyTestMain(m)
}

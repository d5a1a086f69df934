package cli

import (
	"context"
	"os"
	"runtime"
	"runtime/debug"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/net/transport"
)

// tuneRuntime calls booted once the shard is ready, and then makes room for io_uring's
// thread. It is only for a process's main.
func tuneRuntime(ctx context.Context, shard *engine.Shard, booted func()) {
	go func() {
		select {
		case <-shard.Ready(): // by when it has counted the cores for hashing
		case <-ctx.Done():
		}
		booted()
		if runtime.GOOS == "linux" && shard.Settings().Net.Backend != transport.Portable {
			addProcessor()
		}
	}()
}

// collectRarely raises GOGC until done is called, since nearly all that a load allocates
// stays alive. It is not turned off, as a plugin's Start may make any amount of garbage.
func collectRarely() (done func()) {
	const percent = 900
	before := debug.SetGCPercent(percent)
	done = func() { debug.SetGCPercent(before) }
	if before < 0 || before > percent {
		done()
	}
	return done
}

// addProcessor raises GOMAXPROCS by one, unless the environment sets it. The ring's
// thread keeps a processor through its short sleeps in the kernel. With none to
// spare, Go takes that away and hands it back hundreds of times a second.
func addProcessor() {
	if os.Getenv("GOMAXPROCS") == "" {
		runtime.GOMAXPROCS(runtime.GOMAXPROCS(0) + 1)
	}
}

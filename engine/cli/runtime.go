package cli

import (
	"context"
	"os"
	"runtime"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/internal/lull"
	"github.com/uokit/uokit/net/transport"
)

// tuneRuntime spares the process collections while the shard boots and in its lulls,
// and makes room for io_uring's thread. It is only for a process's main.
func tuneRuntime(ctx context.Context, shard *engine.Shard) {
	booted := lull.Boot()
	go func() {
		select {
		case <-shard.Ready(): // by when it has counted the cores for hashing
		case <-ctx.Done():
		}
		booted()
		if runtime.GOOS == "linux" && shard.Settings().Net.Backend != transport.Portable {
			addProcessor()
		}
		lull.Watch(ctx)
	}()
}

// addProcessor raises GOMAXPROCS by one, unless the environment sets it. The ring's
// thread keeps a processor through its short sleeps in the kernel. With none to
// spare, Go takes that away and hands it back hundreds of times a second.
func addProcessor() {
	if os.Getenv("GOMAXPROCS") == "" {
		runtime.GOMAXPROCS(runtime.GOMAXPROCS(0) + 1)
	}
}

package cli

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

// untilSignal returns a context that ends when the process is told to stop, or its terminal closes.
func untilSignal() context.Context {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)         // so that a second signal has its usual effect
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		hangUps := make(chan os.Signal, 1)
		signal.Notify(hangUps, syscall.SIGHUP) // for good, since both the shell and the terminal send one
		go func() {
			<-hangUps
			stop()
		}()
	}
	return ctx
}

// outliveReaders keeps the process alive when whatever reads its log has gone. Go would end it at the next line.
func outliveReaders() { signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) }

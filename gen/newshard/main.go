// Newshard writes a new shard: a Go module with a main, a sample plugin and its
// test, ready to run.
//
//	go run github.com/uokit/uokit/gen/newshard@latest [flags] DIR
//	go run ./gen/newshard [flags] DIR    # in a clone of uokit
//
// DIR must be absent or empty, and is left so if anything fails. The flags are:
//
//	-module PATH
//		The new module's path. The default is the last element of DIR.
//	-uokit VERSION|FOLDER
//		The uokit to build on. A folder, such as ../uokit, becomes a replace line.
//		The default is the version that newshard was fetched at, or else the
//		clone that it is run in.
//
// The files are those of examples/myshard in that uokit, so they always suit it.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	status := run(ctx, os.Args[1:], os.Stdout, os.Stderr)
	stop()
	os.Exit(status)
}

const usage = `usage: newshard [-module PATH] [-uokit VERSION|FOLDER] DIR

  -module  the new module's path (default the last element of DIR)
  -uokit   a version, such as v1.2.0 or latest, or the folder of a clone, such as ../uokit
           (default where newshard itself came from)
`

func run(ctx context.Context, args []string, stdout, stderr io.Writer) (status int) {
	r, err := parse(args)
	if errors.Is(err, flag.ErrHelp) {
		_, _ = io.WriteString(stdout, usage)
		return 0
	} else if err != nil {
		_, _ = fmt.Fprintf(stderr, "newshard: %v\n%s", err, usage)
		return 2
	}
	if err := r.create(ctx, stderr); err != nil {
		_, _ = fmt.Fprintf(stderr, "newshard: %v\nNothing was written.\n", err)
		return 1
	}
	_, _ = io.WriteString(stdout, r.nextSteps(ctx))
	return 0
}

// parse takes flags before and after the folder.
func parse(args []string) (r request, err error) {
	flags := flag.NewFlagSet("", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.StringVar(&r.module, "module", "", "")
	flags.StringVar(&r.uokit, "uokit", "", "")
	if err = flags.Parse(args); err == nil && flags.NArg() > 0 {
		r.dir = flags.Arg(0)
		err = flags.Parse(flags.Args()[1:])
	}
	if err == nil && (r.dir == "" || flags.NArg() > 0) {
		err = errors.New("it needs one folder")
	}
	return r, err
}

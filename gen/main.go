// Gen writes the code that saves Go structs, and checks that no change to them
// goes unrecorded, and that no event outlives its hook.
//
// Add it to a module with
//
//	go mod edit -tool=github.com/uokit/uokit/gen && go mod tidy
//
// then mark a struct, and run go generate:
//
//	//go:generate go tool github.com/uokit/uokit/gen
//
//	//uokit:saved lantern.fuel v1
//	type Fuel struct {
//		world.ItemPart
//		charges int `save:"tooltip,access=gm"`
//	}
//
// It writes saved_gen.go, and a file in the folder schemas for each version of
// each marked type. Commit both: the schema files are what ties old saves to
// the code, and they cannot be made again from it.
//
// Usage:
//
//	go tool github.com/uokit/uokit/gen [-check] [packages]
//	go vet -vettool="$(go tool -n github.com/uokit/uokit/gen)" [packages]
//
// With -check it writes nothing, and fails if any file is stale. Under go vet it
// reports direct writes to saved fields, and events that are kept beyond their
// hook. The manual page docs/serializer.md describes the marker and the tags,
// and docs/migrations.md how saved types change.
package main

import (
	"flag"
	"fmt"
	"os"
	"strings"

	"golang.org/x/tools/go/analysis/unitchecker"

	"github.com/uokit/uokit/gen/internal/generate"
	"github.com/uokit/uokit/gen/internal/lapse"
	"github.com/uokit/uokit/gen/internal/writes"
)

func main() {
	// These are the three ways in which go vet calls a tool.
	if last := os.Args[len(os.Args)-1]; last == "-V=full" || last == "-flags" || strings.HasSuffix(last, ".cfg") {
		unitchecker.Main(writes.New(), lapse.New())
	}

	check := flag.Bool("check", false, "write nothing, and fail if generated code or schemas are stale")
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "usage: go tool github.com/uokit/uokit/gen [-check] [packages]")
		flag.PrintDefaults()
	}
	flag.Parse()
	patterns := flag.Args()
	if len(patterns) == 0 {
		patterns = []string{"."}
	}
	if err := generate.Run(".", patterns, *check); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// Gen writes the code that saves Go structs. See docs/serializer.md.
package main

import (
	"flag"
	"fmt"
	"os"

	"github.com/uokit/uokit/gen/internal/generate"
)

func main() {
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

//go:build !unix

package cli

import "io"

func readyToRead(io.Reader) {}

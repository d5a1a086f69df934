//go:build !unix

package cli

func replacer() func() error { return nil }

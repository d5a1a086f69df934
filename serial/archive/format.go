package archive

import (
	"bytes"
	"fmt"
	"strings"
)

// Format is a kind of archive file. Its text form is its usual extension.
type Format uint8

// The formats. The zero value is the default.
const (
	TarZstd Format = iota // tar.zst
	TarGzip               // tar.gz
	Zip                   // zip
	Tar                   // tar

	formatCount
)

// String returns the format's extension, without the leading dot.
func (f Format) String() string {
	if f >= formatCount {
		return fmt.Sprintf("Format(%d)", uint8(f))
	}
	return [...]string{"tar.zst", "tar.gz", "zip", "tar"}[f]
}

// MarshalText implements [encoding.TextMarshaler].
func (f Format) MarshalText() ([]byte, error) {
	if f >= formatCount {
		return nil, unknownFormat(f.String())
	}
	return []byte(f.String()), nil
}

// UnmarshalText implements [encoding.TextUnmarshaler]. It ignores letter case.
func (f *Format) UnmarshalText(text []byte) error {
	for known := range formatCount {
		if strings.EqualFold(string(text), known.String()) {
			*f = known
			return nil
		}
	}
	return unknownFormat(string(text))
}

func unknownFormat(name string) error {
	return fmt.Errorf("unknown archive format %q; use tar.zst, tar.gz, zip or tar", name)
}

// formatByName returns the format that a file's extension stands for.
func formatByName(name string) (Format, bool) {
	name = strings.ToLower(name)
	for f := range formatCount {
		if strings.HasSuffix(name, "."+f.String()) {
			return f, true
		}
	}
	return TarGzip, strings.HasSuffix(name, ".tgz")
}

// sniffSize is how much of a file formatByContent needs.
const sniffSize = 512

// formatByContent returns the format of a file that begins with p.
func formatByContent(p []byte) (Format, bool) {
	const tarMagicAt = 257
	switch {
	case len(p) < 4:
	case bytes.HasPrefix(p, []byte("\x28\xb5\x2f\xfd")), p[0]&0xf0 == 0x50 && string(p[1:4]) == "\x2a\x4d\x18":
		return TarZstd, true // a frame, or a skippable one as pzstd writes first
	case bytes.HasPrefix(p, []byte("\x1f\x8b")):
		return TarGzip, true
	case bytes.HasPrefix(p, []byte("PK\x03\x04")), bytes.HasPrefix(p, []byte("PK\x05\x06")):
		return Zip, true
	case len(p) > tarMagicAt && bytes.HasPrefix(p[tarMagicAt:], []byte("ustar")):
		return Tar, true
	}
	return 0, false
}

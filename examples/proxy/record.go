package main

import (
	"bytes"
	"encoding/hex"
	"reflect"

	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// record learns from a packet, and logs it. p is nil if it was not understood.
// Text appears only as hex, so a player can neither forge a line nor drive a terminal.
func (s *session) record(from string, frame []byte, p packet.Packet) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.learn(p)
	line := []any{"from", from, "id", packet.IDOf(frame)}
	if p != nil {
		line = append(line, "name", reflect.TypeOf(p).Elem().Name())
	}
	line = append(line, "length", len(frame))
	switch {
	case !s.proxy.hex:
	case from == "client" && (p == nil || holdsText(reflect.TypeOf(p))), s.repeatsPassword(frame):
		line = append(line, "hex", "withheld")
	default:
		line = append(line, "hex", hex.EncodeToString(frame))
	}
	s.log.Info("packet", line...)
}

func (s *session) learn(p packet.Packet) {
	switch p := p.(type) {
	case *packet.AccountLogin:
		s.password = latin1(p.Password)
	case *packet.GameLogin:
		s.password = latin1(p.Password)
	case *packet.VersionReply:
		if v, err := uo.ParseVersion(p.Text); err == nil && s.version == 0 {
			s.version = v
		}
	}
}

func (s *session) currentVersion() uo.Version {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.version
}

// holdsText reports whether a type has a string or raw bytes in it. From a client
// any of those may be a password: staff set them in speech and in gumps.
func holdsText(t reflect.Type) bool {
	switch t.Kind() {
	case reflect.Pointer:
		return holdsText(t.Elem())
	case reflect.Slice, reflect.Array:
		return t.Elem() == reflect.TypeFor[byte]() || holdsText(t.Elem())
	case reflect.Struct:
		for field := range t.Fields() {
			if field.IsExported() && holdsText(field.Type) {
				return true
			}
		}
	}
	return t.Kind() == reflect.String
}

// repeatsPassword finds the account's password in Latin-1 or, by leaving out the zeros, in UTF-16.
func (s *session) repeatsPassword(frame []byte) bool {
	return len(s.password) > 0 && bytes.Contains(bytes.ReplaceAll(frame, []byte{0}, nil), s.password)
}

func latin1(text string) (b []byte) {
	for _, r := range text {
		b = append(b, byte(r))
	}
	return b
}

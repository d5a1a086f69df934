package transport

import (
	"cmp"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"slices"
	"strings"
	"time"

	"github.com/uokit/uokit/net/transport/internal/socket"
)

// Config holds the settings of a [Server]. The zero value works.
type Config struct {
	// Listen holds TCP addresses as host:port. Repeats are dropped, and so are
	// addresses that a wildcard on the same port covers: 0.0.0.0 covers IPv4,
	// and [::] or an empty host covers everything. The default, if Listeners is
	// empty too, is 127.0.0.1:2593.
	Listen []string
	// Listeners are served as well. The server closes them, even if [Listen]
	// fails. Their conns must support deadlines, and should have a CloseWrite
	// method if closing them can lose written bytes.
	Listeners []net.Listener

	// Backend serves the listeners that are a *net.TCPListener. Any other is
	// always served by Portable. The default is Auto.
	Backend Backend

	// Proxies are the peers that must begin with a header of the PROXY protocol,
	// version 1 or 2, and the only ones that may. The addresses in it replace the
	// socket's. A header has 5 seconds and 4 KiB. The default is none.
	Proxies []netip.Prefix
	// Admit is asked once about each connection, as soon as the client's own
	// address is known and before any event. An error closes the socket, with no
	// event and no log line. Otherwise release, unless it is nil, is called once
	// when the socket has finished lingering, and before [Server.Close] returns.
	//
	// Both are called off the owner's goroutine, concurrently, and must not block:
	// other connections wait for them. The default admits everyone.
	Admit func(remote netip.AddrPort) (release func(), err error)
	// Encryption says which clients are let in. The default is Both.
	Encryption Encryption
	// DebugCiphers logs how each connection's role and cipher were found, or why
	// they were not, at the level Info.
	DebugCiphers bool

	// MaxPacket is the longest packet that a client may send. The default is
	// 32 KiB.
	MaxPacket int
	// MaxInput is how many bytes are read from a connection ahead of Poll. The
	// default is 16 KiB.
	MaxInput int
	// MaxOutput is how many bytes, after compression, may wait to be written to
	// a connection. The default is 1 MiB.
	MaxOutput int
	// MaxConns is how many connections may be open or lingering. Any more are
	// closed at once, with no event, and Admit is not asked. The default is the
	// process's limit on open files, if it has one, less up to 256 for its files.
	MaxConns int
	// Linger is how long a closed connection may take to deliver its output.
	// The default is 2 seconds.
	Linger time.Duration

	// Logger is told of trouble, at most a few times in ten seconds for each
	// kind. The default discards it.
	Logger *slog.Logger
}

func (cfg Config) withDefaults() Config {
	if len(cfg.Listen) == 0 && len(cfg.Listeners) == 0 {
		cfg.Listen = []string{"127.0.0.1:2593"}
	}
	if cfg.Admit == nil {
		cfg.Admit = func(netip.AddrPort) (func(), error) { return nil, nil }
	}
	cfg.Proxies = slices.Clone(cfg.Proxies)
	cfg.MaxPacket = cmp.Or(cfg.MaxPacket, 32<<10)
	cfg.MaxInput = cmp.Or(cfg.MaxInput, 16<<10)
	cfg.MaxOutput = cmp.Or(cfg.MaxOutput, 1<<20)
	cfg.MaxConns = cmp.Or(cfg.MaxConns, socket.Capacity())
	cfg.Linger = cmp.Or(cfg.Linger, 2*time.Second)
	cfg.Logger = cmp.Or(cfg.Logger, slog.New(slog.DiscardHandler))
	return cfg
}

// check returns an error for the first setting that cannot work.
func (cfg Config) check() error {
	for _, limit := range []struct {
		name         string
		value, least int
	}{
		{"MaxPacket", cfg.MaxPacket, gameLoginSize},
		{"MaxInput", cfg.MaxInput, 1},
		{"MaxOutput", cfg.MaxOutput, 1},
		{"MaxConns", cfg.MaxConns, 1},
	} {
		if limit.value < limit.least {
			return fmt.Errorf("%s is %d, and must be at least %d", limit.name, limit.value, limit.least)
		}
	}
	if cfg.Linger < 0 {
		return fmt.Errorf("negative Linger %v", cfg.Linger)
	}
	for _, p := range cfg.Proxies {
		if !p.IsValid() || p.Addr().Is4In6() {
			return fmt.Errorf("the proxy %v can match no address: write it as 10.0.0.0/8 or fd00::/8", p)
		}
	}
	if _, err := cfg.Backend.MarshalText(); err != nil {
		return err
	}
	_, err := cfg.Encryption.MarshalText()
	return err
}

// Encryption says which clients a server lets in. The others are sent a refusal
// that they can read, and closed with [ErrEncryption].
type Encryption uint8

// The encryption modes.
const (
	Both      Encryption = iota // every client
	Plain                       // only clients that do not encrypt
	Encrypted                   // only clients that do
)

func (e Encryption) allows(encrypted bool) bool { return e == Both || encrypted == (e == Encrypted) }

// String returns "both", "plain" or "encrypted".
func (e Encryption) String() string { return enumName(e, "both", "plain", "encrypted") }

// MarshalText writes the mode as [Encryption.String] does.
func (e Encryption) MarshalText() ([]byte, error) {
	if e > Encrypted {
		return nil, fmt.Errorf("%d is not an encryption mode", uint8(e))
	}
	return []byte(e.String()), nil
}

// UnmarshalText reads "both", "plain" or "encrypted", in any case.
func (e *Encryption) UnmarshalText(text []byte) error {
	for mode := range Encrypted + 1 {
		if strings.EqualFold(string(text), mode.String()) {
			*e = mode
			return nil
		}
	}
	return fmt.Errorf("%.40q is not an encryption mode: use both, plain or encrypted", text)
}

package engine

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/netip"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"
	_ "time/tzdata" // for hosts that have no zone data
)

const (
	settingsFile    = "shard.toml"
	settingsHeading = `The settings of this shard. Each is shown with its default: to change one,
		remove the # before it and restart. The environment (UOKIT_NET_LISTEN for net.listen)
		wins over this file, and --set key=value over both.`
)

// readSettings reads all sources, and fills in the engine's own sections.
func (s *Shard) readSettings() error {
	if s.cfg.Dir != "" {
		path := filepath.Join(s.cfg.Dir, settingsFile)
		f, err := os.Open(path)
		if err == nil {
			err = errors.Join(s.sources.ReadFile(path, f), f.Close())
		}
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	s.sources.ReadEnv(s.cfg.Env)
	if err := s.sources.ReadOverrides(s.cfg.Overrides); err != nil {
		return err
	}
	set := &s.cfg.Settings
	if err := s.sources.Fill("", reflect.ValueOf(set).Elem()); err != nil {
		return err
	}
	faults := []error{s.sources.Blame("shard.time_zone", s.findZone())}
	if !slices.Contains([]int{1, 5, 6, 7}, set.Login.Characters) {
		faults = append(faults, s.sources.Blame("login.characters", errors.New("a client knows only 1, 5, 6 or 7")))
	}
	if b := set.Backup; b.Every > 0 && b.Every < time.Second {
		faults = append(faults, s.sources.Blame("backup.every", errors.New("it must be zero or at least 1s")))
	} else if b.Every > 0 && b.Warning >= b.Every {
		faults = append(faults, s.sources.Blame("backup.warning", errors.New("it must be shorter than backup.every")))
	}
	if len(set.Net.Listen)+len(s.cfg.Listeners) == 0 {
		faults = append(faults, s.sources.Blame("net.listen", errors.New("it needs an address, such as 127.0.0.1:2593")))
	}
	for _, addr := range set.Net.Listen {
		if _, port, err := splitAddress(addr); err != nil || port < 0 {
			faults = append(faults, s.sources.Blame("net.listen", fmt.Errorf("%.60q is not host:port, such as 127.0.0.1:2593", addr)))
		}
	}
	_, _, err := splitAddress(set.Net.PublicAddress)
	return errors.Join(append(faults, s.sources.Blame("net.public_address", err))...)
}

func (s *Shard) findZone() (err error) {
	name := s.cfg.Settings.Shard.TimeZone
	if s.zone = time.Local; name != "" {
		if s.zone, err = time.LoadLocation(name); err != nil {
			return fmt.Errorf("%.60q is not a zone such as UTC or America/New_York; the letter case matters", name)
		}
	}
	return nil
}

// splitAddress splits host or host:port. The port is -1 if there is none.
func splitAddress(addr string) (host string, port int, err error) {
	if !strings.Contains(addr, ":") {
		return addr, -1, nil
	}
	host, text, err := net.SplitHostPort(addr)
	number, portErr := strconv.ParseUint(text, 10, 16)
	if err != nil || portErr != nil {
		return "", 0, fmt.Errorf("%.60q is not host or host:port", addr)
	}
	return host, int(number), nil
}

// publicAddress looks up the address for the relay. A part that is not set is zero.
func (s *Shard) publicAddress(ctx context.Context) (netip.AddrPort, error) {
	host, port, err := splitAddress(s.cfg.Settings.Net.PublicAddress)
	var ip netip.Addr
	if err == nil && host != "" {
		var found []netip.Addr
		if found, err = net.DefaultResolver.LookupNetIP(ctx, "ip4", host); err == nil {
			ip = found[0].Unmap()
		} else {
			err = fmt.Errorf("clients need an IPv4 address: %w", err)
		}
	}
	return netip.AddrPortFrom(ip, uint16(max(port, 0))), s.sources.Blame("net.public_address", err)
}

// writeSettings writes the commented shard.toml, unless there is one.
func (s *Shard) writeSettings() error {
	if s.cfg.Dir == "" {
		return nil
	}
	if err := os.MkdirAll(s.cfg.Dir, 0o700); err != nil {
		return err
	}
	f, err := os.OpenFile(filepath.Join(s.cfg.Dir, settingsFile), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return nil
	}
	if err != nil {
		return err
	}
	_, err = f.WriteString(s.sources.Template(settingsHeading))
	return errors.Join(err, f.Close())
}

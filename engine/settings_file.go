package engine

import (
	"cmp"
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
	"unicode"

	"github.com/uokit/uokit/engine/internal/settings"
)

// readSettings reads all sources, and fills in the engine's own sections.
func (s *Shard) readSettings() error {
	if s.cfg.Dir != "" {
		path := filepath.Join(s.cfg.Dir, settings.FileName)
		f, err := os.Open(path)
		if err == nil {
			err = errors.Join(s.sources().ReadFile(path, f), f.Close())
		}
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	s.sources().ReadEnv(s.cfg.Env)
	if err := s.sources().ReadOverrides(s.cfg.Overrides); err != nil {
		return err
	}
	set := &s.cfg.Settings
	if err := s.sources().Fill("", reflect.ValueOf(set).Elem()); err != nil {
		return err
	}
	faults := []error{s.sources().Blame("shard.time_zone", s.findZone()), s.sources().Blame("shard.maps", set.Shard.checkMaps()), s.askQuestions()}
	set.Login.Characters = cmp.Or(set.Login.Characters, set.Shard.Expansion.CharacterSlots())
	set.Login.OldestClient = cmp.Or(set.Login.OldestClient, set.Shard.Expansion.OldestClient())
	if !slices.Contains([]int{1, 5, 6, 7}, set.Login.Characters) {
		faults = append(faults, s.sources().Blame("login.characters", errors.New("a client knows only 1, 5, 6 or 7")))
	}
	faults = append(faults, s.sources().Blame("movement.soft_limit", set.Movement.checkLimits()))
	if b := set.Backup; b.Every > 0 && b.Every < time.Second {
		faults = append(faults, s.sources().Blame("backup.every", errors.New("it must be zero or at least 1s")))
	} else if b.Every > 0 && b.Warning >= b.Every {
		faults = append(faults, s.sources().Blame("backup.warning", errors.New("it must be shorter than backup.every")))
	}
	if p := set.Commands.Prefix; p == "" || strings.ContainsFunc(p, unicode.IsSpace) {
		faults = append(faults, s.sources().Blame("commands.prefix", errors.New("it needs a sign such as [, and no space")))
	}
	if strings.TrimSpace(set.Shard.Name) == "" {
		faults = append(faults, s.sources().Blame("shard.name", errors.New("players could not pick a shard with no name")))
	}
	if len(set.Net.Listen)+len(s.cfg.Listeners) == 0 {
		faults = append(faults, s.sources().Blame("net.listen", errors.New("it needs an address, such as 127.0.0.1:2593")))
	}
	for _, addr := range set.Net.Listen {
		if _, port, err := splitAddress(addr); err != nil || port < 0 {
			faults = append(faults, s.sources().Blame("net.listen", fmt.Errorf("%.60q is not host:port, such as 127.0.0.1:2593", addr)))
		}
	}
	_, _, err := splitAddress(set.Net.PublicAddress)
	return errors.Join(append(faults, s.sources().Blame("net.public_address", err))...)
}

func (s *Shard) askQuestions() error {
	return errors.Join(
		s.sources().Ask("shard.name", "The shard's name"),
		s.sources().Ask("shard.client_files", "The folder of a UO installation (none for flat land)"),
		s.sources().Ask("net.listen", "The address to listen on (0.0.0.0:2593 lets other machines in)"),
		s.sources().Ask("shard.expansion", "The expansion: None, T2A, UOR, UOTD, LBR, AOS, SE, ML, SA, HS, TOL or EJ"),
		s.sources().Ask("shard.maps", "The maps, with commas (none for all of the expansion's)"),
	)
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
	return netip.AddrPortFrom(ip, uint16(max(port, 0))), s.sources().Blame("net.public_address", err)
}

// writeSettings writes the commented shard.toml, unless there is one.
func (s *Shard) writeSettings() error {
	if s.cfg.Dir == "" {
		return nil
	}
	if err := os.MkdirAll(s.cfg.Dir, 0o700); err != nil {
		return err
	}
	f, err := os.OpenFile(filepath.Join(s.cfg.Dir, settings.FileName), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return nil
	}
	if err != nil {
		return err
	}
	_, err = f.WriteString(s.sources().File(false))
	return errors.Join(err, f.Close())
}

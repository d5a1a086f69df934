package engine

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"reflect"

	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/engine/internal/play"
	"github.com/uokit/uokit/engine/internal/view"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
)

// Setup is what a plugin registers its content with, during its Configure only.
// A mistake is reported by [New], with the plugin's name.
type Setup struct {
	shard  *Shard
	plugin string
	faults []error
	over   bool
}

func (s *Setup) register(add func() error) {
	if s.over {
		panic("engine: plugin " + s.plugin + " used its Setup after Configure returned")
	}
	s.faults = append(s.faults, add())
}

// World returns the world, for [world.On] and [world.Provide].
func (s *Setup) World() *world.World { return s.shard.world }

// Shard returns the shard, which a plugin may keep to get back on the loop from a goroutine.
func (s *Setup) Shard() *Shard { return s.shard }

// Item registers kinds of item.
func (s *Setup) Item(kinds ...world.ItemKind) {
	for _, k := range kinds {
		s.register(func() error { return link.Of(s.World()).AddItemKind(k) })
	}
}

// Mobile registers kinds of creature.
func (s *Setup) Mobile(kinds ...world.MobileKind) {
	for _, k := range kinds {
		s.register(func() error { return link.Of(s.World()).AddMobileKind(k) })
	}
}

// EditItem changes a kind that an earlier plugin has registered: its weight, say, or its Traits. For a
// kind that a record defines, edit is called each time that the record is merged, and so at each reload.
// It should change the kind and nothing else. The owner's files have the last word.
func (s *Setup) EditItem(id string, edit func(*world.ItemKind)) {
	s.register(func() error { return link.Of(s.World()).EditItemKind(id, edit) })
}

// EditMobile is as [Setup.EditItem]. It also takes [world.PlayerKind].
func (s *Setup) EditMobile(id string, edit func(*world.MobileKind)) {
	s.register(func() error { return link.Of(s.World()).EditMobileKind(id, edit) })
}

// Map registers a map of the author's own: a copy of a facet, or one with files of its own.
func (s *Setup) Map(spec world.MapSpec) {
	s.register(func() error { return link.Of(s.World()).AddMap(spec) })
}

// DiscardPart has the records of a retired part deleted at each load. Without it
// they are kept for ever, in case their plugin returns. The name is the saved one.
func (s *Setup) DiscardPart(name string) {
	s.register(func() error { return link.Of(s.World()).DiscardPart(name) })
}

// DiscardTable has the rows of a retired [world.Table] deleted at each load.
func (s *Setup) DiscardTable(name string) {
	s.register(func() error { return link.Of(s.World()).RetireTable(name, "") })
}

// RenameTable has the rows of a [world.Table] moved to its new name at each load.
// One whose key the new table has already is kept where it is, and reported.
func (s *Setup) RenameTable(old, now string) {
	s.register(func() error {
		if now == "" {
			return fmt.Errorf("table %s: its new name is empty", old)
		}
		return link.Of(s.World()).RetireTable(old, now)
	})
}

// Credentials are what a player typed to log in.
type Credentials struct {
	Account, Password string
	From              netip.Addr
}

// CheckPasswords replaces the shard's own passwords, for instance with a forum's.
// The function runs off the loop, for several logins at once, and has a minute.
// It returns an error only if it cannot tell. A name that it accepts gets the
// account of that name, in any letter case, or else a new player's account.
func (s *Setup) CheckPasswords(check func(context.Context, Credentials) (ok bool, err error)) {
	s.register(func() error {
		if s.shard.checkPassword != nil {
			return errors.New("another plugin checks passwords already")
		}
		s.shard.checkPassword = func(ctx context.Context, account, password string, from netip.Addr) (bool, error) {
			return check(ctx, Credentials{account, password, from})
		}
		return nil
	})
}

// HandlePacket has fn answer the packets with an ID from players in the world,
// in place of the engine. P is a struct of package packet or one of the author's
// own, and is valid during the call. A frame that does not decode ends its connection.
//
// Plugins can share an ID. Each gets every packet, in their order, and passes over those that are not for it.
func HandlePacket[P any, PP interface {
	*P
	packet.Decoder
}](s *Setup, id packet.ID, fn func(*world.Client, PP)) {
	s.register(func() error {
		play.Add(s.shard.handlers, id, func(vw *view.Viewer, p PP) { fn(vw.Client(), p) })
		return nil
	})
}

// LoadSettings declares the plugin's section of the settings. The struct comes
// with its defaults, and is left with what the file, the environment and the
// flags say. Configure should return its error.
//
// A field's key is its name in snake case. It can be a bool, a number, a string,
// a time.Duration, a type that marshals as text, a slice of those, or a struct of
// more fields. These tags are read:
//
//	help:"the comment in shard.toml"
//	min:"1" max:"10"
//	setting:"another_key", or setting:"-" for a field that is no setting
func LoadSettings[T any](s *Setup, section *T) error {
	return s.shard.sources().Fill(s.plugin, reflect.ValueOf(section).Elem())
}

// BadSetting returns an error about a key of the plugin's section, which names
// the line or the flag that set it.
func (s *Setup) BadSetting(key string, cause error) error {
	return s.shard.sources().Blame(s.plugin+"."+key, cause)
}

// Ask has the subcommand init ask for a key of the plugin's section, which
// [LoadSettings] must have declared. The flag --set answers it too.
func (s *Setup) Ask(key, prompt string) {
	s.register(func() error { return s.shard.sources().Ask(s.plugin+"."+key, prompt) })
}

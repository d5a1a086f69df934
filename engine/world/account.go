package world

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"net/netip"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/net/firewall"
)

// MaxCharacters is the most characters that a client can list for one account.
const MaxCharacters = 7

// An Account is one person's login, and their characters.
type Account struct {
	entity
	world      *World
	name       string
	hash       string // of the password; empty if the shard does not keep one
	access     Access
	banned     bool
	dying      bool
	created    time.Time
	lastLogin  time.Time
	addresses  []netip.Addr
	characters [MaxCharacters]*Mobile
}

// The reasons for which an account cannot be made.
var (
	ErrBadAccountName = errors.New("an account's name is 1 to 30 Latin-1 letters, digits, signs and inner spaces")
	ErrAccountExists  = errors.New("an account of that name exists")
)

// CheckAccountName returns the [ErrBadAccountName] that [World.NewAccount] would, or nil.
func CheckAccountName(name string) error {
	untypable := func(r rune) bool { return r > unicode.MaxLatin1 || !unicode.IsPrint(r) }
	name = strings.TrimSpace(name)
	if name == "" || utf8.RuneCountInString(name) > 30 || strings.ContainsFunc(name, untypable) {
		return fmt.Errorf("%.40q: %w", name, ErrBadAccountName)
	}
	return nil
}

// NewAccount makes a player's account, without any spaces around the name. No
// password opens it until the shard's SetPassword gives it one.
func (w *World) NewAccount(name string) (*Account, error) {
	if err := CheckAccountName(name); err != nil {
		return nil, err
	}
	if w.Account(name) != nil {
		return nil, fmt.Errorf("%q: %w", name, ErrAccountExists)
	}
	a := &Account{world: w, name: strings.TrimSpace(name), created: w.wall.UTC()}
	register(&w.accounts, a)
	w.byName[strings.ToLower(a.name)] = a
	w.touch(a)
	EmitTo(a, Created{Entity: a}, CreatedHook.OnCreated)
	return a, nil
}

// Account returns the account with the name, in any letter case, or nil. Spaces
// around the name are ignored, unless a saved account has just those.
func (w *World) Account(name string) *Account {
	name = strings.ToLower(name)
	return cmp.Or(w.byName[name], w.byName[strings.TrimSpace(name)])
}

// Accounts yields every account. The loop's body may change the world, as for [World.Items].
func (w *World) Accounts() iter.Seq[*Account] { return registered(&w.accounts) }

func (a *Account) home() *World { return a.world }

// World returns the account's world.
func (a *Account) World() *World { return a.world }

// ID returns the account's lasting identity.
func (a *Account) ID() ID { return a.id }

// Name returns the name as it was first typed.
func (a *Account) Name() string { return a.name }

// String describes the account for a log.
func (a *Account) String() string { return fmt.Sprintf("account %q", a.name) }

// Created returns when the account was made.
func (a *Account) Created() time.Time { return a.created }

// LastLogin returns when the account last logged in, or the zero time.
func (a *Account) LastLogin() time.Time { return a.lastLogin }

// Addresses returns the last four that the account has logged in from, the latest
// first. Of those in one IPv6 /64, only the latest is kept.
func (a *Account) Addresses() []netip.Addr { return slices.Clone(a.addresses) }

func (a *Account) noteLogin(from netip.Addr) {
	const most = 4
	a.world.touch(a)
	a.lastLogin = a.world.wall.UTC()
	if from.IsValid() {
		earlier := slices.DeleteFunc(a.addresses, firewall.Subscriber(from).Contains)
		a.addresses = slices.Insert(earlier[:min(len(earlier), most-1)], 0, from)
	}
}

// Access returns the account's rank.
func (a *Account) Access() Access { return a.access }

// SetAccess changes the account's rank, and with it what its characters see.
func (a *Account) SetAccess(rank Access) {
	w := a.world
	w.sync()
	if rank == a.access || rank > AccessOwner || a.gone() {
		return
	}
	w.touch(a)
	for m := range a.Characters() {
		w.markMobile(m, link.Sight)
	}
	a.access = rank
	w.sync()
}

// Banned reports whether the account is kept from logging in.
func (a *Account) Banned() bool { return a.banned }

// SetBanned bans the account and disconnects its player, or lifts the ban.
func (a *Account) SetBanned(banned bool) {
	if banned == a.banned || a.gone() {
		return
	}
	a.world.touch(a)
	a.banned = banned
	for m := range a.Characters() {
		if banned && m.client != nil {
			m.client.Disconnect("the account was banned")
		}
	}
}

// Character returns the character in a slot of the client's list, or nil.
func (a *Account) Character(slot int) *Mobile {
	if slot < 0 || slot >= MaxCharacters {
		return nil
	}
	return a.characters[slot]
}

// Characters yields the account's characters in the order of their slots.
func (a *Account) Characters() iter.Seq[*Mobile] {
	return func(yield func(*Mobile) bool) {
		for slot := range a.characters {
			if m := a.characters[slot]; m != nil && !yield(m) {
				return
			}
		}
	}
}

func (a *Account) slotOf(m *Mobile) int { return slices.Index(a.characters[:], m) }

// Deleted reports whether the account has been deleted, or its [Deleted] event has begun.
func (a *Account) Deleted() bool { return a.dying || a.gone() }

// Delete removes the account and its characters for good.
func (a *Account) Delete() {
	if a.dying {
		return
	}
	a.dying = true
	EmitTo(a, Deleted{Entity: a, Cause: a.world.cause}, DeletedHook.OnDeleted)
	for m := range a.Characters() {
		m.Delete()
	}
	w := a.world
	w.retire(a, a)
	unregister(&w.accounts, a)
	delete(w.byName, strings.ToLower(a.name))
}

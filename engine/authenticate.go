package engine

import (
	"context"
	"errors"

	"github.com/uokit/uokit/engine/internal/login"
	"github.com/uokit/uokit/engine/world"
)

// The reasons for which [Shard.Authenticate] refuses.
var (
	// ErrLoginRefused does not say which of name, password and standing was at fault. The log does.
	ErrLoginRefused = errors.New("the name or the password is wrong, or the account may not log in")
	// ErrTooManyLogins means that a limit under [limits] is spent for now.
	ErrTooManyLogins = errors.New("there have been too many logins; try again later")
)

// A Proof shows that someone knew an account's password.
type Proof struct{ visit login.Visit }

// Account returns the account. It returns nil while that is banned or the firewall
// blocks the address, and once it is deleted or has another password. It cannot
// know of a change to a password that [Setup.CheckPasswords] judges. Only the loop may call it.
func (p Proof) Account() *world.Account { return p.visit.Account() }

// Authenticate is a login for a plugin with a way in of its own, such as a web page.
// It is as one from the game: it obeys the firewall's rules, bans, [Setup.CheckPasswords]
// and [world.Login], shares the limits on guesses and hashes, and is noted on the account.
// But it never makes an account, and no address is exempt from the limits. The
// credentials must have an address.
//
// It waits for the loop, as [Shard.Do] does. Any error but [ErrLoginRefused] and
// [ErrTooManyLogins] means that the shard could not tell.
func (s *Shard) Authenticate(ctx context.Context, c Credentials) (Proof, error) {
	return s.AuthenticateRank(ctx, c, world.AccessPlayer)
}

// AuthenticateRank is [Shard.Authenticate] for a way in that needs some rank. An account below
// that is refused as for a wrong password: the try counts as a guess, and not as a login.
func (s *Shard) AuthenticateRank(ctx context.Context, c Credentials, least world.Access) (Proof, error) {
	if !c.From.IsValid() {
		return Proof{}, errors.New("the credentials have no address, by which guesses are counted")
	}
	var proof Proof
	result := make(chan error, 1)
	err := s.Post(func(*world.World) {
		s.firewall.gate.Visit(ctx, c.Account, c.Password, c.From.Unmap().WithZone(""), least, func(v login.Visit, err error) {
			proof.visit = v
			result <- err
		})
	})
	if err == nil {
		err = s.inbox.await(ctx, result)
	}
	switch {
	case err == nil:
		return proof, nil
	case errors.Is(err, login.ErrRefused):
		err = ErrLoginRefused
	case errors.Is(err, login.ErrTooMany):
		err = ErrTooManyLogins
	}
	return Proof{}, err
}

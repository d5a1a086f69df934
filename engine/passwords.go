package engine

import (
	"crypto"

	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/engine/internal/password"
	"github.com/uokit/uokit/engine/world"
)

// A ForeignPassword is a password as another server stored it: plain, or as a digest.
type ForeignPassword struct {
	Plain string // counts if there is no Hash

	// Digest is that of Salt and then the password, with a question mark for each
	// character beyond ASCII. Hash is [crypto.MD5], [crypto.SHA1] or [crypto.SHA512].
	Hash   crypto.Hash
	Salt   string
	Digest []byte
}

// Check returns the error that [Shard.AdoptPassword] would, without its work.
func (p ForeignPassword) Check() error {
	if p.Hash == 0 {
		return password.Check(p.Plain)
	}
	return password.CheckDigest(p.Hash, p.Digest)
}

// AdoptPassword hashes another server's password with Argon2id, on the caller's
// goroutine. Call give on the loop to make it an account's. The save never holds
// a bare digest, and the account's next login replaces it with a hash of the password itself.
func (s *Shard) AdoptPassword(p ForeignPassword) (give func(*world.Account), err error) {
	if err := p.Check(); err != nil {
		return nil, err
	}
	var hash string
	if p.Hash == 0 {
		hash = password.Hash(p.Plain, s.hashCost())
	} else {
		hash = password.Wrap(p.Hash, p.Salt, p.Digest, s.hashCost())
	}
	return func(a *world.Account) { link.Of(a.World()).SetPasswordHash(a, hash) }, nil
}

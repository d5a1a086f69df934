// Package password hashes passwords with Argon2id, in the PHC string format.
// Both hashing and verifying are slow on purpose, and belong off the loop.
package password

import (
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/crypto/argon2"
)

// Cost is the work that one hash takes.
type Cost struct {
	MemoryKiB, Passes int
}

// The limits of a cost. They also keep a stored hash from taking the machine.
const (
	MaxMemoryKiB = 1 << 20
	MaxPasses    = 100
)

const (
	saltSize = 16
	keySize  = 32
)

// ErrUntypable is returned for a password that no client could send.
var ErrUntypable = errors.New("a password is 1 to 30 Latin-1 characters")

// Check reports whether a client could log in with the password.
func Check(password string) error {
	beyond := func(r rune) bool { return r > unicode.MaxLatin1 || r == 0 }
	if password == "" || utf8.RuneCountInString(password) > 30 || strings.ContainsFunc(password, beyond) {
		return ErrUntypable
	}
	return nil
}

func (c Cost) key(password string, salt []byte) []byte {
	return argon2.IDKey([]byte(password), salt, uint32(c.Passes), uint32(c.MemoryKiB), 1, keySize)
}

const header = "$argon2id$v=19$m=%d,t=%d,p=1$"

// Hash returns a new hash of the password.
func Hash(password string, c Cost) string {
	salt := make([]byte, saltSize)
	_, _ = rand.Read(salt) // it never fails
	text := base64.RawStdEncoding.EncodeToString
	return fmt.Sprintf(header, c.MemoryKiB, c.Passes) + text(salt) + "$" + text(c.key(password, salt))
}

var errUnreadable = errors.New("the stored password is not an Argon2id hash that uokit writes")

// Verify reports whether the password has the hash, and at what cost that was made.
// The cost of one from [Wrap] is zero, which no shard has, so a login replaces it.
func Verify(password, hash string) (ok bool, c Cost, err error) {
	if wrapped, foreign := strings.CutPrefix(hash, foreignMark); foreign {
		ok, err = verifyForeign(password, wrapped)
		return ok, Cost{}, err
	}
	return verify(password, hash)
}

func verify(password, hash string) (ok bool, c Cost, err error) {
	var rest string
	_, err = fmt.Sscanf(hash, header+"%s", &c.MemoryKiB, &c.Passes, &rest)
	saltText, keyText, _ := strings.Cut(rest, "$")
	salt, saltErr := base64.RawStdEncoding.DecodeString(saltText)
	key, keyErr := base64.RawStdEncoding.DecodeString(keyText)
	if errors.Join(err, saltErr, keyErr) != nil || len(key) != keySize ||
		c.MemoryKiB < 1 || c.MemoryKiB > MaxMemoryKiB || c.Passes < 1 || c.Passes > MaxPasses {
		return false, Cost{}, errUnreadable
	}
	return subtle.ConstantTimeCompare(key, c.key(password, salt)) == 1, c, nil
}

package password

import (
	"crypto"
	"crypto/md5"
	"crypto/sha1"
	"crypto/sha512"
	"encoding/base64"
	"errors"
	"strings"
	"unicode"
)

// foreignMark begins a hash of another server's digest. The digest's name, its
// salt and the Argon2id hash follow, each after a dollar sign.
const foreignMark = "$foreign$"

// ErrBadDigest is returned for a digest that [Wrap] could never find a password to have.
var ErrBadDigest = errors.New("a digest is a whole one of MD5, SHA-1 or SHA-512")

// digest returns nil for an algorithm that it does not know.
func digest(algorithm, text string) []byte {
	ascii := []byte(strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII {
			return '?'
		}
		return r
	}, text))
	switch algorithm {
	case crypto.MD5.String():
		return new(md5.Sum(ascii))[:]
	case crypto.SHA1.String():
		return new(sha1.Sum(ascii))[:]
	case crypto.SHA512.String():
		return new(sha512.Sum512(ascii))[:]
	}
	return nil
}

// CheckDigest reports whether [Wrap] takes a digest.
func CheckDigest(algorithm crypto.Hash, sum []byte) error {
	if size := len(digest(algorithm.String(), "")); size == 0 || size != len(sum) {
		return ErrBadDigest
	}
	return nil
}

// Wrap returns a new hash of the password whose digest is known: that of the salt and
// then the password, with a question mark for each character beyond ASCII. The digest
// goes through Argon2id, so a guess costs as much as for any other account.
func Wrap(algorithm crypto.Hash, salt string, sum []byte, c Cost) string {
	return foreignMark + algorithm.String() + "$" + base64.RawStdEncoding.EncodeToString([]byte(salt)) + "$" + Hash(string(sum), c)
}

// verifyForeign takes what follows the mark.
func verifyForeign(password, wrapped string) (bool, error) {
	algorithm, rest, _ := strings.Cut(wrapped, "$")
	saltText, hash, _ := strings.Cut(rest, "$")
	salt, err := base64.RawStdEncoding.DecodeString(saltText)
	sum := digest(algorithm, string(salt)+password)
	if err != nil || sum == nil {
		return false, errUnreadable
	}
	ok, _, err := verify(string(sum), hash)
	return ok, err
}

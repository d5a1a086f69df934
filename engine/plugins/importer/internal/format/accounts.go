package format

import (
	"crypto"
	"encoding/hex"
	"math"
	"strings"
	"time"
)

func (r *reader) account(n *node) {
	a := Account{Record: Record{Line: n.line, Sort: sortAccounts}, Rank: r.word(r.get(n, "accessLevel"))}
	if name := r.need(n, "username"); r.word(name) != "" {
		a.Name = name.text // its digests are of the name as it is stored
	}
	r.password(n, &a)
	const bannedBit, grownBit, goldInPlatinum = 1, 2, 1e9
	flags := r.number(r.get(n, "flags"), grownBit)
	if a.Banned = flags&bannedBit != 0; flags&grownBit == 0 {
		a.ignore(n.line, "that an account is young")
	}
	a.Gold = int64(math.Round(r.real(r.get(n, "totalCurrency"), 0, 1e9) * goldInPlatinum))
	tags := new(node)
	for _, tag := range r.get(n, "tags").all("tag") {
		tags.kids = append(tags.kids, scalar(r.word(r.get(tag, "name")), tag.line, tag.text))
	}
	from, lasts := r.get(tags, "BanTime"), r.get(tags, "BanDuration")
	if a.Banned && from.value() != "" && !strings.EqualFold(lasts.value(), "Infinite") {
		if d := r.span(lasts, 0); d != forever && lasts.value() != "" {
			a.BannedTill = r.instant(from).Add(d)
		}
	}
	a.leftovers(tags, "an account's tags")
	a.leftovers(n, "an account")
	r.Accounts = append(r.Accounts, a)
}

// password takes the strongest that the account has. No error shows one.
func (r *reader) password(n *node, a *Account) {
	if plain := r.get(n, "password"); r.word(plain) != "" {
		a.Password = plain.text
	}
	if how := r.word(r.get(n, "passwordAlgorithm")); how != "" && !strings.EqualFold(how, "None") {
		a.Password = "" // it is a hash
		a.ignore(n.line, "a password hashed with %s", quote(how))
	}
	for _, form := range []struct {
		name string
		hash crypto.Hash
		salt string
	}{{"cryptPassword", crypto.MD5, ""}, {"newCryptPassword", crypto.SHA1, a.Name}, {"newSecureCryptPassword", crypto.SHA512, a.Name}} {
		if stored := r.get(n, form.name); r.word(stored) != "" {
			sum, err := hex.DecodeString(strings.ReplaceAll(stored.value(), "-", ""))
			if err != nil || len(sum) != form.hash.Size() {
				r.fail(stored.line, "%s is not %d pairs of hexadecimal digits", form.name, form.hash.Size())
			}
			a.Password, a.Hash, a.Salt, a.Digest = "", form.hash, form.salt, sum
		}
	}
}

// instant reads a time of XML Schema. One with no zone is in UTC.
func (r *reader) instant(n *node) time.Time {
	for _, layout := range []string{time.RFC3339, "2006-01-02T15:04:05"} {
		if t, err := time.Parse(layout, strings.ToUpper(n.value())); err == nil {
			return t.UTC()
		}
	}
	r.expect(n, "a time such as 2024-05-01T12:00:00Z")
	return time.Time{}
}

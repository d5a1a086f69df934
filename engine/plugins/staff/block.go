package staff

import (
	"cmp"
	"errors"
	"fmt"
	"math/big"
	"strings"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/net/firewall"
)

// The widest prefixes that are blocked without a question. Each is about what one provider has.
const (
	widestIPv4 = 16
	widestIPv6 = 32
)

type blockArgs struct {
	Addresses firewall.Range
	Duration  string   `arg:"optional"` // as text, since the word confirm may stand here
	Reason    []string `arg:"optional"`
}

func (t *tools) block(c *engine.Call, a *blockArgs) error {
	words, agreed := cutConfirm(append([]string{a.Duration}, a.Reason...))
	if len(words) == 0 {
		words = []string{""}
	}
	lasts, err := time.ParseDuration(cmp.Or(words[0], "0"))
	if err != nil || lasts < 0 {
		return fmt.Errorf("the duration cannot be %.40q: write one such as 90s or 1h30m, or 0 for good", words[0])
	}
	if err := mayBlock(c, a.Addresses); err != nil {
		return err
	}
	old := firewallOf(c.World).Rule(a.Addresses)
	draft := func() firewall.Rule {
		rule := firewall.Rule{Range: a.Addresses, Reason: cmp.Or(strings.Join(words[1:], " "), old.Reason), By: c.Name}
		if lasts > 0 {
			rule.Expires = c.World.WallTime().Add(lasts)
		}
		return rule
	}
	warning := blockWarning(c, draft(), old)
	if agreed || warning == "" {
		return addRule(c, draft())
	}
	t.ask(c, admin, false, warning, func() {
		err := mayBlock(c, a.Addresses)
		if err == nil {
			err = addRule(c, draft())
		}
		report(c, err)
	})
	return nil
}

func mayBlock(c *engine.Call, r firewall.Range) error {
	if !r.IsValid() {
		return errors.New("give an address, a CIDR block or a range")
	}
	for account := range c.World.Accounts() {
		if outrank(c, account) != nil && hasUsed(account, r) {
			return errors.New("that would shut out an account of your rank or above")
		}
	}
	return nil
}

func addRule(c *engine.Call, rule firewall.Rule) error {
	err := firewallOf(c.World).Add(rule)
	if err == nil {
		c.Replyf("Blocked %v.", rule.Range)
	}
	return err
}

// blockWarning says why a rule needs a question. It is empty if it needs none.
func blockWarning(c *engine.Call, rule, old firewall.Rule) string {
	var reasons []string
	if isWide(rule.Range) {
		first, last := rule.Range.Bounds()
		reasons = append(reasons, fmt.Sprintf("This will block a very wide range: every address from %v to %v.", first, last))
	}
	outlasts := !old.Expires.IsZero() && (rule.Expires.IsZero() || rule.Expires.After(old.Expires))
	if old.Range.IsValid() && !outlasts {
		reasons = append(reasons, fmt.Sprintf("This will replace a rule that lasts as long or longer (%s).", describeRule(c.World, old)))
	}
	return strings.Join(reasons, " ")
}

func isWide(r firewall.Range) bool {
	first, last := r.Bounds()
	widest := widestIPv6
	if first.Is4() {
		widest = widestIPv4
	}
	span := new(big.Int).SetBytes(last.AsSlice())
	return span.Sub(span, new(big.Int).SetBytes(first.AsSlice())).BitLen() > first.BitLen()-widest
}

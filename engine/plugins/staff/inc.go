package staff

import (
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strings"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
)

var numeral = regexp.MustCompile(`^[-+]?(0[xX][[:xdigit:]]{1,16}|\d{1,20}(\.\d{1,20})?)$`)

// parseNumber is exact, so that neither a large whole number nor a tenth of a skill is rounded.
func parseNumber(text string) (*big.Rat, bool) {
	if !numeral.MatchString(text) {
		return nil, false
	}
	return new(big.Rat).SetString(text)
}

func formatNumber(n *big.Rat) string {
	digits, _ := n.FloatPrec()
	return n.FloatString(digits)
}

func prepareInc(c *engine.Call, pairs []string) (deed, error) {
	if !paired(pairs) {
		return nil, errors.New("write a property and an amount, or several such pairs, as in: inc z -5")
	}
	var names []string
	var amounts []*big.Rat
	for pair := range slices.Chunk(pairs, 2) {
		amount, ok := parseNumber(pair[1])
		if !ok {
			return nil, fmt.Errorf("%.40q is no number to add to %.40s", pair[1], pair[0])
		}
		names, amounts = append(names, pair[0]), append(amounts, amount)
	}
	return func(at world.Target) (string, error) {
		for i, name := range names {
			if err := increase(c, at.Object, name, amounts[i]); err != nil || at.Object.Deleted() {
				return "", err
			}
		}
		text, _ := getAll(c, at.Object, names) // a change may have taken its part away
		return text, nil
	}, nil
}

func increase(c *engine.Call, o world.Object, name string, amount *big.Rat) error {
	p, err := lookUp(c, o, name)
	if err != nil {
		return err
	}
	value, ok := parseNumber(strings.TrimSpace(p.get()))
	if !ok {
		return fmt.Errorf("%s is no number", p.name)
	}
	return setAll(c, o, []string{name, formatNumber(value.Add(value, amount))})
}

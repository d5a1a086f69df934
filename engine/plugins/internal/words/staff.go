package words

import "github.com/uokit/uokit/engine"

// Signature names the giver of a command to other staff, of whom most may not know the names of accounts.
func Signature(c engine.Caller) string {
	if c.By != nil {
		return c.By.Name()
	}
	if c.Account != nil {
		for m := range c.Account.Characters() {
			return m.Name()
		}
	}
	return "the " + c.Access.String()
}

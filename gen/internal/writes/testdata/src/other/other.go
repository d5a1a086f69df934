package other

import (
	"chest"
	"lamp"
)

func light(l *lamp.Lamp) {
	l.Lit = true // want `l.Lit is saved`
	l.Touch()
	l.Lit = true
}

func rob(c *chest.Chest) {
	c.Stored()[0] = 0 // want `^c.list is saved, .* call c.Touch\(\) first$`
	*c.Purse() = 0    // want `c.gold is saved`
	c.List()[0] = 0   // want `c.List\(\) returns a copy`
	c.Touch()
	*c.Purse() = 0
}

package other

import "lamp"

func light(l *lamp.Lamp) {
	l.Lit = true // want `l.Lit is saved`
	l.Touch()
	l.Lit = true
}

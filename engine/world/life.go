package world

import "github.com/uokit/uokit/net/uo"

// Death comes when a mobile dies, while it still looks alive and has all its things. It
// goes to the mobile. It is the time to end what the dead cannot keep up, such as a trade or a ride.
type Death struct{ Mobile *Mobile }

// DeathHook is a part that answers [Death].
type DeathHook interface{ OnDeath(*Death) }

// Revived follows a mobile's return to life. It goes to the mobile.
type Revived struct{ Mobile *Mobile }

// RevivedHook is a part that answers [Revived].
type RevivedHook interface{ OnRevived(*Revived) }

// Dead reports whether the mobile has died. That is saved, and has nothing to do with its body.
func (m *Mobile) Dead() bool { return m.dead }

// Die makes a living mobile dead, without asking any hook. It raises [Death], takes away
// the player's cursor, and bounces the held item. It then calls fall, unless that is nil, while
// the mobile still looks alive: that is the time to lay out a corpse.
//
// It is for a plugin that has the rules of death. Content calls combat.Hurt or combat.Kill.
func (m *Mobile) Die(fall func()) {
	if m.dead || m.falling || m.Deleted() {
		return
	}
	m.falling = true
	defer func() { m.falling = false }()
	EmitTo(m, Death{Mobile: m}, DeathHook.OnDeath)
	m.client.CancelTarget()
	m.Bounce()
	if fall != nil && !m.Deleted() {
		fall()
	}
	m.setDead(true)
}

// Revive makes a dead mobile alive, without asking any hook. Content calls combat.Resurrect.
func (m *Mobile) Revive() {
	if m.dead && !m.Deleted() {
		m.setDead(false)
		EmitTo(m, Revived{Mobile: m}, RevivedHook.OnRevived)
	}
}

func (m *Mobile) setDead(dead bool) {
	if m.change(true, 0) {
		m.changeLooks(func() { m.dead = dead })
	}
}

// ghostBody returns the body by which a client knows the dead.
func ghostBody(race uo.Race, female bool) uo.Body {
	body := [...]uo.Body{uo.Human: 0x192, uo.Elf: 0x25F, uo.Gargoyle: 0x2B6}[min(race, uo.Gargoyle)]
	if female {
		body++
	}
	return body
}

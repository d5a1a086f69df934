package world

import "slices"

// mostNotices bounds the lines that wait for one character. The oldest give way.
const mostNotices = 20

// notices are the lines that wait for a character's player.
//
//uokit:saved engine.notices v1
type notices struct {
	MobilePart
	lines []string
}

var _ ConnectedHook = (*notices)(nil)

func (n *notices) OnConnected(e *Connected) {
	for _, line := range n.lines {
		e.Mobile.Tell(line)
	}
	Detach(n)
}

// A notice is a line that was told at some time.
type notice struct {
	to   *Mobile
	text string
	at   Time
}

// Notify is [Mobile.Tell] for what a player must not miss. If no one is playing the
// character, the line is saved and told at the next login. A line is told once if it
// is repeated in the same instant, or while it waits.
func (m *Mobile) Notify(text string) {
	w := m.kind.world
	this := notice{m, text, w.Now()}
	if m.account == nil || m.dying || w.noticed == this {
		return
	}
	if m.client != nil {
		w.noticed = this
		m.Tell(text)
		return
	}
	n, err := EnsurePart[*notices](m)
	if err == nil && !slices.Contains(n.lines, text) { // it fails only if a later release's is kept
		n.Touch()
		n.lines = append(n.lines[max(0, len(n.lines)+1-mostNotices):], text)
	}
}

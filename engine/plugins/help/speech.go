package help

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
	"github.com/uokit/uokit/timer"
)

const (
	// mostLines is how many lines an extract has of what a player heard, and how many of what each of two said.
	mostLines = 100
	// sweepPause is how often lines that are too old are dropped.
	sweepPause = time.Minute
)

// A speechLog keeps each line of the players once, in a ring. Those who heard a line keep only its number.
type speechLog struct {
	world        *world.World
	keep         time.Duration
	room         int
	ring         []utterance // grows up to room
	oldest, next uint64      // numbers of lines
	sweeper      timer.Handle
}

type utterance struct {
	at         world.Time
	by         world.ID
	name       string
	shown      string // the name that players saw
	how, where string // such as "guild" and its name
	text       string
}

// ears are the memo of a player: the numbers of the latest lines heard.
type ears struct {
	heard [mostLines]uint64
	count int
}

func hear(m *world.Mobile, line uint64) {
	e := world.EnsureMemo[ears](m)
	e.heard[e.count%mostLines] = line
	e.count++
}

func (l *speechLog) listen(w *world.World, keep time.Duration, room int) {
	*l = speechLog{world: w, keep: keep, room: room}
	if keep == 0 {
		return
	}
	world.OnPriority(w, last, l.noteSpeech)
	world.OnPriority(w, last, l.noteChat)
	world.On(w, func(e *world.LoggedOut) {
		m := e.Mobile
		world.After(m, keep, func() {
			if !m.InWorld() {
				world.DropMemo[ears](m)
			}
		})
	})
}

func (l *speechLog) noteSpeech(e *world.Speak) {
	if e.By.Account() == nil || e.Range < 0 {
		return
	}
	line := l.add(e.By, manner(e.Type), "", cmp.Or(e.Meaning, e.Text))
	for m := range e.By.Map().Mobiles(e.By.Position(), min(e.Range, world.ViewRange)) {
		if m.Client() != nil && m != e.By && m.CanSee(e.By) {
			hear(m, line)
		}
	}
}

func manner(t uo.SpeechType) string {
	switch t {
	case uo.SpeechWhisper:
		return "whisper"
	case uo.SpeechYell:
		return "yell"
	case uo.SpeechEmote:
		return "emote"
	}
	return ""
}

func (l *speechLog) noteChat(e *world.Chat) {
	line := l.add(e.By, string(e.Group), e.Name, e.Text)
	if e.To != nil {
		hear(e.To, line)
	}
}

func (l *speechLog) line(n uint64) *utterance { return &l.ring[n%uint64(l.room)] }

// add returns the number of the new line.
func (l *speechLog) add(by *world.Mobile, how, where, text string) uint64 {
	if len(l.ring) < l.room {
		l.ring = append(l.ring, utterance{})
	} else if l.next-l.oldest == uint64(l.room) {
		l.oldest++
	}
	*l.line(l.next) = utterance{l.world.Now(), by.ID(), by.Name(), by.ShownName(), how, where, text}
	l.next++
	if !l.sweeper.Running() {
		l.sweeper = world.Every(l.world, sweepPause, l.sweep)
	}
	return l.next - 1
}

func (l *speechLog) sweep() {
	for ; l.oldest < l.next && l.world.Now().Sub(l.line(l.oldest).at) >= l.keep; l.oldest++ {
		*l.line(l.oldest) = utterance{}
	}
	if l.oldest == l.next {
		l.sweeper.Stop()
	}
}

// around returns what a player has heard and said, and what anyone with a name has said, oldest first.
func (l *speechLog) around(m *world.Mobile, name string) (lines []Line) {
	l.sweep()
	numbers := l.latest(func(u *utterance) bool { return u.by == m.ID() })
	if name != "" {
		numbers = append(numbers, l.latest(func(u *utterance) bool { return strings.EqualFold(u.shown, name) || strings.EqualFold(u.name, name) })...)
	}
	if e := world.MemoOf[ears](m); e != nil {
		numbers = append(numbers, e.heard[:min(e.count, mostLines)]...)
	}
	slices.Sort(numbers)
	for _, n := range slices.Compact(numbers) {
		if n >= l.oldest {
			lines = append(lines, l.line(n).written(l.world))
		}
	}
	return lines
}

// latest returns the numbers of the latest lines that pass a test.
func (l *speechLog) latest(pass func(*utterance) bool) (numbers []uint64) {
	for n := l.next; n > l.oldest && len(numbers) < mostLines; n-- {
		if pass(l.line(n - 1)) {
			numbers = append(numbers, n-1)
		}
	}
	return numbers
}

// written has the speaker's ID, since names are not unique.
func (u *utterance) written(w *world.World) Line {
	who := u.name + " " + u.by.String()
	if u.shown != u.name {
		who += " as " + u.shown
	}
	return Line{When: w.WallTime().Add(u.at.Sub(w.Now())), Who: who, How: strings.TrimSpace(u.how + " " + u.where), Text: u.text}
}

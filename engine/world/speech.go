package world

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/uokit/uokit/net/cliloc"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// Speech is one line that a mobile says.
type Speech struct {
	Text     string
	Type     uo.SpeechType
	Hue      uo.Hue
	Keywords []uo.Keyword // the phrases that the speaker's client found in it
}

// chatted reports whether the line is for a group, and so is no order to anyone.
func (s Speech) chatted() bool { return s.Type == uo.SpeechGuild || s.Type == uo.SpeechAlliance }

// Has reports whether the speaker's client found a phrase in the line. One for a guild or an alliance has none.
func (s Speech) Has(k uo.Keyword) bool { return !s.chatted() && slices.Contains(s.Keywords, k) }

// Means is like [Speech.Has], but also finds the phrase itself, as whole words in
// any letter case, for a client that has no file of phrases.
func (s Speech) Means(k uo.Keyword, phrase string) bool {
	words := strings.FieldsFunc(strings.ToLower(s.Text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return s.Has(k) || !s.chatted() && strings.Contains(" "+strings.Join(words, " ")+" ", " "+strings.ToLower(phrase)+" ")
}

// Speak comes before a mobile speaks. It goes to the mobile. A hook may change
// the line and its range.
type Speak struct {
	Veto
	By *Mobile
	Speech
	// Range is in tiles: at first 1 for a whisper, 18 for a yell and otherwise 15.
	// For guild, alliance and command lines it is -1, so that no one hears them. See [Chat].
	Range int
	// Understands, if it is set, picks the listeners who are shown Meaning in place of Text, as those
	// who hear a ghost's words in its wail. It must not change the world. Hooks of [Heard] get Text.
	Understands func(listener *Mobile) bool
	Meaning     string
}

// show has the players in range who can see the speaker shown the line.
func (e *Speak) show(within int) {
	m, meant := e.By, e.Speech
	meant.Text = e.Meaning
	understands := func(listener *Mobile) bool { return e.Understands != nil && e.Understands(listener) }
	m.on.broadcast(m.Position(), within, overhead(m, e.Speech), func(listener *Mobile) bool { return listener.CanSee(m) && !understands(listener) })
	if e.Understands != nil {
		m.on.broadcast(m.Position(), within, overhead(m, meant), func(listener *Mobile) bool { return listener.CanSee(m) && understands(listener) })
	}
}

// SpeakHook is a part that answers [Speak].
type SpeakHook interface{ OnSpeak(*Speak) }

// Heard follows speech. It goes to each other mobile in range that can see the
// speaker, and to each item on the ground in range that has any hook or part.
type Heard struct {
	By       *Mobile
	Listener Object
	Speech

	line uint64 // which of the world's lines of speech it is, or zero
}

// An audience is those who are in view of a speaker, nearest first. It is sorted once for all the listeners of a line.
type audience struct {
	lines, of uint64 // how many there have been, and which one it is sorted for
	mobiles   []*Mobile
}

func (a *audience) around(e *Heard) []*Mobile {
	if at := e.By.Position(); e.line == 0 || a.of != e.line {
		a.of, a.mobiles = e.line, e.By.on.appendMobiles(nil, around(at, ViewRange))
		slices.SortFunc(a.mobiles, func(x, y *Mobile) int {
			return cmp.Or(cmp.Compare(at.Distance(x.Position()), at.Distance(y.Position())), cmp.Compare(x.id, y.id))
		})
	}
	return a.mobiles
}

// Nearest reports whether the listener is the one that should answer: it is a
// mobile within some tiles of the speaker and in sight, and no other that is alike is nearer.
func (e *Heard) Nearest(within int, alike func(*Mobile) bool) bool {
	listener, ok := e.Listener.(*Mobile)
	if !ok || within != AnyRange && e.By.Position().Distance(listener.Position()) > within {
		return false
	}
	for _, m := range e.By.home().audience.around(e) {
		if m != e.By && alike(m) && e.By.CanSee(m) && e.By.InSight(m) {
			return m == listener
		}
	}
	return false
}

// HeardHook is a part that answers [Heard].
type HeardHook interface{ OnHeard(*Heard) }

// ErrBadSpeech is returned for a line that is blank, or beyond the limits of a client.
var ErrBadSpeech = errors.New("speech is 1 to 128 characters, with at most 50 keywords")

const (
	longestSpeech = 128
	mostKeywords  = 50
	speechRange   = 15
)

// Speak says a line to those in range who can see the mobile, and lets hooks
// hear it. It fails with [ErrGone], [ErrBadSpeech] or a [*DeniedError].
func (m *Mobile) Speak(s Speech) error {
	if s.Text = strings.TrimSpace(s.Text); s.Text == "" || utf8.RuneCountInString(s.Text) > longestSpeech || len(s.Keywords) > mostKeywords {
		return ErrBadSpeech
	}
	if !m.present {
		return ErrGone
	}
	e := Speak{By: m, Speech: s, Range: speechRange}
	switch s.Type {
	case uo.SpeechWhisper:
		e.Range = 1
	case uo.SpeechYell:
		e.Range = ViewRange
	case uo.SpeechGuild, uo.SpeechAlliance, uo.SpeechCommand:
		e.Range = -1
	}
	e = EmitTo(m, e, SpeakHook.OnSpeak)
	if err := e.Err(); err != nil || e.Range < 0 {
		return err
	}
	on, at, within := m.on, m.Position(), min(e.Range, ViewRange)
	m.home().audience.lines++
	line := m.home().audience.lines
	e.show(within)
	for other := range on.Mobiles(at, within) {
		if other != m && other.CanSee(m) {
			EmitTo(other, Heard{By: m, Listener: other, Speech: e.Speech, line: line}, HeardHook.OnHeard)
		}
	}
	for it := range on.Items(at, within) {
		if len(it.kind.hooks)+len(it.parts()) > 0 {
			EmitTo(it, Heard{By: m, Listener: it, Speech: e.Speech}, HeardHook.OnHeard)
		}
	}
	return nil
}

// Say shows text over the mobile to those who can see it. Unlike [Mobile.Speak]
// it raises no event, so two creatures cannot answer each other for ever.
func (m *Mobile) Say(text string) {
	w := m.kind.world
	if w.wording == nil || !w.wording.Multilingual() {
		m.Broadcast(w.fixedLine(m, "", text))
		return
	}
	for _, c := range m.on.appendClients(nil, around(m.Position(), ViewRange)) {
		if c.mobile.CanSee(m) {
			c.mobile.TellFrom(m, text)
		}
	}
}

// Tell puts a line from the system in the player's journal. It does nothing for
// a mobile that no one is playing. The owner can reword the line, as those of Say and TellFrom.
func (m *Mobile) Tell(text string) { m.TellFrom(nil, text) }

// TellFrom is like [Mobile.Tell], but the line shows over a speaker, as if that had said it to this player alone.
func (m *Mobile) TellFrom(speaker Object, text string) {
	if m.client != nil {
		m.client.Send(m.kind.world.fixedLine(speaker, m.client.language, text))
	}
}

// TellLocalized is [Mobile.Tell] for one of the client's texts, in the player's language.
func (m *Mobile) TellLocalized(id uo.Cliloc, args ...cliloc.Arg) {
	m.client.Send(&packet.ClilocMessage{Voice: overhead(nil, Speech{}).Voice, Cliloc: id, Args: string(cliloc.AppendArgs(nil, args...))})
}

// TellAll is [Mobile.Tell] for every player who is connected.
func (w *World) TellAll(text string) {
	for c := range w.Clients() {
		c.mobile.Tell(text)
	}
}

// TellStaff is [Mobile.Tell] for every member of staff who is connected.
func (w *World) TellStaff(text string) {
	for c := range w.Clients() {
		if c.mobile.Access() > AccessPlayer {
			c.mobile.Tell(text)
		}
	}
}

// fixedLine is overhead for a line of the game's own, which is reworded for a language.
func (w *World) fixedLine(from Object, language, text string) packet.Packet {
	line, id := overhead(from, Speech{Text: text}), uo.Cliloc(0)
	if w.wording != nil {
		line.Text, id = w.wording.Reword(language, text)
	}
	if id != 0 {
		return &packet.ClilocMessage{Voice: line.Voice, Cliloc: id}
	}
	return line
}

// overhead returns the packet for a line from an object or, given none, from the system.
func overhead(from Object, s Speech) *packet.Message {
	voice := packet.Voice{
		Serial: uo.NoSerial, Body: packet.SystemBody, Name: "System",
		Type: s.Type, Hue: cmp.Or(s.Hue, packet.SystemHue), Font: packet.DefaultFont,
	}
	if from != nil {
		voice.Serial, voice.Name = from.Serial(), from.Name()
	}
	if m, ok := from.(*Mobile); ok {
		voice.Name, voice.Body = m.ShownName(), m.shownBody()
	}
	return &packet.Message{Voice: voice, Language: "ENU", Text: s.Text}
}

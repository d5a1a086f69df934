package uo

// A SpeechType says how a line of text is spoken and shown.
type SpeechType uint8

// The speech types.
const (
	SpeechNormal   SpeechType = 0
	SpeechSystem   SpeechType = 1
	SpeechEmote    SpeechType = 2
	SpeechLabel    SpeechType = 6
	SpeechFocus    SpeechType = 7
	SpeechWhisper  SpeechType = 8
	SpeechYell     SpeechType = 9
	SpeechSpell    SpeechType = 10
	SpeechGuild    SpeechType = 13
	SpeechAlliance SpeechType = 14
	SpeechCommand  SpeechType = 15
)

// A Keyword is the number of a phrase that the client found in a player's
// speech, in whatever language: 2 is "bank". It has 12 bits.
type Keyword uint16

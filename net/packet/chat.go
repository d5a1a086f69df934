package packet

// OpenChat asks for the chat window. ClassicUO sends it at every login.
//
// From the client: 0xB5.
type OpenChat struct {
	Name string
}

func (p *OpenChat) layout(c *Codec) {
	c.Begin(0xB5)
	c.Pad(1)
	c.FixedText(&p.Name, 62, UTF16BE|Terminated)
}

// A ChatVerb says what a [ChatAction] asks for.
type ChatVerb uint16

// The verbs for channels. EA's clients have more, for moderators and private messages.
const (
	ChatLeave  ChatVerb = 0x43
	ChatClose  ChatVerb = 0x58 // the window
	ChatSay    ChatVerb = 0x61
	ChatJoin   ChatVerb = 0x62 // the text is "name" password; that of ClassicUO ends before the second quote
	ChatCreate ChatVerb = 0x63 // the text is name{password}, or the name alone
)

// ChatAction is a command of the chat window.
//
// From the client: 0xB3.
type ChatAction struct {
	Language string
	Verb     ChatVerb
	Text     string
}

func (p *ChatAction) layout(c *Codec) {
	c.Begin(0xB3)
	c.language(&p.Language)
	Uint16(c, &p.Verb)
	c.Text(&p.Text, UTF16BE|Terminated)
}

// A ChatTopic says what a [ChatNews] tells of. Most below 0x2D are fixed messages of the client's.
type ChatTopic uint16

// The topics for channels.
const (
	ChatLine    ChatTopic = 0x025 // Name is a digit for its colour and then the speaker
	ChatAdded   ChatTopic = 0x3E8 // Text is "1" if it has a password; ClassicUO also takes it for the player's own channel
	ChatRemoved ChatTopic = 0x3E9
	ChatOpened  ChatTopic = 0x3ED // Name is the player's; ClassicUO answers by joining "General"
	ChatJoined  ChatTopic = 0x3F1
	ChatLeft    ChatTopic = 0x3F4
)

// ChatNews is a line or a change in the chat window.
//
// From the server: 0xB2.
type ChatNews struct {
	Topic    ChatTopic
	Language string
	Name     string // of a channel, unless the topic says otherwise
	Text     string
}

func (p *ChatNews) layout(c *Codec) {
	c.Begin(0xB2)
	Uint16(c, &p.Topic)
	c.FixedText(&p.Language, 4, serverLatin1)
	c.Text(&p.Name, serverUTF16)
	c.Text(&p.Text, serverUTF16)
}

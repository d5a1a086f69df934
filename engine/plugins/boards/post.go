package boards

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// A Post is a message on a board.
type Post struct {
	Serial  uo.Serial // by which clients know it; no item has it
	Thread  uo.Serial // of the post that it answers, or zero
	Poster  world.Ref[world.Mobile]
	Name    string // as it was shown when it was posted, like Body, Hue and Clothes
	Subject string
	Lines   []string
	Time    time.Time
	Body    uo.Body
	Hue     uo.Hue
	Clothes []packet.Garment
}

func (p Post) root() uo.Serial { return cmp.Or(p.Thread, p.Serial) }

const (
	longestSubject = 60   // characters
	longestText    = 2000 // bytes
	mostLines      = 60
	longestLine    = 250 // bytes; the protocol counts them in one
)

// Posts returns those of a board, oldest first. Their Lines and Clothes must not be changed.
func Posts(it *world.Item) []Post {
	if b := boardOf(it); b != nil {
		return slices.Clone(b.posts)
	}
	return nil
}

// Pin adds a post to a board, whoever it is from, and returns the Serial that it gives it. The
// default Time is now. It fails with [world.ErrBadPlace] for an item that is no board, and with a
// [*world.DeniedError] for a post that is empty or too long, or whose thread is gone or fills the board.
func Pin(it *world.Item, p Post) (uo.Serial, error) {
	b := boardOf(it)
	if b == nil {
		return 0, fmt.Errorf("%v is no bulletin board: %w", it, world.ErrBadPlace)
	}
	if err := p.tidy(); err != nil {
		return 0, err
	}
	if p.Thread != 0 {
		answered, ok := b.find(p.Thread)
		if !ok {
			return 0, errTakenDown
		}
		p.Thread = answered.root()
	}
	numbers, err := world.EnsurePart[*numbering](it.World())
	if err != nil {
		return 0, err
	}
	if !b.makeRoom(p.Thread) {
		return 0, world.Denied("That thread is full.")
	}
	p.Serial, p.Time, p.Clothes = numbers.next(), cmp.Or(p.Time, it.World().WallTime()), slices.Clone(p.Clothes)
	b.addToPosts(p)
	return p.Serial, nil
}

var errTakenDown = world.Denied("That message has been taken down.")

// tidy gives the post lines of its own that fit the protocol, and checks its size.
func (p *Post) tidy() error {
	p.Subject = strings.TrimSpace(p.Subject)
	if letters := []rune(p.Subject); p.Thread != 0 && len(letters) > longestSubject { // the client has put "RE: " before it
		p.Subject = string(letters[:longestSubject])
	}
	text := strings.TrimSpace(strings.Join(p.Lines, "\n"))
	p.Lines = nil
	for line := range strings.SplitSeq(text, "\n") {
		p.Lines = appendWrapped(p.Lines, line)
	}
	switch {
	case p.Subject == "" || text == "":
		return world.Denied("A message needs a subject and some text.")
	case utf8.RuneCountInString(p.Subject) > longestSubject || len(text) > longestText || len(p.Lines) > mostLines:
		return world.Denied("That message is too long.")
	}
	return nil
}

// appendWrapped breaks a long line at spaces, or else between characters.
func appendWrapped(lines []string, line string) []string {
	for len(line) > longestLine {
		end := cmp.Or(strings.LastIndexByte(line[:longestLine], ' ')+1, longestLine)
		for end > longestLine-utf8.UTFMax && !utf8.RuneStart(line[end]) {
			end--
		}
		lines, line = append(lines, line[:end]), line[end:]
	}
	return append(lines, line)
}

// signedBy returns an empty post with a mobile's name and looks.
func signedBy(m *world.Mobile) Post {
	looks := m.Looks()
	p := Post{Poster: world.RefTo(m), Name: m.ShownName(), Body: looks.Body, Hue: looks.Hue}
	for it := range m.Equipment() {
		if it.Place().Layer() < uo.LayerMount && !it.Hidden() {
			p.Clothes = append(p.Clothes, packet.Garment{Graphic: it.Graphic(), Hue: it.Hue()})
		}
	}
	for _, hair := range []world.Hair{looks.Hair, looks.Beard} {
		if hair.Graphic != 0 {
			p.Clothes = append(p.Clothes, packet.Garment{Graphic: hair.Graphic, Hue: hair.Hue})
		}
	}
	return p
}

// Clients take posts for items, so they get serials from a range that no item has.
const firstSerial, serials = world.FirstVirtualSerial + 0x02000000, 0x01000000

// numbering counts the posts of all boards, since a client may have two open.
//
//uokit:saved boards.numbering v1
type numbering struct {
	world.WorldPart
	issued uint32
}

func (n *numbering) next() uo.Serial {
	n.setIssued(n.issued + 1)
	return firstSerial + uo.Serial(n.issued%serials)
}

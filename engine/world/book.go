package world

import (
	"slices"
	"unicode/utf8"

	"github.com/uokit/uokit/net/packet"
)

// A Book is the text of a book. A client takes a title of 60 characters, an
// author of 30, and up to 100 pages of 8 lines of 80.
type Book struct {
	Title, Author string
	Pages         [][]string // blank ones too
}

const (
	longestTitle  = 60
	longestAuthor = 30
	mostPages     = 100
	pageLines     = 8
	longestLine   = 80
)

// ReadBook asks for the text of an item. It goes to the item: when
// [Client.OpenBook] is called, and again for each change that a player sends. A
// hook fills it in, and must not change the world.
type ReadBook struct {
	By   *Mobile
	Item *Item
	Book
	Writable bool
}

// ReadBookHook is a part that answers [ReadBook].
type ReadBookHook interface{ OnReadBook(*ReadBook) }

// WroteBook follows a player's change to a book that is Writable and within reach.
// It goes to the item, with the whole new text for a hook to keep.
type WroteBook struct {
	By   *Mobile
	Item *Item
	Book
}

// WroteBookHook is a part that answers [WroteBook].
type WroteBookHook interface{ OnWroteBook(*WroteBook) }

func (m *Mobile) readBook(it *Item) ReadBook {
	e := EmitTo(it, ReadBook{By: m, Item: it}, ReadBookHook.OnReadBook)
	e.Pages = e.Pages[:min(len(e.Pages), mostPages)]
	return e
}

// OpenBook shows the player an item as the book that [ReadBook] says it is.
func (c *Client) OpenBook(it *Item) {
	if !c.Connected() || !c.mobile.CanSee(it) {
		return
	}
	b := c.mobile.readBook(it)
	c.Send(&packet.BookCover{
		Serial: it.Serial(), Writable: b.Writable, Pages: len(b.Pages), Title: cut(b.Title, longestTitle), Author: cut(b.Author, longestAuthor),
	})
	// Sixteen full pages fit in a packet, whatever their script.
	for first := 0; first < len(b.Pages); first += 16 {
		p := packet.BookPages{Serial: it.Serial()}
		for i, lines := range b.Pages[first:min(first+16, len(b.Pages))] {
			page := packet.BookPage{Number: first + i + 1}
			for _, line := range lines[:min(len(lines), pageLines)] {
				page.Lines = append(page.Lines, cut(line, longestLine))
			}
			p.Pages = append(p.Pages, page)
		}
		c.Send(&p)
	}
}

func cut(text string, characters int) string {
	for at := range text {
		if characters--; characters < 0 {
			return text[:at]
		}
	}
	return text
}

// writeBook applies an edit, which reports whether it is one that the book can take.
func (c *Client) writeBook(it *Item, edit func(*Book) bool) {
	m := c.mobile
	if it == nil || m.CanReach(it) != nil {
		m.Explain(ErrLapsed)
		return
	}
	e := m.readBook(it)
	if e.Pages = slices.Clone(e.Pages); !e.Writable {
		return
	}
	if edit(&e.Book) {
		EmitTo(it, WroteBook{By: m, Item: it, Book: e.Book}, WroteBookHook.OnWroteBook)
	} else {
		m.Tell("That does not fit in the book.")
	}
}

func (c *Client) answerBookCover(p *packet.BookCover) {
	c.writeBook(c.home().Item(p.Serial), func(b *Book) bool {
		b.Title, b.Author = p.Title, p.Author
		return utf8.RuneCountInString(p.Title) <= longestTitle && utf8.RuneCountInString(p.Author) <= longestAuthor
	})
}

func (c *Client) answerBookPages(p *packet.BookPages) {
	// A client has been sent every page, so a request for one needs no answer.
	pages := slices.DeleteFunc(p.Pages, func(page packet.BookPage) bool { return page.Request })
	if len(pages) == 0 {
		return
	}
	tooLong := func(line string) bool { return utf8.RuneCountInString(line) > longestLine }
	c.writeBook(c.home().Item(p.Serial), func(b *Book) bool {
		for _, page := range pages {
			if page.Number < 1 || page.Number > len(b.Pages) || len(page.Lines) > pageLines || slices.ContainsFunc(page.Lines, tooLong) {
				return false
			}
			b.Pages[page.Number-1] = slices.Clone(page.Lines)
		}
		return true
	})
}

package goods

import (
	"errors"

	"github.com/uokit/uokit/engine/world"
)

// printed is the trait of a kind of book that has its text already.
type printed struct {
	Title, Author string
	Pages         [][]string `help:"Each is up to 8 short lines."`
}

func (p printed) Check() error {
	const mostLines = 8
	if p.Title == "" || len(p.Pages) == 0 {
		return errors.New("it needs a title and pages")
	}
	for _, page := range p.Pages {
		if len(page) > mostLines {
			return errors.New("a page has more than 8 lines")
		}
	}
	return nil
}

func (p printed) Hooks() []world.Hook {
	return []world.Hook{
		world.Handle(func(e *world.Use) { e.By.Client().OpenBook(e.Target.(*world.Item)) }),
		world.Handle(func(e *world.ReadBook) { e.Title, e.Author, e.Pages = p.Title, p.Author, p.Pages }),
		world.Handle(func(t *world.Tooltip) { t.Name = p.Title }),
	}
}

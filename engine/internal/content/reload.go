package content

import (
	"context"
	"errors"
	"reflect"

	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/engine/world"
)

// Reloaded follows a reload, as soon as the world has the new kinds.
type Reloaded struct{}

// Detailed is how many of the lines in [Changes].Changed say which keys have.
const Detailed = 30

// Changes are what a reload has done.
type Changes struct {
	Added, Changed, Removed []string // a line for each record
	Reworded                bool
	Followed                int // items and mobiles that now have another version of their kind
	Warnings                []string
}

// Reloading reports whether a reload has begun and not ended.
func (c *Catalog) Reloading() bool { return c.reloading }

// Reload applies the owner's folder to the running world, and then calls done on the loop. The files are read off
// the loop, and the rest is done in slices. After an error nothing has changed.
func (c *Catalog) Reload(done func(Changes, error)) {
	if c.reloading {
		done(Changes{}, errors.New("a reload is under way: try again when it has ended"))
		return
	}
	world.Go(c.world, func(t *world.Task) {
		c.reloading = true
		changes, err := Changes{}, errors.New("it was interrupted, or it panicked and the log has the stack")
		defer func() {
			c.reloading = false
			done(changes, err)
		}()
		changes, err = c.reload(t)
	})
}

func (c *Catalog) reload(t *world.Task) (changes Changes, err error) {
	old, names, pause := c.edition, c.names(), func() { t.Yield() }
	b := &builder{mistakes: new(mistakes), warnings: new(mistakes)}
	var words *wording
	x, _ := world.Await(t, func(context.Context) (*index, error) {
		x := c.makeIndex(c.withOwners(b.mistakes), old.index, names, b)
		words = b.readWording(x)
		return x, nil
	})
	e := c.newEdition(x)
	b.Edition, e.builder, e.results, e.wording = e, b, make([]result, len(x.records)), words
	if e.build(b, pause); b.mistakes.count == 0 {
		changes = b.compare(old, pause)
	}
	if err := b.mistakes.err(); err != nil {
		return Changes{}, err
	}
	e.noteCode()
	e.warnings = b.warnings.list
	changes.Warnings, changes.Reworded = e.Warnings(), !reflect.DeepEqual(old.wording, e.wording)
	link.Of(c.world).PrepareSupply(e.Items, e.Mobiles, pause)
	inUse := c.install(e)
	world.Emit(c.world, Reloaded{})
	if inUse {
		changes.Followed = link.Of(c.world).FollowKinds(pause)
	}
	return changes, nil
}

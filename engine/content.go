package engine

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/uokit/uokit/engine/internal/content"
	"github.com/uokit/uokit/engine/world"
)

// addContent gives the world its catalogue, which plugins then add to.
func (s *Shard) addContent() error {
	folder := s.cfg.Content
	if folder == nil && s.cfg.Dir != "" {
		folder = os.DirFS(filepath.Join(s.cfg.Dir, content.Folder))
	}
	content.New(s.world, folder)
	reload := Command{Name: "reload", Access: world.AccessAdministrator, Help: "Applies the folder of content to the running shard, and says what changed."}
	return addCommand(s, reload, func(c *Call, _ *NoArgs) error {
		content.Of(s.world).Reload(func(changes content.Changes, err error) { s.reportReload(c.Caller, changes, err) })
		return nil
	})
}

// logContent warns of what is odd in the catalogue.
func (s *Shard) logContent() {
	e := content.Of(s.world).Edition()
	for _, line := range e.Warnings() {
		s.cfg.Logger.Warn("something in the content is odd", "note", line)
	}
	if missing := e.Missing(); len(missing) > 0 {
		s.cfg.Logger.Warn("kinds that no plugin registers are left out", "kinds", strings.Join(missing, " "))
	}
}

func (s *Shard) reportReload(to Caller, c content.Changes, err error) {
	if err != nil {
		fail := to.Fail
		if fail == nil {
			fail = to.Reply
		}
		for line := range strings.SplitSeq(err.Error(), "\n") {
			fail(line)
		}
		to.ReplyError(errors.New("nothing has changed"))
		return
	}
	const most = content.Detailed
	list := func(heading string, lines []string) {
		for _, line := range lines[:min(len(lines), most)] {
			to.Reply(heading + " " + line)
		}
		if len(lines) > most {
			to.Reply(fmt.Sprintf("%s %d more.", heading, len(lines)-most))
		}
	}
	list("Added", c.Added)
	list("Changed", c.Changed)
	list("Removed", c.Removed)
	list("Warning:", c.Warnings)
	if c.Reworded {
		to.Reply("Changed the wording of lines.")
	}
	if len(c.Removed) > 0 {
		to.Reply("What exists of a removed kind stays as it is. From the next start it is kept hidden, until its record returns.")
	}
	to.Reply(fmt.Sprintf("Reloaded: %d added, %d changed, %d removed. Items and creatures that followed: %d.", len(c.Added), len(c.Changed), len(c.Removed), c.Followed))
	s.cfg.Logger.Info("the content is reloaded", "by", to.Name, "added", len(c.Added), "changed", len(c.Changed), "removed", len(c.Removed))
}

package saving

import (
	"context"
	"time"

	"github.com/uokit/uokit/serial/archive"
)

// What to do about a save that is damaged, or lost.
const (
	SalvageAdvice = "To rebuild the most that is left, run: save salvage"
	AfreshAdvice  = "To start with an empty world, run: save new"
)

// RestoreAdvice tells how to go back to the latest sound backup.
func RestoreAdvice(backups *archive.Backups, now time.Time) string {
	if latest, ok, _ := backups.Latest(context.Background(), now); ok { // without the list the advice is only less exact
		return "To go back to the latest backup, run: save restore " + latest.Path
	}
	return "There is no sound backup here. If you have one elsewhere, run: save restore FILE"
}

package saving

import (
	"time"

	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/serial/store"
)

// verifyInterval is how often the save's files are read back, besides at each request.
const verifyInterval = time.Minute

// A rewrite is a commit of the whole world, which takes the place of damaged files.
// Every record is first entered in the journal, in slices, and then saved as usual.
type rewrite struct {
	active    bool
	unencoded []store.Key // of records whose encoders panicked
}

// noteDamage begins a rewrite. Those who wait for the commit wait for that instead.
func (s *Saver) noteDamage(err error) {
	s.cfg.Logger.Error("the save's files are damaged; writing a whole new save from memory", "error", err)
	s.world.TellStaff("The save's files are damaged, so a whole new save is being written. The cause: " + err.Error())
	s.fault, s.warned = err, s.world.Now().Add(-warningPause)
	s.waiting, s.served = append(s.served, s.waiting...), nil
	s.beginRewrite()
}

func (s *Saver) beginRewrite() {
	s.stage, s.rewrite = marking, rewrite{active: true}
	link.Of(s.world).RewindTouching()
}

// recoverUnencoded takes what is left of a record's last saved form into a whole batch.
func (s *Saver) recoverUnencoded() {
	for _, key := range s.rewrite.unencoded {
		if old, ok, _ := s.store.Get(key); ok { // staff have been told that it could not be saved
			s.batch.Put(key, old)
		}
	}
	s.rewrite.unencoded = nil
}

package login

import (
	"encoding/binary"
	"fmt"
	"strings"
	"time"

	"github.com/uokit/uokit/engine/world"
)

// answerPoll tells a list of shards what any player could count. The memory in
// use is not such a figure, but lists need its field.
func (g *Gate) answerPoll(s *session, poll []byte) {
	const (
		wantsText              = 0xFF
		compactID, compactSize = 0x51, 27
	)
	counts, age := g.world.Counts(), g.world.Now().Sub(g.began)
	if poll[len(poll)-1] == wantsText {
		name := strings.NewReplacer(",", "", "=", "").Replace(g.cfg.ShardName) // lists split the line at these
		s.conn.Send(fmt.Appendf(nil, "uokit, Name=%s, Age=%d, Clients=%d, Items=%d, Chars=%d, Mem=0K, Ver=2\x00",
			name, age/time.Hour, g.players, counts.Items, counts.Mobiles))
	} else {
		answer := []byte{compactID, 0, compactSize}
		for _, n := range []int{g.players, counts.Items, counts.Mobiles, int(age / time.Second)} {
			answer = binary.BigEndian.AppendUint32(answer, uint32(n))
		}
		s.conn.Send(binary.BigEndian.AppendUint64(answer, 0))
	}
	g.end(s, nil)
}

// recount keeps the number of players up to date, so that a poll need not count them. It
// leaves out all staff, or the number would show when one hides. It follows each packet,
// so a change of rank counts from the client's next ping.
func (g *Gate) recount(s *session) {
	counted := s.stage == playing && !s.closed && s.account.Access() == world.AccessPlayer
	switch {
	case counted && !s.counted:
		g.players++
	case !counted && s.counted:
		g.players--
	}
	s.counted = counted
}

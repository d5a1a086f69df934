package cli

import (
	"bufio"
	"context"
	"errors"
	"strings"
	"unicode"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/internal/spool"
	"github.com/uokit/uokit/engine/world"
)

// readCommands runs each line of the input as a command of the shard's owner. It
// returns for good when the input ends, so a closed terminal costs nothing.
func readCommands(ctx context.Context, c *call, shard *relay, reply func(line string)) {
	from := engine.Caller{Name: "terminal", Access: world.AccessOwner, Reply: reply}
	lines := bufio.NewReaderSize(c.Stdin, longestCommand)
	for {
		raw, err := lines.ReadSlice('\n')
		line := strings.TrimSpace(strings.TrimPrefix(string(raw), "\uFEFF"))
		if errors.Is(err, bufio.ErrBufferFull) {
			reply("That line is too long for a command.")
			for line = ""; errors.Is(err, bufio.ErrBufferFull); {
				_, err = lines.ReadSlice('\n')
			}
		}
		// Waiting for each keeps a long script from filling the memory.
		if line != "" && shard.execute(ctx, from, line) != nil {
			return
		}
		if err != nil {
			return
		}
	}
}

const longestCommand = 4096

// replies returns what prints the answers to commands off the loop, which a paused terminal must not hold.
func (c *call) replies() (reply func(line string), flush func()) {
	out := spool.New(func(lines uint64) { c.printf("(%d lines were dropped)\n", lines) })
	return func(line string) { out.Add(func() { c.printf("%s\n", plainText(line)) }) }, out.Flush
}

// plainText keeps a player's name from steering the terminal.
func plainText(line string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, line)
}

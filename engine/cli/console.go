package cli

import (
	"bufio"
	"context"
	"errors"
	"strings"
	"sync"
	"unicode"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
)

// readCommands runs each line of the input as a command of the shard's owner. It
// returns for good when the input ends, so a closed terminal costs nothing.
func readCommands(ctx context.Context, c *call, shard *relay) {
	out := printer{call: c}
	from := engine.Caller{Name: "terminal", Access: world.AccessOwner, Reply: out.print}
	lines := bufio.NewReaderSize(c.Stdin, longestCommand)
	for {
		raw, err := lines.ReadSlice('\n')
		line := strings.TrimSpace(strings.TrimPrefix(string(raw), "\uFEFF"))
		if errors.Is(err, bufio.ErrBufferFull) {
			out.print("That line is too long for a command.")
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

// A printer writes replies off the loop, which a paused terminal must not hold.
type printer struct {
	call    *call
	mu      sync.Mutex
	waiting []string
	writing bool
}

// mostWaiting lines are kept for a terminal that takes none.
const mostWaiting = 10000

func (p *printer) print(line string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.waiting) < mostWaiting {
		p.waiting = append(p.waiting, line)
	}
	if !p.writing {
		p.writing = true
		go p.write()
	}
}

func (p *printer) write() {
	for {
		p.mu.Lock()
		lines := p.waiting
		p.waiting, p.writing = nil, len(lines) > 0
		p.mu.Unlock()
		if len(lines) == 0 {
			return
		}
		for _, line := range lines {
			p.call.printf("%s\n", strings.Map(printable, line))
		}
	}
}

// printable keeps a player's name from steering the terminal.
func printable(r rune) rune {
	if unicode.IsControl(r) {
		return ' '
	}
	return r
}

package model

import (
	"fmt"
	"go/token"
)

// A Problem is a mistake in the author's code or schemas.
type Problem struct {
	Pos  token.Position
	Text string // what is wrong; how to mend it
}

// Problems collects problems.
type Problems []Problem

// Add records a problem. The text has the form "what is wrong; how to mend it".
func (p *Problems) Add(pos token.Position, format string, args ...any) {
	*p = append(*p, Problem{pos, fmt.Sprintf(format, args...)})
}

// FileStart is the position of a problem with a file as a whole.
func FileStart(path string) token.Position { return token.Position{Filename: path, Line: 1} }

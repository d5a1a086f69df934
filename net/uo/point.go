package uo

import "fmt"

// A Point is a tile and a height. X grows to the east and Y to the south. The
// wire carries 16 bits of X and Y, and a Z from -128 to 127.
type Point struct{ X, Y, Z int }

// Distance returns the number of steps from p to q: the larger of the
// differences in X and Y. Height plays no part.
func (p Point) Distance(q Point) int {
	return max(p.X-q.X, q.X-p.X, p.Y-q.Y, q.Y-p.Y)
}

// Add returns the point moved by an offset.
func (p Point) Add(by Point) Point { return Point{X: p.X + by.X, Y: p.Y + by.Y, Z: p.Z + by.Z} }

// Step returns the next tile in direction d, at the same height.
func (p Point) Step(d Direction) Point {
	d = d.Facing()
	p.X += [...]int{0, 1, 1, 1, 0, -1, -1, -1}[d]
	p.Y += [...]int{-1, -1, 0, 1, 1, 1, 0, -1}[d]
	return p
}

// Toward returns the direction of a step from p that comes nearer to q: a
// diagonal unless they share a row or a column. On q's own tile it is North.
func (p Point) Toward(q Point) Direction {
	sign := func(n int) int { return min(max(n, -1), 1) }
	return [3][3]Direction{
		{NorthWest, North, NorthEast},
		{West, North, East},
		{SouthWest, South, SouthEast},
	}[sign(q.Y-p.Y)+1][sign(q.X-p.X)+1]
}

// String returns the point as (x, y, z).
func (p Point) String() string { return fmt.Sprintf("(%d, %d, %d)", p.X, p.Y, p.Z) }

// A Direction is one of eight facings, to which [Running] may be added.
type Direction uint8

// The facings, clockwise.
const (
	North Direction = iota
	NorthEast
	East
	SouthEast
	South
	SouthWest
	West
	NorthWest

	// Running marks a step as a run: East|Running.
	Running Direction = 0x80
)

// Facing returns d without [Running].
func (d Direction) Facing() Direction { return d & 7 }

// IsRunning reports whether d carries [Running].
func (d Direction) IsRunning() bool { return d&Running != 0 }

// Turn returns d turned clockwise by n eighths of a circle. It keeps [Running].
func (d Direction) Turn(n int) Direction { return (d+Direction(n))&7 | d&Running }

// String returns the direction in words, such as "north-east, running".
func (d Direction) String() string {
	name := [...]string{"north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"}[d.Facing()]
	if d.IsRunning() {
		return name + ", running"
	}
	return name
}

// SameFloor reports whether two points differ in height by less than a person's 16.
func (p Point) SameFloor(q Point) bool { return max(p.Z-q.Z, q.Z-p.Z) < 16 }

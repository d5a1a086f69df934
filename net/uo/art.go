package uo

// A Graphic is the number of an item's picture in the client's files.
type Graphic uint16

// A Body is the number of a mobile's shape in the client's files.
type Body uint16

// IsGhost reports whether the body is a dead player's, which is how a client knows.
func (b Body) IsGhost() bool {
	switch b {
	case 0x192, 0x193, 0x25F, 0x260, 0x2B6, 0x2B7:
		return true
	}
	return false
}

// A Hue is the number of a colour in the client's files. Zero leaves a picture
// as it was drawn.
type Hue uint16

// A Sound is the number of a sound in the client's files.
type Sound uint16

// A Cliloc is the number of a text in the client's own language.
type Cliloc uint32

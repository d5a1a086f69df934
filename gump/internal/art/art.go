// Package art names the client's pictures that widgets are made of, and gives the
// room that pictures take. A server has no way to ask a client for that.
package art

// Pictures that every client has. A pressed button's follows it by Pressed.
const (
	Stone    = 5054 // a frame, with a border of 10 pixels
	Paper    = 9350 // a light frame
	Dark     = 2624 // a tile
	Light    = 3004 // a tile
	Blue     = 2054 // the line of a health bar
	Forward  = 4005
	Back     = 4014
	Cross    = 4017
	Okay     = 4023
	Pressed  = 2
	RadioOff = 208
	RadioOn  = 209
	BoxOff   = 210
	BoxOn    = 211
)

// Sizes in pixels.
const (
	ButtonWidth  = 30
	ButtonHeight = 22
	SwitchSide   = 20
	BarHeight    = 11
	ItemSide     = 44 // one tile; large items take more
	Scrollbar    = 16
)

// Size returns the size of a picture, or a guess for one that it does not know.
func Size(picture int) (width, height int) {
	switch {
	case picture >= 4002 && picture <= 4031:
		return ButtonWidth, ButtonHeight
	case picture >= 5600 && picture <= 5607:
		return 16, 16
	default:
		return SwitchSide, SwitchSide
	}
}

package clientfiles

// Flags are the properties of a kind of land or item, numbered as in
// tiledata.mul. Bits that only affect drawing have no name here.
type Flags uint64

// The flags.
const (
	Background  Flags = 1 << 0  // drawn under other things at its height
	Weapon      Flags = 1 << 1  // wielded to fight
	Wall        Flags = 1 << 4  // part of a wall; by itself it blocks nothing
	Damaging    Flags = 1 << 5  // hurts whoever stands on it
	Impassable  Flags = 1 << 6  // blocks walking
	Wet         Flags = 1 << 7  // water
	Surface     Flags = 1 << 9  // things can rest on it
	Bridge      Flags = 1 << 10 // stairs or a ramp, stood on at half its height
	Stackable   Flags = 1 << 11 // has an amount
	Window      Flags = 1 << 12 // blocks sight
	NoShoot     Flags = 1 << 13 // blocks sight
	ArticleA    Flags = 1 << 14 // its name takes "a"
	ArticleAn   Flags = 1 << 15 // its name takes "an"
	Internal    Flags = 1 << 16 // not an ordinary object, such as hair
	Foliage     Flags = 1 << 17 // the leaves of a tree
	PartialHue  Flags = 1 << 18 // a hue colours only its grey parts
	NoHouse     Flags = 1 << 19 // no house may stand on it
	Container   Flags = 1 << 21 // holds items
	Wearable    Flags = 1 << 22 // goes on a layer
	LightSource Flags = 1 << 23 // gives light
	HoverOver   Flags = 1 << 25 // carries a flying gargoyle
	Armour      Flags = 1 << 27 // worn for protection
	Roof        Flags = 1 << 28 // part of a roof
	Door        Flags = 1 << 29 // a door or a gate
)

// Has reports whether f has any of the flags in mask.
func (f Flags) Has(mask Flags) bool { return f&mask != 0 }

package uo

// An Element is a sort of damage.
type Element uint8

// The elements.
const (
	Physical Element = iota
	Fire
	Cold
	Poison
	Energy
)

// Resistances are the percentages of damage that a mobile is spared. Armour stands for the physical one.
type Resistances struct {
	Fire, Cold, Poison, Energy int
}

// Against returns the resistance to an element. It is zero for [Physical].
func (r Resistances) Against(e Element) int {
	switch e {
	case Fire:
		return r.Fire
	case Cold:
		return r.Cold
	case Poison:
		return r.Poison
	case Energy:
		return r.Energy
	}
	return 0
}

// Plus returns the sum of two sets of resistances.
func (r Resistances) Plus(more Resistances) Resistances {
	return Resistances{r.Fire + more.Fire, r.Cold + more.Cold, r.Poison + more.Poison, r.Energy + more.Energy}
}

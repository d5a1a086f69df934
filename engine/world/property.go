package world

// A Property is a field of a part that staff can read or edit as text.
type Property struct {
	Name        string
	Read, Write Access
	Get         func(Part) string
	Set         func(Part, string) error
}

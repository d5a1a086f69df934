package world

// vaultName stands for the vault in a save.
const vaultName = "(vault)"

// newVault returns a map with one sector and no points, so that no query finds anything on it.
func (w *World) newVault() *Map {
	return &Map{world: w, spec: MapSpec{Name: vaultName}, rows: 1, columns: make([][]*sector, 1)}
}

func (m *Map) isVault() bool { return m == m.world.vault }

// InVault is a saved place outside the world, for items in escrow or in the mail. An item
// there does not decay, and no one can see or reach it. A player can ask for its tooltip while a
// gump shows that: see [gump.ItemWithTooltip]. For a creature, use [Mobile.SetStowed].
//
// Keep a [Ref] to what you put there, since nothing else will take it out.
func InVault(w *World) Place { return Place{parent: w.vault} }

// InVault reports whether the item, or the outermost container around it, is in the vault.
func (it *Item) InVault() bool { return it.Map() == it.kind.world.vault }

// Vault returns a new list of the items in the vault, in the order of their IDs.
func (w *World) Vault() (items []*Item) {
	for _, o := range w.vault.Contents() {
		items = append(items, o.(*Item))
	}
	return items
}

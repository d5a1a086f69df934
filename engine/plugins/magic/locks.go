package magic

// lockSpells returns what the spells for locks and traps do: their Aim, Check and Effect.
// Their circles, mantras and reagents are records, as those of the other spells are.
func lockSpells() []Spell {
	return []Spell{
		{ID: "magic_trap", Aim: Item},
		{ID: "magic_untrap", Aim: Item},
		{ID: "magic_lock", Aim: Item},
		{ID: "unlock", Aim: Item},
	}
}

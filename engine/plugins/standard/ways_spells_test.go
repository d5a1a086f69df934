package standard_test

func spellWays() []way {
	return nil
}

package standard_test

func seaWays() []way {
	return nil
}

package standard_test

func keeperWays() []way {
	return nil
}

package standard_test

func tradeWays() []way {
	return nil
}

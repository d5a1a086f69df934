package standard_test

func rogueWays() []way {
	return nil
}

package standard_test

func bardWays() []way {
	return nil
}

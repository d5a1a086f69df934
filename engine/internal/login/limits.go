package login

import "time"

// Limits bound what one stranger can ask of a gate.
type Limits struct {
	FailuresByAddress, FailuresByAccount Quota
	NewAccounts                          Quota // of one address
	Hashes, HashQueue                    int
	Rates                                Rates
	Burst                                time.Duration // how much of each rate may come at once
}

// A Quota allows Count things at once, and as many more in each Period, evenly
// spaced. A Count of zero is no limit.
type Quota struct {
	Count  int
	Period time.Duration
}

// Rates are packets a second from one connection, for each kind. Zero is no limit.
type Rates [kinds]int

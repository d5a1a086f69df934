package engine

import (
	"cmp"
	"runtime"
	"time"

	"github.com/uokit/uokit/engine/internal/login"
)

// LimitSettings are the section [limits].
type LimitSettings struct {
	// Default 10, as for the next.
	FailuresByAddress int `help:"How many logins from one address may fail in a failure period. Zero means any number." min:"0" max:"100000"`
	FailuresByAccount int `help:"How many logins to one account may fail in a failure period. After that an address that the account has not used gets one try in each period, and after ten times as many, none. Zero means any number." min:"0" max:"100000"`
	// Default 10 minutes.
	FailurePeriod time.Duration `help:"The time in which that many failures are forgiven, one by one." min:"1s" max:"8760h"`
	// Default 5.
	AccountsByAddress int `help:"How many accounts one address may make by logging in, in an account period. Zero means any number." min:"0" max:"100000"`
	// Default 24 hours.
	AccountPeriod time.Duration `help:"The time in which it may make that many more, one by one." min:"1s" max:"8760h"`

	// Default one for each core but one.
	Hashes int `help:"How many passwords are hashed at once. Zero means one for each core but one." min:"0" max:"1024"`
	// Default 1,024.
	HashQueue int `help:"How many more logins may wait for their password to be checked. Any more are refused." min:"0" max:"1000000"`

	// Default 100.
	StepRate int `help:"Steps a second from one client. Packets beyond this rate or the next three wait their turn; a client that keeps on is disconnected. Zero means any number." min:"0" max:"1000000"`
	// Default 20.
	SpeechRate int `help:"Lines of speech, chat and other text a second." min:"0" max:"1000000"`
	// Default 2,000.
	QueryRate int `help:"Requests a second for names, status bars and tooltips, which a client makes by itself for all that it sees." min:"0" max:"1000000"`
	// Default 200.
	ActionRate int `help:"All other packets a second." min:"0" max:"1000000"`
	// Default 5 seconds.
	Burst time.Duration `help:"How much of each rate may come at once, as after a stall of the link." min:"1s" max:"1h"`
}

func (l *LimitSettings) fillDefaults() {
	l.FailuresByAddress = orOff(l.FailuresByAddress, 10)
	l.FailuresByAccount = orOff(l.FailuresByAccount, 10)
	l.FailurePeriod = cmp.Or(l.FailurePeriod, 10*time.Minute)
	l.AccountsByAddress = orOff(l.AccountsByAddress, 5)
	l.AccountPeriod = cmp.Or(l.AccountPeriod, 24*time.Hour)
	l.HashQueue = orOff(l.HashQueue, 1024)
	l.StepRate = orOff(l.StepRate, 100)
	l.SpeechRate = orOff(l.SpeechRate, 20)
	l.QueryRate = orOff(l.QueryRate, 2000)
	l.ActionRate = orOff(l.ActionRate, 200)
	l.Burst = cmp.Or(l.Burst, 5*time.Second)
}

func (l *LimitSettings) forGate() login.Limits {
	return login.Limits{
		FailuresByAddress: login.Quota{Count: l.FailuresByAddress, Period: l.FailurePeriod},
		FailuresByAccount: login.Quota{Count: l.FailuresByAccount, Period: l.FailurePeriod},
		NewAccounts:       login.Quota{Count: l.AccountsByAddress, Period: l.AccountPeriod},
		Hashes:            cmp.Or(l.Hashes, max(1, runtime.GOMAXPROCS(0)-1)), // a core is left to the loop
		HashQueue:         l.HashQueue,
		Rates:             login.Rates{login.Steps: l.StepRate, login.Speech: l.SpeechRate, login.Queries: l.QueryRate, login.Actions: l.ActionRate},
		Burst:             l.Burst,
	}
}

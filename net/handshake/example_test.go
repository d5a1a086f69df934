package handshake_test

import (
	"fmt"

	"github.com/uokit/uokit/net/crypt"
	"github.com/uokit/uokit/net/handshake"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func Example() {
	// This is what an encrypted client sends first.
	version := uo.NewVersion(7, 0, 102, 3)
	login := (&packet.AccountLogin{Account: "anna", Password: "secret"}).Append(nil, version)
	crypt.Login(version, 42).XORKeyStream(login, login)
	received := append((&packet.Seed{Seed: 42, Version: version}).Append(nil, version), login...)

	var detector handshake.Detector
	opening, err := detector.Detect(received[:30])
	fmt.Println(opening.Role, err)

	opening, err = detector.Detect(received)
	if err != nil || opening.Role == handshake.Unknown {
		return // hang up, or read more and ask again
	}
	in, _ := opening.Server()
	packets := received[opening.Size:]
	in.XORKeyStream(packets, packets)
	fmt.Println(opening.Role, opening.Version, opening.Encrypted(), packet.IDOf(packets))
	// Output:
	// unknown <nil>
	// login 7.0.102.3 true 0x80
}

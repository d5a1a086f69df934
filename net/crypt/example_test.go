package crypt_test

import (
	"fmt"

	"github.com/uokit/uokit/net/crypt"
	"github.com/uokit/uokit/net/uo"
)

func Example() {
	const seed = 0x12345678

	// The client knows its version.
	_, out := crypt.GameFor(uo.Latest).Client(seed)
	wire := []byte{0x91, 0x12, 0x34, 0x56, 0x78}
	out.XORKeyStream(wire, wire)
	fmt.Printf("% x\n", wire)

	// The server has only the seed and the bytes.
	game, ok := crypt.DetectGame(seed, wire)
	in, _ := game.Server(seed)
	in.XORKeyStream(wire, wire)
	fmt.Printf("% x %v %v\n", wire, game, ok)
	// Output:
	// f9 d4 a0 4b c0
	// 91 12 34 56 78 twofish true
}

func ExampleDetectLogin() {
	const seed = 0x0100007F
	login := make([]byte, 62)
	copy(login, "\x80name")
	copy(login[31:], "password")
	crypt.Login(uo.NewVersion(5, 0, 9, 1), seed).XORKeyStream(login, login)

	fmt.Println(crypt.DetectLogin(0, seed, login))
	// Output: 5.0.9.0 true
}

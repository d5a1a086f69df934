package huffman_test

import (
	"fmt"

	"github.com/uokit/uokit/net/huffman"
)

func Example() {
	wire := huffman.Append(nil, []byte{0x22, 0xE8, 0x01})
	wire = huffman.Append(wire, []byte{0x55})
	fmt.Printf("% x\n", wire)

	var d huffman.Decoder
	stream := d.Append(nil, wire[:2])
	stream = d.Append(stream, wire[2:])
	fmt.Printf("% x\n", stream)
	// Output:
	// 6f 9d ff a0 44 68
	// 22 e8 01 55
}

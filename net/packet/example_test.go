package packet_test

import (
	"fmt"

	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func Example() {
	step := packet.Step{Direction: uo.East | uo.Running, Sequence: 1}
	say := packet.Say{Text: "bank", Keywords: []uo.Keyword{2}}
	stream := say.Append(step.Append(nil, uo.Latest), uo.Latest)

	for {
		n, err := packet.Split(stream, uo.Latest)
		if n == 0 || err != nil {
			return // wait for more bytes, or hang up
		}
		p, err := packet.DecodeFromClient(stream[:n], uo.Latest)
		if err != nil {
			return
		}
		switch p := p.(type) {
		case *packet.Step:
			fmt.Println("step:", p.Direction)
		case *packet.Say:
			fmt.Println("say:", p.Text, p.Keywords)
		}
		stream = stream[n:]
	}
	// Output:
	// step: east, running
	// say: bank [2]
}

// Scoreboard is a packet of a shard's own, as a new sub-command of 0xBF.
type Scoreboard struct {
	Title  string
	Scores []int
}

func (p *Scoreboard) layout(c *packet.Codec) {
	c.Begin(0xBF)
	c.Tag16(0x4000)
	c.CountedText8(&p.Title, packet.UTF8)
	for i := range packet.Count8(c, &p.Scores, 2) {
		packet.Uint16(c, &p.Scores[i])
	}
}

func (p *Scoreboard) Append(buf []byte, v uo.Version) []byte {
	c := packet.Encoding(buf, v)
	p.layout(&c)
	return c.Encoded()
}

func (p *Scoreboard) Decode(frame []byte, v uo.Version) error {
	c := packet.Decoding(frame, v)
	p.layout(&c)
	return c.Err()
}

func ExampleCodec() {
	sent := Scoreboard{Title: "Joust", Scores: []int{3, 12}}
	frame := sent.Append(nil, uo.Latest)
	fmt.Printf("%v: % x\n", packet.IDOf(frame), frame)

	var got Scoreboard
	err := got.Decode(frame, uo.Latest)
	fmt.Println(got, err)
	// Output:
	// 0xBF/4000: bf 00 10 40 00 05 4a 6f 75 73 74 02 00 03 00 0c
	// {Joust [3 12]} <nil>
}

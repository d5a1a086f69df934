package packet_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/uokit/uokit/net/packet"
)

func benchmarked() []twoWay {
	mobile := packet.Mobile{Serial: 5, Body: 0x190, At: at}
	return []twoWay{
		&packet.Step{Sequence: 1},
		&packet.StepAccepted{Sequence: 1},
		&packet.MoveMobile{Mobile: mobile},
		&packet.ShowMobile{Mobile: mobile, Equipment: slices.Repeat([]packet.Equipment{{Serial: item}}, 8)},
		&packet.GroundItem{Serial: item, At: at},
		&packet.Message{Voice: voice, Language: "ENU", Text: "Hail, traveller, and well met!"},
		&packet.ContainerContents{Items: make([]packet.ContainerItem, 50)},
		&packet.Tooltip{Lines: slices.Repeat([]packet.TooltipLine{{Cliloc: 1060584, Args: "20\t30"}}, 8)},
	}
}

func BenchmarkAppend(b *testing.B) {
	for _, p := range benchmarked() {
		b.Run(nameOf(p), func(b *testing.B) {
			b.ReportAllocs()
			buf := make([]byte, 0, 4096)
			for b.Loop() {
				buf = p.Append(buf[:0], latest)
			}
		})
	}
}

func BenchmarkDecode(b *testing.B) {
	for _, p := range benchmarked() {
		b.Run(nameOf(p), func(b *testing.B) {
			b.ReportAllocs()
			frame := p.Append(nil, latest)
			for b.Loop() {
				if err := p.Decode(frame, latest); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func BenchmarkPack(b *testing.B) {
	var packer packet.Packer
	raw := []byte(strings.Repeat("{ button 10 20 4005 4007 1 0 1 }{ text 45 20 0 1 }", 20))
	block := packer.Pack(nil, raw)
	b.ReportAllocs()
	for b.Loop() {
		block = packer.Pack(block.Data, raw)
	}
}

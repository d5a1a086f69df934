package proxy

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"net/netip"
	"slices"
)

const (
	binarySignature = "\r\n\r\n\x00\r\nQUIT\n"
	fixedSize       = len(binarySignature) + 4 // a command, a protocol and a length

	commandLocal = 0x20 // the high half is the version
	commandProxy = 0x21

	familyUnspecified = 0
	familyIPv4        = 1
	familyIPv6        = 2
	familyUnix        = 3

	transportStream   = 1
	transportDatagram = 2

	tlvHeaderSize = 3
	tlvChecksum   = 0x03
)

// parseBinary reads version 2.
func parseBinary(b []byte) (Header, error) {
	if len(b) < fixedSize {
		return Header{}, nil
	}
	command, family, transport := b[12], b[13]>>4, b[13]&0xF
	h := Header{Size: fixedSize + int(binary.BigEndian.Uint16(b[14:]))}
	switch {
	case command != commandLocal && command != commandProxy:
		return Header{}, fmt.Errorf("unknown PROXY version and command 0x%02X", command)
	case h.Size > MaxSize:
		return Header{}, fmt.Errorf("a PROXY header of %d bytes, and the limit is %d", h.Size, MaxSize)
	case len(b) < h.Size:
		return Header{}, nil
	case command == commandLocal:
		return h, nil // all the rest is to be discarded, the family too
	case family > familyUnix || transport > transportDatagram:
		return Header{}, fmt.Errorf("unknown PROXY family and transport 0x%02X", b[13])
	case family == familyUnspecified || transport == 0:
		return h, nil
	}

	width := [...]int{familyIPv4: 4, familyIPv6: 16, familyUnix: 108}[family]
	tlvs := fixedSize + 2*width
	if family != familyUnix {
		tlvs += 4 // two ports
	}
	if h.Size < tlvs {
		return Header{}, errors.New("a PROXY header too short for its addresses")
	}
	if err := checkTLVs(b[:h.Size], tlvs); err != nil {
		return Header{}, err
	}
	if family != familyUnix && transport == transportStream {
		addresses, ports := b[fixedSize:], b[fixedSize+2*width:]
		h.Source = binaryEnd(addresses[:width], ports)
		h.Destination = binaryEnd(addresses[width:2*width], ports[2:])
	}
	return h, nil
}

func binaryEnd(address, port []byte) netip.AddrPort {
	ip, _ := netip.AddrFromSlice(address) // it has 4 bytes or 16
	return netip.AddrPortFrom(ip.Unmap(), binary.BigEndian.Uint16(port))
}

// checkTLVs walks the type-length-value fields from an offset to the header's
// end. It verifies a checksum, and skips the others.
func checkTLVs(header []byte, at int) error {
	for at < len(header) {
		value := at + tlvHeaderSize
		if value > len(header) {
			return errors.New("a PROXY header ends within a field")
		}
		end := value + int(binary.BigEndian.Uint16(header[at+1:]))
		if end > len(header) {
			return errors.New("a PROXY header ends within a field")
		}
		if header[at] == tlvChecksum && (end-value != crc32.Size || !sumsUp(header, value)) {
			return errors.New("a PROXY header has the wrong checksum")
		}
		at = end
	}
	return nil
}

// sumsUp reports whether the CRC32c at an offset is that of the header with zeros there.
func sumsUp(header []byte, at int) bool {
	blank := slices.Clone(header)
	clear(blank[at:][:crc32.Size])
	return crc32.Checksum(blank, crc32.MakeTable(crc32.Castagnoli)) == binary.BigEndian.Uint32(header[at:])
}

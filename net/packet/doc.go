// Package packet encodes and decodes the packets of Ultima Online, as either
// side sends them, for clients from 5.0.0a to 7.0.114. It knows nothing of
// sockets, ciphers or compression, and holds no state.
//
// Each packet is a struct with Append and Decode methods, and its comment says
// who sends it and with what [ID]. Where the form depends on the client's
// version, one struct writes whichever is due and reads them all. [Split] cuts a
// stream into frames, [IDOf] tells them apart, and [DecodeFromClient] and
// [DecodeFromServer] pick the struct. To add a packet, see [Codec].
//
// # Encoding
//
// Append allocates nothing if the buffer has room, and does not change the
// packet. It never yields a frame that a client would lose its place in:
//
//   - A number beyond the range of its field becomes the nearest that fits.
//   - Text is cut between characters to fit its field, and loses its NULs. A
//     character that an 8-bit field cannot hold becomes '?'.
//   - A list is cut to the largest count that its packet can state.
//   - Nothing at all is appended if the frame would be longer than [MaxLength],
//     if the packet's comment names a later version than the client's, or if
//     the packet lacks what it exists to carry. Compare lengths to find out.
//
// Append does not judge what a packet means. The comments of [ShowMobile],
// [ShopGump], [SetMap] and [Relay] name well-formed packets that crash a client.
//
// # Decoding
//
// Decode returns an error for any malformed frame and never panics. Its memory
// is bounded by the frame's size, whatever counts the frame claims. Packets of
// numbers alone decode without allocating. As in real clients and servers, the
// last text of a packet may lack its terminator, and spare bytes at the end of a
// packet of variable length are ignored.
//
// Decoded text is valid UTF-8. Text from a client has no control characters,
// except in a password and the line breaks of a profile. Text from a server
// keeps them, since tabs separate the arguments of a cliloc.
//
// Decode checks form, not sense: a skill, a layer, a lock or a slot from a
// client can be any number that its type holds. Check it before you index by it.
//
// # Versions
//
// The version decides the length of some packets, so both ends must agree on it.
// Zero counts as the oldest client, which suits the login of a client that has
// not yet said. Learn the version before you read or send container packets.
// ClassicUO set to exactly 6.0.1.7, 7.0.16 or 7.0.17 departs from the lengths
// that other programs use for those versions, and from this package.
package packet

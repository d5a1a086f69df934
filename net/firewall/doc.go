// Package firewall decides which addresses may connect. It opens no socket, and
// all of it is safe for concurrent use.
//
// It has three tools, which a server asks in this order:
//
//   - [Rules] are few and change: each has a reason and may expire.
//   - A [List] is large and fixed, and comes from a text file.
//   - A [Limiter] bounds how often one address connects, and how many
//     connections it holds.
//
// The first two are made of ranges. A [Range] is an address, a CIDR block, or two
// addresses with a dash between them.
//
// # Traps
//
//   - IPv4 and IPv6 are apart: ::/0 covers no IPv4 address. An address such as
//     ::ffff:192.0.2.1 counts as IPv4 wherever it appears.
//   - One IPv6 subscriber has a whole /64. The limiter counts by that, but a
//     rule covers only what it names: see [Subscriber].
//   - Nothing is exempt, not even loopback. Public block lists often hold the
//     private networks.
//   - Behind a proxy, pass the client's address and not the proxy's.
package firewall

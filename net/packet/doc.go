// Package packet encodes and decodes the packets of Ultima Online.
package packet

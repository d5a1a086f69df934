package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"sync"
	"time"

	"github.com/uokit/uokit/net/handshake"
	"github.com/uokit/uokit/net/huffman"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// patience bounds the waits for a handshake, for a dial, and for one side to hang up after the other.
const patience = 10 * time.Second

// A session is one connection of a client, and the one to the shard that mirrors it.
type session struct {
	proxy  *proxy
	client *net.TCPConn
	log    *slog.Logger

	mu       sync.Mutex // each direction has a goroutine
	version  uo.Version
	password []byte // to keep it out of the log
}

func (s *session) run(ctx context.Context) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	closeWith(ctx, s.client)
	opening, received, err := s.open()
	if err != nil {
		return fmt.Errorf("handshake: %w", err)
	}
	to, known := route{addr: s.proxy.shard, version: opening.Version}, true
	if opening.Role == handshake.Game {
		to, known = s.proxy.recall(opening.Seed)
	}
	if !known {
		return errors.New("the client did not log in through this proxy")
	}
	s.version = to.version
	s.log.Info("opened", "client", s.client.RemoteAddr(), "shard", to.addr, "role", opening.Role, "version", to.version, "cipher", opening.Cipher())
	if opening.Version != 0 {
		s.record("client", received[:opening.Size], &packet.Seed{Seed: opening.Seed, Version: opening.Version})
	}

	conn, err := (&net.Dialer{Timeout: patience}).DialContext(ctx, "tcp", to.addr)
	if err != nil {
		return err
	}
	shard := conn.(*net.TCPConn)
	closeWith(ctx, shard)
	if shard.RemoteAddr().String() == s.client.LocalAddr().String() {
		return errors.New("the shard's address is the proxy's own")
	}
	if _, err := shard.Write(received[:opening.Size]); err != nil {
		return err
	}
	up, down := s.writers(opening, shard)
	upDone := make(chan error)
	go func() {
		upDone <- pump(up, io.MultiReader(bytes.NewReader(received[opening.Size:]), s.client), shard)
	}()
	err = pump(down, shard, s.client)
	return cmp.Or(err, <-upDone)
}

// open reads until it knows what the connection is, and returns all that it has read.
func (s *session) open() (o handshake.Opening, received []byte, err error) {
	if err := s.client.SetReadDeadline(time.Now().Add(patience)); err != nil {
		return o, nil, err
	}
	var detector handshake.Detector
	for chunk := make([]byte, 128); o.Role == handshake.Unknown; {
		n, err := s.client.Read(chunk)
		if err != nil {
			return o, nil, err
		}
		received = append(received, chunk[:n]...)
		if o, err = detector.Detect(received); err != nil {
			return o, nil, err
		}
	}
	return o, received, s.client.SetReadDeadline(time.Time{})
}

// writers returns where the client's bytes go, and the shard's. A packet is
// logged before it is passed on, so that it comes before its answer.
func (s *session) writers(o handshake.Opening, shard io.Writer) (up, down io.Writer) {
	fromClient := &tap{session: s, from: "client", decode: packet.DecodeFromClient}
	fromShard := &tap{session: s, from: "shard", decode: packet.DecodeFromServer}
	fromClient.cipher, _ = o.Server()
	fromShard.cipher, _ = o.Client()
	up = io.MultiWriter(fromClient, shard)
	switch o.Role {
	case handshake.Login: // the shard's side is neither encrypted nor compressed, so it is easy to change
		fromShard.forward = s.redirect
		return up, fromShard
	case handshake.Game:
		fromShard.huffman = new(huffman.Decoder)
		return up, io.MultiWriter(fromShard, s.client)
	default: // the answer to a status poll need not be a packet
		return up, s.client
	}
}

// redirect sends the client a packet of the login. In the relay, it puts the proxy in place of the shard.
func (s *session) redirect(frame []byte, p packet.Packet, v uo.Version) error {
	if relay, ok := p.(*packet.Relay); ok {
		to := route{addr: relay.Addr.String(), version: v, made: time.Now()}
		if relay.Addr.Addr().IsUnspecified() {
			to.addr = s.proxy.shard
		}
		s.proxy.remember(relay.Key, to)
		relay.Addr = s.client.LocalAddr().(*net.TCPAddr).AddrPort()
		frame = relay.Append(nil, v)
	}
	_, err := s.client.Write(frame)
	return err
}

// pump copies one direction to its end. It then hangs up on the receiver, which
// may still have last words to send.
func pump(dst io.Writer, src io.Reader, receiver *net.TCPConn) error {
	_, err := io.Copy(dst, src)
	_ = receiver.CloseWrite() // it may have gone already
	_ = receiver.SetDeadline(time.Now().Add(patience))
	return err
}

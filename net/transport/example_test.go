package transport_test

import (
	"errors"
	"fmt"
	"io"
	"log"
	"net"

	"github.com/uokit/uokit/net/transport"
)

// A server that refuses every login, and a client that tries one.
func Example() {
	srv, err := transport.Listen(transport.Config{Listen: []string{"127.0.0.1:0"}})
	if err != nil {
		log.Fatal(err)
	}

	client, err := net.Dial("tcp", srv.Addrs()[0].String())
	if err != nil {
		log.Fatal(err)
	}
	hello := make([]byte, 4+62)
	copy(hello, "seed\x80anna")
	if _, err := client.Write(hello); err != nil {
		log.Fatal(err)
	}

	for open := true; open; {
		<-srv.Ready()
		srv.Poll(func(e *transport.Event) {
			switch e.Kind {
			case transport.Received:
				fmt.Printf("%v connection sent %#x\n", e.Conn.Role(), e.Frame[0])
				e.Conn.Send([]byte{0x82, 0x03})
				e.Conn.Close(errors.New("wrong password"))
			case transport.Closed:
				fmt.Println("closed:", e.Err)
				open = false
			}
		})
		srv.Flush()
	}

	reply, err := io.ReadAll(client)
	fmt.Printf("client read % x\n", reply)
	if err := errors.Join(err, client.Close(), srv.Close()); err != nil {
		log.Fatal(err)
	}
	// Output:
	// login connection sent 0x80
	// closed: wrong password
	// client read 82 03
}

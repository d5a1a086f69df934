// Plain keeps a struct in a file, without the engine. Each run counts a visit:
//
//	go run ./examples/plain visits.dat Iolo
package main

import (
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"

	"github.com/uokit/uokit/serial"
)

//go:generate go tool github.com/uokit/uokit/gen

//uokit:saved example.book v1
type book struct {
	visits map[string]int `save:"export"`
}

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: plain FILE NAME")
	}
	count, err := visit(os.Args[1], os.Args[2])
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("Visit", count)
}

func visit(path, name string) (count int, err error) {
	var b book
	data, err := os.ReadFile(path)
	if err == nil {
		err = serial.Unmarshal(data, &b)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return 0, err // and leave the file as it is
	}
	b.PutInVisits(name, b.visits[name]+1)
	if data, err = serial.Marshal(&b); err != nil {
		return 0, err
	}
	return b.visits[name], replace(path, data)
}

// replace leaves the old file or the new one, whenever the power fails.
func replace(path string, data []byte) error {
	f, err := os.Create(path + ".new")
	if err != nil {
		return err
	}
	_, err = f.Write(data)
	if err = errors.Join(err, f.Sync(), f.Close()); err != nil {
		return err
	}
	return os.Rename(f.Name(), path)
}

package main

import (
	"bytes"
	"fmt"
	"os"
	"strconv"
	"time"
)

// A usage is what a process has taken of the machine.
type usage struct {
	cpu time.Duration
	rss int // bytes
}

// usageOf reads Linux's account of a process. For the ID zero it returns nothing.
func usageOf(pid int) (usage, error) {
	if pid == 0 {
		return usage{}, nil
	}
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	if err != nil {
		return usage{}, fmt.Errorf("-pid needs a running process, on Linux: %w", err)
	}
	// These are numbered as in proc_pid_stat(5). The second, the name, may hold anything.
	const third, user, system, pages, tick = 3, 14, 15, 24, 10 * time.Millisecond
	fields := bytes.Fields(stat[bytes.LastIndexByte(stat, ')')+1:])
	if len(fields) <= pages-third {
		return usage{}, fmt.Errorf("/proc/%d/stat has only %d fields", pid, len(fields))
	}
	field := func(number int) int {
		n, _ := strconv.Atoi(string(fields[number-third])) // the kernel writes digits
		return n
	}
	return usage{cpu: time.Duration(field(user)+field(system)) * tick, rss: field(pages) * os.Getpagesize()}, nil
}

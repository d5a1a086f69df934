package cli

import (
	"bufio"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"golang.org/x/term"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/engine/internal/password"
	"github.com/uokit/uokit/engine/internal/subcommand"
	"github.com/uokit/uokit/engine/world"
)

func addAccount(ctx context.Context, c *call) error {
	c.password = true
	return c.editAccount(ctx, "Made", func(w *world.World) (*world.Account, error) {
		a, err := w.NewAccount(c.operand())
		if errors.Is(err, world.ErrAccountExists) {
			err = fmt.Errorf("%w; change it with: account set", err)
		}
		return a, err
	})
}

func setAccount(ctx context.Context, c *call) error {
	if c.access == nil && !c.password {
		return subcommand.Usagef("account set needs --access or --password")
	}
	return c.editAccount(ctx, "Changed", func(w *world.World) (*world.Account, error) {
		if a := w.Account(c.operand()); a != nil {
			return a, nil
		}
		return nil, fmt.Errorf("there is no account %q; make it with: account add", c.operand())
	})
}

// editAccount applies the flags to the account that find returns.
func (c *call) editAccount(ctx context.Context, verb string, find func(*world.World) (*world.Account, error)) error {
	shard, _, err := c.configure()
	if err != nil {
		return err
	}
	var report string
	err = shard.Edit(func(w *world.World) error {
		a, err := find(w)
		if err != nil {
			return err
		}
		if c.access != nil {
			a.SetAccess(*c.access)
		}
		report = fmt.Sprintf("%s the account %q, with the rank %v.\n", verb, a.Name(), a.Access())
		if !c.password {
			return nil
		}
		madeUp, err := c.setPassword(ctx, shard.Settings().Login, a)
		if madeUp != "" {
			report += "Its password is " + madeUp + "\n"
		}
		return err
	})
	if err == nil {
		c.printf("%s", report)
	}
	return err
}

// setPassword returns the password if it had to make one up.
func (c *call) setPassword(ctx context.Context, set engine.LoginSettings, a *world.Account) (madeUp string, err error) {
	typed, err := c.readPassword(ctx)
	if err != nil {
		return "", fmt.Errorf("reading the password: %w", err)
	}
	if typed == "" {
		typed = strings.ToLower(rand.Text()[:16]) // as many as a client's field takes
		madeUp = typed
	}
	if err := password.Check(typed); err != nil {
		return "", err
	}
	link.Of(a.World()).SetPasswordHash(a, password.Hash(typed, password.Cost{MemoryKiB: set.HashMemoryKiB, Passes: set.HashPasses}))
	return madeUp, nil
}

func (c *call) readPassword(ctx context.Context) (string, error) {
	read := c.readLine
	if f, ok := c.Stdin.(*os.File); ok && isTerminal(f) {
		fd := int(f.Fd())
		if state, err := term.GetState(fd); err == nil {
			defer func() { _ = term.Restore(fd, state) }() // an interrupt leaves the echo off
		}
		read = func() (string, error) { return c.askTwice(fd) }
	}
	return interruptible(ctx, read)
}

func (c *call) readLine() (string, error) {
	const plenty = 1024
	line, err := bufio.NewReader(io.LimitReader(c.Stdin, plenty)).ReadString('\n')
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return strings.TrimPrefix(strings.TrimRight(line, "\r\n"), "\uFEFF"), err
}

func (c *call) askTwice(fd int) (string, error) {
	var typed [2]string
	for i, prompt := range [...]string{"Password (empty to have one made up): ", "Again: "} {
		_, _ = io.WriteString(c.Stderr, prompt)
		line, err := term.ReadPassword(fd)
		_, _ = io.WriteString(c.Stderr, "\n")
		if typed[i] = string(line); err != nil || typed[0] == "" {
			return "", err
		}
	}
	if typed[0] != typed[1] {
		return "", errors.New("the two differ")
	}
	return typed[0], nil
}

func listAccounts(ctx context.Context, c *call) error {
	w, _, err := c.loadWorld(ctx)
	if err != nil {
		return err
	}
	table := tabwriter.NewWriter(c.Stdout, 0, 0, 2, ' ', 0)
	_, _ = fmt.Fprintln(table, "NAME\tRANK\tLAST LOGIN\tCHARACTERS") // Flush reports any failure
	byName := func(a, b *world.Account) int {
		return strings.Compare(strings.ToLower(a.Name()), strings.ToLower(b.Name()))
	}
	for _, a := range slices.SortedFunc(w.Accounts(), byName) {
		rank, last, characters := a.Access().String(), "never", []string{}
		if a.Banned() {
			rank += ", banned"
		}
		if !a.LastLogin().IsZero() {
			last = a.LastLogin().Format(time.RFC3339)
		}
		for m := range a.Characters() {
			characters = append(characters, fmt.Sprintf("%q", m.Name()))
		}
		_, _ = fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", a.Name(), rank, last, strings.Join(characters, " "))
	}
	return table.Flush()
}

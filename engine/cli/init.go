package cli

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/engine/internal/settings"
)

// initShard writes shard.toml from what it holds already, the flags and, at a terminal, answers.
func initShard(ctx context.Context, c *call) error {
	// The environment is for one run, and what each try at an answer logs is noise.
	c.Config.Env, c.Config.Logger = nil, slog.New(slog.DiscardHandler)
	set, err := c.settings()
	if err != nil {
		return err
	}
	if c.ask || isTerminal(c.Stdin) {
		lines := bufio.NewReader(c.Stdin)
		for _, q := range set.Questions() {
			if set, err = c.askUntilGood(ctx, lines, set, q); err != nil {
				return fmt.Errorf("nothing was written: %w", err)
			}
		}
	}
	path := filepath.Join(c.Config.Dir, settings.FileName)
	old, err := os.ReadFile(path)
	switch {
	case err == nil: // it may have comments of its owner's
		err = os.WriteFile(path+".bak", old, 0o600)
	case errors.Is(err, fs.ErrNotExist):
		err = os.MkdirAll(c.Config.Dir, 0o700)
	}
	if err == nil {
		err = os.WriteFile(path, []byte(set.File(true)), 0o600)
	}
	if err == nil {
		c.printf("Wrote %s\nMake yourself staff with: account add NAME --access owner\n", path)
	}
	return err
}

func (c *call) settings() (*settings.Set, error) {
	shard, _, err := c.configure()
	if err != nil {
		return nil, err
	}
	return &link.Of(shard).Sources, nil
}

// askUntilGood asks a question that no flag has answered, and returns the settings with its answer.
func (c *call) askUntilGood(ctx context.Context, lines *bufio.Reader, set *settings.Set, q settings.Question) (*settings.Set, error) {
	for before := c.Config.Overrides; !set.Overridden(q.Key); c.Config.Overrides = before {
		c.printf("%s [%s]: ", q.Prompt, set.Shown(q.Key))
		line, err := interruptible(ctx, func() (string, error) { return lines.ReadString('\n') })
		if errors.Is(err, io.EOF) && line == "" {
			return nil, errors.New("the input ended before the questions did")
		} else if err != nil && !errors.Is(err, io.EOF) {
			return nil, err
		}
		answer := strings.TrimSpace(strings.TrimPrefix(line, "\uFEFF"))
		if answer == "" {
			break
		}
		if q.Key == clientFilesKey {
			answer = folderList(strings.Trim(answer, `"'`)) // as a folder dropped on a terminal comes
		}
		c.Config.Overrides = append(slices.Clone(before), q.Key+"="+answer)
		next, err := c.settings()
		if err == nil {
			return next, nil
		}
		c.printf("%s\n", strings.ReplaceAll(err.Error(), "--set "+q.Key+": ", ""))
	}
	return set, nil
}

const clientFilesKey = "shard.client_files"

// folderList writes folders as the value of a setting. They are made absolute,
// since they may be saved, and quoted, since they may hold commas.
func folderList(folders ...string) string {
	list := make([]string, len(folders))
	for i, folder := range folders {
		if abs, err := filepath.Abs(folder); err == nil {
			folder = abs
		}
		list[i] = folder
	}
	text, _ := json.Marshal(list) // strings always marshal
	return string(text)
}

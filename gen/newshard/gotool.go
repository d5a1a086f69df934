package main

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"time"
)

// A goTool runs the go command in a folder, outside any workspace.
type goTool struct {
	dir      string
	progress io.Writer // gets its messages as they come; by default they go in the error
}

func (g goTool) run(ctx context.Context, args ...string) (string, error) {
	return g.output(ctx, []string{"GOWORK=off"}, args...)
}

// workspace returns the go.work file that governs the folder, if any does.
func (g goTool) workspace(ctx context.Context) (string, error) {
	file, err := g.output(ctx, nil, "env", "GOWORK")
	if file == "off" {
		file = ""
	}
	return file, err
}

func (g goTool) output(ctx context.Context, env []string, args ...string) (string, error) {
	var messages bytes.Buffer
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir, cmd.Stderr, cmd.WaitDelay = g.dir, cmp.Or[io.Writer](g.progress, &messages), time.Second
	cmd.Env = append(cmd.Environ(), env...)
	out, err := cmd.Output()
	if err != nil {
		err = cmp.Or(context.Cause(ctx), err)
		return "", fmt.Errorf("go %s: %w%s", strings.Join(args, " "), err, strings.TrimRight("\n"+messages.String(), "\n"))
	}
	return strings.TrimSpace(string(out)), nil
}

package cli

import (
	"context"
	"log/slog"

	"github.com/uokit/uokit/engine/cli/internal/doctor"
)

func examine(ctx context.Context, c *call) error {
	c.log.level = max(c.log.level, slog.LevelError) // its findings repeat the warnings
	cfg := c.Config
	cfg.Logger = c.logger()
	return doctor.Examine(ctx, doctor.Patient{Config: cfg, Configure: c.configureAs, Host: doctor.ThisHost()}, c.Stdout)
}

package cli

import (
	"errors"
	"flag"
	"fmt"
	"log/slog"
	"strings"
)

type logOptions struct {
	level slog.Level
	json  bool
}

// declare adds the log's flags, and takes their defaults from the environment. They are
// no settings, since the log is needed to read those. It returns the other variables.
func (o *logOptions) declare(flags *flag.FlagSet, env []string) (rest []string, err error) {
	flags.Func("log-level", "", func(level string) error {
		if o.level.UnmarshalText([]byte(level)) != nil {
			return errors.New("the levels are debug, info, warn and error")
		}
		return nil
	})
	flags.Func("log-format", "", func(format string) error {
		if o.json = strings.EqualFold(format, "json"); !o.json && !strings.EqualFold(format, "text") {
			return errors.New("the formats are text and json")
		}
		return nil
	})
	flagOf := map[string]string{"UOKIT_LOG_LEVEL": "log-level", "UOKIT_LOG_FORMAT": "log-format"}
	for _, variable := range env {
		name, value, _ := strings.Cut(variable, "=")
		if f, ours := flagOf[strings.ToUpper(name)]; !ours {
			rest = append(rest, variable)
		} else if value = strings.TrimSpace(value); value != "" {
			if err := flags.Set(f, value); err != nil {
				return nil, fmt.Errorf("environment variable %s=%.60q: %w", name, value, err)
			}
		}
	}
	return rest, nil
}

func (c *call) logger() *slog.Logger {
	options := &slog.HandlerOptions{Level: c.log.level}
	switch {
	case c.Config.Logger != nil:
		return c.Config.Logger
	case c.log.json:
		return slog.New(slog.NewJSONHandler(c.Stderr, options))
	}
	return slog.New(slog.NewTextHandler(c.Stderr, options))
}

package cli

import (
	"errors"
	"fmt"
	"io"
	"log/slog"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/spf13/pflag"
)

type logOptions struct {
	level slog.Level
	json  bool
}

// declare adds the log's flags, and takes their defaults from the environment. They are
// no settings, since the log is needed to read those. It returns the other variables.
func (o *logOptions) declare(flags *pflag.FlagSet, env []string) (rest []string, err error) {
	flags.Func("log-level", "the `LEVEL`: debug, info (the default), warn or error; or set UOKIT_LOG_LEVEL", func(level string) error {
		if o.level.UnmarshalText([]byte(level)) != nil {
			return errors.New("the levels are debug, info, warn and error")
		}
		return nil
	})
	flags.Func("log-format", "the `FORMAT`: text (the default) or json; or set UOKIT_LOG_FORMAT", func(format string) error {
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
			if err := flags.Lookup(f).Value.Set(value); err != nil {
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
		return slog.New(slog.NewJSONHandler(jsonEscaper{c.Stderr}, options))
	}
	return slog.New(slog.NewTextHandler(c.Stderr, options))
}

// A jsonEscaper escapes the unprintable characters that JSON allows in a string.
// Some readers of logs end a line at U+0085, and a terminal obeys U+009B.
type jsonEscaper struct{ to io.Writer }

// Write takes one whole record.
func (e jsonEscaper) Write(record []byte) (int, error) {
	escaped := make([]byte, 0, len(record))
	for _, r := range string(record) {
		if r == '\n' || unicode.IsGraphic(r) {
			escaped = utf8.AppendRune(escaped, r)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			escaped = fmt.Appendf(escaped, `\u%04x`, unit)
		}
	}
	if _, err := e.to.Write(escaped); err != nil {
		return 0, err
	}
	return len(record), nil
}

package cli

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/uokit/uokit/engine/internal/content"
)

// withContent runs a subcommand on the catalogue. It opens no save, so the shard may be running.
func withContent(run func(*call, *content.Edition) error) func(context.Context, *call) error {
	return func(_ context.Context, c *call) error {
		_, w, err := c.configure()
		if err != nil {
			return err
		}
		return run(c, content.Of(w).Edition())
	}
}

func checkContent(c *call, e *content.Edition) error {
	warnings, records, owned := e.Review(), 0, 0
	for _, line := range warnings {
		c.printf("warning: %s\n", line)
	}
	for entry := range e.Entries {
		if records++; entry.Owned {
			owned++
		}
	}
	c.printf("No mistakes. Records: %d, of which the folder adds or changes %d. Warnings: %d.\n", records, owned, len(warnings))
	return nil
}

func showContent(c *call, e *content.Edition) error {
	records, err := e.Show(c.operands[0])
	for i, r := range records {
		if i > 0 {
			c.printf("\n")
		}
		c.printf("%v", r)
	}
	return err
}

func listContent(c *call, e *content.Edition) error {
	entries, err := e.List(strings.Join(c.operands, ""))
	table := tabwriter.NewWriter(c.Stdout, 0, 0, 2, ' ', 0)
	for _, entry := range entries {
		_, _ = fmt.Fprintln(table, strings.TrimSuffix(entry.ID+"\t"+entry.Name, "\t")) // as printf does
	}
	_ = table.Flush()
	return err
}

func listLines(c *call, e *content.Edition) error {
	c.printf("[text]\n")
	for _, line := range e.Lines() {
		c.printf("%s = \"\"\n", strconv.Quote(line))
	}
	return nil
}

func printSchema(c *call, e *content.Edition) error {
	schema, err := e.Schema()
	c.printf("%s\n", schema)
	return err
}

package cli

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"boutdesk/app"
	"boutdesk/app/exchange"
	"boutdesk/app/formats/playerlist"
	"boutdesk/app/formats/table"
	"boutdesk/model/message"
)

func (c *Console) importCommands() *cobra.Command {
	return c.group("import", c.T("cli.import"),
		c.importCommand("players", c.T("import.cli.players"), func(d *app.Desk, source exchange.ListSource, o table.Options) (importReport, error) {
			return exchange.ImportPlayers(d, source, playerlist.Options{Options: o}, nil)
		}),
		c.importCommand("results", c.T("import.cli.results"), func(d *app.Desk, source exchange.ListSource, o table.Options) (importReport, error) {
			return exchange.ImportResults(d, source, o)
		}),
		c.importUnitsCommand(),
		c.importScansCommand(),
		c.importForcesCommand(),
		c.command("json EVENT FILE", c.T("safety.cli.import-json"), c.importJSON),
	)
}

// importReport sums up an import, and has notes on single lines.
type importReport interface {
	message.Source
	Notes() []message.Message
}

func (c *Console) importCommand(name, short string, run func(*app.Desk, exchange.ListSource, table.Options) (importReport, error)) *cobra.Command {
	var o table.Options
	cmd := c.command(name+" EVENT FILE", short, func(args []string) error {
		if err := o.Encoding.Validate(); o.Encoding != "" && err != nil {
			return wrongCall{err}
		}
		source, err := exchange.OpenList(args[1])
		if err != nil {
			return err
		}
		return c.change(args[0], func(d *app.Desk) error {
			report, err := run(d, source, o)
			if err != nil {
				return err
			}
			for _, note := range append(report.Notes(), report.Message()) {
				c.note(message.New("import.cli.note", "Source", source.Name, "Note", note))
			}
			return nil
		})
	})
	cmd.Flags().StringVar((*string)(&o.Encoding), "encoding", "", c.T("import.cli.encoding"))
	cmd.Flags().StringVar(&o.Sheet, "sheet", "", c.T("import.cli.sheet"))
	return cmd
}

func (c *Console) exportCommand() *cobra.Command {
	separators := map[string]table.Separator{"semicolon": table.Semicolon, "comma": table.Comma, "tab": table.Tab}
	output, separator := "", "semicolon"
	var format exchange.ExportFormat
	cmd := c.command("export EVENT", c.T("export.cli.about"), func(args []string) error {
		if format == "" {
			format = exchange.ExportFormat(strings.ToLower(strings.TrimPrefix(filepath.Ext(output), ".")))
		}
		if output == "" || !slices.Contains(exchange.ExportFormats(), format) {
			return wrongCall{message.New("export.cli.needs_output")}
		}
		return c.look(args[0], func(d *app.Desk) error {
			if err := exchange.Export(d, format, output, c.Locale, separators[separator]); err != nil {
				return err
			}
			for _, note := range exchange.ExportNotes(d, format) {
				c.note(note)
			}
			c.note(message.New("export.saved", "Path", output))
			return nil
		})
	})
	cmd.Flags().StringVarP(&output, "output", "o", "", c.T("export.cli.output"))
	cmd.Flags().Var(choose(&format, exchange.ExportFormats()...), "format", c.T("export.cli.format"))
	cmd.Flags().Var(choose(&separator, slices.Sorted(maps.Keys(separators))...), "separator", c.T("export.cli.separator"))
	return cmd
}

package cli

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"boutdesk/app/formats/unitfile"
	"boutdesk/app/printjob"
	"boutdesk/app/unitlib"
	"boutdesk/model/message"
	"boutdesk/model/tournament"
)

func (c *Console) sheetCommand() *cobra.Command {
	output, paper := "", tournament.A4
	cmd := c.command("sheet PATH...", c.T("recordsheet.cli.about"), func(paths []string) error {
		if output == "" {
			return wrongCall{message.New("recordsheet.cli.needs-output")}
		}
		// "sheet -o *.mtf" would otherwise destroy the first unit file.
		if slices.Contains(unitfile.Extensions(), strings.ToLower(filepath.Ext(output))) {
			return wrongCall{message.New("recordsheet.cli.output-is-unit", "Path", output)}
		}
		return c.writeSheets(paths, output, paper)
	})
	cmd.Flags().StringVarP(&output, "output", "o", "", c.T("print.cli.flag.output"))
	cmd.Flags().Var(choose(&paper, tournament.A4, tournament.Letter), "paper", c.T("recordsheet.cli.paper"))
	return cmd
}

func (c *Console) writeSheets(paths []string, output string, paper tournament.Paper) error {
	files, err := unitlib.Read(context.Background(), c.Options.Home, paths, nil)
	if err != nil {
		return err
	}
	c.noteWarnings(files)
	skipped := c.reportSkipped(files)
	pages, err := printjob.SaveRecordSheets(context.Background(), output, files.Entries(), paper, c.Locale)
	if err != nil {
		return err
	}
	c.note(message.New("recordsheet.cli.done", "Count", pages, "Path", output))
	return skipped
}

package cli

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"boutdesk/app"
	"boutdesk/app/formats/unitfile"
	"boutdesk/app/printjob"
	"boutdesk/app/unitlib"
	"boutdesk/assets/armoury"
	"boutdesk/model/design"
	"boutdesk/model/message"
	"boutdesk/model/tournament"
)

func (c *Console) unitCommand() *cobra.Command {
	var asJSON, working bool
	cmd := c.command("unit PATH...", c.T("library.cli.unit"), func(paths []string) error {
		files, err := unitlib.Read(context.Background(), c.Options.Home, paths, nil)
		if err != nil {
			return err
		}
		if working {
			err = c.writeWorkings(files)
		} else {
			err = c.listUnits(files).write(c.Out, asJSON)
		}
		return cmp.Or(err, c.reportSkipped(files))
	})
	c.jsonFlag(cmd, &asJSON)
	cmd.Flags().BoolVar(&working, "working", false, c.T("library.cli.working"))
	return cmd
}

func (c *Console) listUnits(files unitfile.Result) *listing {
	l := newListing(
		"file", "name", "type", "tons", "bv", "warnings",
		"tech_base", "rules_level", "walk", "run", "jump", "armour", "structure",
		"crew", "gunnery", "piloting", "adjusted_bv", "mul_id")
	for _, found := range files.Found {
		u, crew := design.InPlay(found.Entry.Unit, armoury.Table()), found.Entry.Crew
		warnings := []string{}
		for _, warning := range found.Warnings() {
			warnings = append(warnings, c.Say(warning))
		}
		l.add(found.File, u.Name(), string(u.Type), u.Tons, u.BV.Value(), warnings,
			string(u.Tech), int(u.Rules), u.Movement.Walk, u.Movement.Run, u.Movement.Jump, u.ArmourPoints(), u.StructurePoints(),
			crew.Name, crew.Gunnery, crew.Piloting, found.Entry.BV(), u.MULID)
	}
	return l
}

func (c *Console) writeWorkings(files unitfile.Result) error {
	buffer := bufio.NewWriter(c.Out) // remembers a failed write
	out := tabwriter.NewWriter(buffer, 0, 0, 2, ' ', 0)
	for _, found := range files.Found {
		_, _ = fmt.Fprintln(out, found.Entry.Name())
		for _, warning := range found.Warnings() {
			_, _ = fmt.Fprintln(out, " ", c.Say(warning))
		}
		for _, step := range unitlib.BVSteps(found.Entry, c.Locale) {
			_, _ = fmt.Fprintf(out, "  %s\t%s\t%s\n", step.Label, step.Sum, step.Value)
		}
		_, _ = fmt.Fprintln(out)
	}
	return cmp.Or(out.Flush(), buffer.Flush())
}

func (c *Console) importUnitsCommand() *cobra.Command {
	var pool string
	cmd := c.command("units EVENT PATH...", c.T("library.cli.import"), func(args []string) error {
		if pool == "" {
			return wrongCall{message.New("library.cli.needs-pool")}
		}
		var files unitfile.Result
		err := c.act(args[0], func(d *app.Desk) (err error) {
			if files, err = c.readForImport(args[1:]); err != nil {
				return err
			}
			if pool == "main" {
				return d.SetPool(app.PoolID{Round: d.Event().Bracket().First}, files.Entries())
			}
			return d.DealUnits(files.Entries())
		})
		if err != nil {
			return err
		}
		// A failure is only noted, since the event has its own copies by now.
		if _, err := c.Options.Home.Library().Add(files.Units(), nil); err != nil {
			c.note(message.New("library.cli.event-only", "Cause", message.Of(err)))
		}
		return nil
	})
	cmd.Flags().Var(choose(&pool, "preliminary", "main"), "pool", c.T("library.cli.pool"))
	return cmd
}

// readForImport passes over a bad file in a folder or an archive, but not over one that was asked for by name.
func (c *Console) readForImport(paths []string) (unitfile.Result, error) {
	files, err := unitlib.Read(context.Background(), c.Options.Home, paths, nil)
	if err != nil {
		return files, err
	}
	refused := len(files.Found) == 0
	for _, skipped := range files.Skipped {
		c.note(skipped.Message())
		refused = refused || slices.Contains(paths, skipped.File)
	}
	c.noteWarnings(files)
	if refused {
		return files, message.New("library.cli.refused")
	}
	return files, nil
}

func (c *Console) noteWarnings(files unitfile.Result) {
	for _, found := range files.Found {
		for _, warning := range found.Warnings() {
			c.note(message.New("unitfile.skipped", "File", found.File, "Reason", warning))
		}
	}
}

// reportSkipped names the files that could not be read, and returns errReported if there are any.
func (c *Console) reportSkipped(files unitfile.Result) (err error) {
	for _, skipped := range files.Skipped {
		c.note(skipped.Message())
		err = errReported
	}
	return err
}

func (c *Console) sheetCommand() *cobra.Command {
	output, options := "", printjob.SheetOptions{Paper: tournament.A4}
	cmd := c.command("sheet PATH...", c.T("recordsheet.cli.about"), func(paths []string) error {
		if output == "" {
			return wrongCall{message.New("recordsheet.cli.needs-output")}
		}
		// "sheet -o *.mtf" would otherwise destroy the first unit file.
		if slices.Contains(unitfile.Extensions(), strings.ToLower(filepath.Ext(output))) {
			return wrongCall{message.New("recordsheet.cli.output-is-unit", "Path", output)}
		}
		return c.writeSheets(paths, output, options)
	})
	cmd.Flags().StringVarP(&output, "output", "o", "", c.T("print.cli.flag.output"))
	cmd.Flags().Var(choose(&options.Paper, tournament.A4, tournament.Letter), "paper", c.T("recordsheet.cli.paper"))
	cmd.Flags().BoolVar(&options.Reference, "reference", false, c.T("recordsheet.cli.reference"))
	cmd.Flags().BoolVar(&options.Plain, "no-house-rules", false, c.T("recordsheet.cli.plain"))
	return cmd
}

func (c *Console) writeSheets(paths []string, output string, options printjob.SheetOptions) error {
	// Left to itself, the garbage collector lets the heap grow to twice what is in use.
	const memoryLimit = 400 << 20
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(memoryLimit))
	files, err := unitlib.ReadNames(context.Background(), c.Options.Home, paths)
	if err != nil {
		return err
	}
	c.noteWarnings(files)
	skipped := c.reportSkipped(files)
	if len(files.Found) == 0 {
		return message.New("recordsheet.no-units")
	}
	options.Locale = c.Locale
	pages, err := printjob.SaveRecordSheets(context.Background(), output, files.WholeEntries(), options)
	if err != nil {
		return err
	}
	c.note(message.New("recordsheet.cli.done", "Count", pages, "Path", output))
	return skipped
}

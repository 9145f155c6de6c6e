package cli

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"boutdesk/app"
	"boutdesk/app/formats/unitfile"
	"boutdesk/app/unitlib"
	"boutdesk/model/message"
	"boutdesk/model/unit"
)

func (c *Console) addUnitCommands(to commands) {
	to.root.AddCommand(c.unitCommand())
	to.imports.AddCommand(c.importUnitsCommand())
}

type unitRow struct {
	File       string   `json:"file"`
	Name       string   `json:"name"`
	Type       string   `json:"type"`
	Tons       int      `json:"tons"`
	BV         int      `json:"bv"`
	Warnings   []string `json:"warnings"`
	TechBase   string   `json:"tech_base"`
	RulesLevel int      `json:"rules_level"`
	Walk       int      `json:"walk"`
	Run        int      `json:"run"`
	Jump       int      `json:"jump"`
	Armour     int      `json:"armour"`
	Structure  int      `json:"structure"`
	Crew       string   `json:"crew"`
	Gunnery    int      `json:"gunnery"`
	Piloting   int      `json:"piloting"`
	AdjustedBV int      `json:"adjusted_bv"`
}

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
			err = writeRows(c, c.unitRows(files), asJSON)
		}
		for _, skipped := range files.Skipped {
			c.note(skipped.Message())
		}
		if err == nil && len(files.Skipped) > 0 {
			return errReported
		}
		return err
	})
	c.jsonFlag(cmd, &asJSON)
	cmd.Flags().BoolVar(&working, "working", false, c.T("library.cli.working"))
	return cmd
}

func (c *Console) unitRows(files unitfile.Result) []unitRow {
	rows := make([]unitRow, len(files.Found))
	for i, found := range files.Found {
		u, crew := found.Entry.Unit, found.Entry.Crew
		rows[i] = unitRow{
			File: found.File, Name: u.Name(), Type: string(u.Type), Tons: u.Tons, BV: u.BV.Value(), Warnings: []string{},
			TechBase: string(u.Tech), RulesLevel: int(u.Rules), Walk: u.Movement.Walk, Run: u.Movement.Run, Jump: u.Movement.Jump,
			Armour: u.ArmourPoints(), Structure: u.StructurePoints(),
			Crew: crew.Name, Gunnery: crew.Gunnery, Piloting: crew.Piloting, AdjustedBV: found.Entry.BV(),
		}
		for _, warning := range found.Warnings() {
			rows[i].Warnings = append(rows[i].Warnings, c.Say(warning))
		}
	}
	return rows
}

func (c *Console) writeWorkings(files unitfile.Result) error {
	var text strings.Builder
	for _, found := range files.Found {
		text.WriteString(found.Entry.Name() + "\n")
		for _, warning := range found.Warnings() {
			text.WriteString("  " + c.Say(warning) + "\n")
		}
		for _, step := range unitlib.BVSteps(found.Entry, c.Locale) {
			fmt.Fprintf(&text, "  %s\t%s\t%s\n", step.Label, step.Sum, step.Value)
		}
		text.WriteString("\n")
	}
	out := tabwriter.NewWriter(c.Out, 0, 0, 2, ' ', 0)
	if _, err := out.Write([]byte(text.String())); err != nil {
		return err
	}
	return out.Flush()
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
			return fillPool(d, pool, files.Entries())
		})
		if err == nil {
			c.keepInLibrary(files.Units())
		}
		return err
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
	for _, found := range files.Found {
		for _, warning := range found.Warnings() {
			c.note(message.New("unitfile.skipped", "File", found.File, "Reason", warning))
		}
	}
	if refused {
		return files, message.New("library.cli.refused")
	}
	return files, nil
}

func fillPool(d *app.Desk, pool string, entries []unit.Entry) error {
	if pool == "main" {
		return d.SetPool(app.PoolID{Round: d.Event().Bracket().First}, entries)
	}
	return d.DealUnits(entries)
}

// keepInLibrary only notes a failure, since the event has its own copies by now.
func (c *Console) keepInLibrary(units []unit.Unit) {
	if _, err := c.Options.Home.Library().Add(units, nil); err != nil {
		c.note(message.New("library.cli.event-only", "Cause", message.Of(err)))
	}
}

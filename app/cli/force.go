package cli

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"boutdesk/app/exchange"
	"boutdesk/app/forces"
	"boutdesk/app/formats/unitfile"
	"boutdesk/model/force"
	"boutdesk/model/forcerule"
	"boutdesk/model/message"
	"boutdesk/model/xslices"
)

func (c *Console) forceCommand() *cobra.Command {
	var asJSON bool
	var pack string
	var unitPaths []string
	cmd := c.command("force LIST...", c.T("forces.cli.about"), func(lists []string) error {
		if pack == "" {
			return wrongCall{message.New("forces.cli.needs-pack")}
		}
		settings, err := exchange.LoadPack(pack)
		if err != nil {
			return err
		}
		if len(settings.Own.Force.Rules) == 0 {
			c.note(message.New("forces.cli.no-rules", "Pack", settings.PackName()))
		}
		known, err := c.knownUnits(unitPaths)
		if err != nil {
			return err
		}
		l := newListing("file", "bv", "legal", "broken", "unresolved", "units", "uncertain", "findings")
		for _, path := range lists {
			list, unreadable := forces.Read(context.Background(), path, known)
			if unreadable != nil {
				c.note(message.New("unitfile.skipped", "File", path, "Reason", message.Of(unreadable)))
				err = errReported
				continue
			}
			c.addVerdict(l, path, forces.Check(list, settings.Own.Force), asJSON)
		}
		return cmp.Or(l.write(c.Out, asJSON), err)
	})
	c.jsonFlag(cmd, &asJSON)
	cmd.Flags().StringVar(&pack, "pack", "", c.T("cli.flag.pack"))
	cmd.Flags().StringArrayVar(&unitPaths, "units", nil, c.T("forces.cli.units"))
	return cmd
}

// knownUnits passes over a bad file in a collection, but not over one that was asked for by name.
func (c *Console) knownUnits(paths []string) (*forces.Catalogue, error) {
	files, err := unitfile.ReadContext(context.Background(), paths, nil)
	if err != nil {
		return nil, err
	}
	if named, found := xslices.Find(files.Skipped, func(s unitfile.Skipped) bool { return slices.Contains(paths, s.File) }); found {
		return nil, named.Message()
	}
	if len(files.Skipped) > 0 {
		c.note(message.New("forces.cli.skipped", "Count", len(files.Skipped)))
	}
	return forces.NewCatalogue(files.Units(), c.Options.Home.Library())
}

// forceUnit is a unit in the output of the force command.
type forceUnit struct {
	Name       string `json:"name"`
	Gunnery    int    `json:"gunnery"`
	Piloting   int    `json:"piloting"`
	AdjustedBV int    `json:"adjusted_bv"`
	Working    string `json:"working"`
}

func (c *Console) addVerdict(l *listing, path string, v forces.Verdict, asJSON bool) {
	listed := func(texts []string) []string { return append([]string{}, texts...) } // never null
	units, lines := []forceUnit{}, []string{}
	for _, u := range v.Units {
		units = append(units, forceUnit{u.Name(), u.Crew.Gunnery, u.Crew.Piloting, u.Adjusted, c.Say(u.Working())})
		lines = append(lines, fmt.Sprintf("%s %s %d", u.Name(), u.Skills(), u.Adjusted))
	}
	var shown any = units
	if !asJSON {
		shown = lines
		for _, finding := range v.Findings() {
			c.note(message.New("unitfile.skipped", "File", path, "Reason", finding))
		}
	}
	l.add(path, force.Total(v.Units), v.Legal(),
		listed(xslices.Map(v.Breaches, func(b forcerule.Breach) string { return b.Rule.ID })),
		listed(xslices.Map(v.Unresolved, func(line forces.Unresolved) string { return line.Text })),
		shown, listed(xslices.Map(v.Uncertain, force.Unit.Name)),
		listed(xslices.Map(v.Findings(), func(m message.Message) string { return c.Say(m) })))
}

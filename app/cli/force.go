package cli

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"boutdesk/app"
	"boutdesk/app/exchange"
	"boutdesk/app/forces"
	"boutdesk/app/formats/unitfile"
	"boutdesk/assets/armoury"
	"boutdesk/model/force"
	"boutdesk/model/forcerule"
	"boutdesk/model/message"
	"boutdesk/model/playerforce"
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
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
		c.noteUnknownEquipment(settings)
		known, err := c.knownUnits(unitPaths)
		if err != nil {
			return err
		}
		l := newListing("file", "bv", "legal", "broken", "unresolved", "units", "uncertain", "findings")
		for _, path := range lists {
			arrivals, unreadable := forces.Read(context.Background(), path, known)
			if unreadable != nil {
				arrivals = []forces.Arrival{{Path: path, Err: unreadable}}
			}
			for _, a := range arrivals {
				if a.Err != nil {
					c.note(message.New("unitfile.skipped", "File", a.Path, "Reason", message.Of(a.Err)))
					err = errReported
				} else {
					c.addVerdict(l, a.Path, settings.Own.Force.Judge(a.List, armoury.Table()), asJSON)
				}
			}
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

func (c *Console) noteUnknownEquipment(s rules.Settings) {
	if unknown := s.Own.Force.UnknownEquipment(armoury.Table()); len(unknown) > 0 {
		c.note(message.New("forcerule.unknown-equipment", "Names", unknown))
	}
}

// listed keeps an empty list from becoming null.
func listed(texts []string) []string { return append([]string{}, texts...) }

// forceUnits are objects in JSON, and a line each in CSV.
type forceUnits []forceUnit

func (c *Console) forceUnits(v forcerule.Verdict) forceUnits {
	units := forceUnits{}
	for _, u := range v.Units {
		units = append(units, forceUnit{u.Name(), u.Crew.Gunnery, u.Crew.Piloting, u.Adjusted, c.Say(u.Working())})
	}
	return units
}

func (units forceUnits) cell(asJSON bool) any {
	if asJSON {
		return units
	}
	return xslices.Map(units, func(u forceUnit) string {
		return fmt.Sprintf("%s %d/%d %d", u.Name, u.Gunnery, u.Piloting, u.AdjustedBV)
	})
}

// details are the values of "unresolved", "units", "uncertain" and "findings".
func (c *Console) details(v forcerule.Verdict, asJSON bool) []any {
	return []any{
		listed(xslices.Map(v.List.Open, func(line force.OpenLine) string { return line.Text })), c.forceUnits(v).cell(asJSON),
		listed(xslices.Map(v.Uncertain, force.Unit.Name)), listed(xslices.Map(v.Findings(), func(m message.Message) string { return c.Say(m) })),
	}
}

func (c *Console) addVerdict(l *listing, path string, v forcerule.Verdict, asJSON bool) {
	if !asJSON {
		for _, finding := range v.Findings() {
			c.note(message.New("unitfile.skipped", "File", path, "Reason", finding))
		}
	}
	l.add(append([]any{path, v.BV(), v.Passes(), listed(v.Broken())}, c.details(v, asJSON)...)...)
}

func (c *Console) showForcesCommand() *cobra.Command {
	var asJSON bool
	cmd := c.command("forces EVENT", c.T("forces.cli.show"), func(args []string) error {
		return c.look(args[0], func(d *app.Desk) error {
			l := newListing("number", "name", "state", "bv", "broken", "unresolved", "units", "uncertain", "findings")
			for _, s := range playerforce.Statuses(d.Event(), armoury.Table()) {
				l.add(append([]any{s.Player.Number, s.Player.Name(), s.State(), s.BV(), listed(s.Broken())}, c.details(s.Verdict, asJSON)...)...)
			}
			return l.write(c.Out, asJSON)
		})
	})
	c.jsonFlag(cmd, &asJSON)
	return cmd
}

func (c *Console) importForcesCommand() *cobra.Command {
	var unitPaths []string
	cmd := c.command("forces EVENT PATH...", c.T("forces.cli.import"), func(args []string) error {
		return c.act(args[0], func(d *app.Desk) error {
			if !d.Event().Settings.HasForces() {
				return message.New("forces.not-used")
			}
			known, err := c.knownUnits(unitPaths)
			if err != nil {
				return err
			}
			arrivals, err := forces.Collect(context.Background(), d.Event(), args[1:], known, nil)
			if err == nil {
				arrivals, err = c.listsToTake(d.Event(), arrivals, args[1:])
			}
			if err == nil {
				err = forces.Take(d, arrivals, "")
			}
			if err == nil {
				c.noteFindings(d.Event(), arrivals)
			}
			return err
		})
	})
	cmd.Flags().StringArrayVar(&unitPaths, "units", nil, c.T("forces.cli.units"))
	return cmd
}

// listsToTake passes over a file in a folder or an archive that is nobody's list, but not over one that was asked for by name.
func (c *Console) listsToTake(e *tournament.Event, arrivals []forces.Arrival, paths []string) (taken []forces.Arrival, err error) {
	for i, a := range arrivals {
		if a.Match == forces.Guessed {
			arrivals[i].Player = 0
		}
	}
	usable := 0
	for i, effect := range forces.Effects(e, arrivals) {
		a, why := arrivals[i], effect.Message()
		switch effect {
		case forces.Adds, forces.Replaces, forces.Earlier:
			taken, usable = append(taken, a), usable+1
			continue
		case forces.Superseded, forces.Unchanged:
			usable++
		case forces.Unreadable, forces.NoPlayer:
			if why = message.New("forces.cli.no-player"); a.Err != nil {
				why = message.Of(a.Err)
			}
			if slices.ContainsFunc(paths, func(path string) bool { return filepath.Clean(path) == a.Path }) {
				err = message.New("forces.cli.refused")
			}
		}
		c.note(message.New("unitfile.skipped", "File", a.Path, "Reason", why))
	}
	if usable == 0 {
		err = message.New("forces.cli.refused")
	}
	return taken, err
}

func (c *Console) noteFindings(e *tournament.Event, taken []forces.Arrival) {
	c.noteUnknownEquipment(e.Settings)
	for _, a := range taken {
		v := playerforce.Judge(e, a.Player, armoury.Table())
		for _, finding := range slices.Concat(v.Faults(), v.Remarks()) {
			c.note(message.New("unitfile.skipped", "File", a.Path, "Reason", finding))
		}
	}
}

package cli

import (
	"strconv"

	"github.com/spf13/cobra"

	"boutdesk/app"
	"boutdesk/app/exchange"
	"boutdesk/app/extras"
	"boutdesk/app/formats/packfile"
	"boutdesk/model/award"
	"boutdesk/model/message"
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
)

func (c *Console) packsCommand() *cobra.Command {
	var asJSON bool
	cmd := c.command("packs", c.T("cli.packs"), func([]string) error {
		l := newListing("name", "description", "title")
		for _, pack := range packfile.BuiltIns() {
			l.add(pack.Name, c.Say(pack.Description), c.Say(pack.Settings.PackName()))
		}
		return l.write(c.Out, asJSON)
	})
	c.jsonFlag(cmd, &asJSON)
	return cmd
}

func (c *Console) savePack(args []string) error {
	return c.look(args[0], func(d *app.Desk) error {
		if err := exchange.SavePack(d.Event().Settings, args[1]); err != nil {
			return err
		}
		c.note(message.New("export.saved", "Path", args[1]))
		return nil
	})
}

func (c *Console) award(args []string) error {
	value, err := strconv.Atoi(args[3])
	if err != nil {
		return wrongCall{message.New("cli.bad_value", "Value", args[3])}
	}
	return c.act(args[0], func(d *app.Desk) error {
		player, err := playerArgument(d.Event(), args[2])
		if err != nil {
			return err
		}
		return extras.SetMark(d, tournament.Mark{Award: rules.AwardID(args[1]), Player: player, Value: value})
	})
}

func listAwards(d *app.Desk) *listing {
	l := newListing("award", "place", "number", "name", "mark")
	for _, a := range d.Event().Settings.Own.Awards {
		for _, row := range award.Ranking(d.Event(), a.ID) {
			l.add(string(a.ID), row.Place, row.Player.Number, row.Player.Name(), row.Mark)
		}
	}
	return l
}

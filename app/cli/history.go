package cli

import (
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"boutdesk/app"
	"boutdesk/model/journal"
	"boutdesk/model/message"
)

func (c *Console) stepCommand(name, short string, step func(*app.Desk) error) *cobra.Command {
	return c.command(name+" EVENT", short, func(args []string) error { return c.act(args[0], step) })
}

func (c *Console) logCommand() *cobra.Command {
	var (
		asJSON bool
		player string
		filter journal.Filter
	)
	cmd := c.command("log EVENT", c.T("safety.cli.log"), func(args []string) error {
		return c.look(args[0], func(d *app.Desk) error {
			if player != "" {
				id, err := playerArgument(d.Event(), player)
				if err != nil {
					return err
				}
				filter.Players = append(filter.Players, id)
			}
			l := newListing("number", "time", "action", "description", "reason")
			for _, e := range d.Log().Select(filter) {
				l.add(e.Number, e.Time.Format(time.RFC3339), e.Kind, c.Say(e.What), e.Reason)
			}
			return l.write(c.Out, asJSON)
		})
	})
	c.jsonFlag(cmd, &asJSON)
	cmd.Flags().StringVar(&player, "player", "", c.T("safety.cli.flag.player"))
	cmd.Flags().IntSliceVar(&filter.Bouts, "bout", nil, c.T("safety.cli.flag.bout"))
	return cmd
}

func (c *Console) snapshot(args []string) error {
	return c.look(args[0], func(d *app.Desk) error {
		if err := d.Backups().TakeSnapshot(); err != nil {
			return err
		}
		c.note(message.New("safety.cli.snapshot-taken", "Folder", d.Home().SnapshotFolder()))
		return nil
	})
}

func (c *Console) listSnapshots(d *app.Desk) *listing {
	l := newListing("number", "time", "cause", "log_entries", "holds", "file")
	for i, s := range d.Backups().Snapshots() {
		var holds string
		if preview, err := d.Backups().PreviewSnapshot(s); err != nil {
			holds = c.Error(err)
		} else {
			holds = c.Say(preview.Summary)
		}
		l.add(i+1, s.Time.Format(time.RFC3339), s.Cause, s.Entries, holds, s.Path)
	}
	return l
}

func (c *Console) restore(args []string) error {
	number, err := strconv.Atoi(args[1])
	if err != nil {
		return wrongCall{message.New("cli.bad_value", "Value", args[1])}
	}
	return c.act(args[0], func(d *app.Desk) error {
		snapshots := d.Backups().Snapshots()
		if number < 1 || number > len(snapshots) {
			return message.New("safety.cli.no-such-snapshot", "Number", number)
		}
		return d.Restore(snapshots[number-1])
	})
}

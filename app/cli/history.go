package cli

import (
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"boutdesk/app"
	"boutdesk/model/journal"
	"boutdesk/model/message"
)

func (c *Console) addHistoryCommands(to commands) {
	to.root.AddCommand(
		c.stepCommand("undo", c.T("safety.cli.undo"), (*app.Desk).Undo),
		c.stepCommand("redo", c.T("safety.cli.redo"), (*app.Desk).Redo),
		c.command("snapshot EVENT", c.T("safety.cli.snapshot"), c.snapshot),
		c.command("restore EVENT NUMBER", c.T("safety.cli.restore"), c.restore),
	)
	to.show.AddCommand(c.logCommand(), showCommand(c, "snapshots", c.T("safety.cli.snapshots"), c.snapshotRows))
}

func (c *Console) stepCommand(name, short string, step func(*app.Desk) error) *cobra.Command {
	return c.command(name+" EVENT", short, func(args []string) error { return c.act(args[0], step) })
}

type logRow struct {
	Number      int    `json:"number"`
	Time        string `json:"time"`
	Action      string `json:"action"`
	Description string `json:"description"`
	Reason      string `json:"reason"`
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
			var rows []logRow
			for _, e := range d.Log().Select(filter) {
				rows = append(rows, logRow{e.Number, e.Time.Format(time.RFC3339), e.Kind, c.Say(e.What), e.Reason})
			}
			return writeRows(c, rows, asJSON)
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

type snapshotRow struct {
	Number     int    `json:"number"`
	Time       string `json:"time"`
	Cause      string `json:"cause"`
	LogEntries int    `json:"log_entries"`
	Holds      string `json:"holds"`
	File       string `json:"file"`
}

func (c *Console) snapshotRows(d *app.Desk) (rows []snapshotRow) {
	for i, s := range d.Backups().Snapshots() {
		row := snapshotRow{i + 1, s.Time.Format(time.RFC3339), string(s.Cause), s.Entries, "", s.Path}
		if preview, err := d.Backups().PreviewSnapshot(s); err != nil {
			row.Holds = c.Error(err)
		} else {
			row.Holds = c.Say(preview.Summary)
		}
		rows = append(rows, row)
	}
	return rows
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

package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"boutdesk/app"
	"boutdesk/app/backup"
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

func (c *Console) check(args []string) error {
	summary, err := app.Check(args[0], c.Options)
	if unusable, ok := errors.AsType[*backup.UnusableError](err); ok && unusable.Rescue != nil {
		return message.New("safety.cli.how-to-recover", "Problem", err, "Path", args[0])
	} else if err != nil {
		return err
	}
	_, err = fmt.Fprintln(c.Out, c.T("safety.cli.sound", "Path", args[0], "Summary", summary))
	return err
}

func (c *Console) recoverCommand() *cobra.Command {
	var output string
	cmd := c.command("recover EVENT", c.T("safety.cli.recover"), func(args []string) error {
		_, err := app.Check(args[0], c.Options)
		if err == nil {
			return message.New("safety.cli.needs-no-recovery", "Path", args[0])
		}
		unusable, ok := errors.AsType[*backup.UnusableError](err)
		if !ok || unusable.Rescue == nil {
			return err
		}
		rescue := unusable.Rescue
		output = cmp.Or(output, rescue.SuggestedPath())
		if err := rescue.Recover(output); err != nil {
			return err
		}
		c.note(message.New("safety.cli.recovered", "Path", output, "Source", rescue.Source, "Summary", rescue.Summary))
		return nil
	})
	cmd.Flags().StringVarP(&output, "output", "o", "", c.T("safety.cli.flag.recovered"))
	return cmd
}

func (c *Console) secondCopyCommand() *cobra.Command {
	return c.command("second-copy EVENT [FOLDER]", c.T("safety.cli.second-copy"), func(args []string) error {
		return c.change(args[0], func(d *app.Desk) error {
			if len(args) > 1 {
				if err := d.Backups().SetSecondFolder(args[1]); err != nil {
					return err
				}
			}
			if status := d.Backups().SecondCopy(); status.Path == "" {
				c.note(message.New("copy.never"))
			} else {
				c.note(message.New("copy.last", "Path", status.Path, "When", journal.When(status.At)))
			}
			return nil
		})
	})
}

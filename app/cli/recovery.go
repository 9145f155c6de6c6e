package cli

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"boutdesk/app"
	"boutdesk/app/backup"
	"boutdesk/model/journal"
	"boutdesk/model/message"
)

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

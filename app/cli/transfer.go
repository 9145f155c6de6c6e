package cli

import (
	"io"

	"github.com/spf13/cobra"

	"boutdesk/app"
	"boutdesk/app/exchange"
	"boutdesk/model/message"
)

func (c *Console) dumpCommand() *cobra.Command {
	var output string
	cmd := c.command("dump EVENT", c.T("safety.cli.dump"), func(args []string) error {
		return c.look(args[0], func(d *app.Desk) error {
			if output == "" {
				return exchange.WriteJSON(d, c.Out)
			}
			return app.WriteFile(output, func(w io.Writer) error { return exchange.WriteJSON(d, w) })
		})
	})
	cmd.Flags().StringVarP(&output, "output", "o", "", c.T("safety.cli.flag.dump"))
	return cmd
}

func (c *Console) importJSON(args []string) error {
	if err := exchange.ImportJSON(args[1], args[0], c.Options); err != nil {
		return err
	}
	return c.announce(args[0])
}

func (c *Console) newLikeCommand() *cobra.Command {
	var name string
	cmd := c.command("new-like EVENT MODEL", c.T("safety.cli.new-like"), func(args []string) error {
		err := c.look(args[1], func(d *app.Desk) error { return exchange.CreateLikeThis(d, args[0], name) })
		if err != nil {
			return err
		}
		return c.announce(args[0])
	})
	cmd.Flags().StringVar(&name, "name", "", c.T("cli.flag.name"))
	return cmd
}

// announce opens an event that has just been written, which also gives it its first snapshot.
func (c *Console) announce(path string) error {
	return c.change(path, func(d *app.Desk) error {
		c.note(message.New("cli.created", "Name", d.Event().Details.Name, "File", path))
		return nil
	})
}

package cli

import (
	"io"
	"math/rand/v2"
	"time"

	"github.com/spf13/cobra"

	"boutdesk/app"
	"boutdesk/app/demo"
	"boutdesk/app/exchange"
	"boutdesk/app/formats/packfile"
	"boutdesk/model/message"
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
)

func (c *Console) newCommand() *cobra.Command {
	var name, pack string
	var cmd *cobra.Command
	asked := rules.DefaultSettings()
	cmd = c.command("new EVENT", c.T("cli.new"), func(args []string) error {
		settings, err := exchange.LoadPack(pack)
		if err != nil {
			return err
		}
		if cmd.Flags().Changed("pairing") {
			settings.Pairing = asked.Pairing
		}
		if cmd.Flags().Changed("bouts") {
			settings.Bouts = asked.Bouts
		}
		if cmd.Flags().Changed("cut") {
			settings.Cut = asked.Cut
		}
		e, err := app.NewEvent(args[0], name, c.Options)
		if err == nil {
			err = e.ChangeSettings(settings)
		}
		if err != nil {
			return wrongCall{err}
		}
		return c.create(args[0], e)
	})
	cmd.Flags().StringVar(&name, "name", "", c.T("cli.flag.name"))
	cmd.Flags().StringVar(&pack, "pack", packfile.Championship, c.T("cli.flag.pack"))
	cmd.Flags().Var(choose(&asked.Pairing, rules.Fixed, rules.Swiss, rules.RoundRobin), "pairing", c.Say(rules.SettingPairing))
	cmd.Flags().IntVar(&asked.Bouts, "bouts", asked.Bouts, c.Say(rules.SettingBouts))
	cmd.Flags().IntVar(&asked.Cut, "cut", asked.Cut, c.Say(rules.SettingCut))
	return cmd
}

func (c *Console) create(path string, e *tournament.Event) error {
	desk, err := app.Create(path, e, c.Options)
	if err != nil {
		return err
	}
	c.note(message.New("cli.created", "Name", e.Details.Name, "File", path))
	return c.closeDesk(desk)
}

func (c *Console) demoCommand() *cobra.Command {
	options := demo.Options{Stage: tournament.Preliminary, Language: c.Language(), Day: time.Now()}
	var seed func() uint64
	cmd := c.command("demo EVENT", c.T("cli.demo"), func(args []string) error {
		if options.Players < tournament.MinPlayers || options.Players > tournament.MaxPlayers {
			return wrongCall{message.New("demo.players", "Min", tournament.MinPlayers, "Max", tournament.MaxPlayers)}
		}
		options.Seed = seed()
		e, err := demo.New(options)
		if err != nil {
			return err
		}
		return c.create(args[0], e)
	})
	cmd.Flags().IntVar(&options.Players, "players", demo.DefaultPlayers, c.T("cli.flag.players"))
	cmd.Flags().Var(choose(&options.Stage, tournament.Stages()...), "stage", c.T("cli.flag.stage"))
	seed = c.seedFlag(cmd)
	return cmd
}

// seedFlag adds --seed, and returns how to get its value or else a fresh seed.
func (c *Console) seedFlag(cmd *cobra.Command) func() uint64 {
	seed := cmd.Flags().Uint64("seed", 0, c.T("cli.flag.seed"))
	return func() uint64 {
		if cmd.Flags().Changed("seed") {
			return *seed
		}
		return rand.Uint64()
	}
}

func (c *Console) drawCommand() *cobra.Command {
	var inOrder bool
	var seed func() uint64
	cmd := c.command("draw EVENT", c.T("cli.draw"), func(args []string) error {
		draw := tournament.Draw{Method: tournament.ByLot, Seed: seed()}
		if inOrder {
			draw.Method = tournament.InOrder
		}
		return c.act(args[0], func(d *app.Desk) error { return d.Draw(draw) })
	})
	cmd.Flags().BoolVar(&inOrder, "in-order", false, c.T("cli.flag.in_order"))
	seed = c.seedFlag(cmd)
	return cmd
}

func (c *Console) swordFightCommand() *cobra.Command {
	return c.command("sword-fight EVENT WINNER LOSER", c.T("cli.sword_fight"), func(args []string) error {
		return c.act(args[0], func(d *app.Desk) error {
			e := d.Event()
			winner, err := playerArgument(e, args[1])
			if err != nil {
				return err
			}
			loser, err := playerArgument(e, args[2])
			if err != nil {
				return err
			}
			return d.RecordSwordFight(e.Standings().FightWonBy(winner, loser))
		})
	})
}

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

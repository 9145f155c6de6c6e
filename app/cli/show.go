package cli

import (
	"cmp"
	"slices"

	"github.com/spf13/cobra"

	"boutdesk/app"
	"boutdesk/model/knockout"
	"boutdesk/model/roster"
	"boutdesk/model/tournament"
)

func (c *Console) showCommands() *cobra.Command {
	return c.group("show", c.T("cli.show"),
		c.showCommand("players", c.T("cli.show.players"), listPlayers),
		c.showCommand("pairings", c.T("cli.show.pairings"), listPairings),
		c.showCommand("standings", c.T("cli.show.standings"), c.listStandings),
		c.showCommand("sword-fights", c.T("cli.show.sword_fights"), listSwordFights),
		c.showCommand("bracket", c.T("knockout.cli.bracket"), c.listBracket),
		c.showCommand("final-standings", c.T("knockout.cli.final-standings"), c.listFinalStandings),
		c.showCommand("awards", c.T("cli.show.awards"), listAwards),
		c.showCommand("folders", c.T("print.cli.folders"), listFolders),
		c.showCommand("snapshots", c.T("safety.cli.snapshots"), c.listSnapshots),
		c.showForcesCommand(), c.logCommand(),
	)
}

// showCommand makes "show NAME EVENT [--json]".
func (c *Console) showCommand(name, short string, list func(*app.Desk) *listing) *cobra.Command {
	var asJSON bool
	cmd := c.command(name+" EVENT", short, func(args []string) error {
		return c.look(args[0], func(d *app.Desk) error { return list(d).write(c.Out, asJSON) })
	})
	c.jsonFlag(cmd, &asJSON)
	return cmd
}

// listPlayers lists players by number, and those without one after them in the order of registration.
func listPlayers(d *app.Desk) *listing {
	players := slices.SortedStableFunc(slices.Values(d.Event().Players), func(a, b roster.Player) int {
		return cmp.Compare(tournament.NumberOrder(a.Number), tournament.NumberOrder(b.Number))
	})
	l := newListing("number", "first_name", "last_name", "nickname", "club", "city", "checked_in", "left")
	for _, p := range players {
		l.add(p.Number, p.FirstName, p.LastName, p.Nickname, p.Club, p.City, p.CheckedIn, p.Left.Cause)
	}
	return l
}

func listPairings(d *app.Desk) *listing {
	e := d.Event()
	l := newListing("bout", "table", "player", "opponent", "state").withScores(e.Settings.Pack())
	for _, r := range e.Results() {
		l.add(r.Bout, r.Table, numberOf(e, r.A), numberOf(e, r.B), r.State, r.ScoreA.Tally)
	}
	return l
}

func numberOf(e *tournament.Event, id roster.ID) roster.Number {
	p, _ := e.Player(id)
	return p.Number
}

func (c *Console) listStandings(d *app.Desk) *listing {
	standings := d.Event().Standings()
	l := newListing("place", "number", "name", "points").withScores(d.Event().Settings.Pack(), "sword_fight", "reason", "provisional")
	for _, r := range standings.Rows {
		l.add(r.Place, r.Player.Number, r.Player.Name(), r.Points, r.Tally, r.SwordFight, c.Say(r.Reason), standings.Provisional())
	}
	return l
}

func listSwordFights(d *app.Desk) *listing {
	e := d.Event()
	standings := e.Standings()
	l := newListing("player", "opponent", "winner")
	for _, f := range slices.Concat(standings.Counted, standings.Owed) {
		l.add(numberOf(e, f.A), numberOf(e, f.B), numberOf(e, f.Winner))
	}
	return l
}

// listBracket is empty until the preliminary round is closed. Seed 0 is a bye, or a player who is not known yet.
func (c *Console) listBracket(d *app.Desk) *listing {
	l := newListing("round", "table", "seed_a", "seed_b", "winner_seed", "reason", "bout", "player_a", "player_b")
	if len(d.Event().Seeds) == 0 {
		return l
	}
	seed := func(corner knockout.Corner) int {
		if corner.ID == 0 {
			return 0
		}
		return corner.Seed
	}
	bracket := d.Event().Bracket()
	for _, bout := range bracket.Bouts {
		a, b := bout.Corner(knockout.A), bout.Corner(knockout.B)
		l.add(bracket.Stage(bout.ID.Round), bout.Table, seed(a), seed(b), bout.Winner().Seed, c.Say(bout), c.Say(bout.ID), a.Name, b.Name)
	}
	return l
}

func (c *Console) listFinalStandings(d *app.Desk) *listing {
	l := newListing("place", "number", "name", "seed", "outcome")
	for _, r := range d.Event().FinalStandings() {
		l.add(r.Place, r.Player.Number, r.Player.Name(), r.Seed, c.Say(r.Outcome))
	}
	return l
}

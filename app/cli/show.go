package cli

import (
	"cmp"
	"slices"

	"boutdesk/app"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
)

func (c *Console) addShowCommands(to commands) {
	to.show.AddCommand(
		showCommand(c, "players", c.T("cli.show.players"), playerRows),
		showCommand(c, "pairings", c.T("cli.show.pairings"), pairingRows),
		showCommand(c, "standings", c.T("cli.show.standings"), c.standingRows),
		showCommand(c, "sword-fights", c.T("cli.show.sword_fights"), swordFightRows),
	)
}

type playerRow struct {
	Number    roster.Number `json:"number"`
	FirstName string        `json:"first_name"`
	LastName  string        `json:"last_name"`
	Nickname  string        `json:"nickname"`
	Club      string        `json:"club"`
	City      string        `json:"city"`
	CheckedIn bool          `json:"checked_in"`
	Left      roster.Cause  `json:"left"`
}

// playerRows lists players by number, and those without one after them in the order of registration.
func playerRows(d *app.Desk) (rows []playerRow) {
	for _, p := range d.Event().Players {
		rows = append(rows, playerRow{p.Number, p.FirstName, p.LastName, p.Nickname, p.Club, p.City, p.CheckedIn, p.Left.Cause})
	}
	slices.SortStableFunc(rows, func(a, b playerRow) int {
		return cmp.Compare(tournament.NumberOrder(a.Number), tournament.NumberOrder(b.Number))
	})
	return rows
}

type pairingRow struct {
	Bout     int                    `json:"bout"`
	Table    int                    `json:"table"`
	Player   roster.Number          `json:"player"`
	Opponent roster.Number          `json:"opponent"`
	State    tournament.ResultState `json:"state"`
	Scores   rules.Tally
}

func pairingRows(d *app.Desk) (rows []pairingRow) {
	e := d.Event()
	for _, r := range e.Results() {
		rows = append(rows, pairingRow{r.Bout, r.Table, numberOf(e, r.A), numberOf(e, r.B), r.State, r.ScoreA.Tally})
	}
	return rows
}

func numberOf(e *tournament.Event, id roster.ID) roster.Number {
	p, _ := e.Player(id)
	return p.Number
}

type standingRow struct {
	Place       int           `json:"place"`
	Number      roster.Number `json:"number"`
	Name        string        `json:"name"`
	Points      int           `json:"points"`
	Scores      rules.Tally
	SwordFight  bool   `json:"sword_fight"`
	Reason      string `json:"reason"`
	Provisional bool   `json:"provisional"`
}

func (c *Console) standingRows(d *app.Desk) (rows []standingRow) {
	standings := d.Event().Standings()
	for _, r := range standings.Rows {
		rows = append(rows, standingRow{
			r.Place, r.Player.Number, r.Player.Name(), r.Points, r.Tally, r.SwordFight, c.Say(r.Reason), standings.Provisional(),
		})
	}
	return rows
}

type swordFightRow struct {
	Player   roster.Number `json:"player"`
	Opponent roster.Number `json:"opponent"`
	Winner   roster.Number `json:"winner"`
}

func swordFightRows(d *app.Desk) (rows []swordFightRow) {
	e := d.Event()
	standings := e.Standings()
	for _, f := range slices.Concat(standings.Counted, standings.Owed) {
		rows = append(rows, swordFightRow{numberOf(e, f.A), numberOf(e, f.B), numberOf(e, f.Winner)})
	}
	return rows
}

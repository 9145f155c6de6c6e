package exchange

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"boutdesk/app/formats/webpage"
	"boutdesk/model/knockout"
	"boutdesk/model/tournament"
)

func (x exporter) webPage(now time.Time) webpage.Page {
	e := x.event
	facts := []string{x.loc.Dates(e.Details.Date, e.Details.LastDay), e.Details.Place, x.loc.T("export.page.players", "Count", len(e.Field()))}
	page := webpage.Page{
		Language: string(x.loc.Language()),
		Title:    e.Details.Name,
		Subtitle: strings.Join(slices.DeleteFunc(facts, func(fact string) bool { return fact == "" }), " · "),
		Footer:   x.loc.T("export.page.footer", "Date", x.loc.Date(now)),
	}
	if len(e.Seeds) > 0 {
		page.Podium, page.Bracket = x.podium(), x.tree()
		page.Tables = []webpage.Table{{Sheet: x.mainRound()}, {Sheet: x.finalStandings(webDetails), Note: x.loc.T("export.page.final_note")}}
	}
	ranked := e.Standings()
	standings := webpage.Table{Sheet: x.standings(webDetails), CutAfter: ranked.Cut, Folded: e.Closed()}
	if ranked.Provisional() {
		standings.Note = x.loc.T("export.page.provisional")
	}
	if e.ClosedWithoutCut {
		page.Podium, standings = x.podium(), webpage.Table{Sheet: x.finalStandings(webDetails)}
	}
	page.Tables = append(page.Tables, standings)
	for _, sheet := range x.awards(webDetails) {
		page.Tables = append(page.Tables, webpage.Table{Sheet: sheet})
	}
	page.Tables = append(page.Tables, webpage.Table{Sheet: x.bouts(e.Results()), Folded: true})
	for _, sheet := range x.forces(details{wholeName}) {
		page.Tables = append(page.Tables, webpage.Table{Sheet: sheet, Folded: true})
	}
	return page
}

func (x exporter) podium() []webpage.Medal {
	const places = 3
	if x.event.Stage() != tournament.Finished {
		return nil
	}
	var medals []webpage.Medal
	for _, row := range x.event.FinalStandings() {
		if row.Place <= places && !row.Excluded {
			place := x.loc.T("export.page.place", "Place", row.Place)
			medals = append(medals, webpage.Medal{Place: place, Name: row.Player.Name(), Club: row.Player.Club})
		}
	}
	return medals
}

// tree leaves the bout for third place to the table of verdicts.
func (x exporter) tree() *webpage.Bracket {
	bracket := x.event.Bracket()
	tree := &webpage.Bracket{Title: x.loc.T("export.page.bracket")}
	for _, round := range bracket.Rounds() {
		column := webpage.Round{Title: x.loc.Say(round)}
		for _, bout := range bracket.BoutsOf(round) {
			if bout.ID != knockout.ThirdPlace {
				column.Bouts = append(column.Bouts, [2]webpage.Corner{x.corner(bout, knockout.A), x.corner(bout, knockout.B)})
			}
		}
		tree.Rounds = append(tree.Rounds, column)
	}
	return tree
}

func (x exporter) corner(bout knockout.Bout, side knockout.Side) webpage.Corner {
	c := bout.Corner(side)
	corner := webpage.Corner{Name: x.loc.Say(c), Won: bout.Verdict.Winner == side}
	if c.ID != 0 {
		corner.Seed = strconv.Itoa(c.Seed)
	}
	if bout.Verdict.HasScore {
		corner.Score = strconv.Itoa(bout.Verdict.Kills[side.Index()])
	}
	return corner
}

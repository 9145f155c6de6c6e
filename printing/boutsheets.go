package printing

import (
	"slices"
	"strconv"

	"boutdesk/assets/armoury"
	"boutdesk/model/knockout"
	"boutdesk/model/message"
	"boutdesk/model/playerforce"
	"boutdesk/model/rulebook"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
	"boutdesk/printing/page"
)

// boutSheets shows each table both forces, so it waits until every log of the round is in.
func boutSheets(j *Job) ([]page.Page, error) {
	bracket := j.Event.Bracket()
	round, err := j.chosenRound(bracket)
	if err != nil {
		return nil, err
	}
	if !j.Event.Settings.IsChampionship() {
		return j.scoredBoutSheets(bracket, round)
	}
	if !bracket.LineUpsArePublic(round) {
		return nil, message.New("mainpaper.bout.secret", "Round", round)
	}
	var pages []page.Page
	for _, bout := range bracket.BoutsOf(round) {
		switch {
		case bout.Playable() && bout.HasForces():
			pages = append(pages, bindFolder(j.Say(bout.ID), j.boutSheet(bout, bracket.Plan(round)))...)
		case bout.Playable():
			j.note(message.New("mainpaper.bout.untyped", "Table", bout.Table))
		}
	}
	if len(pages) == 0 {
		return nil, message.New("mainpaper.bout.none", "Round", round)
	}
	return pages, nil
}

func (j *Job) boutSheet(bout knockout.Bout, plan knockout.Plan) []page.Page {
	head := j.head(j.T("mainpaper.bout.title", "Table", bout.Table))
	head.Badge = strconv.Itoa(bout.Table)
	table := j.Event.Table(bout.Table)
	head.Owner = page.Dotted(j.Say(bout.ID), j.T("mainpaper.minutes", "Count", tournament.MinutesOf(j.Event.Settings, bout.ID)), table.Name, table.Map)
	head.Note = j.Say(plan.Specs)
	var blocks []page.Block
	for _, corner := range bout.Corners {
		blocks = append(blocks, page.Together{
			page.Heading{Text: j.T("mainpaper.bout.player", "Name", corner.Name, "Seed", corner.Seed), Size: 16},
			j.forceTable(corner.Force, plan),
		}, page.Space(3))
	}
	names := bout.Names()
	return j.flow(head, append(blocks, page.Together{
		page.Paragraph{Lead: j.T("mainpaper.sheet.afterwards"), Text: j.T("mainpaper.bout.how")}, page.Space(page.Gap),
		page.Drawing{Height: 48, Draw: func(c *page.Canvas, r page.Rect) {
			halves := r.SplitX(page.Gap, 2, 3)
			j.verdictSteps(c, halves[0])
			j.endingBoxes(c, halves[1], names[0], names[1])
		}},
		page.Drawing{Height: 20, Draw: func(c *page.Canvas, r page.Rect) { c.SignatureLines(r, 4*page.Gap, names[:]...) }},
	})...)
}

func (j *Job) forceTable(lineUp knockout.Force, plan knockout.Plan) page.Table {
	table := page.Table{Grid: true, Size: 10.5, RowHeight: 10.5, Columns: []page.Column{
		{Title: j.T("mainpaper.number"), Width: 10, Align: page.Centre, Bold: true}, {Title: j.T("mainpaper.unit")},
		{Title: j.T("mainpaper.skills"), Width: 12, Align: page.Centre}, {Title: j.T("mainpaper.tons-short"), Width: 11, Align: page.Right},
		{Title: j.T("mainpaper.bv"), Width: 15, Align: page.Right}, {Title: j.T("mainpaper.shot-down"), Width: 24, Align: page.Centre},
		{Title: j.T("mainpaper.bout.points"), Width: 32, Align: page.Centre}, {Title: j.T("mainpaper.bout.lost"), Width: 26, Align: page.Centre},
	}}
	for _, u := range lineUp {
		entry, points := plan.Pool[u.Number-1], ""
		if u.Points > 0 {
			points = j.Number(u.Points)
		}
		table.Rows = append(table.Rows, page.Row{
			Cells: []string{strconv.Itoa(u.Number), page.Dotted(j.poolName(entry), entry.Crew.Name), entry.Skills(), strconv.Itoa(u.Tons), j.Number(u.BV), "", points, ""},
			Draw:  func(c *page.Canvas, cells []page.Rect) { emptyTick(c, cells[5]) },
		})
	}
	totals := lineUp.Totals()
	table.AddCut(page.Row{Bold: true, Cells: []string{"", j.T("mainpaper.total"), "", j.Number(totals.Tons), j.Number(totals.BV), "", "", ""}})
	return table
}

// scoredBoutSheets are the result forms of a knock-out round under a pack, with the forces if they came from a pool.
func (j *Job) scoredBoutSheets(bracket *knockout.Bracket, round knockout.Round) ([]page.Page, error) {
	var pages []page.Page
	s, scenario := j.Event.Settings, tournament.ScenarioOf(j.Event.Settings, round)
	for _, bout := range xslices.Filter(bracket.BoutsOf(round), knockout.Bout.Playable) {
		head, table := j.head(j.T("mainpaper.bout.title", "Table", bout.Table)), j.Event.Table(bout.Table)
		head.Badge, head.Owner = strconv.Itoa(bout.Table), j.Say(bout.ID)
		line := page.Dotted(j.scenarioLine(scenario, tournament.MinutesOf(s, bout.ID)), table.Name, table.Map)
		var players [2]slipPlayer
		var forces []page.Block
		for i, corner := range bout.Corners {
			players[i].name = j.T("mainpaper.bout.player", "Name", corner.Name, "Seed", corner.Seed)
			if bracket.LineUpsArePublic(round) && bout.HasForces() {
				forces = append(forces, page.Together{page.Heading{Text: players[i].name}, j.forceTable(corner.Force, bracket.Plan(round))})
			}
			forces = append(forces, j.casualtyTable(players[i].name, tournament.Appearance{Game: tournament.Game{Round: round}, Player: bout.Players()[i]})...)
		}
		blocks := append([]page.Block{page.Paragraph{Text: line, Style: page.Style{Size: 14, Bold: true}}}, j.scoredResult(players, 42)...)
		blocks = append(blocks, forces...)
		if !scenario.Briefing.IsZero() {
			blocks = slices.Concat(blocks, []page.Block{page.Space(3), page.Heading{Text: j.T("briefing.title")}}, prose(j.Say(scenario.Briefing), 10.5))
		}
		pages = append(pages, bindFolder(j.Say(bout.ID), j.flow(head, blocks...))...)
	}
	if len(pages) == 0 {
		return nil, message.New("packpaper.no-bouts", "Round", round)
	}
	return pages, nil
}

// scoredResult is the form for a knock-out bout's scores, and the rule that decides it.
func (j *Job) scoredResult(players [2]slipPlayer, height float64) []page.Block {
	return []page.Block{page.Together{
		page.Drawing{Height: height, Draw: func(c *page.Canvas, r page.Rect) { j.drawResultForm(c, r.Inset(page.Thick/2), players) }}, page.Space(page.Gap),
		page.Paragraph{Lead: j.T("mainpaper.who-wins") + ":", Text: j.sentences(rulebook.KnockOutOutcome(j.Event.Settings.Own))},
	}}
}

// casualtyTable has boxes for what became of a player's own units, if the opponent scores their BV.
func (j *Job) casualtyTable(title string, at tournament.Appearance) []page.Block {
	units := playerforce.Units(j.Event, at.Player, armoury.Table())
	if !playerforce.SlipsListUnits(j.Event) || len(units) == 0 {
		return nil
	}
	table := page.Table{Grid: true, Size: 10.5, RowHeight: 7, Columns: []page.Column{
		{Title: j.T("mainpaper.number"), Width: 10, Align: page.Centre, Bold: true}, {Title: j.T("mainpaper.unit")}, {Title: j.T("mainpaper.bv"), Width: 17, Align: page.Right},
		{Title: j.T("formpaper.destroyed"), Width: 28, Align: page.Centre}, {Title: j.T("formpaper.crippled"), Width: 28, Align: page.Centre},
	}}
	for _, u := range units {
		table.Rows = append(table.Rows, page.Row{Cells: []string{strconv.Itoa(u.Number), u.Name(), j.Number(u.Adjusted)}, Draw: func(c *page.Canvas, cells []page.Rect) {
			emptyTick(c, cells[3])
			emptyTick(c, cells[4])
		}})
	}
	return []page.Block{page.Space(2), page.Heading{Text: j.T("forcepaper.units-of", "Player", title), Minor: true}, table}
}

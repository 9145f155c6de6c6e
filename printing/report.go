package printing

import (
	"slices"
	"strconv"
	"strings"

	"boutdesk/assets/armoury"
	"boutdesk/model/award"
	"boutdesk/model/forcerule"
	"boutdesk/model/knockout"
	"boutdesk/model/message"
	"boutdesk/model/playerforce"
	"boutdesk/model/swordfight"
	"boutdesk/model/tournament"
	"boutdesk/printing/page"
)

// report is the record of the whole event: every bout, ruling and sword fight, and how each unit fared.
type report struct {
	*Job
	bracket *knockout.Bracket
}

func eventReport(j *Job) ([]page.Page, error) {
	if !j.Event.Drawn() {
		return nil, message.New("mainpaper.report.too-early")
	}
	r := report{j, j.Event.Bracket()}
	rows := j.Event.FinalStandings()
	head := j.head(j.T("document.report.title"))
	head.Note, head.Owner = j.asOf(), j.T("mainpaper.report.field", "Count", len(rows), "Bouts", j.Event.Settings.Bouts, "Cut", len(j.Event.Seeds))
	s, bouts, provisional := j.Event.Settings, j.T("mainpaper.report.preliminary"), j.T("mainpaper.final.provisional")
	if !s.HasKnockOut() {
		head.Owner = j.T("packpaper.report.field", "Count", len(rows), "Bouts", s.Bouts)
		bouts, provisional = j.T("packpaper.report.bouts"), j.T("packpaper.report.provisional")
	}
	blocks := []page.Block{page.Paragraph{Text: provisional}}
	if j.Event.Stage() == tournament.Finished {
		blocks[0] = j.podium(rows)
	}
	add := func(wanted bool, title string, content []page.Block) {
		if wanted {
			blocks = append(blocks, r.section(title, content...)...)
		}
	}
	figures, units := j.finalFigures(rows), append(r.units(), r.playersUnits()...)
	add(true, j.T("document.final-standings.title"), append([]page.Block{j.finalTable(rows, figures)}, j.finalKey(figures)...))
	add(needsAwards.met(j.Event), j.T("document.award-rankings.title"), slices.Concat(j.prizeBlocks(award.Given(j.Event), 8.5, true), j.awardBlocks(8.5, true)))
	add(s.HasKnockOut(), j.T("mainpaper.report.main"), r.mainBouts())
	add(true, j.T("mainpaper.report.rulings"), r.rulings())
	fights := r.swordFights()
	add(needsSwordFights.met(j.Event) || len(fights) > 0, j.T("mainpaper.report.fights"), fights)
	add(s.IsChampionship() || len(units) > 0, j.T("mainpaper.report.units"), units)
	add(true, bouts, r.preliminaryBouts())
	return page.Flow{Size: figures.paper, Blocks: blocks}.Pages(j.numbered(head)), nil
}

func (r report) section(title string, blocks ...page.Block) []page.Block {
	if len(blocks) == 0 {
		blocks = []page.Block{page.Paragraph{Text: r.T("mainpaper.report.none")}}
	}
	return append([]page.Block{page.Space(3), page.Heading{Text: title}}, blocks...)
}

func (r report) mainBouts() []page.Block {
	var blocks []page.Block
	for _, bout := range r.bracket.Bouts {
		if bout.Verdict.Need == knockout.NeedPlayers {
			continue
		}
		title := r.T("mainpaper.report.bout", "Bout", bout.ID, "A", bout.Corners[0], "B", bout.Corners[1])
		entry := page.Together{page.Heading{Text: title, Minor: true}, page.Paragraph{Text: r.Say(bout)}}
		if scores := bout.Result.Report.Scores; scores != nil && len(r.Event.Settings.Own.Scores) > 1 {
			entry = append(entry, page.Paragraph{Text: r.T("plain", "Text", r.Event.Settings.Own.Totals(*scores))})
		}
		if r.bracket.LineUpsArePublic(bout.ID.Round) && (bout.Corners[0].Log.Typed || bout.Corners[1].Log.Typed) {
			entry = append(entry, r.forces(bout)...)
		}
		blocks = append(blocks, entry)
	}
	return blocks
}

// forces sets both line-ups side by side, each unit with what became of it, and then any breach.
func (r report) forces(bout knockout.Bout) []page.Block {
	table := page.Table{Size: 8.5, Rows: make([]page.Row, max(len(bout.Corners[0].Force), len(bout.Corners[1].Force))+2)}
	var breaches []page.Block
	for _, corner := range bout.Corners {
		table.Columns = append(table.Columns, page.Column{}, page.Column{Width: 12, Align: page.Right}, page.Column{Width: 32, Align: page.Centre})
		for i := range table.Rows {
			table.Rows[i].Cells = append(table.Rows[i].Cells, r.forceCells(bout, corner, i-1, len(table.Rows)-2)...)
		}
		if len(corner.Breaches) > 0 {
			breaches = append(breaches, page.Paragraph{Lead: corner.Name + ":", Text: r.Say(corner.LineUpWords()), Style: page.Style{Size: 8.5}})
		}
	}
	table.Rows[0].Bold, table.Rows[0].Fill = true, page.Shade
	return append([]page.Block{table}, breaches...)
}

// forceCells is a side's part of one row: its name above the units, and their total below.
func (r report) forceCells(bout knockout.Bout, corner knockout.Corner, index, units int) []string {
	switch {
	case index < 0:
		return []string{corner.Name, r.T("mainpaper.bv"), ""}
	case index == units && len(corner.Force) > 0:
		return []string{r.T("mainpaper.total"), r.Number(corner.Force.Totals().BV), ""}
	case index >= len(corner.Force):
		return []string{"", "", ""}
	}
	u, outcome := corner.Force[index], ""
	if fate := bout.Result.Report.FateOf(corner.Side, u.Number); fate.ShotDown {
		outcome = r.T("mainpaper.report.unit-down")
	} else if fate.PointsLost != nil {
		outcome = r.T("mainpaper.report.unit-hit", "Count", *fate.PointsLost)
	}
	return []string{u.Name, r.Number(u.BV), outcome}
}

func (r report) rulings() []page.Block {
	e := r.Event
	table := page.Table{Size: 9, Columns: []page.Column{
		{Title: r.T("mainpaper.report.ruling"), Share: 3, Wrap: true}, {Title: r.T("mainpaper.report.reason"), Share: 2, Wrap: true},
	}}
	for _, ruling := range e.Rulings {
		table.Add(r.Say(e.DescribeRuling(ruling)), ruling.Reason)
	}
	for _, p := range e.Players {
		if p.HasLeft() {
			table.Add(r.T("mainpaper.report.left."+string(p.Left.Cause), "Player", p.Label(), "Bout", p.Left.FromBout), p.Left.Reason)
		}
	}
	for _, s := range playerforce.Public(e, armoury.Table()) {
		if s.State() == forcerule.Accepted {
			table.Add(r.T("forces.log.accepted", "Player", s.Player.Label()), s.List.Ruling)
		}
	}
	for _, move := range e.Main.MoveUps {
		table.Add(r.Say(e.DescribeMoveUp(move)), move.Reason)
	}
	for _, exit := range r.bracket.Exits() {
		table.Add(r.T("mainpaper.report.exit", "Round", exit.Round, "Player", e.Label(exit.Player), "Out", exit.Ground.Outcome()), exit.Reason)
	}
	for _, bout := range r.bracket.Bouts {
		if bout.Verdict.Basis == knockout.Overruled {
			table.Add(r.T("mainpaper.report.overruled", "Bout", bout.ID, "Player", e.Label(bout.Winner().ID)), bout.Verdict.Reason)
		}
	}
	if len(table.Rows) == 0 {
		return nil
	}
	return []page.Block{table}
}

func (r report) units() []page.Block {
	figure := func(key string) page.Column {
		return page.Column{Title: r.T("mainpaper.report." + key), Width: 24, Align: page.Right}
	}
	name, down := page.Column{Title: r.T("mainpaper.unit")}, page.Column{Title: r.T("mainpaper.shot-down"), Width: 26, Align: page.Right}
	main := page.Table{Size: 9, Columns: []page.Column{
		name, {Title: r.T("mainpaper.bv"), Width: 18, Align: page.Right}, figure("offered"), figure("fielded"), figure("wins"), down,
	}}
	for _, u := range r.bracket.UnitRecords() {
		main.Add(u.Name, r.Number(u.BV), strconv.Itoa(u.Offered), strconv.Itoa(u.Fielded), strconv.Itoa(u.Wins), strconv.Itoa(u.ShotDown))
	}
	preliminary := page.Table{Size: 9, Columns: []page.Column{
		{Title: r.T("mainpaper.report.bout-column"), Width: 16}, name, figure("fielded"), figure("wins"), figure("draws"), down,
	}}
	if !r.Event.Settings.IsChampionship() {
		// A pack's scores do not tell which units were shot down.
		main.Columns, preliminary.Columns = main.Columns[:len(main.Columns)-1], preliminary.Columns[:len(preliminary.Columns)-1]
	}
	for _, p := range r.Event.PoolRecords() {
		bout, names := strconv.Itoa(p.Bout), make([]string, len(p.Entries))
		if p.Split {
			bout += " " + p.Side.String()
		}
		for i, entry := range p.Entries {
			names[i] = entry.Name()
		}
		preliminary.Add(bout, strings.Join(names, " + "), strconv.Itoa(p.Played), strconv.Itoa(p.Wins), strconv.Itoa(p.Draws), strconv.Itoa(p.ShotDown))
	}
	var blocks []page.Block
	if len(main.Rows) > 0 {
		blocks = append(blocks, page.Together{page.Heading{Text: r.T("mainpaper.report.main"), Minor: true}, main})
	}
	if len(preliminary.Rows) > 0 && r.Event.Settings.HasPools() {
		blocks = append(blocks, page.Together{page.Heading{Text: r.T("mainpaper.report.preliminary"), Minor: true}, preliminary})
	}
	return blocks
}

func (r report) preliminaryBouts() (blocks []page.Block) {
	const rowsPerBlock = 24
	table := page.Table{Size: 8, Columns: []page.Column{
		{Title: r.T("mainpaper.table"), Width: 12, Align: page.Right}, {Title: r.T("mainpaper.report.player"), Share: 3},
	}}
	for _, made := range r.Event.Settings.Pack().Made() {
		table.Columns = append(table.Columns, page.Column{Title: r.Say(made), Width: 20, Align: page.Centre, Bold: true})
	}
	table.Columns = append(table.Columns, page.Column{Title: r.T("mainpaper.report.opponent"), Share: 3},
		page.Column{Title: r.T("mainpaper.final.points"), Width: 16, Align: page.Centre}, page.Column{Title: r.T("mainpaper.report.basis"), Share: 2})
	results := r.Event.Results()
	for bout := 1; bout <= r.Event.PairedBouts(); bout++ {
		own := slices.DeleteFunc(slices.Clone(results), func(result tournament.Result) bool { return result.Bout != bout })
		title := page.Dotted(r.T("mainpaper.report.bout-number", "Bout", bout), r.Say(r.Event.Settings.Own.Scenario(bout)))
		// A long bout comes in blocks, so that every page says which bout it shows.
		for block := range slices.Chunk(own, rowsPerBlock) {
			table.Rows = nil
			for _, result := range block {
				table.Add(r.resultCells(result)...)
			}
			blocks = append(blocks, page.Together{page.Heading{Text: title, Minor: true}, table})
		}
	}
	return blocks
}

func (r report) resultCells(result tournament.Result) []string {
	pack := r.Event.Settings.Pack()
	scores, points, opponent := make([]string, len(pack.Scores)), "", ""
	if result.Counts {
		for i, made := range pack.Made() {
			scores[i] = strconv.Itoa(result.ScoreA.Tally.Get(made)) + " : " + strconv.Itoa(result.ScoreB.Tally.Get(made))
			// After a double forfeit, both players have conceded scores that the other did not make.
			if !result.IsBye() && result.ScoreA.Tally != result.ScoreB.Tally.Reversed() {
				scores[i] = r.T("report.each", "Score", result.ScoreA.Tally.Pair(made))
			}
		}
		points = strconv.Itoa(result.ScoreA.Points) + " : " + strconv.Itoa(result.ScoreB.Points)
	}
	if !result.IsBye() {
		opponent = r.Event.Label(result.B)
	}
	return slices.Concat([]string{orDash(result.Table), r.Event.Label(result.A)}, scores, []string{opponent, points, r.Say(result.State)})
}

func (r report) swordFights() []page.Block {
	var blocks []page.Block
	e, lapsed := r.Event, r.Event.Standings().Lapsed
	for _, fight := range e.SwordFights {
		a, _ := e.Player(fight.A)
		b, _ := e.Player(fight.B)
		title := r.T("mainpaper.report.tie-fight", "Fight", e.DescribeSwordFight(fight))
		if slices.ContainsFunc(lapsed, fight.Same) {
			title = r.T("mainpaper.report.void-fight", "Fight", title)
		}
		blocks = append(blocks, r.transcript(title, [2]string{a.NameAmong(e.Players), b.NameAmong(e.Players)}, [2]int{}, fight.Rolls, fight.Edge))
	}
	for _, move := range e.Main.MoveUps {
		if names := e.Labels(move.Level); len(names) > 1 {
			title := r.T("mainpaper.report.move-up-fight", "Players", names, "Winner", e.Label(move.Successor))
			blocks = append(blocks, r.transcript(title, [2]string(names), [2]int{}, move.Rolls, move.Edge))
		}
	}
	for _, bout := range r.bracket.Bouts {
		if fight := bout.Result.Report.Fight; fight.Winner != knockout.Nobody {
			title := r.T("mainpaper.report.bout-fight", "Bout", bout.ID, "Winner", bout.Corner(fight.Winner), "Loser", bout.Corner(fight.Winner.Other()))
			if !bout.Verdict.BySwordFight() {
				title = r.T("mainpaper.report.void-fight", "Fight", title)
			}
			blocks = append(blocks, r.transcript(title, bout.Names(), fight.StartingHits, fight.Rolls, fight.Edge))
		}
	}
	return blocks
}

// transcript runs a fight's sentences down two columns, as there are many and all are short.
func (r report) transcript(title string, names [2]string, hits [2]int, rolls [][2]int, edge []swordfight.Side) page.Together {
	heading := page.Heading{Text: title, Minor: true}
	fight, err := swordfight.Replay(hits, rolls, edge...)
	if err != nil || len(rolls) == 0 {
		return page.Together{heading, page.Paragraph{Text: r.T("mainpaper.report.no-transcript"), Style: page.Style{Size: 8.5}}}
	}
	lines := append(fight.Transcript(names[0], names[1]), message.Message{})
	number := page.Column{Width: 8, Align: page.Right}
	table, half := page.Table{Size: 7.5, RowHeight: 3.5, Columns: []page.Column{number, {}, number, {}}}, len(lines)/2
	cells := func(i int) []string {
		if lines[i].IsZero() {
			return []string{"", ""}
		}
		return []string{strconv.Itoa(i + 1), r.Say(lines[i])}
	}
	for i := range half {
		table.Add(append(cells(i), cells(half+i)...)...)
	}
	return page.Together{heading, table}
}

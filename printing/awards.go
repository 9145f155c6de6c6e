package printing

import (
	"cmp"
	"slices"
	"strconv"

	"boutdesk/model/award"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
	"boutdesk/printing/page"
)

// awardRankings has each award's own ranking and the named prizes. Blank, it is the judges' list.
func awardRankings(j *Job) ([]page.Page, error) {
	head := j.head(j.T("document.award-rankings.title"))
	if j.Blank {
		head.Title = j.T("awardpaper.judging")
		return j.flow(head, j.judgingBlocks()...), nil
	}
	head.Note = j.asOf()
	return j.flow(head, slices.Concat(j.prizeBlocks(j.Event.Prizes, 11.5, false), j.awardBlocks(11.5, false))...), nil
}

func (j *Job) awardBlocks(size float64, minor bool) (blocks []page.Block) {
	for _, a := range j.Event.Settings.Own.Awards {
		table := page.Table{Size: size, Columns: []page.Column{
			{Title: j.T("wall.place"), Width: 1.3 * size, Align: page.Centre, Bold: true},
			{Title: j.T("wall.number"), Width: size, Align: page.Centre},
			{Title: j.T("foldersheet.name")}, {Title: j.T("foldersheet.club")},
			{Title: j.T("awardpaper.mark", "Max", a.Max), Width: 3 * size, Align: page.Centre, Bold: true},
		}}
		for _, row := range award.Ranking(j.Event, a.ID) {
			table.Rows = append(table.Rows, page.Row{Bold: row.Place == 1 && row.Mark > 0, Cells: []string{
				strconv.Itoa(row.Place), numberOf(row.Player), row.Player.Name(), row.Player.Club, strconv.Itoa(row.Mark),
			}})
		}
		var list page.Block = table
		if len(table.Rows) == 0 {
			list = page.Paragraph{Text: j.T("awardpaper.unjudged"), Style: page.Style{Size: size}}
		}
		blocks = append(blocks, page.Together{page.Heading{Text: j.Say(a), Size: size + 2, Minor: minor}, list}, page.Space(2))
	}
	return blocks
}

func (j *Job) prizeBlocks(prizes []tournament.Prize, size float64, minor bool) []page.Block {
	if len(prizes) == 0 {
		return nil
	}
	table := page.Table{Size: size, Columns: []page.Column{{Title: j.T("award.prize"), Bold: true, Wrap: true}, {Title: j.T("awardpaper.winner")}}}
	for _, prize := range prizes {
		winner := j.T("awardpaper.not-given")
		if p, given := j.Event.Player(prize.Winner); given {
			winner = page.Dotted(p.Name(), p.Club)
		}
		table.Add(j.Say(prize.Name), winner)
	}
	return []page.Block{page.Together{page.Heading{Text: j.T("rulebook.topic.prizes"), Size: size + 2, Minor: minor}, table}, page.Space(2)}
}

func (j *Job) judgingBlocks() (blocks []page.Block) {
	players := roster.SortedByName(j.Event.Players)
	if j.Event.Drawn() {
		players = slices.SortedFunc(slices.Values(j.Event.Field()), func(a, b roster.Player) int { return cmp.Compare(a.Number, b.Number) })
	}
	marks := page.Table{Grid: true, Size: 10, RowHeight: page.BiroHeight, Columns: []page.Column{
		{Title: j.T("wall.number"), Width: 11, Align: page.Centre, Bold: true}, {Title: j.T("foldersheet.name"), Share: 2},
	}}
	for _, a := range j.Event.Settings.Own.Awards {
		marks.Columns = append(marks.Columns, page.Column{Title: page.Stacked(j.Say(a), "0–"+strconv.Itoa(a.Max)), Align: page.Centre})
	}
	for _, p := range players {
		marks.Add(numberOf(p), p.Name())
	}
	if len(j.Event.Settings.Own.Awards) > 0 {
		blocks = append(blocks, marks, page.Space(3))
	}
	prizes := page.Table{Grid: true, Size: 10, RowHeight: page.BiroHeight + 2, Columns: []page.Column{
		{Title: j.T("award.prize"), Bold: true, Wrap: true}, {Title: j.T("awardpaper.winner")},
	}}
	for _, prize := range j.Event.Prizes {
		prizes.Add(j.Say(prize.Name))
	}
	if len(prizes.Rows) > 0 {
		blocks = append(blocks, prizes)
	}
	return blocks
}

// numberOf is empty for a player who has no number yet.
func numberOf(p roster.Player) string {
	if p.Number == 0 {
		return ""
	}
	return p.Number.String()
}

// awardCertificates honour the first three of each award, and the winner of each prize.
// Blank, there is one for each award and prize, without a name.
func awardCertificates(j *Job) ([]page.Page, error) {
	var pages []page.Page
	add := func(h honour) {
		if j.Blank || j.Players.HasPlayer(h.player.Number) {
			pages = append(pages, bindFolder(page.Dotted(h.deed, h.player.Name()), []page.Page{j.certificate(h)})...)
		}
	}
	for _, a := range j.Event.Settings.Own.Awards {
		if j.Blank {
			add(honour{deed: j.Say(a)})
			continue
		}
		for _, row := range xslices.Filter(award.Ranking(j.Event, a.ID), award.Row.EarnsCertificate) {
			add(honour{
				player: row.Player, place: row.Place, deed: j.T("awardpaper.place", "Award", a, "Place", row.Place),
				record: j.T("awardpaper.out-of", "Mark", row.Mark, "Max", a.Max),
			})
		}
	}
	for _, prize := range j.Event.Prizes {
		if winner, given := j.Event.Player(prize.Winner); j.Blank {
			add(honour{deed: j.Say(prize.Name), star: true})
		} else if given {
			add(honour{player: winner, deed: j.Say(prize.Name), star: true})
		}
	}
	if len(pages) == 0 && len(j.Players) == 0 {
		return nil, message.New("awardpaper.no-winners")
	}
	return pages, nil
}

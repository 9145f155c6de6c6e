package printing

import (
	"slices"
	"strconv"

	"boutdesk/model/folder"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/tournament"
	"boutdesk/printing/page"
)

func (j *Job) checkPaired() error {
	if !j.Event.Drawn() {
		return message.New("draw.not_drawn")
	}
	if err := j.checkBouts(); err != nil {
		return err
	}
	if len(j.listedBouts()) == 0 {
		return message.New("results.not_paired", "Bout", j.Bouts.Highest())
	}
	return nil
}

// listedBouts are the chosen bouts that have their pairings.
func (j *Job) listedBouts() []int {
	var bouts []int
	for bout := 1; bout <= j.Event.PairedBouts(); bout++ {
		if j.Bouts.Has(bout) {
			bouts = append(bouts, bout)
		}
	}
	return bouts
}

// wallType enlarges a type size for A3, which is read from further away.
func (j *Job) wallType(size float64) float64 { return size * max(1, j.Size.H/page.A4.H) }

// wallRow is a row height at which the usual field fills one page.
func (j *Job) wallRow() float64 { return j.Size.Body().H / 40 }

// seededListByTable says for each bout who sits at which table.
func seededListByTable(j *Job) ([]page.Page, error) {
	if err := j.checkPaired(); err != nil {
		return nil, err
	}
	flow, body := page.Flow{Size: j.Size, Blocks: j.pairingTables(j.wallType(10.5))}, j.Size.Body()
	// Two columns save paper, but leave little room for names.
	if len(j.listedBouts()) > 1 && len(j.Event.Tables) == 0 && page.Height(body.W, flow.Blocks...) > body.H {
		flow.Columns, flow.Blocks = 2, j.pairingTables(j.wallType(10))
	}
	return j.seededPages(flow, j.T("wall.by-table"), folder.SeededListSheet), nil
}

func (j *Job) pairingTables(size float64) (blocks []page.Block) {
	const rowsPerBlock = 32
	binder := folder.NewIndex(j.Event)
	for _, bout := range j.listedBouts() {
		// A long bout comes in blocks, so that every column says which bout it shows.
		for pairings := range slices.Chunk(j.Event.Bout(bout), rowsPerBlock) {
			title := page.Heading{Text: j.T("foldersheet.bout", "Bout", bout), Size: 1.3 * size, Minor: true}
			blocks = append(blocks, page.Together{title, j.pairingTable(binder, pairings, size)})
		}
	}
	return blocks
}

func (j *Job) pairingTable(binder *folder.Index, pairings []tournament.Pairing, size float64) page.Table {
	titleA, titleB := j.T("wall.player"), j.T("foldersheet.opponent")
	if len(pairings) > 0 && j.Event.Pool(pairings[0].Bout).Split {
		titleA, titleB = j.T("foldersheet.side", "Side", tournament.SideA), j.T("foldersheet.side", "Side", tournament.SideB)
	}
	table := page.Table{Size: size, RowHeight: j.wallRow(), Columns: []page.Column{
		{Title: j.T("foldersheet.table"), Width: size, Align: page.Centre, Bold: true}, {Title: titleA}, {Title: titleB},
	}}
	if len(j.Event.Tables) > 0 {
		table.Columns = append(table.Columns, page.Column{Title: j.T("wall.name-and-map")})
	}
	for _, pairing := range pairings {
		label := func(id roster.ID) string {
			p := binder.Player(id)
			if !p.Attends(pairing.Bout) {
				return j.T("wall.absent", "Player", p.Label())
			}
			return p.Label()
		}
		if pairing.IsBye() {
			table.Add("–", label(pairing.A), j.T("foldersheet.bye"))
			continue
		}
		named := j.Event.Table(pairing.Table)
		table.Add(strconv.Itoa(pairing.Table), label(pairing.A), label(pairing.B), page.Dotted(named.Name, named.Map))
	}
	return table
}

// seededListByName lets players look up their number and tables.
func seededListByName(j *Job) ([]page.Page, error) {
	if err := j.checkPaired(); err != nil {
		return nil, err
	}
	bouts, binder, size := j.listedBouts(), folder.NewIndex(j.Event), j.wallType(10.5)
	table := page.Table{Size: size, RowHeight: j.wallRow(), Columns: []page.Column{
		{Title: j.T("foldersheet.name"), Share: 3, Bold: true},
		{Title: j.T("wall.number"), Width: size, Align: page.Centre, Bold: true},
		{Title: j.T("foldersheet.club"), Share: 2},
	}}
	const mostUpright, mostWithClubs = 6, 10
	paper, room := j.Size, 10.0
	if len(bouts) > mostUpright {
		paper, room = paper.Landscape(), 16
	}
	if len(bouts) > mostWithClubs {
		table.Columns, room = table.Columns[:2], 19.5
	}
	who := len(table.Columns)
	for _, bout := range bouts {
		table.Columns = append(table.Columns, page.Column{Title: j.T("foldersheet.bout", "Bout", bout), Width: size * min(2.4, room/float64(len(bouts)))})
	}
	seatKey := "wall.seat"
	if len(bouts) > 4 {
		seatKey = "wall.seat-short"
	}
	for _, p := range roster.SortedByName(j.Event.Field()) {
		cells := []string{p.ListName(), p.Number.String(), p.Club}[:who]
		for _, bout := range bouts {
			seat := binder.BoutOf(p, bout)
			if seat.Seating == folder.AtTable {
				cells = append(cells, j.T(seatKey, "Table", seat.Table.Number, "Opponent", seat.Opponent.Number))
			} else {
				cells = append(cells, j.seating(seat))
			}
		}
		table.Add(cells...)
	}
	return j.seededPages(page.Flow{Size: paper, Blocks: []page.Block{table}}, page.Dotted(j.T("wall.by-name"), j.T("wall.seat-legend")), folder.SeededListByNameSheet), nil
}

func (j *Job) seededPages(flow page.Flow, order string, sheet int) []page.Page {
	head := j.head(j.T("wall.seeded-list"))
	head.Owner, head.Note = order, j.asOf()
	return j.notice(sheet, flow.Pages(j.numbered(head)))
}

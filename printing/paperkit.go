package printing

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"boutdesk/model/folder"
	"boutdesk/model/message"
	"boutdesk/model/sheetcode"
	"boutdesk/model/tournament"
	"boutdesk/printing/page"
)

// kit gathers what the desk needs to finish the event without the laptop:
// first its own few pages, then every folder sheet that is not on paper yet.
type kit struct {
	*Job
	// stage is where the event really stands, which may be before the draw that the kit shows.
	stage    tournament.Stage
	sections []kitSection
	// gaps say what the kit should hold but cannot.
	gaps []message.Message
}

type kitSection struct {
	title string
	pages []page.Page
}

func paperKit(j *Job) ([]page.Page, error) {
	own := *j
	own.Selection = Selection{Language: j.Selection.Language, Paper: j.Paper}
	k := &kit{Job: &own, stage: j.Event.Stage()}
	switch k.stage {
	case tournament.Registration:
		k.add("check-in-list")
		drawn, err := j.Event.DrawnInOrder()
		if err != nil {
			return nil, err
		}
		k.Event = drawn
		k.addPreliminaryRound()
	case tournament.Preliminary:
		k.addPreliminaryRound()
	case tournament.Main:
		k.addMainRound()
	case tournament.Finished:
		k.add("final-standings", "bracket", "certificates")
	}
	j.notes = append(j.notes, k.gaps...)
	return k.bind(), nil
}

func (k *kit) addPreliminaryRound() {
	k.sections = append(k.sections, kitSection{k.T("kit.worksheet"), k.worksheet()})
	k.add("seeded-list")
	if k.Event.HasResults() {
		k.add("standings")
	}
	k.add("sword-fight-slips", "bracket", "rules")
	k.addBlankCertificates()
	k.addUnprinted(k.T("kit.folders"), "folders")
	k.addMainFolders()
}

func (k *kit) addMainRound() {
	k.add("bracket")
	if bracket := k.Event.Bracket(); bracket.LineUpsArePublic(bracket.Current()) {
		k.add("bout-sheets")
	}
	k.add("final-standings", "sword-fight-slips", "rules")
	k.addBlankCertificates()
	k.addMainFolders()
}

func (k *kit) addBlankCertificates() {
	k.Blank = true
	k.add("certificates")
	k.Blank = false
}

func (k *kit) addMainFolders() {
	bracket := k.Event.Bracket()
	for i, round := range bracket.Rounds() {
		// Rounds are named by how many play in them, so later ones are smaller.
		if round <= bracket.Current() {
			k.Round = i + 1
			k.addUnprinted(k.T("kit.main-folders", "Round", round), "main-folders")
		}
	}
}

func (k *kit) add(ids ...string) {
	for _, id := range ids {
		title := k.Say(Document{ID: id}.Title())
		k.sections = append(k.sections, kitSection{title, k.pagesOrGap(title, id)})
	}
}

func (k *kit) addUnprinted(title, id string) {
	outdated := map[sheetcode.Code]bool{}
	for _, code := range folder.OutdatedSheets(k.Event) {
		outdated[code] = true
	}
	k.sections = append(k.sections, kitSection{title, slices.DeleteFunc(k.pagesOrGap(title, id), func(p page.Page) bool {
		code, ok := codeOf(p)
		return ok && k.Event.Folders.Entry(code.Round, code.Folder).IsPrinted(code.Sheet) && !outdated[code]
	})})
}

// pagesOrGap goes on without a document that is not ready: in need, half a kit is better than none.
func (k *kit) pagesOrGap(title, id string) []page.Page {
	job := *k.Job // Its pages are drawn later, when the kit's choices have moved on.
	pages, err := job.pagesOf(id)
	if err != nil {
		k.gaps = append(k.gaps, message.New("kit.gap", "Title", title, "Why", err))
	}
	return pages
}

func (k *kit) bind() []page.Page {
	k.sections = slices.DeleteFunc(k.sections, func(s kitSection) bool { return len(s.pages) == 0 })
	pages := k.frontPages(len(k.frontPages(1)))
	for _, section := range k.sections {
		for i, p := range section.pages {
			// Without their codes the sheets do not count as printed: a kit is often only kept as a file.
			p.Code, p.Bookmark, p.Folder = "", "", section.title+p.Folder
			if i == 0 {
				p.Bookmark = section.title
			}
			pages = append(pages, p)
		}
	}
	return pages
}

// frontPages say what to do and what follows, given how many they are themselves.
func (k *kit) frontPages(count int) []page.Page {
	blocks := []page.Block{page.Heading{Text: k.T("kit.steps")}}
	for i, step := range k.steps() {
		blocks = append(blocks, page.Paragraph{Bullet: strconv.Itoa(i+1) + ".", Text: step, Style: page.Style{Size: 11.5}})
	}
	contents := page.Table{Size: 11, RowHeight: 7, Columns: []page.Column{{Title: k.T("kit.document")}, {Title: k.T("kit.pages"), Width: 30, Align: page.Right}}}
	for _, section := range k.sections {
		span := strconv.Itoa(count + 1)
		if count += len(section.pages); len(section.pages) > 1 {
			span += "–" + strconv.Itoa(count)
		}
		contents.Add(section.title, span)
	}
	blocks = append(blocks, page.Space(3), page.Heading{Text: k.T("kit.contents")}, contents)
	for _, gap := range k.gaps {
		blocks = append(blocks, page.Paragraph{Bullet: "•", Text: k.Say(gap)})
	}
	head := k.head(k.T("document.paper-kit.title"))
	head.Owner, head.Note = page.Dotted(k.Say(k.stage), k.T("kit.desk-only")), k.asOf()
	return k.flow(head, blocks...)
}

func (k *kit) steps() (steps []string) {
	s := k.Event.Settings
	if k.stage == tournament.Registration {
		steps = append(steps, k.T("kit.step.numbers"))
	}
	if !k.Event.Closed() {
		steps = append(steps,
			k.T("kit.step.results", "Win", s.Points.Win, "Draw", s.Points.Draw, "Loss", s.Points.Loss, "Points", s.Walkover.Points, "Kills", s.Walkover.Kills))
		if k.Event.PairedBouts() < s.Bouts {
			steps = append(steps, k.T("kit.step.swiss"))
		}
		steps = append(steps, k.T("kit.step.rank", "Cut", s.Cut), k.T("kit.step.seeds"))
	}
	if k.stage == tournament.Finished {
		return []string{k.T("kit.step.certificates")}
	}
	return append(steps, k.T("kit.step.knock-out", "Minutes", s.Minutes.Selection), k.T("kit.step.places"), k.T("kit.step.afterwards"))
}

// worksheet has a row for each player, to add up the preliminary round by hand.
// What counts already is filled in.
func (j *Job) worksheet() []page.Page {
	const opponentWidth, boxWidth = 10, 17
	table := page.Table{Size: 9, RowHeight: page.BiroHeight, Grid: true, Columns: []page.Column{
		{Title: j.T("kit.column.number"), Width: 11, Align: page.Centre, Bold: true},
		{Title: j.T("kit.column.name")},
	}}
	for bout := 1; bout <= j.Event.Settings.Bouts; bout++ {
		table.Columns = append(table.Columns,
			page.Column{Title: j.T("kit.column.opponent"), Width: opponentWidth, Align: page.Centre},
			page.Column{Title: j.T("kit.column.bout", "Bout", bout), Width: boxWidth, Align: page.Centre, Bold: true})
	}
	titles := []string{j.T("kit.column.points")}
	for _, column := range j.Event.Settings.Pack().Columns() {
		titles = append(titles, j.Say(column))
	}
	for _, title := range append(titles, j.T("kit.column.place")) {
		table.Columns = append(table.Columns, page.Column{Title: title, Width: boxWidth, Align: page.Centre, Bold: true})
	}
	rows, results := j.Event.Standings().Rows, j.Event.Results()
	slices.SortStableFunc(rows, func(a, b tournament.Row) int { return cmp.Compare(a.Player.Number, b.Player.Number) })
	for _, row := range rows {
		table.Add(j.worksheetRow(row, tournament.ResultsOf(results, row.Player.ID))...)
	}
	head := j.head(j.T("kit.worksheet"))
	head.Owner, head.Note = j.T("kit.worksheet-key"), j.asOf()
	return page.Flow{Size: j.Size.Landscape(), Blocks: []page.Block{table}}.Pages(j.numbered(head))
}

func (j *Job) worksheetRow(row tournament.Row, results []tournament.Result) []string {
	id, bouts, pack := row.Player.ID, j.Event.Settings.Bouts, j.Event.Settings.Pack()
	cells := make([]string, 2+2*bouts)
	cells[0], cells[1] = row.Player.Number.String(), j.worksheetName(row)
	settled := 0
	for _, r := range results {
		opponent, _ := j.Event.Player(r.Opponent(id))
		cells[2*r.Bout] = orDash(opponent.Number)
		if r.State.Settled() {
			score := r.ScoreOf(id)
			cells[2*r.Bout+1] = fmt.Sprintf("%s (%d)", j.Say(pack.Describe(score.Tally)), score.Points)
			settled++
		}
	}
	if settled == bouts && row.Bouts == bouts {
		return slices.Concat(cells, []string{strconv.Itoa(row.Points)}, pack.Texts(row.Tally))
	}
	return cells
}

func (j *Job) worksheetName(row tournament.Row) string {
	var adjusted, left string
	if row.Adjustment != 0 {
		adjusted = j.T("kit.adjusted", "Points", fmt.Sprintf("%+d", row.Adjustment))
	}
	if row.Player.HasLeft() {
		left = j.T("kit.left")
	}
	return page.Dotted(row.Player.Name(), adjusted, left)
}

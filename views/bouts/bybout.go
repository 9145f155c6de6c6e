package bouts

import (
	"cmp"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// byBout goes down the tables of one bout: two digits or four, then Enter.
type byBout struct {
	*screen
	object fyne.CanvasObject

	bout   *widgets.Choice
	count  *widgets.Label
	tables *widgets.Table[tournament.Result]
	sheet  *sheet
	// slips is there under a pack, whose results come in on slips.
	slips *slipField
	// shown is the pairing on the sheet.
	shown tournament.Pairing
}

func newByBout(s *screen) *byBout {
	c := s.ctx
	slips, whose := !c.Event().Settings.IsChampionship(), "bouts.sheet-of"
	if slips {
		whose = "bouts.player"
	}
	b := &byBout{
		screen: s, count: widgets.NewLine("").Toned(widgets.Muted),
		tables: resultTable(c, false), sheet: newSheet(c, slips, c.T("bouts.bout"), c.T(whose)),
	}
	b.bout = widgets.NewChoice(nil, b.turnTo)
	b.tables.OnSelect = b.choose
	b.tables.OnActivate = func(tournament.Result) { c.Focus.Set(b.sheet) }
	b.tables.OnRune = func(r rune) bool {
		if !b.shown.IsBye() {
			c.Focus.Set(b.sheet)
			b.sheet.letter(r)
		}
		return true
	}
	b.tables.OnKey = b.sideways
	b.sheet.describe = func(r row) (string, string) {
		return c.T("bouts.bout-and-table", "Bout", r.result.Bout, "Table", r.result.Table), c.Event().Label(r.player)
	}
	b.sheet.done = b.nextTable
	b.sheet.leave = func() { c.Focus.Set(b.tables) }
	b.sheet.beyond = func(step int) { b.tables.Select(b.tables.Index() + step) }
	keys := b.sheet.legend(append(markLetters(c), confirmLetter(c)))
	b.tables.LeastRows = 2
	form := widgets.Column(b.sheet, widgets.Row(widgets.Grow(keys), b.sheet.buttons()))
	if slips {
		b.slips = newSlipField(b)
		form.Objects = slices.Insert(form.Objects, 0, b.slips.object)
	}
	b.object = widgets.Column(widgets.Row(b.bout, widgets.Grow(b.count)), widgets.Grow(b.tables), b.sheet.notice, widgets.Card("", form))
	return b
}

func (b *byBout) refresh() {
	c := b.ctx
	titles := make([]string, c.Event().PairedBouts())
	for i := range titles {
		titles[i] = c.T("bouts.bout-n", "Bout", i+1)
	}
	if len(titles) > mostLines {
		titles = widgets.Numbers(1, len(titles))
	}
	if len(titles) != len(b.bout.Options) {
		b.bout.SetOptions(titles)
		b.shown = b.results[max(0, slices.IndexFunc(b.results, isOpen))].Pairing
	}
	b.bout.SetIndex(b.shown.Bout - 1)
	b.list()
}

func isOpen(r tournament.Result) bool { return r.State == tournament.Open }

// list shows the bout of the pairing that is on the sheet, and selects that.
func (b *byBout) list() {
	results := xslices.Filter(b.results, func(r tournament.Result) bool { return r.Bout == b.shown.Bout })
	b.count.SetText(b.ctx.T("bouts.settled", "Done", len(results)-len(tournament.Unsettled(results)), "Total", len(results)))
	b.tables.SetRows(results)
	at := max(0, slices.IndexFunc(results, func(r tournament.Result) bool { return r.Table == b.shown.Table }))
	b.shown = results[at].Pairing
	if at != b.tables.Index() {
		b.tables.Select(at)
	}
	rows := []row{newRow(b.ctx.Event(), b.shown.A, results[at])}
	if !b.shown.IsBye() {
		rows = append(rows, newRow(b.ctx.Event(), b.shown.B, results[at]))
	}
	if b.slips != nil {
		rows = xslices.Map(rows, row.onSlip)
	}
	b.sheet.update(rows)
	b.sheet.Refresh()
}

// choose puts a table on the sheet, once the one that is there has been saved.
func (b *byBout) choose(r tournament.Result) {
	if r.Pairing == b.shown {
		return
	}
	b.sheet.saveThen(func() {
		b.shown = r.Pairing
		b.refresh()
	})
	if b.shown != r.Pairing {
		b.refresh() // which puts the selection back
	}
}

func (b *byBout) turnTo(index int) {
	inBout := func(r tournament.Result) bool { return r.Bout == index+1 }
	at := slices.IndexFunc(b.results, func(r tournament.Result) bool { return inBout(r) && isOpen(r) })
	if at < 0 {
		at = slices.IndexFunc(b.results, inBout)
	}
	if at >= 0 {
		b.choose(b.results[at])
	}
}

func (b *byBout) sideways(key fyne.KeyName) bool {
	step, ok := map[fyne.KeyName]int{fyne.KeyLeft: -1, fyne.KeyRight: 1}[key]
	if ok {
		b.bout.Choose(b.bout.Index + step)
	}
	return ok
}

// nextTable goes to the next table at which there was play, and after the last to the next bout.
func (b *byBout) nextTable() {
	after := b.results[slices.IndexFunc(b.results, func(r tournament.Result) bool { return r.Pairing == b.shown })+1:]
	if at := slices.IndexFunc(after, func(r tournament.Result) bool { return b.ctx.Event().IsPlayed(r.Pairing) }); at >= 0 {
		b.choose(after[at])
		return
	}
	b.sheet.start(b.sheet.rows)
	b.ctx.Focus.Set(b.tables)
}

func (b *byBout) focus() fyne.Focusable {
	if b.sheet.edited() {
		return b.sheet
	}
	if b.slips != nil {
		return b.slips.table
	}
	return b.tables
}

// resultTable lists pairings with both lines.
func resultTable(c *ui.Context, withBout bool) *widgets.Table[tournament.Result] {
	type result = tournament.Result
	line := func(r result, l *tournament.SheetLine) string {
		if l == nil {
			return "–"
		}
		if r.State == tournament.Disputed {
			return c.Translate(l.Claim(c.Event().Settings.Pack()))
		}
		return c.Translate(l.Describe(c.Event().Settings.Pack()))
	}
	cols := []widgets.Col[result]{
		{Title: c.T("bouts.bout"), Text: func(r result) string { return strconv.Itoa(r.Bout) }},
		{Title: c.T("bouts.table"), Text: func(r result) string { return widgets.NumberOr(r.Table, "–") }},
		{Title: c.T("bouts.player"), Grow: 5, Width: 80, Text: func(r result) string { return c.Event().Label(r.A) }},
		{Title: c.T("bouts.line"), Grow: 3, Width: 104, Text: func(r result) string { return line(r, r.LineA) }},
		{Title: c.T("bouts.opponent"), Grow: 5, Width: 80, Text: func(r result) string { return cmp.Or(c.Event().Label(r.B), "–") }},
		{Title: c.T("bouts.line"), Grow: 3, Width: 104, Text: func(r result) string { return line(r, r.LineB) }},
		{
			Title: c.T("bouts.state"), Width: 110, Text: func(r result) string { return c.Translate(r.State) },
			Tone: func(r result) widgets.Tone { return toneOf(r.State) },
		},
	}
	if !withBout {
		cols = cols[1:]
	}
	table := widgets.NewTable(cols...)
	table.ID = func(r result) any { return r.Pairing }
	return table
}

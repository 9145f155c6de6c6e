package players

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"

	"boutdesk/app/exchange"
	"boutdesk/app/formats/playerlist"
	"boutdesk/model/roster"
	"boutdesk/model/xslices"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

func (s *screen) pickList() {
	s.ctx.Files.PickFile(s.ctx.T("players.import_title"), exchange.ListExtensions(), s.importFile)
}

func (s *screen) importFile(path string) error {
	source, err := exchange.OpenList(path)
	if err != nil {
		return err
	}
	return s.preview(source, playerlist.Options{})
}

func (s *screen) pasteList() {
	text := fyne.CurrentApp().Clipboard().Content()
	if strings.TrimSpace(text) == "" {
		s.ctx.Toasts.Warn(s.ctx.T("players.clipboard_empty"))
		return
	}
	s.ctx.Dialogs.Check(s.preview(exchange.PastedList(text), playerlist.Options{Pasted: true}))
}

// preview shows a list as it was understood, before it is imported.
type preview struct {
	ctx     *ui.Context
	source  exchange.ListSource
	options playerlist.Options
	// toggled holds the lines whose tick the desk has changed.
	toggled []int
	result  exchange.PlayerImport
	problem error

	dialog   *ui.Dialog
	guesses  *guesses
	table    *widgets.Table[exchange.ImportRow]
	summary  *widgets.Label
	warnings *widgets.Notice
	rowNote  *widgets.Label
}

// preview returns the error of a source that is no table at all.
func (s *screen) preview(source exchange.ListSource, options playerlist.Options) error {
	options.Forces = s.ctx.Event().Settings.HasForces()
	p := &preview{
		ctx: s.ctx, source: source, options: options,
		summary: widgets.NewLabel("").Strong(), warnings: widgets.NewBanner("", widgets.Warn), rowNote: widgets.NewLine("").Toned(widgets.Muted),
	}
	if p.read(); len(p.result.List.Table.Rows) == 0 {
		return p.problem
	}
	p.guesses, p.table = newGuesses(p), p.newTable()
	p.dialog = s.ctx.Dialogs.Show(&ui.Dialog{
		Title: s.ctx.T("players.preview.title", "Source", source.Name), OK: s.ctx.T("players.preview.ok"), Width: 1160, Height: 660,
		Body:  widgets.Column(p.guesses.object, p.warnings, widgets.Grow(p.table), p.rowNote),
		Extra: []fyne.CanvasObject{p.summary}, Focus: p.table,
		OnOK: func() error { return s.importList(p) },
	})
	p.guesses.showAll()
	p.show()
	return nil
}

func (s *screen) importList(p *preview) error {
	before := s.ctx.Event()
	done, err := exchange.ImportPlayers(s.ctx.Desk, p.source, p.options, p.toggled)
	if err != nil {
		return err
	}
	s.ctx.Toasts.Success(s.ctx.T("players.imported", "Summary", done))
	s.warnOfOutdatedSheets(before)
	s.ctx.Nav.Sync()
	s.search.SetText("")
	s.ctx.Focus.Reset()
	return nil
}

func (p *preview) read() {
	p.result, p.problem = exchange.PreviewPlayers(p.ctx.Desk, p.source, p.options, p.toggled)
}

func (p *preview) show() {
	p.table.SetRows(p.result.Rows)
	p.showRowNote()
	if p.problem != nil {
		p.summary.SetText("")
		p.warnings.Set(p.ctx.ErrorText(p.problem), widgets.Bad)
		p.dialog.OKButton.WaitFor(p.ctx.T("players.preview.correct_first"))
		return
	}
	p.summary.SetText(p.ctx.Translate(p.result))
	p.warnings.Set(ui.TranslateLines(p.ctx, p.result.Warnings()), widgets.Warn)
	p.dialog.OKButton.WaitFor("")
}

func (p *preview) showRowNote() {
	row, _ := p.table.Selected()
	switch {
	case len(row.Hints) > 0:
		p.rowNote.Set(p.ctx.Translate(row.Hints[0]), widgets.Warn)
	case row.Outcome == exchange.RowUpdates, row.Outcome == exchange.RowLeftOut && !row.Excluded.IsZero():
		p.rowNote.Set(p.ctx.Translate(row), widgets.Accent)
	default:
		p.rowNote.Set(p.ctx.T("players.preview.hint"), widgets.Muted)
	}
}

func (p *preview) toggleSelected() {
	row, ok := p.table.Selected()
	if !ok || !isChoice(row) {
		return
	}
	p.toggled = xslices.Toggle(p.toggled, row.Row.Line)
	p.read()
	p.show()
}

// isChoice reports whether the desk can take a row or leave it out.
func isChoice(row exchange.ImportRow) bool {
	return row.Outcome != exchange.RowNameless && row.Outcome != exchange.RowRepeated
}

func isTaken(row exchange.ImportRow) bool { return isChoice(row) && row.Outcome != exchange.RowLeftOut }

func (p *preview) newTable() *widgets.Table[exchange.ImportRow] {
	columns := []widgets.Col[exchange.ImportRow]{{
		Title: p.ctx.T("players.preview.line"), Width: 70,
		Text: func(r exchange.ImportRow) string { return p.ctx.Loc.Number(r.Row.Line) },
		Icon: func(r exchange.ImportRow) fyne.Resource { return widgets.CheckIcon(isTaken(r)) },
	}}
	for i, f := range []roster.Field{roster.FirstName, roster.LastName, roster.Nickname, roster.Club, roster.City} {
		columns = append(columns, widgets.Col[exchange.ImportRow]{
			Title: p.ctx.Translate(f), Width: 80, Grow: 1,
			Text: func(r exchange.ImportRow) string {
				if r.Outcome == exchange.RowNameless {
					return r.Row.Cell(i) // as it stands in the file, to help in choosing the columns
				}
				return r.Person.Get(f)
			},
		})
	}
	table := widgets.NewTable(append(columns, p.outcomeColumn())...)
	table.Style = widgets.MutedIf(func(r exchange.ImportRow) bool { return !isTaken(r) })
	table.OnSelect = func(exchange.ImportRow) { p.showRowNote() }
	table.OnRune = widgets.OnSpace(p.toggleSelected)
	table.OnTap = func(_ exchange.ImportRow, column int) {
		if column == 0 {
			p.toggleSelected()
		}
	}
	return table
}

func (p *preview) outcomeColumn() widgets.Col[exchange.ImportRow] {
	tones := map[exchange.Outcome]widgets.Tone{exchange.RowAdds: widgets.Good, exchange.RowUpdates: widgets.Accent}
	return widgets.Col[exchange.ImportRow]{
		Title: p.ctx.T("players.preview.outcome"), Width: 160, Grow: 2,
		Text: func(r exchange.ImportRow) string {
			if len(r.Hints) > 0 {
				return p.ctx.T("players.preview.with_hint", "Outcome", r)
			}
			return p.ctx.Translate(r)
		},
		Tone: func(r exchange.ImportRow) widgets.Tone {
			if len(r.Hints) > 0 {
				return widgets.Warn
			}
			return cmp.Or(tones[r.Outcome], widgets.Muted)
		},
	}
}

package folders

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"boutdesk/model/folder"
	"boutdesk/model/folder/ledger"
	"boutdesk/model/roster"
	"boutdesk/model/sheetcode"
	"boutdesk/printing"
	"boutdesk/views/printout"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// places are the whereabouts in the order of their choice.
var places = []ledger.Whereabouts{ledger.AtDesk, ledger.HandedOut, ledger.Returned}

// sheet is one line of a folder's contents.
type sheet struct {
	number  int
	content string
}

// detail shows the selected folder sheet by sheet.
type detail struct {
	object *fyne.Container

	ctx                       *ui.Context
	folder                    status
	title                     *widgets.Label
	place                     *widgets.Choice
	sheets                    *widgets.Table[sheet]
	missing, illegible, enter *widgets.Button
}

func newDetail(c *ui.Context) *detail {
	d := &detail{ctx: c, title: widgets.NewHeading("")}
	d.title.Fit = widgets.Ellipsis
	d.place = widgets.NewChoice(ui.TranslateAll(c, places), func(index int) { d.move(places[index]) })
	d.sheets = widgets.NewTable[sheet]()
	d.fit(false)
	d.missing = widgets.NewButton(c.T("folders.missing"), func() { d.toggle(ledger.SheetMissing) })
	d.illegible = widgets.NewButton(c.T("folders.illegible"), func() { d.toggle(ledger.SheetIllegible) })
	d.enter = widgets.NewButton(c.T("folders.results"), func() { c.Nav.GoToTarget(ui.BoutsScreen, ui.Target{Player: d.folder.Player.ID}) })
	printSheet := widgets.NewButton(c.T("folders.print-sheet"), d.printSheet).WithIcon(theme.DocumentPrintIcon())
	d.object = widgets.Card("", widgets.Column(widgets.Row(widgets.Grow(d.title), d.enter), widgets.Row(d.place), widgets.Grow(d.sheets), widgets.Flow(d.missing, d.illegible, printSheet)))
	return d
}

// fit gives each sheet two lines if the room is narrow, so that its unit's name is not cut short.
func (d *detail) fit(narrow bool) {
	c := d.ctx
	number := widgets.Col[sheet]{Title: c.T("folders.sheet"), Width: 50, Text: func(s sheet) string { return strconv.Itoa(s.number) }}
	state := widgets.Col[sheet]{
		Title: c.T("folders.state"), Width: 108,
		Text: func(s sheet) string { text, _ := d.stateOf(s); return text },
		Tone: func(s sheet) widgets.Tone { _, tone := d.stateOf(s); return tone },
	}
	if d.sheets.Lines = 1; narrow {
		d.sheets.Lines, number.Title, number.Width, state.Width = 2, "", 26, 80
	}
	d.sheets.SetColumns(number, widgets.Col[sheet]{Title: c.T("folders.content"), Width: 90, Grow: 1, Text: func(s sheet) string { return s.content }}, state)
}

func (d *detail) show(folder status) {
	other := folder.Number != d.folder.Number
	d.folder = folder
	title, waiting := "", ""
	if folder.Number != 0 {
		title = strings.TrimSpace(folder.Number.String() + " " + folder.Player.Name())
	}
	if folder.Player.ID == 0 {
		waiting = d.ctx.T("folders.no-holder")
	}
	d.title.SetText(title)
	for _, button := range []*widgets.Button{d.missing, d.illegible, d.enter} {
		button.WaitFor(waiting)
	}
	widgets.SetEnabled(waiting == "", d.place)
	d.place.SetIndex(slices.Index(places, folder.Record.Whereabouts))
	d.sheets.SetRows(d.contents())
	if other {
		d.sheets.Select(0)
	}
}

func (d *detail) contents() []sheet {
	if d.folder.Number == 0 {
		return nil
	}
	c, settings := d.ctx, d.ctx.Event().Settings
	sheets := []sheet{{sheetcode.TournamentSheet, c.T("foldersheet.tournament-sheet")}}
	if len(d.folder.Force) > 0 {
		sheets = append(sheets, sheet{sheetcode.ForceSummary, c.T("forcepaper.summary")})
	}
	for _, set := range d.folder.Sets(settings) {
		for i, m := range d.folder.Force {
			content := m.Name()
			if set.Bout != 0 {
				content = c.T("foldersheet.bout", "Bout", set.Bout) + " · " + content
			}
			sheets = append(sheets, sheet{set.First + i, content})
		}
	}
	for _, bout := range d.folder.Bouts {
		for i := range settings.MechsPerBout {
			content := c.T("foldersheet.bout", "Bout", bout.Bout)
			if i < len(bout.Units) {
				content += " · " + bout.Units[i].Name()
			}
			sheets = append(sheets, sheet{folder.RecordSheet(settings, bout.Bout, i), content})
		}
	}
	return sheets
}

func (d *detail) stateOf(s sheet) (string, widgets.Tone) {
	switch condition := d.folder.Record.Condition(s.number); {
	case condition != ledger.SheetIntact:
		return d.ctx.Translate(condition), widgets.Bad
	case slices.Contains(d.folder.Outdated, s.number):
		return d.ctx.T("folders.outdated"), widgets.Warn
	case d.folder.Record.IsPrinted(s.number):
		return d.ctx.Translate(folder.Printed), widgets.Normal
	}
	return d.ctx.Translate(folder.NotPrinted), widgets.Muted
}

// held says why, if there is no folder with a holder to work on.
func (d *detail) held() bool {
	if reason := d.enter.Waiting(); reason != "" {
		d.ctx.Toasts.Warn(reason)
		return false
	}
	return true
}

func (d *detail) move(to ledger.Whereabouts) bool {
	return d.held() && d.ctx.Dialogs.Check(d.ctx.Desk.MoveFolders([]roster.Number{d.folder.Number}, to))
}

// toggle gives the selected sheet a condition, or takes that back.
func (d *detail) toggle(condition ledger.SheetCondition) {
	selected, _ := d.sheets.Selected()
	if d.folder.Record.Condition(selected.number) == condition {
		condition = ledger.SheetIntact
	}
	if d.held() {
		d.ctx.Dialogs.Check(d.ctx.Desk.MarkSheet(d.folder.Number, selected.number, condition))
	}
}

func (d *detail) printSheet() {
	if selected, ok := d.sheets.Selected(); ok {
		code := sheetcode.Code{Event: d.ctx.Event().Details.Code, Folder: int(d.folder.Number), Sheet: selected.number}
		printout.AtOnce(d.ctx, "single-sheets", printing.Selection{Sheets: []sheetcode.Code{code}})
	}
}

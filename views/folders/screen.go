// Package folders is the Folders screen: what has been printed, and where each folder is.
package folders

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"boutdesk/model/folder"
	"boutdesk/model/folder/ledger"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/sheetcode"
	"boutdesk/model/xslices"
	"boutdesk/printing"
	"boutdesk/views/printout"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

type screen struct {
	ui.Basis
	ctx *ui.Context
	all []folder.Status

	header       *widgets.Header
	printFolders *printout.Offer
	handOut      *widgets.Button
	toPlayers    *widgets.Button
	outdated     *printout.OutdatedBanner
	unprinted    *widgets.Notice
	search       *widgets.Entry
	table        *widgets.Table[folder.Status]
	detail       *detail
	body         *widgets.Switch
	list, empty  fyne.CanvasObject
}

// New builds the screen.
func New(ctx *ui.Context) ui.Screen {
	return &screen{ctx: ctx, Basis: ui.BuiltFor(ctx, func(rules.Settings) any { return folder.HasRecordSheets(ctx.Event()) })}
}

func (s *screen) Content() fyne.CanvasObject {
	c := s.ctx
	toPrint := func(key, document string) *widgets.Button {
		button := widgets.NewButton(c.T(key), func() { c.Nav.GoToTarget(ui.PrintScreen, ui.Target{Item: document}) })
		widgets.SetVisible(folder.HasRecordSheets(c.Event()), button)
		return button
	}
	s.printFolders = printout.NewOffer(c, c.T("folders.print-folders"), printout.Whole("folders"))
	if !folder.HasRecordSheets(c.Event()) { // a folder is then its tournament sheet alone
		s.printFolders = printout.NewOffer(c, c.T("folders.print-sheets"), printout.Whole("tournament-sheets"))
	}
	s.header = widgets.NewHeader(c.Title(ui.FoldersScreen),
		toPrint("folders.record-sheets", "record-sheets"), toPrint("folders.tournament-sheets", "tournament-sheets"), s.printFolders.Button.Primary())
	s.outdated = printout.NewOutdatedBanner(c)
	s.unprinted = widgets.NewBanner("", widgets.Accent, widgets.NewButton(c.T("folders.print-rest"), s.printUnprinted).WithIcon(theme.DocumentPrintIcon()))

	s.detail = newDetail(c)
	s.table = newFolderTable(c)
	s.table.OnSelect = s.detail.show
	s.table.OnActivate = func(folder.Status) { s.detail.enter.Press() }
	s.search = widgets.NewSearch(c.T("folders.search"), s.table, func(typed string) {
		if s.filter(); typed != "" {
			s.table.Select(0)
		}
	})
	s.handOut = widgets.NewButton(c.T("folders.hand-out-all"), s.handOutAll)
	folders := widgets.Column(widgets.Row(widgets.Grow(s.search), s.handOut), widgets.Grow(s.table))
	s.list = widgets.Column(s.outdated.Object, s.unprinted, widgets.Grow(widgets.Beside(widgets.Share(4, folders), widgets.Share(3, s.detail.object))))
	s.toPlayers = widgets.NewButton(c.T("drawing.empty.button"), func() { c.Nav.GoTo(ui.PlayersScreen) }).Primary()
	s.empty = widgets.EmptyState(theme.FolderIcon(), c.T("folders.empty.title"), c.T("folders.empty.text"),
		s.toPlayers, toPrint("folders.record-sheets", "record-sheets"))
	s.body = widgets.NewSwitch(nil)
	return widgets.Adaptive(widgets.Page(s.header, s.body.Object), func(narrow bool) {
		s.table.SetColumns(folderColumns(c, narrow)...)
		s.detail.fit(narrow)
	})
}

func (s *screen) Refresh() {
	c, e := s.ctx, s.ctx.Event()
	s.all = folder.Statuses(e)
	s.header.Status.SetText(s.summary())
	s.outdated.Refresh()
	text := ""
	if sheets := folder.UnprintedSheets(e, s.all); len(sheets) > 0 {
		text = c.T("folders.unprinted", "Sheets", folder.DescribeSheets(sheets))
	}
	s.unprinted.Set(text, widgets.Accent)
	s.printFolders.Button.WaitIf(!e.Drawn(), c.T("foldersheet.folders-need-draw"))
	if s.handOut.WaitIf(!e.Drawn(), c.T("draw.not_drawn")); e.Drawn() {
		s.handOut.WaitIf(len(folder.ToHandOut(s.all)) == 0, c.T("folders.all-handed-out"))
	}
	s.filter()
	if len(s.all) == 0 {
		s.body.Show(s.empty)
	} else {
		s.body.Show(s.list)
	}
}

// summary counts the folders in each state: "3 handed out · 29 entered".
func (s *screen) summary() string {
	counts := map[folder.State]int{}
	for _, folder := range s.all {
		counts[folder.State]++
	}
	var parts []string
	for _, state := range folder.States() {
		if counts[state] > 0 {
			parts = append(parts, s.ctx.Loc.Number(counts[state])+" "+s.ctx.Translate(state))
		}
	}
	return strings.Join(parts, " · ")
}

func (s *screen) filter() {
	rows := s.all
	if typed := strings.TrimSpace(s.search.Text); typed != "" {
		rows = matching(s.all, typed)
	}
	s.table.SetRows(rows)
	folder, _ := s.table.Selected()
	s.detail.show(folder)
}

// matching finds folders by number or by their holders' names, the best match first.
func matching(all []folder.Status, typed string) []folder.Status {
	holders, byNumber := make([]roster.Player, len(all)), make(map[roster.Number]folder.Status, len(all))
	for i, folder := range all {
		holders[i], byNumber[folder.Number] = folder.Player, folder
		holders[i].Number = folder.Number
	}
	return xslices.Map(roster.Search(holders, typed), func(holder roster.Player) folder.Status { return byNumber[holder.Number] })
}

func (s *screen) handOutAll() {
	numbers := folder.ToHandOut(s.all)
	s.ctx.Dialogs.Report(s.ctx.Desk.MoveFolders(numbers, ledger.HandedOut), s.ctx.T("folders.handed-out", "Count", len(numbers)))
}

func (s *screen) printUnprinted() {
	if sheets := folder.UnprintedSheets(s.ctx.Event(), s.all); len(sheets) > 0 {
		printout.AtOnce(s.ctx, "single-sheets", printing.Selection{Sheets: sheets})
	}
}

// move notes where the selected folder is, and readies the search for the next one.
func (s *screen) move(to ledger.Whereabouts) {
	if s.detail.move(to) && s.search.Text != "" {
		s.selectFolder(s.detail.folder.Number)
	}
}

func (s *screen) selectFolder(number roster.Number) bool {
	if !slices.ContainsFunc(s.all, func(f folder.Status) bool { return f.Number == number }) {
		return false
	}
	s.search.SetText("")
	return s.table.SelectWhere(func(f folder.Status) bool { return f.Number == number })
}

// Scan selects a preliminary folder and the scanned sheet, and leaves other codes to the window.
func (s *screen) Scan(text string) bool {
	code, err := sheetcode.ParseFor(s.ctx.Event().Details.Code, text)
	if err != nil || code.Round != sheetcode.Preliminary || !s.selectFolder(roster.Number(code.Folder)) {
		return false
	}
	s.detail.sheets.SelectWhere(func(row sheet) bool { return row.number == code.Sheet })
	return true
}

// Open selects a player's folder.
func (s *screen) Open(target ui.Target) {
	if player, found := s.ctx.Event().Player(target.Player); found {
		s.selectFolder(player.Number)
	}
}

func (s *screen) FirstFocus() fyne.Focusable {
	if len(s.all) == 0 {
		return s.toPlayers
	}
	return s.search
}

func (s *screen) Shortcuts() []ui.Shortcut {
	c := s.ctx
	return append([]ui.Shortcut{
		{Key: fyne.KeyF, Modifier: ui.Ctrl, Label: c.T("folders.key.find"), Run: c.Focus.Reset},
		{Key: fyne.KeyF2, Label: c.T("folders.key.hand-out"), Run: func() { s.move(ledger.HandedOut) }},
		{Key: fyne.KeyF3, Label: c.T("folders.key.take-back"), Run: func() { s.move(ledger.Returned) }},
		{Key: fyne.KeyF4, Label: s.handOut.Text, Run: s.handOut.Press},
		{Key: fyne.KeyF5, Label: c.T("folders.key.outdated"), Run: s.outdated.Print},
		{Key: fyne.KeyF6, Label: c.T("folders.key.unprinted"), Run: s.printUnprinted},
		{Key: fyne.KeyF7, Label: c.T("folders.key.missing"), Run: func() { s.detail.toggle(ledger.SheetMissing) }},
		{Key: fyne.KeyF8, Label: c.T("folders.key.illegible"), Run: func() { s.detail.toggle(ledger.SheetIllegible) }},
		{Key: fyne.KeyF9, Label: c.T("folders.print-sheet"), Run: s.detail.printSheet},
	}, s.printFolders.Shortcuts()...)
}

func (s *screen) Help() ui.Help {
	c := s.ctx
	return ui.Help{Text: c.T("folders.help"), Keys: []ui.KeyHelp{
		{Key: c.T("key.up-down"), Does: c.T("folders.key.choose")},
		{Key: c.T("key.enter"), Does: c.T("folders.enter-results")},
	}}
}

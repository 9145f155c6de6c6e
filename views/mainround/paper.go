package mainround

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"boutdesk/printing"
	"boutdesk/views/printout"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

func (s *screen) paperShortcuts() []ui.Shortcut {
	own := func() string { return s.pages[s.tabs.Index()].document() }
	return []ui.Shortcut{
		{Key: fyne.KeyF7, Label: s.T("mainround.print-folders"), Run: func() { s.output(printout.Ask, "main-folders") }},
		{Key: fyne.KeyF8, Label: s.T("mainround.selection.print-bout-sheets"), Run: func() { s.output(printout.Ask, "bout-sheets") }},
		{Key: fyne.KeyF9, Label: s.T("mainround.bracket.print"), Run: func() { s.output(printout.Ask, "bracket") }},
		{Key: fyne.KeyF10, Label: s.T("mainround.finish.certificates"), Run: func() { s.output(printout.Ask, "certificates") }},
		{Key: fyne.KeyP, Modifier: ui.Ctrl, Label: s.T("mainround.help.print"), Run: func() { s.output(printout.Ask, own()) }},
		{Key: fyne.KeyS, Modifier: ui.Ctrl, Label: s.T("mainround.help.save"), Run: func() { s.output(printout.SaveAndOpen, own()) }},
	}
}

// output prints or saves a document for the round that is shown.
func (s *screen) output(send func(*ui.Context, string, printing.Selection), id string) {
	// A click on a button leaves the focus in a field, whose figure belongs on the paper.
	if s.pool.specs.store(); s.Dialogs.IsOpen() {
		return
	}
	round := s.round
	if s.tabs.Index() > selectionTab {
		round = s.bracket.Current() // these tabs do not show which round was chosen on the others
	}
	send(s.Context, id, printing.Selection{Round: s.bracket.Stage(round)})
}

func (s *screen) printButton(text, id string) *widgets.Button {
	return widgets.NewButton(text, func() { s.output(printout.Ask, id) }).WithIcon(theme.DocumentPrintIcon())
}

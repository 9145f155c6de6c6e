package views

import (
	"os"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"boutdesk/app/home"
	"boutdesk/assets/locale"
	"boutdesk/model/xslices"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// startScreen is what the window shows while no event is open.
type startScreen struct {
	window *Window
	ctx    *ui.Context
	recent *widgets.Table[home.RecentEvent]
	first  *widgets.Button
	// onRecent holds the buttons for the chosen event.
	onRecent *fyne.Container
}

func (s *startScreen) Content() fyne.CanvasObject {
	c, w := s.ctx, s.window
	s.first = widgets.NewButton(widgets.Asking(c.T("start.new")), w.askNewEvent).Primary().WithIcon(theme.ContentAddIcon())
	choice := func(button *widgets.Button, about string) fyne.CanvasObject {
		return widgets.Grow(widgets.Card("", widgets.SpacedColumn(10, widgets.AtLeast(0, 40, button), widgets.NewHint(about))))
	}
	choices := widgets.Beside(
		choice(s.first, c.T("start.new.about")),
		choice(widgets.NewButton(widgets.Asking(c.T("start.open")), w.askOpen).WithIcon(theme.FolderOpenIcon()), c.T("start.open.about")),
		choice(widgets.NewButton(widgets.Asking(c.T("start.demo")), w.askDemo).WithIcon(theme.MediaPlayIcon()), c.T("start.demo.about")))
	s.onRecent = widgets.Row(
		widgets.NewButton(c.T("picker.open"), func() { s.recent.HandleKey(fyne.KeyReturn) }),
		widgets.NewButton(c.T("start.forget"), func() { s.recent.HandleKey(fyne.KeyDelete) }).Quiet())
	main := widgets.SpacedColumn(widgets.WideGap,
		widgets.NewLabel(c.T("start.welcome")).Strong().Sized(widgets.TitleText), choices,
		widgets.Grow(widgets.Column(widgets.NewHeading(c.T("start.recent")), widgets.Grow(s.recentTable()))),
		widgets.Row(s.onRecent, widgets.Spacer(), s.languageChoice()))
	return widgets.SpacedBeside(0, widgets.Share(3, s.brand()), widgets.Share(7, widgets.Pad(36, 28, main)))
}

func (s *startScreen) brand() fyne.CanvasObject {
	c := s.ctx
	return container.NewStack(widgets.NewFill(widgets.ColorRail), widgets.Pad(32, 28, widgets.SpacedColumn(12,
		widgets.Spacer(), widgets.Row(logo(96)),
		widgets.NewLabel(programName).Strong().Sized(40).Toned(railText),
		widgets.NewParagraph(c.T("start.tagline")).Sized(widgets.HeadingText+1).Toned(railText),
		widgets.Spacer(), widgets.Spacer(),
		widgets.NewHint(c.T("start.promise")).Toned(railText),
		widgets.NewHint(c.T("about.version", "Version", fyne.CurrentApp().Metadata().Version)).Toned(railQuiet))))
}

func (s *startScreen) recentTable() fyne.CanvasObject {
	c := s.ctx
	type col = widgets.Col[home.RecentEvent]
	s.recent = widgets.NewTable(
		col{Title: c.Title(ui.EventScreen), Grow: 2, Text: func(r home.RecentEvent) string { return r.Name }},
		col{Title: c.T("start.opened"), Width: 100, Text: func(r home.RecentEvent) string { return c.Loc.Date(r.Opened) }},
		col{Title: c.T("menu.file"), Grow: 3, Text: s.location, Tone: func(home.RecentEvent) widgets.Tone { return widgets.Muted }},
	)
	s.recent.Empty = c.T("start.no-recent")
	s.recent.OnActivate = func(r home.RecentEvent) { s.window.open(r.Path) }
	s.recent.OnDelete = func(r home.RecentEvent) {
		s.window.changePreferences(func(p *home.Preferences) { p.Forget(r.Path) })
		<-s.window.preferencesSaved
		s.Refresh()
	}
	return s.recent
}

func (s *startScreen) location(r home.RecentEvent) string {
	if _, err := os.Stat(r.Path); err != nil {
		return s.ctx.T("start.missing", "Path", r.Path)
	}
	return filepath.Base(r.Path) + "  ·  " + filepath.Dir(r.Path)
}

func (s *startScreen) languageChoice() fyne.CanvasObject {
	languages := locale.Languages()
	names := xslices.Map(languages, func(language locale.Language) string { return languageName(s.ctx, language) })
	choice := widgets.NewChoice(names, func(i int) { s.window.setLanguage(languages[i]) })
	choice.SetIndex(slices.Index(languages, s.ctx.Loc.Language()))
	return choice
}

func (s *startScreen) Refresh() {
	s.recent.SetRows(s.window.options.Home.Preferences().Recent)
	widgets.SetVisible(len(s.recent.Rows()) > 0, s.onRecent)
}

func (s *startScreen) FirstFocus() fyne.Focusable {
	if len(s.recent.Rows()) > 0 {
		return s.recent
	}
	return s.first
}

func (s *startScreen) Help() ui.Help {
	c := s.ctx
	return ui.Help{Text: c.T("start.help"), Keys: []ui.KeyHelp{
		{Key: c.KeyText(fyne.KeyN, ui.Ctrl), Does: c.T("start.new")},
		{Key: c.KeyText(fyne.KeyO, ui.Ctrl), Does: c.T("start.open")},
		{Key: c.KeyText(fyne.KeyD, ui.Ctrl), Does: c.T("start.demo")},
		{Key: c.T("key.enter"), Does: c.T("start.key.open")},
		{Key: c.T("key.delete"), Does: c.T("start.key.forget")},
	}}
}

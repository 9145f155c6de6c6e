// Package units is the Units screen: the library, the selected unit's sheet, and the event's pools.
package units

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"boutdesk/app"
	"boutdesk/model/folder"
	"boutdesk/model/tournament"
	"boutdesk/model/unit"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

type screen struct {
	ctx      *ui.Context
	header   *widgets.Header
	library  *libraryPane
	detail   *detailPane
	pools    *poolPane
	isNarrow bool
}

// New builds the screen.
func New(ctx *ui.Context) ui.Screen {
	s := &screen{ctx: ctx, detail: newDetailPane(ctx)}
	s.library, s.pools = newLibraryPane(s), newPoolPane(s)
	s.detail.enterBV.OnTapped = s.enterBV
	s.header = widgets.NewHeader(ctx.Title(ui.UnitsScreen),
		widgets.NewButton(ctx.T("units.built-in"), s.useBuiltIn),
		widgets.NewButton(ctx.T("units.attach"), s.pickSheet).WithIcon(theme.MailAttachmentIcon()),
		widgets.NewButton(ctx.T("units.import"), s.pickFiles).WithIcon(theme.FolderOpenIcon()).Primary())
	s.library.load("", false)
	return s
}

func (s *screen) Content() fyne.CanvasObject {
	const sheetHeight = 420
	library, detail, pools := s.library.content(), s.detail.content(), s.pools.content()
	wide := widgets.Beside(widgets.Share(5.9, library), widgets.Share(3.15, detail), widgets.Share(3.1, pools))
	// In a narrow window the sheet goes below, so that the pools stay in view.
	narrow := widgets.Column(widgets.SpacedBeside(widgets.Gap-2, widgets.Share(6, library), widgets.Share(5, pools)), widgets.AtLeast(0, sheetHeight, detail))
	body := widgets.NewSwitch(wide)
	return widgets.Adaptive(widgets.Page(s.header, body.Object), func(isNarrow bool) {
		s.library.fit(isNarrow)
		s.isNarrow = isNarrow
		s.showStatus()
		if isNarrow {
			body.Show(narrow)
		} else {
			body.Show(wide)
		}
	})
}

func (s *screen) Refresh() {
	s.pools.refresh()
	s.detail.redraw()
	s.showStatus()
}

func (s *screen) showStatus() {
	e := s.ctx.Event()
	switch lacking := e.BoutsWithoutUnits(); {
	case s.isNarrow: // there is no room, and the pools tell the same
		s.header.Status.SetText("")
	case len(lacking) > 0:
		s.header.Status.Set(s.ctx.T("units.status.lacking", "Count", len(lacking), "Bouts", lacking), widgets.Warn)
	case len(app.PoolID{Round: e.Bracket().First}.Entries(e)) == 0:
		s.header.Status.Set(s.ctx.T("units.status.main-empty"), widgets.Muted)
	default:
		s.header.Status.Set(s.ctx.T("units.status.ready"), widgets.Good)
	}
}

func (s *screen) FirstFocus() fyne.Focusable { return s.library.search }

// Open selects a bout's pool, or for an item such as "main-8" a knock-out round's.
func (s *screen) Open(target ui.Target) { s.pools.open(target) }

func (s *screen) Shortcuts() []ui.Shortcut {
	t := s.ctx.T
	return []ui.Shortcut{
		{Key: fyne.KeyI, Modifier: ui.Ctrl, Label: t("units.import"), Run: s.pickFiles},
		{Key: fyne.KeyT, Modifier: ui.Ctrl, Label: t("units.attach"), Run: s.pickSheet},
		{Key: fyne.KeyB, Modifier: ui.Ctrl, Label: t("units.built-in"), Run: s.useBuiltIn},
		{Key: fyne.KeyF, Modifier: ui.Ctrl, Label: t("units.key.search"), Run: func() { s.ctx.Focus.Set(s.library.search) }},
		{Key: fyne.KeyK, Modifier: ui.Ctrl, Label: t("units.key.mark"), Run: s.library.toggleMark},
		{Key: fyne.KeyD, Modifier: ui.Ctrl, Label: t("units.deal"), Run: s.library.deal.Press},
		{Key: fyne.KeyE, Modifier: ui.Ctrl, Label: t("units.enter-bv"), Run: s.detail.enterBV.Press},
		{Key: fyne.KeyF3, Label: t("units.key.enlarge"), Run: s.detail.preview.Enlarge},
		{Key: fyne.KeyF7, Label: s.pools.ammunition.Text, Run: s.pools.ammunition.Press},
		{Key: fyne.KeyF6, Label: t("units.key.pools"), Run: func() { s.ctx.Focus.Set(s.pools.table) }},
	}
}

func (s *screen) Help() ui.Help {
	t := s.ctx.T
	return ui.Help{Text: t("units.help"), Keys: []ui.KeyHelp{
		{Key: t("key.enter"), Does: t("units.key.enter")},
		{Key: t("key.space"), Does: t("units.key.mark")},
		{Key: t("key.delete"), Does: t("units.key.delete")},
		{Key: t("key.left-right"), Does: t("units.key.sort")},
	}}
}

// add puts units into the selected pool, and moves on once that is full.
func (s *screen) add(entries []unit.Entry, then func()) {
	target := s.pools.target()
	s.change(s.ctx.Desk.AddToPool(target, entries), func() {
		s.ctx.Nav.Sync()
		s.pools.selectFreePlace(target)
		then()
	})
}

// replaceBouts asks first if there are units to lose.
func (s *screen) replaceBouts(action string, replace func() error, then func()) {
	done := func() {
		s.ctx.Toasts.Success(s.ctx.T("units.dealt"))
		then()
	}
	if !slices.ContainsFunc(s.ctx.Event().Pools, func(p tournament.BoutPool) bool { return len(p.A)+len(p.B) > 0 }) {
		s.change(replace(), done)
		return
	}
	s.ctx.Dialogs.Confirm(s.ctx.T("units.replace.title"), []string{s.ctx.T("units.replace.text")}, action, func() error {
		s.change(replace(), done)
		return nil
	})
}

func (s *screen) deal(entries []unit.Entry, then func()) {
	s.replaceBouts(s.ctx.T("units.deal"), func() error { return s.ctx.Desk.DealUnits(entries) }, then)
}

func (s *screen) useBuiltIn() {
	s.replaceBouts(s.ctx.T("units.built-in"), s.ctx.Desk.DealBuiltInUnits, func() {})
}

// change deals with the answer to a change of a pool.
func (s *screen) change(err error, then func()) {
	s.ctx.Dialogs.Check(askIfUnconfirmed(s.ctx, err, func() {
		then()
		s.warnOfOutdated()
	}))
}

func (s *screen) warnOfOutdated() {
	if outdated := folder.OutdatedSheets(s.ctx.Event()); len(outdated) > 0 {
		s.ctx.Toasts.Warn(s.ctx.T("units.outdated", "Count", len(outdated)))
	}
}

// placesNeeded is how many units the preliminary bouts take when both sides play the same.
func placesNeeded(e *tournament.Event) int { return e.Settings.Bouts * e.Settings.MechsPerBout }

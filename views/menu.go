package views

import (
	"runtime"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"boutdesk/assets/locale"
	"boutdesk/views/export"
	"boutdesk/views/history"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// setMenu builds the menus. Shortcuts hang on them because only a menu's
// shortcut gets past a focused text field.
func (w *Window) setMenu() {
	c := w.ctx
	menus := []*fyne.Menu{w.fileMenu()}
	if w.desk != nil {
		menus = append(menus, w.editMenu(), w.goMenu())
	}
	menus = append(menus, w.viewMenu(), fyne.NewMenu(c.T("menu.help"),
		w.item(c.T("menu.screen-help"), w.showHelp, &desktop.CustomShortcut{KeyName: fyne.KeyF1}),
		w.item(c.T("menu.about"), w.showAbout, nil)))
	if runtime.GOOS != "darwin" { // which draws its menus itself
		for _, menu := range menus {
			writeKeysInLabels(c.Texts, menu)
		}
	}
	w.frame.SetMainMenu(fyne.NewMainMenu(menus...))
}

func ctrl(key fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: ui.Ctrl}
}

// item makes a menu item that does nothing behind a dialog, where Fyne would still fire its shortcut.
func (w *Window) item(label string, run func(), shortcut fyne.Shortcut) *fyne.MenuItem {
	return &fyne.MenuItem{Label: label, Shortcut: shortcut, Action: func() {
		defer w.ctx.Tasks.RecoverPanic()
		if !w.ctx.Dialogs.IsOpen() {
			run()
			w.ctx.Nav.Sync()
		}
	}}
}

func (w *Window) fileMenu() *fyne.Menu {
	c := w.ctx
	with := func(key string, run func(*ui.Context)) *fyne.MenuItem {
		return w.item(widgets.Asking(c.T(key)), func() { run(c) }, nil)
	}
	var newKey, demoKey fyne.Shortcut
	if w.desk == nil {
		newKey, demoKey = ctrl(fyne.KeyN), ctrl(fyne.KeyD) // in an event they belong to the screens
	}
	items := []*fyne.MenuItem{
		w.item(widgets.Asking(c.T("start.new")), w.askNewEvent, newKey),
		w.item(widgets.Asking(c.T("start.open")), w.askOpen, ctrl(fyne.KeyO)),
		w.item(widgets.Asking(c.T("start.demo")), w.askDemo, demoKey),
		with("history.import.title", history.ImportJSON),
	}
	if w.desk != nil {
		items = append(items, with("history.like.open", history.NewLikeThis), fyne.NewMenuItemSeparator(),
			with("history.copy.title", history.ShowSecondCopy), with("history.snapshots.title", history.ShowSnapshots),
			with("history.save-copy.open", history.SaveCopy), fyne.NewMenuItemSeparator(),
			with("export.button", export.Show), with("history.export.open", history.ExportJSON),
			with("history.finish-on-paper", history.FinishOnPaper), fyne.NewMenuItemSeparator(),
			w.item(c.T("menu.close-event"), w.closeEvent, ctrl(fyne.KeyW)))
	}
	quit := &fyne.MenuItem{Label: c.T("menu.quit"), Action: w.quit, Shortcut: ctrl(fyne.KeyQ), IsQuit: true}
	return fyne.NewMenu(c.T("menu.file"), append(items, fyne.NewMenuItemSeparator(), quit)...)
}

func (w *Window) editMenu() *fyne.Menu {
	c := w.ctx
	items := []*fyne.MenuItem{
		w.historyItem("menu.undo", &fyne.ShortcutUndo{}, w.nextUndo),
		w.historyItem("menu.redo", &fyne.ShortcutRedo{}, w.nextRedo),
	}
	for i, s := range w.shell.Shortcuts() {
		if i == 0 {
			items = append(items, fyne.NewMenuItemSeparator())
		}
		// The command is looked up afresh, as a screen's list may change between two menus.
		run := func() { w.shell.RunShortcut(s.Key, s.Modifier) }
		items = append(items, w.item(s.Label, run, &desktop.CustomShortcut{KeyName: s.Key, Modifier: s.Modifier}))
	}
	return fyne.NewMenu(c.T("menu.edit"), items...)
}

func (w *Window) nextUndo() (ui.Step, bool) {
	if screen, ok := w.ctx.Nav.Screen().(ui.Undoer); ok {
		if step, ok := screen.NextUndo(); ok {
			return step, true
		}
	}
	entry, ok := w.desk.Log().NextUndo()
	return ui.Step{What: entry.What, Run: w.desk.Undo}, ok
}

func (w *Window) nextRedo() (ui.Step, bool) {
	entry, ok := w.desk.Log().NextRedo()
	return ui.Step{What: entry.What, Run: w.desk.Redo}, ok
}

// historyItem is Undo or Redo, named after its action.
func (w *Window) historyItem(key string, shortcut fyne.Shortcut, next func() (ui.Step, bool)) *fyne.MenuItem {
	c := w.ctx
	item := &fyne.MenuItem{Label: c.T(key), Shortcut: shortcut, Disabled: true}
	if step, ok := next(); ok {
		item.Label, item.Disabled = c.T(key)+": "+widgets.Truncate(c.Translate(step.What), 70), false
	}
	item.Action = func() {
		defer c.Tasks.RecoverPanic()
		if field, ok := w.frame.Canvas().Focused().(typedField); ok && field.Edited() {
			field.TypedShortcut(shortcut)
			return
		}
		if c.Dialogs.IsOpen() {
			return
		}
		step, _ := next()
		if err := step.Run(); err != nil {
			c.Toasts.Warn(c.ErrorText(err))
			return
		}
		c.Nav.Sync()
		c.Toasts.Success(c.T(key) + ": " + widgets.Truncate(c.Translate(step.What), 200))
	}
	return item
}

// typedField is a text field. While the desk types in one, Undo is about the typing.
type typedField interface {
	fyne.Shortcutable
	Edited() bool
}

func (w *Window) goMenu() *fyne.Menu {
	c := w.ctx
	items := []*fyne.MenuItem{w.item(c.T("strip.next"), w.goToNextStep, ctrl(fyne.KeyG)), fyne.NewMenuItemSeparator()}
	for _, e := range entries {
		if e.usedIn(c.Event().Settings) {
			items = append(items, w.item(c.Title(e.id), func() { c.Nav.GoTo(e.id) }, ctrl(e.key)))
		}
	}
	tab := func(modifier fyne.KeyModifier) fyne.Shortcut {
		return &desktop.CustomShortcut{KeyName: fyne.KeyTab, Modifier: fyne.KeyModifierControl | modifier}
	}
	return fyne.NewMenu(c.T("menu.go"), append(items, fyne.NewMenuItemSeparator(),
		w.item(c.T("menu.next-tab"), func() { w.shell.TurnTab(1) }, tab(0)),
		w.item(c.T("menu.previous-tab"), func() { w.shell.TurnTab(-1) }, tab(fyne.KeyModifierShift)))...)
}

func (w *Window) viewMenu() *fyne.Menu {
	c := w.ctx
	var items []*fyne.MenuItem
	option := func(label string, chosen bool, choose func()) {
		item := w.item(label, choose, nil)
		item.Checked = chosen
		items = append(items, item)
	}
	option(c.T("menu.system-language"), w.language == "", func() { w.setLanguage("") })
	for _, language := range locale.Languages() {
		option(languageName(c, language), w.language == language, func() { w.setLanguage(language) })
	}
	items = append(items, fyne.NewMenuItemSeparator())
	option(c.T("menu.system-theme"), w.theme == widgets.SystemTheme, func() { w.setTheme(widgets.SystemTheme) })
	option(c.T("menu.light"), w.theme == widgets.LightTheme, func() { w.setTheme(widgets.LightTheme) })
	option(c.T("menu.dark"), w.theme == widgets.DarkTheme, func() { w.setTheme(widgets.DarkTheme) })
	return fyne.NewMenu(c.T("menu.view"), append(items, fyne.NewMenuItemSeparator(),
		w.item(c.T("menu.full-screen"), w.toggleFullScreen, ui.FullScreenKey(runtime.GOOS)))...)
}

// languageName is a language's name for itself, which is the same in every translation.
func languageName(c ui.Translator, language locale.Language) string {
	return c.T("language." + string(language))
}

func (w *Window) toggleFullScreen() { w.frame.SetFullScreen(!w.frame.FullScreen()) }

// key takes the keys that no control and no screen wanted.
func (w *Window) key(key fyne.KeyName) {
	switch key {
	case fyne.KeyF1:
		w.showHelp()
	case fyne.KeyF11:
		w.toggleFullScreen()
	}
}

// hiddenShortcut works like the shortcut within, but Fyne does not draw it.
type hiddenShortcut struct{ keys fyne.KeyboardShortcut }

func (s hiddenShortcut) ShortcutName() string { return s.keys.ShortcutName() }

// writeKeysInLabels lists a menu's keys in a column after its labels. Fyne would
// draw them at a fifth of the text's opacity, whatever the theme, and in English.
func writeKeysInLabels(texts ui.Texts, menu *fyne.Menu) {
	const gap = 24
	width := widgets.NewLabel("").TextWidth
	var widest float32
	for _, item := range menu.Items {
		widest = max(widest, width(item.Label))
	}
	for _, item := range menu.Items {
		if keys, ok := item.Shortcut.(fyne.KeyboardShortcut); ok {
			spaces := int((widest+gap-width(item.Label))/width(" ") + 0.5)
			item.Label += strings.Repeat(" ", spaces) + texts.KeyText(keys.Key(), keys.Mod())
			item.Shortcut = hiddenShortcut{keys}
		}
	}
}

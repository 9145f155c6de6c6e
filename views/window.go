// Package views is the window: the rail, the strip, the menus and the start
// screen. Each other screen is a package of its own, made of the parts in ui.
package views

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"fyne.io/fyne/v2"

	"boutdesk/app"
	"boutdesk/app/home"
	"boutdesk/assets/locale"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
	"boutdesk/views/history"
	"boutdesk/views/packchoice"
	"boutdesk/views/scans"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

const programName = "Boutdesk"

// Window is the main window, with one event open or none.
type Window struct {
	frame   fyne.Window
	options app.Options
	system  ui.System

	desk  *app.Desk
	shell *ui.Shell
	ctx   *ui.Context
	// These exist only while an event is open.
	rail    *rail
	strip   *strip
	screens map[ui.ScreenID]builtScreen
	current ui.ScreenID
	// question is open while the desk decides whether to give up its typing.
	question *ui.Dialog
	// working counts the goroutines that may be writing a file.
	working sync.WaitGroup

	// preferencesSaved is closed once all changes to the preferences are written.
	preferencesSaved chan struct{}
	theme            widgets.Theme
	// language is empty to follow the system.
	language locale.Language
}

// PreferredLocale is the language asked for at the start, or the one that the user chose, or else the system's.
func PreferredLocale(dirs home.Dirs, asked locale.Language) *locale.Locale {
	return locale.For(cmp.Or(asked, locale.Language(dirs.Preferences().Language), locale.System()))
}

// UseLanguage overrules the preferred language without saving it, unless it is empty. Call it before Start.
func (w *Window) UseLanguage(language locale.Language) { w.language = cmp.Or(language, w.language) }

// NewWindow takes over a frame. Start fills it.
func NewWindow(frame fyne.Window, options app.Options, system ui.System) *Window {
	preferences := options.Home.Preferences()
	w := &Window{
		frame: frame, options: options, system: system, preferencesSaved: make(chan struct{}),
		theme: cmp.Or(widgets.Theme(preferences.Theme), widgets.LightTheme), language: locale.Language(preferences.Language),
	}
	close(w.preferencesSaved)
	fyne.CurrentApp().Settings().SetTheme(w.theme)
	frame.SetPadded(false)
	frame.SetOnDropped(w.drop)
	frame.SetCloseIntercept(w.quit)
	return w
}

// Start opens the given event, or else goes on where the last run ended.
func (w *Window) Start(paths ...string) {
	preferences := w.options.Home.Preferences()
	path := preferences.OpenEvent
	if len(paths) > 0 {
		path = paths[0]
	} else if _, err := os.Stat(path); err != nil {
		path = ""
	}
	var desk *app.Desk
	var err error
	if path != "" {
		desk, err = app.Open(path, w.options)
	}
	if desk != nil && desk.Path() == preferences.OpenEvent {
		w.current = ui.ScreenID(preferences.Screen)
	}
	w.setDesk(desk)
	if err != nil {
		history.ShowOpenError(w.ctx, err)
	}
	if log, crashed := w.options.Home.LastCrash(); crashed {
		w.ctx.Dialogs.Inform(w.ctx.T("window.crashed.title"), w.ctx.T("window.crashed.text", "Path", log))
	}
}

// Close releases the event. The next start opens it again.
func (w *Window) Close() {
	w.closeContext()
	w.waitForWork()
	w.closeDesk()
	<-w.preferencesSaved
}

// changePreferences writes in the background and in order, so that no key waits for the disk.
func (w *Window) changePreferences(change func(*home.Preferences)) {
	earlier, saved := w.preferencesSaved, make(chan struct{})
	w.preferencesSaved = saved
	w.system.Spawn(func() {
		defer close(saved)
		<-earlier
		_ = w.options.Home.ChangePreferences(change) // a laptop that cannot store them still runs the event
	})
}

func (w *Window) spawn(work func()) {
	w.working.Add(1)
	w.system.Spawn(func() {
		defer w.working.Done()
		work()
	})
}

// waitForWork gives cancelled work a moment to remove the file that it has half written.
func (w *Window) waitForWork() {
	ended := make(chan struct{})
	go func() {
		w.working.Wait()
		close(ended)
	}()
	select {
	case <-ended:
	case <-time.After(2 * time.Second):
	}
}

func (w *Window) closeDesk() {
	if w.desk != nil {
		_ = w.desk.Close() // every action is on the disk already
	}
}

// open replaces the event by another, once that has opened without a fault.
func (w *Window) open(path string) {
	if w.desk == nil || !sameFile(path, w.desk.Path()) {
		w.leave(func() { w.load(path) })
	}
}

func (w *Window) load(path string) {
	var desk *app.Desk
	w.ctx.Tasks.RunThen(w.ctx.T("window.opening", "File", filepath.Base(path)),
		func(context.Context, func(int, int)) (err error) {
			desk, err = app.Open(path, w.options)
			return err
		},
		func(err error) {
			if err != nil {
				history.ShowOpenError(w.ctx, err)
				return
			}
			w.current = ""
			w.setDesk(desk)
		})
}

func sameFile(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}

func (w *Window) closeEvent() {
	w.leave(func() {
		w.changePreferences(func(p *home.Preferences) { p.OpenEvent = "" })
		w.setDesk(nil)
	})
}

// setDesk shows a desk in place of the present one; nil shows the start screen.
func (w *Window) setDesk(desk *app.Desk) {
	w.closeContext()
	w.closeDesk()
	if w.desk = desk; desk != nil {
		w.rememberEvent()
	}
	w.build()
}

func (w *Window) rememberEvent() {
	recent := home.RecentEvent{Path: w.desk.Path(), Name: w.desk.Event().Details.Name, Opened: w.desk.Now()}
	w.changePreferences(func(p *home.Preferences) { p.Remember(recent) })
}

func (w *Window) closeContext() {
	if w.ctx == nil {
		return
	}
	w.frame.Canvas().Unfocus()
	if folder := w.ctx.Files.Folder; folder != "" {
		w.changePreferences(func(p *home.Preferences) { p.Folder = folder })
	}
	if w.desk != nil {
		w.rememberEvent() // its name may have changed
	}
	w.shell.Close()
	w.ctx = nil
}

// build makes everything in the window anew, in the chosen language.
func (w *Window) build() {
	w.closeContext()
	<-w.preferencesSaved
	w.shell = ui.NewShell(w.desk, locale.For(cmp.Or(w.language, locale.System())), w.frame, ui.Host{
		System: ui.System{Post: w.system.Post, Spawn: w.spawn, View: w.system.View, Report: w.system.Report, SecondMonitor: w.system.SecondMonitor},
		GoTo:   w.goTo, Scan: w.scan, OpenEvent: w.open, Key: w.key, Changed: w.changed,
		Rebuild: func() { w.goTo(w.current, ui.Target{}) },
	})
	w.ctx = w.shell.Context
	w.ctx.Files.Folder = w.options.Home.Preferences().Folder
	if w.desk == nil {
		w.buildStart()
		return
	}
	w.screens, w.rail, w.strip = map[ui.ScreenID]builtScreen{}, newRail(w), newStrip(w)
	w.shell.SetContent(widgets.SpacedBeside(0, w.rail.object, widgets.Grow(widgets.SpacedColumn(0, w.strip.object, widgets.Grow(w.shell.Viewport())))))
	w.goTo(w.firstScreen(), ui.Target{})
	if scans.IsWatching(w.ctx) {
		w.screenOf(entries[indexOf(ui.ScansScreen)])
	}
	w.changed()
}

func (w *Window) buildStart() {
	start := &startScreen{window: w, ctx: w.ctx}
	w.screens, w.rail, w.strip = nil, nil, nil
	w.frame.SetTitle(programName)
	w.shell.SetContent(w.shell.Viewport())
	w.shell.ShowScreen(start, start.Content())
	w.setMenu()
}

// firstScreen is the screen that was open last, or else that of the next step.
func (w *Window) firstScreen() ui.ScreenID {
	if indexOf(w.current) >= 0 {
		return w.current
	}
	if e := w.desk.Event(); e.Stage() != tournament.Registration || len(e.Players) > 0 {
		return ui.ScreenID(scans.NextStep(e).Topic)
	}
	return ui.EventScreen
}

// changed brings all but the screen up to date with the event.
func (w *Window) changed() {
	if w.desk == nil {
		return
	}
	w.frame.SetTitle(w.desk.Event().Details.Name + " – " + programName)
	settings := w.desk.Event().Settings
	for i, e := range entries {
		if widgets.SetVisible(e.usedIn(settings), w.rail.rows[i]); e.id == w.current && !e.usedIn(settings) {
			w.goTo(ui.EventScreen, ui.Target{})
		}
	}
	w.strip.refresh()
	w.setMenu()
}

func (w *Window) setLanguage(language locale.Language) {
	w.rebuild(func() {
		w.language = language
		w.changePreferences(func(p *home.Preferences) { p.Language = string(language) })
		w.build()
	})
}

func (w *Window) setTheme(theme widgets.Theme) {
	w.rebuild(func() {
		w.theme = theme
		w.changePreferences(func(p *home.Preferences) { p.Theme = string(theme) })
		fyne.CurrentApp().Settings().SetTheme(theme)
		w.build()
	})
}

// drop opens an event file, and offers other files to the screen.
func (w *Window) drop(_ fyne.Position, files []fyne.URI) {
	defer w.ctx.Tasks.RecoverPanic()
	paths := xslices.Map(files, func(file fyne.URI) string { return filepath.FromSlash(file.Path()) })
	screen, takesFiles := w.ctx.Nav.Screen().(ui.Dropper)
	switch {
	case len(paths) == 0:
	case w.ctx.Dialogs.IsOpen():
		w.ctx.Dialogs.Drop(paths)
	case packchoice.IsPackFile(paths[0]):
		w.dropPack(paths[0])
	case strings.EqualFold(filepath.Ext(paths[0]), app.Extension):
		w.open(paths[0])
	case w.desk != nil && scans.Takes(paths) && w.current != ui.EventScreen && w.current != ui.UnitsScreen:
		// Those two screens take pictures themselves, as a logo or a record sheet.
		w.goTo(ui.ScansScreen, ui.Target{})
		w.screens[ui.ScansScreen].screen.(ui.Dropper).Drop(paths)
	case takesFiles:
		screen.Drop(paths)
	default:
		w.ctx.Toasts.Warn(w.ctx.T("window.no-drop"))
	}
}

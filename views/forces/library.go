package forces

import (
	"context"
	"slices"

	"boutdesk/app/forces"
	"boutdesk/app/formats/unitfile"
	"boutdesk/app/store/library"
	"boutdesk/app/unitlib"
	"boutdesk/model/unit"
	"boutdesk/views/ui"
	"boutdesk/views/units"
	"boutdesk/views/widgets"
)

// libraryState holds the unit library for looking units up, and offers to fill it while it is empty.
type libraryState struct {
	ctx    *ui.Context
	banner *widgets.Notice
	// known is nil until it has been read, and asked is set once that has begun.
	known *forces.Catalogue
	asked bool
}

func newLibraryState(c *ui.Context) *libraryState {
	l := &libraryState{ctx: c}
	l.banner = widgets.NewBanner("", widgets.Accent, widgets.NewButton(c.T("forces.import-units"), l.pickFiles))
	return l
}

func (l *libraryState) forget() { l.known, l.asked = nil, false }

// refresh reads the library in the background. A fault is shown when a unit is needed.
func (l *libraryState) refresh() {
	if l.asked {
		return
	}
	l.asked = true
	var known *forces.Catalogue
	var err error
	store := l.ctx.Desk.Home().Library()
	l.ctx.Tasks.Go(func() { known, err = forces.NewCatalogue(nil, store) }, func() {
		if err == nil && l.known == nil && l.asked {
			l.set(known)
		}
	})
}

func (l *libraryState) set(known *forces.Catalogue) {
	l.known, l.asked = known, true
	text := ""
	if !slices.ContainsFunc(known.Cards, func(c library.Card) bool { return !c.BuiltIn }) {
		text = l.ctx.T("forces.empty-library")
	}
	l.banner.Set(text, widgets.Accent)
}

// with goes on once the library has been read.
func (l *libraryState) with(then func(*forces.Catalogue)) {
	if l.known != nil {
		then(l.known)
		return
	}
	var known *forces.Catalogue
	store := l.ctx.Desk.Home().Library()
	l.ctx.Tasks.Run(l.ctx.T("forces.reading-library"), func(context.Context, func(int, int)) (err error) {
		known, err = forces.NewCatalogue(nil, store)
		return err
	}, func() {
		l.set(known)
		then(known)
	})
}

func (l *libraryState) pickFiles() {
	l.ctx.Files.PickFiles(l.ctx.T("units.import.title"), unitfile.Extensions(), func(paths []string) error {
		l.ctx.Tasks.Post(func() { l.importFiles(paths) })
		return nil
	})
}

func (l *libraryState) importFiles(paths []string) {
	var report unitlib.Report
	home := l.ctx.Desk.Home()
	l.ctx.Tasks.Run(l.ctx.T("units.import.working"), func(ctx context.Context, progress func(done, total int)) (err error) {
		report, err = unitlib.Import(ctx, home, paths, progress)
		return err
	}, func() { l.lookUpAgain(func() { units.ReportImport(l.ctx, report) }) })
}

func (l *libraryState) attachSheet() {
	units.AttachSheet(l.ctx, func(unit.Unit) { l.lookUpAgain(func() {}) })
}

// lookUpAgain gives the open lines the units that the library has gained.
func (l *libraryState) lookUpAgain(then func()) {
	l.forget()
	l.with(func(known *forces.Catalogue) {
		if l.ctx.Dialogs.Check(forces.LookUpAgain(l.ctx.Desk, known)) {
			then()
		}
	})
}

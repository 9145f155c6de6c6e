package bouts

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
	"boutdesk/views/widgets"
)

// byFolder enters one tournament sheet after the other: number, Enter, digits, Enter.
type byFolder struct {
	*screen
	object fyne.CanvasObject

	number       *widgets.NumberEntry
	holder, note *widgets.Label
	out          *widgets.Label
	sheet        *sheet
	paper        *widgets.Switch
	filled, idle fyne.CanvasObject
	// shown is the folder on the sheet, or zero.
	shown roster.Number
}

func newByFolder(s *screen) *byFolder {
	c := s.ctx
	f := &byFolder{
		screen: s, number: widgets.NewNumberEntry(1, int(tournament.MaxNumber)), out: widgets.NewLine("").Toned(widgets.Muted),
		holder: widgets.NewLine("").Strong().Sized(widgets.TitleText), note: widgets.NewHint("").Aligned(fyne.TextAlignTrailing),
		sheet: newSheet(c, false, c.T("bouts.bout"), c.T("bouts.opponent")),
	}
	f.number.OnChanged = f.preview
	f.number.OnEnter = f.openTyped
	f.sheet.describe = f.describe
	f.sheet.done = f.awaitNext
	f.sheet.leave = f.awaitNext
	f.sheet.OnFocus = func(bool) { f.showHolder() }

	f.filled = widgets.Card("", widgets.Column(widgets.Row(widgets.Share(3, f.holder), widgets.Share(2, f.note), f.sheet.buttons()), f.sheet, f.sheet.legend(markLetters(c))))
	f.idle = widgets.AtLeast(0, 280, widgets.EmptyState(nil, c.T("bouts.idle.title"), c.T("bouts.idle.text")))
	f.paper = widgets.NewSwitch(f.idle)
	f.object = widgets.Column(
		widgets.Row(widgets.NewLabel(c.T("bouts.number")).Strong(), widgets.Width(72, f.number), widgets.Grow(widgets.TwoLines(f.out))),
		f.number.ErrorLabel(), f.paper.Object, f.sheet.notice)
	return f
}

func (f *byFolder) refresh() {
	if _, held := f.ctx.Event().PlayerByNumber(f.shown); !held {
		f.shown = 0
	}
	f.sheet.update(f.rowsOf(f.shown))
	f.show()
	f.out.SetText(f.foldersOut())
}

func (f *byFolder) foldersOut() string {
	const most = 40 // more than the line has room for
	out := f.ctx.Event().FoldersOut(f.results)
	if len(out) == 0 {
		return f.ctx.T("bouts.all-in")
	}
	return f.ctx.T("bouts.out", "Count", len(out), "Numbers", out[:min(len(out), most)])
}

// rowsOf lists a folder's lines. A substitute's folder begins with those of the player before.
func (f *byFolder) rowsOf(number roster.Number) (rows []row) {
	e := f.ctx.Event()
	for bout := 1; bout <= e.PairedBouts() && number != 0; bout++ {
		holder, _ := e.PlayerInBout(number, bout)
		at := slices.IndexFunc(f.results, func(r tournament.Result) bool { return r.Bout == bout && r.Has(holder.ID) })
		if holder.ID != 0 && at >= 0 {
			rows = append(rows, newRow(e, holder.ID, f.results[at]))
		}
	}
	return rows
}

func (f *byFolder) describe(r row) (lead, name string) {
	if r.result.IsBye() {
		return f.ctx.T("bouts.bout-n", "Bout", r.result.Bout), "–"
	}
	return f.ctx.T("bouts.bout-and-table", "Bout", r.result.Bout, "Table", r.result.Table), f.ctx.Event().Label(r.result.Opponent(r.player))
}

func (f *byFolder) show() {
	if f.shown == 0 {
		f.paper.Show(f.idle)
		return
	}
	f.showHolder()
	f.sheet.Refresh()
	f.paper.Show(f.filled)
}

func (f *byFolder) showHolder() {
	c, e := f.ctx, f.ctx.Event()
	holder, _ := e.PlayerByNumber(f.shown)
	f.holder.SetText(holder.Label())
	var notes []string
	if len(f.sheet.rows) > 0 && f.sheet.rows[0].player != holder.ID {
		notes = append(notes, c.T("bouts.took-over", "Player", e.Label(f.sheet.rows[0].player), "Bout", holder.JoinsAt))
	}
	if holder.HasLeft() {
		notes = append(notes, c.T("bouts.has-left", "Bout", holder.Left.FromBout))
	}
	tone := widgets.Muted
	if f.sheet.edited() && !f.sheet.Focused() {
		notes, tone = append(notes, c.T("bouts.unsaved")), widgets.Warn
	} else if slices.ContainsFunc(f.sheet.rows, func(r row) bool { return r.result.LineOf(r.player) != nil }) {
		notes = append(notes, c.T("bouts.entered"))
	}
	f.note.Set(strings.Join(notes, " · "), tone)
}

// preview shows whose folder it is while the number is being typed.
func (f *byFolder) preview(string) {
	if f.number.Text != "" && !f.sheet.edited() {
		f.load(f.typedNumber(), 0)
	}
}

// typedNumber is zero unless somebody holds it.
func (f *byFolder) typedNumber() roster.Number {
	number, err := f.number.Value()
	if _, held := f.ctx.Event().PlayerByNumber(roster.Number(number)); err != nil || !held {
		return 0
	}
	return roster.Number(number)
}

func (f *byFolder) openTyped() {
	if f.number.Text == "" {
		// Where Enter also ends each number, one too many must not lead back into the saved sheet.
		if f.shown != 0 && !slices.ContainsFunc(f.sheet.rows, row.hasNumbers) {
			f.ctx.Focus.Set(f.sheet)
		}
		return
	}
	if f.typedNumber() == 0 {
		f.number.SetError(f.ctx.T("bouts.no-such-number", "Number", f.number.Text))
		f.number.SelectAll()
		return
	}
	f.open(f.typedNumber(), 0)
}

// open puts the cursor on a folder's sheet, in the given bout or else the first to be filled.
func (f *byFolder) open(number roster.Number, bout int) {
	if number == f.shown && f.sheet.edited() {
		f.ctx.Focus.Set(f.sheet)
		return
	}
	f.sheet.saveThen(func() {
		f.number.SetError("")
		f.number.SetText(number.String())
		f.load(number, bout)
		f.ctx.Focus.Set(f.sheet)
	})
}

func (f *byFolder) load(number roster.Number, bout int) {
	f.shown = number
	f.sheet.start(f.rowsOf(number))
	if e := f.ctx.Event(); bout == 0 && e.Settings.Pairing == rules.Swiss {
		bout = e.PairedBouts() // a Swiss sheet comes back after each bout, with one new line
	}
	if at := slices.IndexFunc(f.sheet.rows, func(r row) bool { return r.result.Bout == bout && !r.result.IsBye() }); at >= 0 {
		f.sheet.moveTo(at)
	}
	f.show()
}

// awaitNext leaves the folder in view, so that a disagreement can be read.
func (f *byFolder) awaitNext() {
	f.sheet.start(f.sheet.rows)
	f.number.SetText("")
	f.ctx.Focus.Set(f.number)
}

func (f *byFolder) focus() fyne.Focusable {
	if f.sheet.edited() {
		return f.sheet
	}
	return f.number
}

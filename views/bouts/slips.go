package bouts

import (
	"slices"

	"fyne.io/fyne/v2"

	"boutdesk/model/rules"
	"boutdesk/model/sheetcode"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
	"boutdesk/views/widgets"
)

// slipField takes a slip's table number, as slips arrive in any order: number, Enter, and then the figures.
type slipField struct {
	*byBout
	object fyne.CanvasObject
	table  *widgets.NumberEntry
}

func newSlipField(b *byBout) *slipField {
	c := b.ctx
	f := &slipField{byBout: b, table: widgets.NewNumberEntry(1, tournament.MaxTable)}
	f.table.OnEnter = f.openTyped
	f.table.OnKey = func(key fyne.KeyName) bool {
		steers := (key == fyne.KeyUp || key == fyne.KeyDown) && b.tables.HandleKey(key)
		if steers {
			f.table.SetText(widgets.NumberOr(b.shown.Table, ""))
			f.table.SelectAll()
		}
		return steers || f.table.Text == "" && b.sideways(key)
	}
	b.sheet.done, b.sheet.leave = f.awaitNext, f.awaitNext
	hint := "bouts.slip.digits"
	if slices.ContainsFunc(c.Event().Settings.Pack().Made(), rules.Column.HasDigits) {
		hint = "bouts.slip.numbers"
	}
	f.object = widgets.SpacedColumn(2,
		widgets.Row(widgets.NewLabel(c.T("bouts.slip.table")).Strong(), widgets.Width(72, f.table), widgets.Grow(widgets.NewHint(c.T(hint)))), f.table.ErrorLabel())
	return f
}

// openTyped does nothing without a number, so that an Enter too many cannot send the next slip to another table.
func (f *slipField) openTyped() {
	if table, _ := f.table.Value(); f.table.Text != "" && !f.openTable(f.shown.Bout, table) {
		f.table.SetError(f.ctx.T("bouts.slip.no-table", "Bout", f.shown.Bout, "Table", f.table.Text))
		f.table.SelectAll()
	}
}

// awaitNext leaves the slip in view, and turns to the next bout once this one is complete.
func (f *slipField) awaitNext() {
	f.sheet.start(f.sheet.rows)
	f.table.SetText("")
	f.ctx.Focus.Set(f.table)
	if at := slices.IndexFunc(f.results, isOpen); at >= 0 && f.results[at].Bout == f.shown.Bout+1 {
		f.choose(f.results[at])
	}
}

// openTable puts the cursor on a table's sheet, and reports whether the bout has that table.
func (b *byBout) openTable(bout, table int) bool {
	result, found := xslices.Find(b.results, func(r tournament.Result) bool { return r.Bout == bout && r.Table == table && !r.IsBye() })
	if !found {
		return false
	}
	if b.choose(result); b.shown == result.Pairing {
		if b.slips != nil {
			b.slips.table.SetValue(table)
		}
		b.ctx.Focus.Set(b.sheet)
	}
	return true
}

// Scan opens a result slip's table. The window deals with every other sheet.
func (s *screen) Scan(text string) bool {
	code, err := sheetcode.ParseFor(s.ctx.Event().Details.Code, text)
	if err != nil || code.Round != sheetcode.Slips {
		return false
	}
	if s.show(boutTab); !s.byBout.openTable(code.Sheet, code.Folder) {
		s.ctx.Toasts.Warn(s.ctx.T("bouts.slip.no-table", "Bout", code.Sheet, "Table", code.Folder))
	}
	return true
}

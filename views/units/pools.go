package units

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"boutdesk/app"
	"boutdesk/model/knockout"
	"boutdesk/model/unit"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// poolPane lists every pool of the event. The selected row says where added units go.
type poolPane struct {
	screen       *screen
	ctx          *ui.Context
	table        *widgets.Table[poolRow]
	balance      *widgets.Notice
	split        *widgets.Check
	crew, remove *widgets.Button
	ammunition   *widgets.Button
}

func newPoolPane(s *screen) *poolPane {
	ctx := s.ctx
	p := &poolPane{screen: s, ctx: ctx, balance: widgets.NewBanner("", widgets.Warn)}
	p.table = widgets.NewTable(
		widgets.Col[poolRow]{Title: ctx.T("units.pools"), Width: 96, Grow: 1, Text: func(r poolRow) string { return r.text }, Icon: poolIcon},
		widgets.Col[poolRow]{Title: ctx.T("units.column.crew"), Width: 40, Align: fyne.TextAlignCenter, Text: func(r poolRow) string { return r.crew }},
		widgets.Col[poolRow]{Title: ctx.T("units.column.bv"), Width: 58, Align: fyne.TextAlignTrailing, Text: func(r poolRow) string { return r.bv }})
	p.table.ID = func(r poolRow) any { return r.place }
	p.table.Style = poolStyle
	p.table.OnSelect = func(poolRow) { p.follow() }
	p.table.OnTap = func(poolRow, int) { p.showEntry() }
	p.table.OnFocus = func(bool) { p.follow() }
	p.table.OnActivate = p.activate
	p.table.OnDelete = func(poolRow) { p.remove.Press() }
	p.split = widgets.NewCheck(ctx.T("units.split"), p.setSplit)
	p.crew = widgets.NewButton(ctx.T("units.crew"), p.editCrew)
	p.ammunition = widgets.NewButton(widgets.Asking(ctx.T("units.ammunition")), p.chooseAmmunition)
	p.remove = widgets.NewButton(ctx.T("units.take-out"), p.takeOut)
	return p
}

func poolIcon(r poolRow) fyne.Resource {
	if r.uneven || len(r.entry.Unit.Warnings) > 0 {
		return widgets.Warn.Icon()
	}
	return nil
}

func poolStyle(r poolRow) widgets.RowStyle {
	switch {
	case r.uneven:
		return widgets.RowStyle{Bold: true, Tint: widgets.Warn}
	case r.kind == headingRow:
		return widgets.RowStyle{Bold: true, Tint: widgets.Muted}
	case r.kind == entryRow:
		return widgets.RowStyle{}
	}
	return widgets.RowStyle{Tone: widgets.Muted}
}

func (p *poolPane) content() fyne.CanvasObject {
	return widgets.Column(widgets.Grow(p.table), p.balance, p.split, widgets.Flow(p.crew, p.ammunition, p.remove))
}

func (p *poolPane) target() app.PoolID {
	if row, ok := p.table.Selected(); ok {
		return row.pool
	}
	return app.PoolID{Bout: 1}
}

func (p *poolPane) refresh() {
	first := len(p.table.Rows()) == 0
	p.table.SetRows(poolRows(p.ctx))
	if first {
		p.selectFreePlace(p.target())
	}
	var uneven []string
	for bout, e := 1, p.ctx.Event(); bout <= e.Settings.Bouts; bout++ {
		if b := e.Pool(bout).Balance(); isUneven(e, bout) {
			uneven = append(uneven, p.ctx.T("units.uneven", "Bout", bout, "Gap", b.Gap(), "Percent", b.GapPercent()))
		}
	}
	p.balance.Set(strings.Join(uneven, "\n"), widgets.Warn)
	p.follow()
}

// follow fits the controls to the selected row.
func (p *poolPane) follow() {
	row, _ := p.table.Selected()
	p.crew.WaitIf(row.kind != entryRow, p.ctx.T("units.select-entry"))
	p.remove.WaitFor(p.crew.Waiting())
	p.ammunition.WaitFor(p.crew.Waiting())
	widgets.SetEnabled(!row.pool.IsMain(), p.split)
	p.split.SetChecked(p.ctx.Event().Pool(row.pool.Bout).Split)
	p.screen.library.updateButtons()
	if p.table.Focused() {
		p.showEntry()
	}
}

func (p *poolPane) showEntry() {
	if row, _ := p.table.Selected(); row.kind == entryRow {
		p.screen.detail.show(row.entry)
	}
}

// selectFreePlace selects the first free place in a pool or, after a bout's, in the bouts that follow.
func (p *poolPane) selectFreePlace(from app.PoolID) {
	reached := false
	found := p.table.SelectWhere(func(r poolRow) bool {
		reached = reached || r.pool == from
		return reached && r.kind == freeRow && r.pool.Round == from.Round
	})
	if !found && p.target() != from {
		p.table.SelectWhere(func(r poolRow) bool { return r.pool == from })
	}
}

func (p *poolPane) open(target ui.Target) {
	id := app.PoolID{Bout: target.Bout}
	if number, ok := strings.CutPrefix(target.Item, "main-"); ok {
		round, _ := strconv.Atoi(number) // anything else selects nothing
		id = app.PoolID{Round: knockout.Round(round)}
	}
	p.selectFreePlace(id)
}

func (p *poolPane) activate(row poolRow) {
	switch row.kind {
	case entryRow:
		p.editCrew()
	case inheritedRow:
		p.screen.change(p.ctx.Desk.SetPool(row.pool, row.pool.Entries(p.ctx.Event())), func() {})
	case headingRow, freeRow:
		p.ctx.Focus.Set(p.screen.library.search)
	}
}

func (p *poolPane) setSplit(split bool) {
	id := p.target()
	p.screen.change(p.ctx.Desk.SplitPool(id.Bout, split), func() {
		p.ctx.Nav.Sync()
		p.selectFreePlace(app.PoolID{Bout: id.Bout})
	})
}

func (p *poolPane) takeOut() {
	row, _ := p.table.Selected()
	entries := slices.Delete(slices.Clone(row.pool.Entries(p.ctx.Event())), row.index, row.index+1)
	p.screen.change(p.ctx.Desk.SetPool(row.pool, entries), func() {})
}

func (p *poolPane) editCrew() {
	row, _ := p.table.Selected()
	EditCrew(p.ctx, row.entry, func(crew unit.Crew) error {
		entries := slices.Clone(row.pool.Entries(p.ctx.Event()))
		entries[row.index].Crew = crew
		return askIfUnconfirmed(p.ctx, p.ctx.Desk.SetPool(row.pool, entries), p.screen.warnOfOutdated)
	})
}

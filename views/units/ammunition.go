package units

import (
	"slices"

	"boutdesk/app/formats/unitfile"
	"boutdesk/assets/armoury"
	"boutdesk/assets/glossary"
	"boutdesk/model/design"
	"boutdesk/model/equipment"
	"boutdesk/model/unit"
	"boutdesk/model/xslices"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// ChooseAmmunition asks what each of an entry's bins holds, and shows the shots and the BV that follow.
func ChooseAmmunition(ctx *ui.Context, entry unit.Entry, save func(unit.Unit) error) {
	stock, table := entry.Unit, armoury.Table()
	bins := design.Bins(stock, table)
	if len(bins) == 0 {
		ctx.Toasts.Warn(ctx.T("units.ammunition.none", "Name", entry.Name()))
		return
	}
	value, dropped, before := widgets.NewLabel("").Strong(), widgets.NewBanner("", widgets.Warn), entry.BV()
	update := func() {
		entry.Unit = design.Refill(stock, table, bins)
		entry.Unit.BV = unitfile.ReloadedBV(stock, entry.Unit)
		text := bvText(ctx, entry.Unit.BV, entry.BV())
		if entry.BV() != before {
			text = ctx.T("units.ammunition.bv", "BV", text, "Before", before)
		}
		value.SetText(text)
		if dropped.Set("", widgets.Warn); stock.BV.IsEntered() && !entry.Unit.BV.IsEntered() {
			dropped.Set(ctx.T("units.ammunition.entered", "Entered", stock.BV.Entered), widgets.Warn)
		}
	}
	var fields []widgets.Field
	localName := glossary.For(ctx.Loc.Language()).Ammunition
	for i, bin := range bins {
		choice := widgets.NewSelect(xslices.Map(bin.Choices, func(item *equipment.Item) string {
			return ctx.T("units.ammunition.choice", "Name", localName(item.Name), "Count", item.Shots)
		}), func(chosen int) {
			bins[i].Chosen = chosen
			update()
		})
		choice.SetIndex(bin.Chosen)
		widgets.SetEnabled(len(bin.Choices) > 1, choice)
		fields = append(fields, widgets.Field{Label: ctx.Translate(stock.Equipment[bin.Mount].Location), Control: choice})
	}
	update()
	ctx.Dialogs.Show(&ui.Dialog{
		Title: ctx.T("units.ammunition.title", "Name", entry.Name()), OK: ctx.T("units.save"), Width: 560,
		Body: widgets.Column(widgets.Form(append(fields, widgets.Field{Label: ctx.T("units.crew.bv"), Control: value})...), dropped, widgets.NewHint(ctx.T("units.ammunition.hint"))),
		OnOK: func() error { return save(entry.Unit) },
	})
}

func (p *poolPane) chooseAmmunition() {
	row, _ := p.table.Selected()
	ChooseAmmunition(p.ctx, row.entry, func(u unit.Unit) error {
		entries := slices.Clone(row.pool.Entries(p.ctx.Event()))
		entries[row.index].Unit = u
		return askIfUnconfirmed(p.ctx, p.ctx.Desk.SetPool(row.pool, entries), p.screen.warnOfOutdated)
	})
}

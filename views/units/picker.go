package units

import (
	"fyne.io/fyne/v2"

	"boutdesk/app/store/library"
	"boutdesk/model/message"
	"boutdesk/model/xslices"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// Picker is a dialog in which a unit of the library is searched and chosen.
type Picker struct {
	Title, Hint, OK string
	Cards           []library.Card
	// Suggested has the keys of the units that are listed until something is typed.
	Suggested []string
	// Pick gets the unit's key. If it returns ui.ErrStayOpen, the search is ready for the next unit.
	Pick func(key string) error
	// Status, if set, is shown below the list, and asked again after each pick.
	Status func() string
	// Cancel replaces the text of the button that closes the dialog, and Extra are further buttons.
	Cancel string
	Extra  []fyne.CanvasObject
	Then   func()
}

// Show opens the dialog.
func (p Picker) Show(ctx *ui.Context) *ui.Dialog {
	columns := append(cardColumns(ctx), widgets.Col[card]{
		Title: ctx.T("units.year"), Width: 50, Align: fyne.TextAlignTrailing, Text: func(c card) string { return widgets.NumberOr(c.Year, "") },
		Compare: widgets.By(func(c card) int { return c.Year }),
	})
	columns[0].Text = func(c card) string { return c.Name() }
	table, count, status := widgets.NewTable(columns...), widgets.NewLabel("").Toned(widgets.Muted).Sized(widgets.SmallText), widgets.NewBanner("", widgets.Accent)
	table.Empty, table.LeastRows = ctx.T("units.nothing-found"), 5
	var (
		search *widgets.Entry
		narrow *filters
	)
	filter := func() {
		query := narrow.query()
		query.Text = search.Text
		table.SetRows(p.found(query))
		table.Select(0)
		count.SetText(ctx.T("units.count", "Shown", len(table.Rows()), "All", len(p.Cards)))
	}
	search, narrow = widgets.NewSearch(ctx.T("units.search"), table, func(string) { filter() }), newFilters(ctx, filter)
	steer := search.OnKey
	search.OnKey = func(key fyne.KeyName) bool { return key != fyne.KeyEscape && steer(key) }
	showStatus := func() {
		if p.Status != nil {
			status.Set(p.Status(), widgets.Accent)
		}
	}
	filter()
	showStatus()
	dialog := &ui.Dialog{
		Title: p.Title, OK: p.OK, Cancel: p.Cancel, Extra: p.Extra, Then: p.Then, Width: 820, Height: 620, Focus: search,
		Body: widgets.Column(widgets.NewHint(p.Hint), widgets.Row(widgets.Grow(search), count), narrow.content(narrow.year.content(ctx.T("units.year"))), widgets.Grow(table), status),
		OnOK: func() error {
			chosen, found := table.Selected()
			if !found {
				return message.New("units.nothing-found")
			}
			defer showStatus()
			ctx.Focus.Set(search)
			search.SelectAll()
			return p.Pick(chosen.Key())
		},
	}
	table.OnActivate = func(card) { dialog.Submit() }
	return ctx.Dialogs.Show(dialog)
}

func (p Picker) found(query library.Query) []card {
	all := query.Find(p.Cards)
	if query.Text != "" || len(p.Suggested) == 0 {
		return all
	}
	byKey := make(map[string]card, len(all))
	for _, c := range all {
		byKey[c.Key()] = c
	}
	return xslices.Filter(xslices.Map(p.Suggested, func(key string) card { return byKey[key] }), func(c card) bool { return c != nil })
}

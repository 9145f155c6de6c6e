package draw

import (
	"strconv"

	"fyne.io/fyne/v2"

	"boutdesk/model/tournament"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// newTables lists the tables; Enter gives one a name and a map, and moves on to the next.
func newTables(ctx *ui.Context) *widgets.Table[tournament.Table] {
	tables := widgets.NewTable(
		widgets.Col[tournament.Table]{Title: ctx.T("drawing.column.table"), Width: 60, Align: fyne.TextAlignTrailing, Text: func(t tournament.Table) string { return strconv.Itoa(t.Number) }},
		widgets.Col[tournament.Table]{Title: ctx.T("drawing.column.name"), Width: 150, Grow: 1, Text: func(t tournament.Table) string { return t.Name }},
		widgets.Col[tournament.Table]{Title: ctx.T("drawing.column.map"), Width: 150, Grow: 1, Text: func(t tournament.Table) string { return t.Map }},
	)
	tables.Empty = ctx.T("drawing.tables.none")
	tables.OnActivate = func(table tournament.Table) {
		name, mapName := widgets.NewEntry("").WithText(table.Name), widgets.NewEntry("").WithText(table.Map)
		ctx.Dialogs.Show(&ui.Dialog{
			Title: ctx.T("drawing.tables.title", "Table", table.Number), OK: ctx.T("drawing.tables.save"),
			Body: widgets.Form(widgets.Field{Label: ctx.T("drawing.column.name"), Control: name}, widgets.Field{Label: ctx.T("drawing.column.map"), Control: mapName}),
			OnOK: func() error {
				return ctx.Desk.SetTable(tournament.Table{Number: table.Number, Name: name.Text, Map: mapName.Text})
			},
			Then: func() { tables.HandleKey(fyne.KeyDown) },
		})
	}
	return tables
}

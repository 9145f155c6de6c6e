package history

import (
	"cmp"
	"context"

	"boutdesk/model/difference"
	"boutdesk/model/journal"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// showValues shows an entry in full, with each thing that it changed before and after.
func showValues(c *ui.Context, e journal.Entry) {
	var differences []difference.Difference
	c.Tasks.RunThen(entryTitle(c.Texts, e), func(context.Context, func(int, int)) (err error) {
		differences, err = c.Desk.Differences(e)
		return err
	}, func(err error) {
		body := widgets.Column(widgets.NewParagraph(c.Translate(e.What)))
		if e.Reason != "" {
			body.Add(widgets.NewParagraph(c.T("history.reason", "Reason", e.Reason)))
		}
		if err != nil {
			body.Add(widgets.NewBanner(c.ErrorText(err), widgets.Warn))
		} else if len(differences) > 0 {
			body.Add(widgets.Grow(differenceTable(c, differences)))
		}
		c.Dialogs.Show(&ui.Dialog{Title: entryTitle(c.Texts, e), Body: body, Width: 860})
	})
}

func differenceTable(c ui.Translator, differences []difference.Difference) *widgets.Table[difference.Difference] {
	type row = difference.Difference
	const nothing = "–"
	table := widgets.NewTable(
		widgets.Col[row]{Title: c.T("history.values.field"), Width: 160, Grow: 1, Text: func(d row) string { return c.Translate(d.Subject) }},
		widgets.Col[row]{Title: c.T("history.values.before"), Width: 120, Grow: 1, Text: func(d row) string { return cmp.Or(c.Translate(d.Before), nothing) }},
		widgets.Col[row]{Title: c.T("history.values.after"), Width: 120, Grow: 1, Text: func(d row) string { return cmp.Or(c.Translate(d.After), nothing) }},
	)
	table.Lines, table.LeastRows = 2, min(len(differences), 5)
	table.SetRows(differences)
	return table
}

package bouts

import (
	"fyne.io/fyne/v2"

	"boutdesk/model/roster"
	"boutdesk/model/tournament"
	"boutdesk/views/correction"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// decision is a ruling or an exclusion that is in force.
type decision struct {
	text, reason string
	takeBack     correction.Change
}

// rulings lists the desk's decisions, and takes them back.
type rulings struct {
	*screen
	object fyne.CanvasObject
	table  *widgets.Table[decision]
	revoke *widgets.Button
}

func newRulings(s *screen) *rulings {
	c := s.ctx
	r := &rulings{screen: s, table: widgets.NewTable(
		widgets.Col[decision]{Title: c.T("bouts.ruling"), Grow: 3, Text: func(d decision) string { return d.text }},
		widgets.Col[decision]{Title: c.T("bouts.reason"), Grow: 2, Text: func(d decision) string { return d.reason }},
	)}
	r.table.Empty, r.table.Lines = c.T("bouts.rulings.empty"), 2
	r.table.OnDelete = func(d decision) {
		d.takeBack.Then = func() { c.Toasts.Success(c.T("bouts.revoked", "Ruling", d.text)) }
		c.Dialogs.Check(correction.Apply(c, d.takeBack))
	}
	r.revoke = widgets.NewButton(c.T("bouts.revoke"), func() { r.table.HandleKey(fyne.KeyDelete) })
	r.object = widgets.Column(widgets.Grow(r.table), widgets.Row(r.revoke))
	return r
}

func (r *rulings) refresh() {
	c, e := r.ctx, r.ctx.Event()
	var all []decision
	for _, ruling := range e.Rulings {
		all = append(all, decision{c.Translate(e.DescribeRuling(ruling)), ruling.Reason, correction.Change{
			Try:  func(e *tournament.Event) error { return e.Revoke(ruling) },
			Save: func() error { return c.Desk.Revoke(ruling) },
		}})
	}
	for _, p := range e.Players {
		if p.Left.Cause == roster.Excluded {
			back := tournament.FieldChange{Kind: tournament.Reinstatement, Player: p.ID, Bout: p.Left.FromBout}
			all = append(all, decision{c.T("bouts.is-excluded", "Player", p.Label()), p.Left.Reason, fieldChange(c, back)})
		}
	}
	r.table.SetRows(all)
	r.revoke.WaitIf(len(all) == 0, c.T("bouts.rulings.none"))
}

func (r *rulings) focus() fyne.Focusable { return r.table }

func fieldChange(c *ui.Context, change tournament.FieldChange) correction.Change {
	return correction.Change{
		Try:  func(e *tournament.Event) error { return e.ChangeField(change) },
		Save: func() error { return c.Desk.ChangeField(change) },
	}
}

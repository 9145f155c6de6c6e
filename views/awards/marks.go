// Package awards enters the marks of a pack's awards, and the winners of named prizes.
package awards

import (
	"cmp"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"boutdesk/app/extras"
	"boutdesk/model/award"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
	"boutdesk/printing"
	"boutdesk/views/correction"
	"boutdesk/views/printout"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// Marks enters an award's marks down the list of players: the mark, Enter, and the next one.
type Marks struct {
	Object fyne.CanvasObject
	// Mark is the field in which the desk types.
	Mark *widgets.NumberEntry

	ctx           *ui.Context
	awards        []rules.Award
	award         *widgets.Select
	players       *widgets.Table[roster.Player]
	who, progress *widgets.Label
	rows          map[roster.ID]award.Row
}

// NewMarks is for an event that has an award.
func NewMarks(c *ui.Context) *Marks {
	m := &Marks{
		ctx: c, awards: c.Event().Settings.Own.Awards, Mark: widgets.NewNumberEntry(0, rules.MaxPoints), who: widgets.NewLine("").Strong().Sized(widgets.HeadingText), progress: widgets.NewLabel("").Toned(widgets.Muted),
	}
	m.award = widgets.NewSelect(ui.TranslateAll(c, m.awards), func(int) { m.Refresh(); m.players.Select(0) })
	type col = widgets.Col[roster.Player]
	m.players = widgets.NewTable(
		col{Title: c.T("players.column.number"), Align: fyne.TextAlignTrailing, Text: func(p roster.Player) string { return p.Number.String() }},
		col{Title: c.T("players.column.name"), Grow: 1, Text: roster.Player.ListName, Compare: func(a, b roster.Player) int { return roster.Compare(a.Person, b.Person) }},
		col{Title: c.T("export.column.mark"), Width: 90, Align: fyne.TextAlignCenter, Text: func(p roster.Player) string { return cmp.Or(m.markOf(p), "–") }},
		col{
			Title: c.T("standings.column.place"), Width: 90, Align: fyne.TextAlignCenter, Text: func(p roster.Player) string { return widgets.NumberOr(m.rows[p.ID].Place, "") },
			Compare: widgets.By(func(p roster.Player) int { return cmp.Or(m.rows[p.ID].Place, tournament.MaxPlayers+1) }),
		})
	m.players.ID = func(p roster.Player) any { return p.ID }
	m.players.Style = func(p roster.Player) widgets.RowStyle { return widgets.RowStyle{Bold: m.rows[p.ID].EarnsCertificate()} }
	m.players.OnSelect = m.show
	m.players.OnTap = func(roster.Player, int) { c.Focus.Set(m.Mark) }
	m.players.OnActivate = func(roster.Player) { c.Focus.Set(m.Mark) }
	m.Mark.OnEnter = func() { m.saveAndMove(fyne.KeyDown) }
	m.Mark.OnKey = func(key fyne.KeyName) bool { return (key == fyne.KeyUp || key == fyne.KeyDown) && m.saveAndMove(key) }
	m.Object = widgets.Column(
		widgets.Row(m.award, widgets.Grow(m.who.Aligned(fyne.TextAlignTrailing)), widgets.Width(72, m.Mark), m.progress), m.Mark.ErrorLabel(),
		widgets.Grow(m.players),
		widgets.Row(widgets.Grow(widgets.NewHint(c.T("awards.marks.hint"))), printButton(c, "award-rankings"), printButton(c, "award-certificates")))
	return m
}

func printButton(c *ui.Context, id string) *widgets.Button {
	return printout.NewOffer(c, c.Translate(printing.Document{ID: id}.Title()), printout.Whole(id)).Button
}

func (m *Marks) chosen() rules.Award { return m.awards[m.award.Index] }

func (m *Marks) markOf(p roster.Player) string {
	if mark, judged := award.MarkOf(m.ctx.Event(), m.chosen().ID, p.ID); judged {
		return strconv.Itoa(mark)
	}
	return ""
}

// Refresh shows the event as it is now.
func (m *Marks) Refresh() {
	e := m.ctx.Event()
	m.rows = map[roster.ID]award.Row{}
	for _, row := range award.Ranking(e, m.chosen().ID) {
		m.rows[row.Player.ID] = row
	}
	players := xslices.Filter(e.Players, func(p roster.Player) bool { return p.Number != 0 && p.Left.Cause != roster.NoShow })
	slices.SortStableFunc(players, widgets.By(func(p roster.Player) roster.Number { return p.Number }))
	m.players.SetRows(players)
	m.Mark.Most = m.chosen().Max
	m.progress.SetText(m.ctx.T("awards.marks.progress", "Max", m.Mark.Most, "Judged", len(m.rows), "All", len(players)))
	m.players.WithSelected(m.show)()
}

func (m *Marks) show(p roster.Player) {
	m.who.SetText(p.Label())
	m.Mark.SetError("")
	m.Mark.SetText(m.markOf(p))
	m.Mark.SelectAll()
}

// saveAndMove stores the mark, or with an empty field forgets it, and then moves in the list.
func (m *Marks) saveAndMove(key fyne.KeyName) bool {
	p, selected := m.players.Selected()
	move := func() { m.players.HandleKey(key) }
	if !selected || m.Mark.Text == m.markOf(p) {
		move()
		return true
	}
	value, err := m.Mark.OptionalValue()
	mark := tournament.Mark{Award: m.chosen().ID, Player: p.ID, Value: value}
	change := correction.Change{
		Try:  func(e *tournament.Event) error { return award.SetMark(e, mark) },
		Save: func() error { return extras.SetMark(m.ctx.Desk, mark) },
		Then: move,
	}
	if m.Mark.Text == "" {
		change.Try = func(e *tournament.Event) error { award.ClearMark(e, mark.Award, p.ID); return nil }
		change.Save = func() error { return extras.ClearMark(m.ctx.Desk, mark.Award, p.ID) }
	}
	if err == nil {
		err = correction.Apply(m.ctx, change)
	}
	if !m.ctx.Dialogs.Check(err) {
		m.Mark.SelectAll()
	}
	return true
}

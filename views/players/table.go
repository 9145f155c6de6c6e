package players

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"boutdesk/model/roster"
	"boutdesk/views/widgets"
)

// columns leaves nickname and city to the pane beside the list if the room is narrow.
func (s *screen) columns() []widgets.Col[roster.Player] {
	detail := func(f roster.Field, grow float32) widgets.Col[roster.Player] {
		return widgets.Col[roster.Player]{
			Title: s.ctx.Translate(f), Width: 70, Grow: grow,
			Text:    func(p roster.Player) string { return p.Get(f) },
			Compare: widgets.By(func(p roster.Player) string { return roster.SortKey(p.Get(f)) }),
		}
	}
	columns := []widgets.Col[roster.Player]{
		s.hereColumn(),
		{
			Title: s.ctx.T("players.column.number"), Width: 40, Align: fyne.TextAlignTrailing,
			Text:    func(p roster.Player) string { return widgets.NumberOr(p.Number, "") },
			Compare: widgets.By(func(p roster.Player) roster.Number { return p.Number }),
		},
		{
			Title: s.ctx.T("players.column.name"), Width: 150, Grow: 4, Text: roster.Player.ListName, Icon: s.hintIcon,
			Compare: func(a, b roster.Player) int { return roster.Compare(a.Person, b.Person) },
		},
	}
	if s.fees {
		columns = append(columns, s.feeColumn())
	}
	if s.narrow {
		return append(columns, detail(roster.Club, 4))
	}
	return append(columns, detail(roster.Nickname, 2), detail(roster.Club, 4), detail(roster.City, 3))
}

func (s *screen) newTable() *widgets.Table[roster.Player] {
	const hereColumn, feeColumn = 0, 3
	table := widgets.NewTable(s.columns()...)
	table.ID = func(p roster.Player) any { return p.ID }
	table.Style = widgets.MutedIf(func(p roster.Player) bool { return p.HasLeft() })
	table.OnSelect = func(roster.Player) {
		s.pointed = true
		s.showSelected()
	}
	table.OnFocus = func(bool) { s.showSelected() }
	table.OnActivate, table.OnDelete = s.editPlayer, s.remove
	table.OnTap = func(p roster.Player, column int) {
		if column == hereColumn {
			s.toggle(p)
		} else if column == feeColumn && s.fees {
			s.togglePaid(p)
		}
	}
	table.OnRune = widgets.OnSpace(table.WithSelected(s.toggle))
	return table
}

func (s *screen) hereColumn() widgets.Col[roster.Player] {
	return widgets.Col[roster.Player]{
		Title: s.ctx.T("players.filter.here"), Width: 50, Compare: hereLast,
		Icon: func(p roster.Player) fyne.Resource { return widgets.CheckIcon(p.CheckedIn) },
		Tone: func(p roster.Player) widgets.Tone {
			if p.CheckedIn {
				return widgets.Good
			}
			return widgets.Muted
		},
	}
}

func (s *screen) hintIcon(p roster.Player) fyne.Resource {
	if len(s.hints[p.ID]) > 0 {
		return theme.InfoIcon()
	}
	return nil
}

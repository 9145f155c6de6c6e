package draw

import (
	"slices"

	"fyne.io/fyne/v2"

	"boutdesk/model/roster"
	"boutdesk/model/tournament"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// schedule lists every player with their number, tables and opponents, and the changes that can be made to them.
type schedule struct {
	controls *fyne.Container
	ctx      *ui.Context
	object   fyne.CanvasObject
	search   *widgets.Entry
	table    *widgets.Table[roster.Player]
	number   *widgets.Button
	changes  []changeButton
	narrow   bool
	// shape is what the table's columns were made for.
	shape shape
}

// shape is all that the columns depend on.
type shape struct {
	bouts, players int
	// skipped counts the first bouts for which there is no room.
	skipped int
	narrow  bool
}

// brief leaves out the club, and abbreviates the seats.
func (s shape) brief() bool { return s.narrow && s.bouts > 0 || s.bouts > 5 }

// crowded leaves out the note as well.
func (s shape) crowded() bool { return s.narrow && s.bouts > 4 }

type changeButton struct {
	*widgets.Button
	kind tournament.FieldChangeKind
	key  fyne.KeyName
}

func newSchedule(ctx *ui.Context) *schedule {
	s := &schedule{ctx: ctx}
	s.table = widgets.NewTable(s.columns()...)
	s.table.ID = func(p roster.Player) any { return p.ID }
	s.table.Empty = ctx.T("drawing.nobody")
	s.table.OnActivate = func(roster.Player) { s.number.Press() }
	s.table.OnSelect = func(roster.Player) { s.refreshButtons() }
	s.table.Style = widgets.MutedIf(func(p roster.Player) bool { return p.HasLeft() || p.Number == 0 && ctx.Event().Drawn() })
	s.search = widgets.NewSearch(ctx.T("drawing.search"), s.table, func(string) {
		s.refresh()
		s.table.Select(0)
		s.refreshButtons()
	})
	s.number = widgets.NewButton(widgets.Asking(ctx.T("drawing.number")), s.askNumber)
	s.controls = widgets.Flow(widgets.Width(190, s.search), s.number)
	for _, b := range []changeButton{
		{kind: tournament.NoShow, key: fyne.KeyF3},
		{kind: tournament.Latecomer, key: fyne.KeyF4},
		{kind: tournament.Substitution, key: fyne.KeyF5},
		{kind: tournament.StandIn, key: fyne.KeyF6},
		{kind: tournament.Withdrawal, key: fyne.KeyF7},
		{kind: tournament.SeatSwap, key: fyne.KeyF8},
	} {
		b.Button = widgets.NewButton(ctx.Translate(b.kind), func() {
			selected, _ := s.table.Selected()
			askChange(ctx, kindFor(b.kind, selected), selected)
		})
		s.changes = append(s.changes, b)
		s.controls.Add(b.Button)
	}
	s.object = widgets.Column(s.controls, widgets.Grow(s.table))
	return s
}

// kindFor turns the withdrawal of somebody who has withdrawn into their return.
func kindFor(kind tournament.FieldChangeKind, p roster.Player) tournament.FieldChangeKind {
	if kind == tournament.Withdrawal && tournament.CanReinstate(p) {
		return tournament.Reinstatement
	}
	return kind
}

func (s *schedule) shortcuts() []ui.Shortcut {
	shortcuts := []ui.Shortcut{{Key: fyne.KeyF2, Label: s.number.Text, Run: s.number.Press}}
	for _, b := range s.changes {
		shortcuts = append(shortcuts, ui.Shortcut{Key: b.key, Label: s.ctx.Translate(b.kind), Run: b.Press})
	}
	return shortcuts
}

func (s *schedule) refresh() {
	e := s.ctx.Event()
	next, room := shape{bouts: e.PairedBouts(), players: len(e.Players), narrow: s.narrow}, 9
	if s.narrow {
		room = 6
	}
	if next.bouts > room {
		next.bouts, next.skipped = room, max(0, min(currentBout(e)-room/2, next.bouts-room))
	}
	if next != s.shape {
		s.shape = next
		s.table.SetColumns(s.columns()...)
	}
	players := e.Entrants()
	if e.Drawn() {
		players = slices.SortedStableFunc(slices.Values(e.Players), widgets.By(sortNumber))
	}
	s.table.SetRows(roster.Search(players, s.search.Text))
	s.refreshButtons()
}

func sortNumber(p roster.Player) roster.Number { return tournament.NumberOrder(p.Number) }

func (s *schedule) refreshButtons() {
	e := s.ctx.Event()
	selected, _ := s.table.Selected()
	s.number.WaitFor(s.ctx.ErrorText(e.CanSetNumber(selected.ID)))
	for _, b := range s.changes {
		kind := kindFor(b.kind, selected)
		b.SetText(widgets.Asking(s.ctx.Translate(kind)))
		b.WaitFor(s.ctx.ErrorText(e.CanChangeField(kind, selected.ID)))
		widgets.SetVisible(e.Drawn(), b.Button)
	}
}

func (s *schedule) columns() []widgets.Col[roster.Player] {
	t := s.ctx.T
	columns := []widgets.Col[roster.Player]{
		{Title: t("drawing.column.number"), Width: 48, Align: fyne.TextAlignTrailing, Text: numberText, Compare: widgets.By(sortNumber)},
		{Title: t("drawing.column.name"), Width: 150, Grow: 3, Text: roster.Player.Name, Compare: func(a, b roster.Player) int { return roster.Compare(a.Person, b.Person) }},
	}
	if !s.shape.brief() {
		columns = append(columns, widgets.Col[roster.Player]{
			Title: t("drawing.column.club"), Width: 90, Grow: 2, Text: func(p roster.Player) string { return p.Club }, Compare: widgets.By(roster.Player.ClubKey),
		})
	}
	const aroundText = 18
	widest := widgets.NewLabel(s.seat(s.shape.players/2, roster.Number(s.shape.players))).MinSize().Width + aroundText
	for bout := s.shape.skipped + 1; bout <= s.shape.skipped+s.shape.bouts; bout++ {
		columns = append(columns, widgets.Col[roster.Player]{
			Title: t("drawing.column.bout", "Bout", bout), Width: widest,
			Text: func(p roster.Player) string { return s.seatText(p, bout) },
		})
	}
	if s.shape.crowded() {
		return columns
	}
	return append(columns, widgets.Col[roster.Player]{Title: t("drawing.column.note"), Width: 90, Grow: 2, Text: s.note})
}

func numberText(p roster.Player) string { return widgets.NumberOr(p.Number, "–") }

func (s *schedule) seatText(p roster.Player, bout int) string {
	e := s.ctx.Event()
	seat, seated := e.PairingOf(bout, p.ID)
	switch {
	case !seated || !p.Attends(bout):
		return "–"
	case seat.IsBye():
		return s.ctx.Translate(tournament.ByBye)
	}
	opponent, _ := e.Player(seat.Opponent(p.ID))
	if !opponent.Attends(bout) {
		return s.ctx.T("drawing.walkover")
	}
	return s.seat(seat.Table, opponent.Number)
}

func (s *schedule) seat(table int, opponent roster.Number) string {
	if s.shape.brief() {
		return s.ctx.T("drawing.seat.brief", "Table", table, "Opponent", opponent)
	}
	return s.ctx.T("drawing.seat", "Table", table, "Opponent", opponent)
}

func (s *schedule) note(p roster.Player) string {
	t := s.ctx.T
	switch {
	case p.HasLeft():
		return t("drawing.note."+string(p.Left.Cause), "Bout", p.Left.FromBout)
	case p.Number == 0 && s.ctx.Event().Drawn():
		return t("drawing.note.outside")
	case p.StandIn:
		return s.ctx.Translate(tournament.StandIn)
	case p.JoinsAt > 1:
		return t("drawing.note.joins", "Bout", p.JoinsAt)
	case p.FixedTable != 0:
		return t("drawing.note.fixed_table", "Table", p.FixedTable)
	}
	return ""
}

func (s *schedule) askNumber() {
	p, _ := s.table.Selected()
	hint, least := s.ctx.T("drawing.number.before"), 0
	if s.ctx.Event().Drawn() {
		hint, least = s.ctx.T("drawing.number.after"), 1
	}
	number := widgets.NewNumberEntry(least, int(tournament.MaxNumber))
	number.SetText(widgets.NumberOr(int(p.Number), ""))
	s.ctx.Dialogs.Show(&ui.Dialog{
		Title: p.Name(), OK: s.ctx.T("drawing.number"),
		Body: widgets.Column(widgets.Form(widgets.Field{Label: s.ctx.T("drawing.number.label"), Control: number}), widgets.NewHint(hint)),
		OnOK: func() error {
			n, err := number.Value()
			if err != nil {
				return err
			}
			return number.WrapError(s.ctx.Desk.SetNumber(p.ID, roster.Number(n)))
		},
	})
}

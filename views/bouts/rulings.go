package bouts

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"boutdesk/model/message"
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

// The form offers exclusions as if they were two more kinds of ruling.
const (
	exclude        tournament.RulingKind = "exclude"
	excludeForDice tournament.RulingKind = "exclude-for-dice"
)

type rulingForm struct {
	ctx   *ui.Context
	kinds []tournament.RulingKind

	number, points *widgets.NumberEntry
	scores         []*widgets.NumberEntry
	kind           *widgets.Select
	bout           *widgets.Choice
	reason         *widgets.Entry
	who, against   *widgets.Label
	// The lines that only some kinds have.
	boutLine, scoreLine, pointsLine fyne.CanvasObject
}

// askRuling opens the form, filled in as far as the suggestion goes.
func askRuling(c *ui.Context, suggested tournament.Ruling) {
	e := c.Event()
	f := newRulingForm(c)
	figures := widgets.Flow()
	scores := widgets.SpacedColumn(2, figures)
	for i, column := range e.Settings.Pack().Columns() {
		entry := widgets.NewNumberEntry(0, column.Score.Max)
		if f.scores = append(f.scores, entry); suggested.Kind != "" {
			f.scores[i].SetValue(suggested.Get(column))
		}
		figures.Objects = append(figures.Objects, widgets.Row(entry, widgets.NewLabel(c.Translate(column))))
		scores.Add(entry.ErrorLabel())
	}
	form := widgets.Form(
		widgets.Field{Label: c.T("bouts.number"), Control: widgets.SpacedColumn(2, widgets.Row(f.number, widgets.Grow(f.who)), f.number.ErrorLabel())},
		widgets.Field{Label: c.T("bouts.ruling"), Control: f.kind},
		widgets.Field{Label: c.T("bouts.bout"), Control: widgets.Row(f.bout, widgets.Grow(f.against))},
		widgets.Field{Label: c.T("bouts.score"), Control: scores},
		widgets.Field{Label: c.T("bouts.points"), Control: f.points, Hint: c.T("bouts.points.hint")},
		widgets.Field{Label: c.T("bouts.reason"), Control: f.reason})
	f.boutLine, f.scoreLine, f.pointsLine = form.Objects[2], form.Objects[3], form.Objects[4]

	dialog := &ui.Dialog{Title: c.T("bouts.ruling"), Body: form, OK: c.T("bouts.rule"), OnOK: f.save, Width: 600, Height: 330}
	f.bout.SetIndex(max(0, suggested.Bout-1))
	if player, known := e.Player(suggested.Player); known {
		f.number.SetText(player.Number.String())
	}
	if suggested.Kind != "" {
		f.kind.SetIndex(slices.Index(f.kinds, suggested.Kind))
		f.reason.SetText(suggested.Reason)
		dialog.Focus = f.reason
	}
	f.show()
	c.Dialogs.Show(dialog)
}

func newRulingForm(c *ui.Context) *rulingForm {
	const mostPoints = 99
	e := c.Event()
	f := &rulingForm{
		ctx: c, kinds: append(tournament.RulingKinds(), exclude, excludeForDice),
		number: widgets.NewNumberEntry(1, int(tournament.MaxNumber)), points: widgets.NewNumberEntry(-mostPoints, mostPoints),
		reason: widgets.NewEntry(c.T("bouts.reason.hint")), who: widgets.NewLine("").Strong(), against: widgets.NewLine("").Toned(widgets.Muted),
	}
	kinds := ui.TranslateAll(c, tournament.RulingKinds())
	f.kind = widgets.NewSelect(append(kinds, c.T("bouts.exclude"), c.T("bouts.exclude-for-dice")), func(int) { f.show() })
	f.bout = widgets.NewChoice(widgets.Numbers(1, e.PairedBouts()), func(int) { f.show() })
	f.number.OnChanged = func(string) { f.show() }
	return f
}

func (f *rulingForm) chosen() tournament.RulingKind { return f.kinds[f.kind.Index] }

func (f *rulingForm) onBout() bool {
	return !slices.Contains([]tournament.RulingKind{tournament.AdjustPoints, exclude, excludeForDice}, f.chosen())
}

func (f *rulingForm) player() (roster.Player, bool) {
	number, _ := f.number.Value()
	if f.onBout() {
		return f.ctx.Event().PlayerInBout(roster.Number(number), f.bout.Index+1)
	}
	return f.ctx.Event().PlayerByNumber(roster.Number(number))
}

func (f *rulingForm) show() {
	c, e := f.ctx, f.ctx.Event()
	widgets.SetVisible(f.onBout(), f.boutLine)
	widgets.SetVisible(f.chosen() == tournament.SetResult, f.scoreLine)
	widgets.SetVisible(f.chosen() == tournament.AdjustPoints, f.pointsLine)
	switch dice := c.T("bouts.other-dice"); {
	case f.chosen() == excludeForDice && f.reason.Text == "":
		f.reason.SetText(dice)
	case f.chosen() != excludeForDice && f.reason.Text == dice:
		f.reason.SetText("")
	}
	player, _ := f.player()
	f.who.SetText(player.Name())
	switch p, paired := e.PairingOf(f.bout.Index+1, player.ID); {
	case !paired || player.ID == 0:
		f.against.SetText("")
	case p.IsBye():
		f.against.SetText(c.Translate(tournament.ByBye))
	default:
		f.against.SetText(c.T("bouts.against", "Player", e.Label(p.Opponent(player.ID))))
	}
}

func (f *rulingForm) save() error {
	c, e := f.ctx, f.ctx.Event()
	ruling, err := f.read()
	if err != nil {
		return err
	}
	said := c.T("bouts.is-excluded", "Player", e.Label(ruling.Player))
	change := fieldChange(c, tournament.FieldChange{
		Kind: tournament.Exclusion, Player: ruling.Player, Bout: e.SuggestedBout(tournament.Exclusion, ruling.Player), Reason: ruling.Reason,
	})
	if slices.Contains(tournament.RulingKinds(), ruling.Kind) {
		said = c.Translate(e.DescribeRuling(ruling))
		change.Try = func(e *tournament.Event) error { return e.Rule(ruling) }
		change.Save = func() error { return c.Desk.Rule(ruling) }
	}
	change.Then = func() { c.Toasts.Success(c.T("bouts.ruled", "Ruling", said)) }
	return correction.Apply(c, change)
}

// read points to the first field that is not filled in, so Enter also leads from one to the next.
func (f *rulingForm) read() (tournament.Ruling, error) {
	player, known := f.player()
	ruling := tournament.Ruling{Kind: f.chosen(), Player: player.ID, Reason: f.reason.Text}
	if f.number.Text == "" {
		return ruling, f.number.WrapError(message.New("bouts.needs-number"))
	}
	if !known || player.Number == 0 {
		return ruling, f.number.WrapError(message.New("bouts.no-such-number", "Number", f.number.Text))
	}
	if f.onBout() {
		ruling.Bout = f.bout.Index + 1
	}
	var first error
	switch ruling.Kind {
	case tournament.SetResult:
		for i, column := range f.ctx.Event().Settings.Pack().Columns() {
			figure, err := f.scores[i].Value()
			ruling.Set(column, figure)
			first = cmp.Or(first, err)
		}
	case tournament.AdjustPoints:
		ruling.Points, first = f.points.Value()
	default:
	}
	if first == nil && strings.TrimSpace(ruling.Reason) == "" {
		first = f.reason.WrapError(message.New("rulings.needs_reason"))
	}
	return ruling, first
}

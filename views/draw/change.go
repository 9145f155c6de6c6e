package draw

import (
	"slices"

	"fyne.io/fyne/v2"

	"boutdesk/app"
	"boutdesk/model/folder"
	"boutdesk/model/roster"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// changeForm asks for the details of a change of the field, and shows its consequences as they are typed.
type changeForm struct {
	ctx    *ui.Context
	kind   tournament.FieldChangeKind
	player roster.Player

	bout *widgets.Choice
	// who picks from outsiders; its last option is somebody new, named in the two entries.
	who                 *widgets.Select
	outsiders           []roster.Player
	firstName, lastName *widgets.Entry
	other               *widgets.NumberEntry
	reason              *widgets.Entry
	pairIdle            *widgets.Check

	summary *widgets.Label
	seats   *widgets.Table[tournament.Change]
	sheets  *widgets.Notice
	after   *tournament.Event
}

func askChange(ctx *ui.Context, kind tournament.FieldChangeKind, selected roster.Player) {
	f := &changeForm{ctx: ctx, kind: kind, player: selected, summary: widgets.NewParagraph(""), sheets: widgets.NewBanner("", widgets.Warn)}
	f.seats, f.pairIdle = f.newSeats(), widgets.NewCheck(ctx.T("drawing.change.pair_idle"), func(bool) { f.preview() })
	f.pairIdle.SetChecked(true)
	title := ctx.Translate(kind)
	if !kind.BringsSomebodyIn() {
		title += ": " + selected.Label()
	}
	body := widgets.Column(widgets.NewHint(ctx.T("drawing.about."+string(kind))), widgets.Form(f.fields()...), f.pairIdle, widgets.Separator(), f.summary, widgets.Grow(f.seats), f.sheets)
	f.preview()
	ctx.Dialogs.Show(&ui.Dialog{Title: title, Body: body, OK: ctx.T("drawing.change.apply"), OnOK: f.apply, Width: 900, Height: 560})
}

func (f *changeForm) fields() (fields []widgets.Field) {
	t := f.ctx.T
	if f.kind.BringsSomebodyIn() || f.kind == tournament.Substitution {
		fields = f.newcomerFields()
	}
	boutLabel := t("drawing.change.from")
	if f.kind == tournament.SeatSwap {
		boutLabel = t("drawing.change.in")
		f.other = widgets.NewNumberEntry(1, int(tournament.MaxNumber))
		f.other.OnChanged = func(string) { f.preview() }
		fields = append(fields, widgets.Field{Label: t("drawing.change.with"), Control: f.other})
	}
	f.bout = widgets.NewChoice(f.boutOptions(), func(int) { f.preview() })
	f.bout.SetIndex(f.ctx.Event().SuggestedBout(f.kind, f.player.ID) - 1)
	if f.kind != tournament.Reinstatement {
		fields = append(fields, widgets.Field{Label: boutLabel, Control: widgets.Row(f.bout)})
	}
	f.reason = widgets.NewEntry(t("drawing.change.optional"))
	return append(fields, widgets.Field{Label: t("drawing.change.reason"), Control: f.reason})
}

func (f *changeForm) boutOptions() []string {
	options := widgets.Numbers(1, f.ctx.Event().Settings.Bouts)
	if f.kind == tournament.Withdrawal {
		options = append(options, f.ctx.T("drawing.change.after_last"))
	}
	return options
}

func (f *changeForm) newcomerFields() []widgets.Field {
	t := f.ctx.T
	f.outsiders = xslices.Filter(roster.SortedByName(f.ctx.Event().Players), tournament.CanJoin)
	names := xslices.Map(f.outsiders, roster.Player.Label)
	f.firstName, f.lastName = widgets.NewEntry(t("drawing.change.first_name")), widgets.NewEntry(t("drawing.change.last_name"))
	f.who = widgets.NewSelect(append(names, t("drawing.change.somebody_new")), func(int) { f.preview() })
	f.who.SetIndex(max(0, slices.IndexFunc(f.outsiders, func(p roster.Player) bool { return p.ID == f.player.ID })))
	for _, entry := range []*widgets.Entry{f.firstName, f.lastName} {
		entry.OnChanged = func(string) {
			f.who.SetIndex(len(f.outsiders))
			f.preview()
		}
	}
	name := widgets.Field{Label: t("drawing.change.somebody_new"), Control: widgets.Row(widgets.Grow(f.firstName), widgets.Grow(f.lastName))}
	if len(f.outsiders) == 0 {
		return []widgets.Field{name}
	}
	return []widgets.Field{{Label: t("drawing.change.who"), Control: f.who}, name}
}

// change reads the form. A newcomer who is not on the list yet is first passed to add.
func (f *changeForm) change(add func(roster.Person) (roster.ID, error)) (c tournament.FieldChange, err error) {
	c = tournament.FieldChange{Kind: f.kind, Player: f.player.ID, Bout: f.bout.Index + 1, Reason: f.reason.Text, PairIdle: f.pairIdle.Checked}
	switch {
	case f.other != nil:
		var number int
		if number, err = f.other.Value(); err == nil {
			c.Other, err = f.ctx.Event().HolderInBout(roster.Number(number), c.Bout)
		}
	case f.who == nil:
	case f.who.Index < len(f.outsiders):
		c.Other = f.outsiders[f.who.Index].ID
	default:
		c.Other, err = add(roster.Person{FirstName: f.firstName.Text, LastName: f.lastName.Text})
	}
	if f.kind.BringsSomebodyIn() {
		c.Player, c.Other = c.Other, 0
	}
	return c, err
}

// applyTo adds any newcomer to the list, and makes the change.
func (f *changeForm) applyTo(e *tournament.Event) (app.Action, error) {
	c, err := f.change(e.AddPlayer)
	if err != nil {
		return app.Action{}, err
	}
	return app.ApplyFieldChange(e, c)
}

func (f *changeForm) preview() {
	consequences, err := f.ctx.Desk.Preview(func(e *tournament.Event) error {
		_, err := f.applyTo(e)
		return err
	})
	f.after = consequences.After
	f.seats.SetRows(consequences.Schedule)
	// A withdrawal changes seats only by pairing the idle.
	widgets.SetVisible(f.kind == tournament.Withdrawal && (len(consequences.Schedule) > 0 || !f.pairIdle.Checked), f.pairIdle)
	widgets.SetVisible(len(consequences.Schedule) > 0, f.seats)
	f.sheets.Set("", widgets.Warn)
	if err != nil {
		f.summary.Set(f.ctx.ErrorText(err), widgets.Muted)
		return
	}
	summary := f.ctx.T("drawing.change.no_seats")
	if n := len(consequences.Schedule); n > 0 {
		summary = f.ctx.T("drawing.change.seats", "Count", n)
	}
	if f.after.Quality().Rematches > f.ctx.Event().Quality().Rematches {
		summary += " " + f.ctx.T("drawing.change.rematch")
	}
	if len(consequences.Review.Seeds) > 0 {
		summary += " " + f.ctx.T("drawing.change.seeds")
	}
	f.summary.Set(summary, widgets.Normal)
	if outdated := folder.OutdatedBy(f.ctx.Desk.Event(), f.after); len(outdated) > 0 {
		f.sheets.Set(f.ctx.T("drawing.change.reprint", "Sheets", folder.DescribeSheets(outdated)), widgets.Warn)
	}
}

func (f *changeForm) apply() error {
	before := f.ctx.Event()
	if err := f.ctx.Desk.Do(f.applyTo); err != nil {
		f.summary.SetText("")
		return err
	}
	if f.ctx.Event() != before {
		f.ctx.Toasts.Success(f.ctx.Translate(f.ctx.Desk.Log().Last().What))
	}
	return nil
}

func (f *changeForm) newSeats() *widgets.Table[tournament.Change] {
	t := f.ctx.T
	seat := func(e *tournament.Event, c tournament.Change, p tournament.Pairing) string {
		switch {
		case p.Bout == 0:
			return "–"
		case p.IsBye():
			return f.ctx.Translate(tournament.ByBye)
		}
		return t("drawing.seat", "Table", p.Table, "Opponent", e.Label(p.Opponent(c.Player)))
	}
	return widgets.NewTable(
		widgets.NumberCol(t("drawing.change.in"), fyne.TextAlignTrailing, func(c tournament.Change) int { return c.Bout }),
		widgets.Col[tournament.Change]{Title: t("drawing.tab.players"), Grow: 3, Text: func(c tournament.Change) string { return f.after.Label(c.Player) }},
		widgets.Col[tournament.Change]{Title: t("drawing.change.before"), Grow: 4, Text: func(c tournament.Change) string { return seat(f.ctx.Event(), c, c.Before) }},
		widgets.Col[tournament.Change]{Title: t("drawing.change.after"), Grow: 4, Text: func(c tournament.Change) string { return seat(f.after, c, c.After) }},
	)
}

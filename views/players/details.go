package players

import (
	"fyne.io/fyne/v2"

	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// details is the pane beside the list: the count, and the selected player.
type details struct {
	screen *screen
	object fyne.CanvasObject

	count, countNote *widgets.Label
	takings          *widgets.Label
	all              *widgets.Button
	player           *fyne.Container
	name, facts      *widgets.Label
	hints, state     *widgets.Notice
	toggle, draw     *widgets.Button
}

func newDetails(s *screen) *details {
	ctx := s.ctx
	d := &details{
		takings: widgets.NewHint(""),
		screen:  s, count: widgets.NewLabel("").Strong().Sized(40), countNote: widgets.NewParagraph("").Toned(widgets.Muted),
		name: widgets.NewParagraph("").Strong().Sized(widgets.HeadingText), facts: widgets.NewParagraph("").Toned(widgets.Muted),
		hints: widgets.NewBanner("", widgets.Warn), state: widgets.NewBanner("", widgets.Accent),
	}
	d.all = widgets.NewButton(ctx.T("players.check_in_all"), s.checkInAll)
	d.toggle = widgets.NewButton("", s.table.WithSelected(s.toggle))
	d.draw = widgets.NewButton(ctx.T("players.to_draw"), s.table.WithSelected(s.toDraw))
	d.player = widgets.Column(
		widgets.Grow(widgets.Scroll(widgets.Column(d.name, d.facts, d.hints, d.state, d.draw))),
		d.toggle, widgets.NewButton(widgets.Asking(ctx.T("fee.button")), s.table.WithSelected(s.editAccount)),
		widgets.Row(
			widgets.Grow(widgets.NewButton(ctx.T("players.edit"), s.table.WithSelected(s.editPlayer))),
			widgets.Grow(widgets.NewButton(ctx.T("players.remove"), s.table.WithSelected(s.remove)))))
	d.object = widgets.Column(widgets.Card("", widgets.Column(d.count, d.countNote, d.takings, d.all)), widgets.Grow(widgets.Card("", d.player)))
	return d
}

func (d *details) show(p roster.Player, selected bool) {
	ctx := d.screen.ctx
	d.showCount()
	widgets.SetVisible(selected, d.player)
	d.name.SetText(p.Label())
	d.facts.SetText(ui.TranslateLines(ctx, factsOf(p)))
	d.hints.Set(ui.TranslateLines(ctx, d.screen.hints[p.ID]), widgets.Warn)
	state := stateOf(p, ctx.Event().Drawn())
	d.state.Set(ctx.Translate(state), widgets.Accent)
	widgets.SetVisible(!state.IsZero(), d.draw)
	if p.CheckedIn {
		d.toggle.SetText(ctx.T("players.check_out"))
	} else {
		d.toggle.SetText(ctx.T("players.check_in"))
	}
}

func (d *details) showCount() {
	ctx := d.screen.ctx
	here, all := ctx.Event().CheckedIn(), len(ctx.Event().Players)
	count := ctx.T("players.tally", "Here", here, "All", all)
	d.takings.SetText(ctx.Translate(roster.TakingsOf(ctx.Event().Players, ctx.Event().Details.Fee)))
	widgets.SetVisible(d.takings.Text != "", d.takings)
	d.all.WaitIf(here == all, ctx.T("players.all_here"))
	if here == all {
		d.count.Set(count, widgets.Good)
		d.countNote.SetText(ctx.T("players.all_here"))
	} else {
		d.count.Set(count, widgets.Normal)
		d.countNote.SetText(ctx.T("players.still_missing", "Count", all-here))
	}
}

func factsOf(p roster.Player) []message.Message {
	var facts []message.Message
	for _, f := range roster.Fields() {
		if f != roster.FirstName && f != roster.LastName && p.Get(f) != "" {
			facts = append(facts, message.New("players.fact", "Field", f, "Value", p.Get(f)))
		}
	}
	if p.FixedTable != 0 {
		facts = append(facts, message.New("players.fact", "Field", message.New("players.fixed_table"), "Value", p.FixedTable))
	}
	if p.Account.Note != "" {
		facts = append(facts, message.New("players.fact", "Field", message.New("fee.note"), "Value", p.Account.Note))
	}
	return facts
}

// stateOf is what only the Draw screen can change about a player, if there is anything.
func stateOf(p roster.Player, drawn bool) message.Message {
	switch {
	case p.HasLeft():
		return message.New("players.state." + string(p.Left.Cause))
	case p.StandIn:
		return message.New("players.state.stand-in")
	case drawn && p.Number == 0:
		return message.New("players.state.no-number")
	}
	return message.Message{}
}

package referee

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"boutdesk/model/rules"
	"boutdesk/model/swordfight"
	"boutdesk/model/tables"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// board is what the dialog shows.
type board struct {
	*referee
	tree       fyne.CanvasObject
	pilots     [2]*pilotCard
	prompt     *widgets.Area
	tint       *widgets.Box
	ask, hint  *widgets.Label
	dice       [2]*widgets.Label
	diceBoxes  fyne.CanvasObject
	transcript *widgets.Table[string]
}

func newBoard(r *referee) *board {
	b := &board{
		referee: r, tint: widgets.NewBox("", ""), transcript: newTranscript(r.ctx),
		ask: widgets.NewParagraph("").Strong().Sized(widgets.HeadingText + 2), hint: widgets.NewHint(""),
	}
	for side, name := range r.duel.Names {
		choose := b.button("", func() error { return r.choose(swordfight.Side(side)) })
		b.pilots[side] = newPilotCard(name, choose.Quiet())
	}
	b.diceBoxes = widgets.Row(b.dieBox(0), b.dieBox(1))
	b.prompt = widgets.NewArea(container.NewStack(b.tint, widgets.AtLeast(0, 76, widgets.Pad(14, 8, widgets.Row(widgets.Grow(widgets.SpacedColumn(2, b.ask, b.hint)), b.diceBoxes)))))
	b.prompt.OnRune, b.transcript.OnRune = r.letter, r.letter
	b.transcript.LeastRows = 3
	b.tree = widgets.SpacedColumn(10,
		b.prompt, b.buttons(), widgets.Beside(widgets.Grow(b.pilots[0].tree), widgets.Grow(b.pilots[1].tree)), widgets.Grow(b.transcript))
	return b
}

func (b *board) dieBox(i int) fyne.CanvasObject {
	b.dice[i] = widgets.NewLabel("").Strong().Sized(28).Aligned(fyne.TextAlignCenter)
	return widgets.AtLeast(50, 50, container.NewStack(widgets.NewBox(widgets.ColorSurface, theme.ColorNameInputBorder), b.dice[i]))
}

// buttons offers the mouse everything that the keys do.
func (b *board) buttons() fyne.CanvasObject {
	row, settings := widgets.Row(), b.ctx.Event().Settings
	for _, face := range tables.Faces() {
		row.Add(b.button(strconv.Itoa(face), func() error { return b.die(face) }))
	}
	row.Add(widgets.Spacer())
	if settings.MayRollDice {
		row.Add(b.button(b.ctx.T("referee.roll"), b.rollForThem))
	}
	if settings.Edge != rules.NoEdge {
		row.Add(b.button(b.ctx.T("referee.edge"), b.spendEdge))
	}
	row.Add(b.button(b.ctx.T("referee.take-back"), b.takeBack).WithIcon(theme.ContentUndoIcon()))
	return row
}

func (b *board) button(text string, step func() error) *widgets.Button {
	button := widgets.NewButton(text, func() {
		b.do(step)
		b.ctx.Focus.Set(b.prompt)
	})
	button.OnRune = b.letter
	return button
}

func (b *board) show() {
	call, rolling := b.call()
	winner, decided := b.winner()
	b.hint.Set("", widgets.Muted)
	choice := "referee.wins"
	if b.edge != nil {
		choice = "referee.spends"
	}
	for side, card := range b.pilots {
		card.choose.SetText(b.ctx.T(choice, "Key", "AB"[side:side+1]))
		card.show(b.ctx, b.fight.Pilot(swordfight.Side(side)), rolling && int(call.Side) == side)
	}
	if decided {
		b.showWinner(winner)
	} else {
		b.showCall(call)
	}
	widgets.SetVisible(!decided && !b.asksForSpender(), b.diceBoxes)
	b.tint.Refresh()
	b.transcript.SetRows(transcriptOf(b.ctx, b.duel, b.fight))
	b.transcript.Select(len(b.transcript.Rows()))
}

func (b *board) showWinner(winner swordfight.Side) {
	b.tint.Tint = widgets.Good
	b.ask.SetText(b.ctx.T("referee.winner", "Name", b.duel.Names[winner]))
	b.hint.SetText(b.ctx.T("referee.hint.save"))
	if b.named != nil {
		b.hint.SetText(b.ctx.T("referee.hint.named"))
	}
	b.dialog.OKButton.WaitFor("")
}

func (b *board) showCall(call swordfight.Call) {
	sentence := call.Sentence(b.duel.Names[call.Side])
	b.tint.Tint = widgets.Accent
	b.ask.SetText(b.ctx.Translate(sentence))
	b.hint.SetText(b.ctx.T("referee.hint.dice"))
	if b.edge != nil {
		b.tint.Tint = widgets.Warn
		b.ask.SetText(b.ctx.T("referee.again", "Call", sentence))
		b.hint.SetText(b.ctx.T("referee.hint.spender"))
		if b.spender != nil {
			b.hint.SetText(b.ctx.T("referee.hint.edge", "Name", b.duel.Names[*b.spender]))
		}
	}
	b.dice[0].Set("?", widgets.Accent)
	b.dice[1].Set("", widgets.Accent)
	if b.firstDie != 0 {
		b.dice[0].Set(strconv.Itoa(b.firstDie), widgets.Normal)
		b.dice[1].SetText("?")
	}
	b.dialog.OKButton.WaitFor(b.ctx.T("referee.undecided"))
}

// pilotCard shows one side's hits on a track like the record sheet's.
type pilotCard struct {
	tree    fyne.CanvasObject
	frame   *widgets.Box
	state   *widgets.Notice
	choose  *widgets.Button
	boxes   [tables.FatalPilotHits]*widgets.Box
	targets [tables.FatalPilotHits]*widgets.Label
}

func newPilotCard(name string, choose *widgets.Button) *pilotCard {
	c := &pilotCard{choose: choose, frame: widgets.NewBox(widgets.ColorSurface, ""), state: widgets.NewBadge("", widgets.Good)}
	track := widgets.SpacedRow(3)
	for i := range c.boxes {
		c.boxes[i], c.targets[i] = widgets.NewBox("", ""), widgets.NewLabel("").Aligned(fyne.TextAlignCenter).Strong()
		track.Add(widgets.Grow(widgets.AtLeast(0, 28, container.NewStack(c.boxes[i], c.targets[i]))))
	}
	c.tree = container.NewStack(c.frame, widgets.Pad(12, 8, widgets.SpacedColumn(6,
		widgets.NewLine(name).Strong().Sized(widgets.HeadingText), track, widgets.Row(c.state, widgets.Spacer(), choose))))
	return c
}

func (c *pilotCard) show(ctx ui.Translator, pilot swordfight.Pilot, rollsNext bool) {
	c.frame.SetFocused(rollsNext, theme.ColorNameSeparator)
	c.frame.Refresh()
	for i, box := range c.boxes {
		target, tone := strconv.Itoa(tables.ConsciousnessTarget(i+1))+"+", widgets.Muted
		if i+1 == tables.FatalPilotHits {
			target = ctx.T("tables.dead")
		}
		box.Fill, box.Border = "", theme.ColorNameInputBorder
		if i < pilot.Hits {
			box.Fill, box.Border, tone = theme.ColorNameError, "", widgets.Tone(theme.ColorNameForegroundOnError)
		}
		box.Refresh()
		c.targets[i].Set(target, tone)
	}
	switch {
	case pilot.Dead():
		c.state.Set(ctx.T("referee.state.dead", "Hits", pilot.Hits), widgets.Bad)
	case pilot.Unconscious:
		c.state.Set(ctx.T("referee.state.unconscious", "Count", pilot.Hits), widgets.Warn)
	case pilot.Hits > 0:
		c.state.Set(ctx.T("referee.state.conscious", "Count", pilot.Hits), widgets.Good)
	default:
		c.state.Set(ctx.T("referee.state.unhurt"), widgets.Good)
	}
}

// Transcript shows the rolls of a fight that was stored, or says that it has none.
func Transcript(ctx ui.Translator, duel Duel, rolls []swordfight.Roll, edge []swordfight.Side) fyne.CanvasObject {
	fight, err := swordfight.Replay(duel.Hits, rolls, edge...)
	if err != nil {
		return widgets.NewBanner(ctx.ErrorText(err), widgets.Bad)
	}
	if _, over := fight.Winner(); !over && len(rolls) == 0 {
		return widgets.NewParagraph(ctx.T("referee.only-winner"))
	}
	list := newTranscript(ctx)
	list.SetRows(transcriptOf(ctx, duel, fight))
	list.LeastRows = min(len(list.Rows()), 14)
	return list
}

func newTranscript(ctx ui.Translator) *widgets.Table[string] {
	list := widgets.NewList(func(line string) string { return line })
	list.Empty = ctx.T("referee.no-rolls")
	return list
}

func transcriptOf(ctx ui.Translator, duel Duel, fight swordfight.Fight) []string {
	return ui.TranslateAll(ctx, fight.Transcript(duel.Names[swordfight.A], duel.Names[swordfight.B]))
}

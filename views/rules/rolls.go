package rules

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"boutdesk/model/message"
	"boutdesk/model/tables"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// progress is how far some rolls have taken a hit.
type progress struct {
	steps []message.Message
	// next asks for a roll. Once it is zero, outcome is the answer.
	next, outcome message.Message
}

// rollPanel asks for one roll after the other and tells what came of each.
type rollPanel struct {
	ctx    ui.Translator
	follow func(rolls []int) (progress, error)
	rolls  []int
	done   bool

	tree   fyne.CanvasObject
	entry  *widgets.NumberEntry
	prompt *widgets.Label
	steps  *widgets.Switch
}

func (in *inputs) rollPanel(label string, follow func(rolls []int) (progress, error)) *rollPanel {
	p := &rollPanel{ctx: in.ctx, follow: follow, entry: widgets.NewNumberEntry(1, tables.HighestRoll), prompt: newAnswer(), steps: widgets.NewSwitch(nil)}
	in.resets = append(in.resets, p.reset)
	p.entry.OnEnter = p.take
	p.entry.OnKey = func(key fyne.KeyName) bool {
		back := key == fyne.KeyBackspace && p.entry.Text == ""
		if back {
			p.takeBack()
		}
		return back
	}
	p.tree = widgets.Column(
		widgets.Form(widgets.Field{Label: in.ctx.T("rules.field." + label), Control: p.entry, Hint: in.ctx.T("rules.rolls.hint")}),
		widgets.Separator(), p.prompt, widgets.Grow(widgets.Scroll(p.steps.Object)),
		widgets.Flow(widgets.NewButton(in.ctx.T("rules.rolls.take-back"), p.takeBack), widgets.NewButton(in.ctx.T("rules.rolls.new"), p.reset)),
	)
	return p
}

// take adds the roll that was typed. After a finished hit, it starts the next.
func (p *rollPanel) take() {
	if p.entry.Text == "" {
		return
	}
	roll, _ := strconv.Atoi(p.entry.Text) // follow refuses whatever is no roll
	rolls := []int{roll}
	if !p.done {
		rolls = slices.Concat(p.rolls, rolls)
	}
	if _, err := p.follow(rolls); err != nil {
		p.entry.SetError(p.ctx.ErrorText(err))
		p.entry.SelectAll()
		return
	}
	p.setRolls(rolls)
}

func (p *rollPanel) takeBack() { p.setRolls(p.rolls[:max(0, len(p.rolls)-1)]) }

func (p *rollPanel) reset() { p.setRolls(nil) }

func (p *rollPanel) setRolls(rolls []int) {
	p.rolls = rolls
	p.entry.SetText("")
	p.entry.SetError("")
	p.show()
}

// show keeps as many of the rolls as still make sense after a change of the question.
func (p *rollPanel) show() {
	state, err := p.follow(p.rolls)
	for err != nil && len(p.rolls) > 0 {
		p.rolls = p.rolls[:len(p.rolls)-1]
		state, err = p.follow(p.rolls)
	}
	list := widgets.SpacedColumn(6)
	for _, step := range state.steps {
		list.Add(widgets.NewParagraph(p.ctx.Translate(step)).Sized(widgets.BodyText + 1))
	}
	p.steps.Show(list)
	switch p.done = state.next.IsZero(); {
	case err != nil:
		p.prompt.Set(p.ctx.ErrorText(err), widgets.Bad)
	case p.done:
		p.prompt.Set(p.ctx.Translate(state.outcome), widgets.Good)
	default:
		p.prompt.Set(p.ctx.Translate(state.next), widgets.Accent)
	}
	p.tree.Refresh()
}

package rules

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"boutdesk/model/message"
	"boutdesk/model/tables"
	"boutdesk/model/xslices"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// inputs makes the controls of an aid. Each writes straight into a value of the question.
type inputs struct {
	ctx     *ui.Context
	changed func()
	resets  []func()
	numbers []*widgets.NumberEntry
}

// reset puts every value back to what it was at first.
func (in *inputs) reset() {
	for _, reset := range in.resets {
		reset()
	}
	in.changed()
}

// tool makes a tab of the aid.
func (in *inputs) tool(content fyne.CanvasObject, first fyne.Focusable) *tool {
	return &tool{content: content, firstFocus: first, show: in.changed, reset: in.reset}
}

func (in *inputs) field(label string, control fyne.CanvasObject) widgets.Field {
	return widgets.Field{Label: in.ctx.T("rules.field." + label), Control: control}
}

// number counts an empty field as the least value.
func (in *inputs) number(value *int, least, most int) *widgets.NumberEntry {
	entry, first := widgets.NewNumberEntry(least, most), *value
	entry.SetValue(first)
	entry.PlaceHolder = strconv.Itoa(least)
	entry.OnChanged = func(string) {
		typed, err := entry.OptionalValue()
		entry.SetError(in.ctx.ErrorText(err))
		*value = max(typed, least)
		in.changed()
	}
	in.resets, in.numbers = append(in.resets, func() { entry.SetValue(first) }), append(in.numbers, entry)
	return entry
}

// problem keeps an aid from answering while a number is out of range.
func (in *inputs) problem() error {
	if slices.ContainsFunc(in.numbers, func(n *widgets.NumberEntry) bool { return n.Problem() != "" }) {
		return message.New("rules.mend-field")
	}
	return nil
}

func (in *inputs) check(text message.Source, value *bool) *widgets.Check {
	check := widgets.NewCheck(in.ctx.Translate(text), func(checked bool) { *value = checked; in.changed() })
	in.resets = append(in.resets, func() { *value = false; check.SetChecked(false) })
	return check
}

// count offers 0 to most.
func (in *inputs) count(value *int, most int) *widgets.Choice {
	counts := make([]int, most+1)
	for i := range counts {
		counts[i] = i
	}
	return choice(in, value, counts, func(n int) message.Message { return message.New("plain", "Text", n) })
}

// choice offers values side by side, and starts with the first.
func choice[T any](in *inputs, value *T, values []T, name func(T) message.Message) *widgets.Choice {
	control := widgets.NewChoice(options(in, value, values, name))
	in.resets = append(in.resets, func() { control.Choose(0) })
	return control
}

// dropDown is choice for more or longer values.
func dropDown[T any](in *inputs, value *T, values []T, name func(T) message.Message) *widgets.Select {
	control := widgets.NewSelect(options(in, value, values, name))
	in.resets = append(in.resets, func() { control.Choose(0) })
	return control
}

func options[T any](in *inputs, value *T, values []T, name func(T) message.Message) (texts []string, choose func(int)) {
	*value = values[0]
	texts = xslices.Map(values, func(v T) string { return in.ctx.Translate(name(v)) })
	return texts, func(i int) { *value = values[i]; in.changed() }
}

// newAnswer returns the line that an aid answers in, large enough to read across the desk.
func newAnswer() *widgets.Label {
	return widgets.NewParagraph("").Strong().Sized(widgets.HeadingText + 3).Toned(widgets.Accent)
}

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

package forcerules

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"boutdesk/model/forcerule"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/xslices"
	"boutdesk/views/forms"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// criteria edits the conditions of a filter.
type criteria struct {
	object fyne.CanvasObject
	items  []forcerule.Criterion
}

func newCriteria(c *ui.Context, filter forcerule.Filter, empty string, changed func()) *criteria {
	all := &criteria{items: filter.Criteria()}
	list := &forms.List[forcerule.Criterion]{
		Empty: empty, Items: func() []forcerule.Criterion { return all.items },
		Store: func(items []forcerule.Criterion) error {
			if len(forcerule.FilterOf(items).Criteria()) < len(items) {
				return message.New("forcerules.twice")
			}
			all.items = items
			changed()
			return nil
		},
		Form: func(_ int, item forcerule.Criterion, put func(forcerule.Criterion) error) { askCriterion(c, item, put) },
	}
	all.object = list.Build(c, []forms.Column[forcerule.Criterion]{forms.Col("", 1, func(_ int, item forcerule.Criterion) string { return c.Translate(item) })})
	list.Table.LeastRows = 2
	list.Table.OnRune = widgets.OnSpace(func() { list.Table.OnKey(fyne.KeyInsert) }) // many laptops have no Insert
	list.Refresh()
	return all
}

func (all *criteria) filter() forcerule.Filter { return forcerule.FilterOf(all.items) }

// criterionForm has ticks, lines of text or two figures, whichever its key takes.
type criterionForm struct {
	ctx    *ui.Context
	given  forcerule.Criterion
	key    *widgets.Select
	ticks  []*widgets.Check
	lines  *widgets.Entry
	span   span
	values *widgets.Switch
}

func askCriterion(c *ui.Context, given forcerule.Criterion, put func(forcerule.Criterion) error) {
	f := &criterionForm{ctx: c, given: given, lines: widgets.NewTextArea("", 5), span: newSpan(given.Range, func() {}), values: widgets.NewSwitch(nil)}
	f.key = selectOf(c, forcerule.Keys(), given.Key, f.showValues)
	f.showValues()
	c.Dialogs.Show(&ui.Dialog{
		Title: c.T("forcerules.condition"), Width: 700, Height: 440, OK: c.T("forms.save"), Body: widgets.SpacedColumn(12, f.key, f.values.Object),
		OnOK: func() error {
			read, err := f.read()
			if err == nil {
				err = read.Check()
			}
			if err != nil {
				return err
			}
			return put(read)
		},
	})
}

func (f *criterionForm) chosenKey() forcerule.Key { return forcerule.Keys()[f.key.Index] }

func (f *criterionForm) showValues() {
	c, key := f.ctx, f.chosenKey()
	var words []forcerule.Word
	if key == f.given.Key {
		words = f.given.Words
	}
	switch f.ticks = nil; {
	case key.IsRange():
		f.values.Show(widgets.Form(widgets.Field{Label: c.T("forcerules.least"), Control: f.span.least},
			widgets.Field{Label: c.T("forcerules.most"), Control: f.span.most, Hint: c.T("forcerules.range.hint")}))
	case len(key.Choices()) > 0:
		flow := widgets.Flow()
		for _, choice := range f.choices() {
			tick := widgets.NewCheck(c.Translate(key.Name(choice)), nil)
			tick.SetChecked(slices.ContainsFunc(words, func(w forcerule.Word) bool { return key.Same(w, choice) }))
			f.ticks, flow.Objects = append(f.ticks, tick), append(flow.Objects, tick)
		}
		f.values.Show(widgets.Column(widgets.NewHint(c.T("forcerules.ticks.hint")), flow))
	default:
		f.lines.SetText(strings.Join(xslices.Map(words, func(w forcerule.Word) string { return string(w) }), "\n"))
		f.values.Show(widgets.Column(widgets.NewHint(c.T("forcerules.lines."+string(key))), f.lines))
	}
}

// choices also keeps a word from a pack file that is not among the usual ones.
func (f *criterionForm) choices() []forcerule.Word {
	key := f.chosenKey()
	choices := key.Choices()
	for _, w := range f.given.Words {
		if key == f.given.Key && !slices.ContainsFunc(choices, func(choice forcerule.Word) bool { return key.Same(w, choice) }) {
			choices = append(choices, w)
		}
	}
	return choices
}

func (f *criterionForm) read() (read forcerule.Criterion, err error) {
	switch read.Key = f.chosenKey(); {
	case read.Key.IsRange():
		read.Range, err = f.span.read(true)
	case len(f.ticks) > 0:
		for i, choice := range f.choices() {
			if f.ticks[i].Checked {
				read.Words = append(read.Words, choice)
			}
		}
	default:
		for line := range strings.FieldsFuncSeq(f.lines.Text, func(r rune) bool { return r == '\n' || r == ';' }) {
			if w := forcerule.Word(roster.CleanText(line)); w != "" {
				read.Words = append(read.Words, w)
			}
		}
	}
	return read, err
}

// Package forcerules edits the rules about forces, for a pack and for the main round's pool.
package forcerules

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"boutdesk/model/forcerule"
	"boutdesk/model/message"
	"boutdesk/views/forms"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// List edits rules about a force.
type List struct {
	*forms.List[forcerule.Rule]
	// Object is what goes into a layout.
	Object fyne.CanvasObject
}

// NewList returns a list of rules. Those for a pool have neither a scope nor the kind that is checked by hand.
func NewList(c *ui.Context, forPool bool, items func() []forcerule.Rule, store func([]forcerule.Rule) error) List {
	list := &forms.List[forcerule.Rule]{Ordered: true, Empty: c.T("forcerules.none"), Items: items, Store: store}
	list.Form = func(_ int, rule forcerule.Rule, put func(forcerule.Rule) error) {
		newForm(c, rule, forPool).show(func(edited forcerule.Rule) error {
			edited.ID = cmp.Or(edited.ID, edited.NewID(items()))
			return put(edited)
		})
	}
	object := list.Build(c, []forms.Column[forcerule.Rule]{forms.Col("", 1, func(_ int, rule forcerule.Rule) string { return c.Translate(rule) })})
	list.Table.Lines = 2
	return List{list, object}
}

// form asks for one rule, and shows only the fields that its kind heeds.
type form struct {
	ctx  *ui.Context
	rule forcerule.Rule

	kinds             []forcerule.Kind
	kind, of, key, on *widgets.Select
	span              span
	text              *forms.Text
	where, must       *criteria
	fields            *fyne.Container
	sentence          *widgets.Notice
	forPool           bool
}

var scopes = []forcerule.Scope{"", forcerule.Fielded}

func newForm(c *ui.Context, rule forcerule.Rule, forPool bool) *form {
	f := &form{ctx: c, rule: rule, forPool: forPool, kinds: forcerule.Kinds(), text: forms.NewText(c.Texts, rule.Text, 1), sentence: widgets.NewBanner("", widgets.Accent)}
	if forPool {
		f.kinds = slices.DeleteFunc(f.kinds, func(k forcerule.Kind) bool { return k == forcerule.ByHand })
	}
	f.kind, f.on = selectOf(c, f.kinds, rule.Kind, f.update), selectOf(c, scopes, rule.On, f.update)
	f.of, f.key = selectOf(c, forcerule.Measures(), rule.Of, f.update), selectOf(c, forcerule.Groupings(), rule.Key, f.update)
	f.span = newSpan(rule.Range, f.update)
	f.must, f.where = newCriteria(c, rule.Must, c.T("forcerules.must.none"), f.update), newCriteria(c, rule.Where, c.T("forcerules.where.none"), f.update)
	f.fields = widgets.Form(
		widgets.Field{Label: c.T("forcerules.kind"), Control: f.kind},
		widgets.Field{Label: c.T("forcerules.of"), Control: f.of},
		widgets.Field{Label: c.T("forcerules.key"), Control: f.key},
		widgets.Field{Label: c.T("forcerules.least"), Control: f.span.least},
		widgets.Field{Label: c.T("forcerules.most"), Control: f.span.most},
		widgets.Field{Label: c.T("forcerules.text"), Control: f.text.Object},
		widgets.Field{Label: c.T("forcerules.must"), Control: f.must.object},
		widgets.Field{Label: c.T("forcerules.where"), Control: f.where.object},
		widgets.Field{Label: c.T("forcerules.on"), Control: f.on})
	f.text.First.OnChanged = func(string) { f.update() }
	f.update()
	return f
}

func selectOf[T interface {
	comparable
	message.Source
}](t ui.Translator, values []T, chosen T, changed func(),
) *widgets.Select {
	list := widgets.NewSelect(ui.TranslateAll(t, values), func(int) { changed() })
	list.SetIndex(max(slices.Index(values, chosen), 0))
	return list
}

func (f *form) show(save func(forcerule.Rule) error) {
	f.ctx.Dialogs.Show(&ui.Dialog{
		Title: f.ctx.T("forcerules.rule"), Body: widgets.Column(f.fields, f.sentence), Width: 820, OK: f.ctx.T("forms.save"),
		OnOK: func() error {
			rule, err := f.read()
			if err != nil {
				return err
			}
			return save(rule)
		},
	})
}

func (f *form) update() {
	is := func(kinds ...forcerule.Kind) bool { return slices.Contains(kinds, f.kinds[f.kind.Index]) }
	for i, shown := range []bool{
		true, is(forcerule.Sum), is(forcerule.Per), is(forcerule.Sum, forcerule.Count), is(forcerule.Sum, forcerule.Count, forcerule.Per),
		is(forcerule.ByHand), is(forcerule.Every), !is(forcerule.ByHand), !is(forcerule.ByHand) && !f.forPool,
	} {
		widgets.SetVisible(shown, f.fields.Objects[i])
	}
	if rule, err := f.read(); err == nil {
		f.sentence.Set(f.ctx.Translate(rule), widgets.Accent)
	} else {
		f.sentence.Set(f.ctx.T("forcerules.incomplete"), widgets.Muted)
	}
}

func (f *form) read() (rule forcerule.Rule, err error) {
	rule = forcerule.Rule{ID: f.rule.ID, Kind: f.kinds[f.kind.Index], On: scopes[f.on.Index], Where: f.where.filter()}
	switch rule.Kind {
	case forcerule.Sum:
		rule.Of = forcerule.Measures()[f.of.Index]
		rule.Range, err = f.span.read(true)
	case forcerule.Count:
		rule.Range, err = f.span.read(true)
	case forcerule.Per:
		rule.Key = forcerule.Groupings()[f.key.Index]
		rule.Range, err = f.span.read(false)
	case forcerule.Every:
		if rule.Must = f.must.filter(); rule.Must.IsEmpty() {
			err = message.New("forcerules.must.none")
		}
	case forcerule.ByHand:
		rule.On, rule.Where = f.rule.On, f.rule.Where
		err = f.text.Require(&rule.Text, forcerule.MaxText)
	}
	return rule, err
}

// span is two fields of which one may stay empty. A zero is a limit like any other.
type span struct{ least, most *widgets.NumberEntry }

func newSpan(r forcerule.Range, changed func()) span {
	field := func(value *int) *widgets.NumberEntry {
		entry := widgets.NewNumberEntry(0, forcerule.MaxFigure)
		if value != nil {
			entry.SetValue(*value)
		}
		entry.OnChanged = func(string) { changed() }
		return entry
	}
	return span{field(r.Min), field(r.Max)}
}

func (s span) read(withLeast bool) (r forcerule.Range, err error) {
	if s.most.Least = 0; withLeast && s.least.Text != "" {
		if s.most.Least, err = s.least.Value(); err != nil {
			return r, err
		}
		r.Min = new(s.most.Least)
	}
	if r.Min == nil || s.most.Text != "" {
		r.Max = new(int)
		*r.Max, err = s.most.Value()
	}
	return r, err
}

package units

import (
	"fyne.io/fyne/v2"

	"boutdesk/app/store/library"
	"boutdesk/model/unit"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// filters narrow the library down.
type filters struct {
	ctx            ui.Translator
	types          picker[unit.Type]
	tech           picker[unit.TechBase]
	rules          picker[unit.RulesLevel]
	tons, bv, year span
}

// picker is a drop-down list in which each option allows some values. The first allows all.
type picker[T any] struct {
	*widgets.Select
	allowed [][]T
}

func (p *picker[T]) offer(text string, allowed ...T) {
	p.SetOptions(append(p.Options, text))
	p.allowed = append(p.allowed, allowed)
}

func (p *picker[T]) chosen() []T { return p.allowed[p.Index] }

func newPicker[T any](all string, changed func()) picker[T] {
	return picker[T]{widgets.NewSelect([]string{all}, func(int) { changed() }), [][]T{nil}}
}

// span is two fields of which either may stay empty.
type span struct{ from, to *widgets.NumberEntry }

func newSpan(most int, changed func()) span {
	s := span{widgets.NewNumberEntry(0, most), widgets.NewNumberEntry(0, most)}
	s.from.OnChanged = func(string) { changed() }
	s.to.OnChanged = s.from.OnChanged
	return s
}

func (s span) chosen() library.Span {
	from, _ := s.from.Value() // an empty field leaves that end open
	to, _ := s.to.Value()
	return library.Span{From: from, To: to}
}

func (s span) content(label string) fyne.CanvasObject {
	return widgets.SpacedRow(4, widgets.NewLabel(label).Toned(widgets.Muted), s.from, widgets.NewLabel("–").Toned(widgets.Muted), s.to)
}

func newFilters(ctx *ui.Context, changed func()) *filters {
	f := &filters{
		ctx:   ctx,
		types: newPicker[unit.Type](ctx.T("units.filter.types"), changed),
		tech:  newPicker[unit.TechBase](ctx.T("units.filter.tech"), changed),
		rules: newPicker[unit.RulesLevel](ctx.T("units.filter.rules"), changed),
		tons:  newSpan(999, changed),
		bv:    newSpan(unit.MaxBV, changed),
		year:  newSpan(9999, changed),
	}
	for _, class := range unit.Classes() {
		f.types.offer(ctx.T("units.filter."+string(class)), unit.TypesWhere(func(d *unit.Descriptor) bool { return d.Class == class })...)
	}
	for _, t := range unit.Types()[1:] {
		f.types.offer(ctx.Translate(t), t)
	}
	f.tech.offer(ctx.Translate(unit.InnerSphere), unit.InnerSphere)
	f.tech.offer(ctx.Translate(unit.Clan), unit.Clan)
	f.tech.offer(ctx.T("units.filter.mixed"), unit.MixedInnerSphere, unit.MixedClan)
	f.rules.offer(ctx.T("units.filter.tournament"), unit.Introductory, unit.Standard)
	for level := unit.Introductory; level <= unit.Unofficial; level++ {
		f.rules.offer(ctx.Translate(level), level)
	}
	return f
}

// content has the filters but the year, and then any further objects.
func (f *filters) content(more ...fyne.CanvasObject) fyne.CanvasObject {
	return widgets.Column(
		widgets.Row(widgets.Grow(f.types.Select), widgets.Grow(f.tech.Select), widgets.Grow(f.rules.Select)),
		widgets.SpacedRow(widgets.WideGap, append([]fyne.CanvasObject{f.tons.content(f.ctx.T("units.tons")), f.bv.content(f.ctx.T("units.column.bv"))}, more...)...))
}

func (f *filters) query() library.Query {
	return library.Query{Types: f.types.chosen(), Tech: f.tech.chosen(), Rules: f.rules.chosen(), Tons: f.tons.chosen(), BV: f.bv.chosen(), Year: f.year.chosen()}
}

func (f *filters) clear() {
	for _, list := range []*widgets.Select{f.types.Select, f.tech.Select, f.rules.Select} {
		list.SetIndex(0)
	}
	for _, field := range []*widgets.NumberEntry{f.tons.from, f.tons.to, f.bv.from, f.bv.to} {
		field.SetText("")
	}
}

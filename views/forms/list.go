package forms

import (
	"reflect"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"boutdesk/model/xslices"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// List edits a short list of things. Enter changes one, Insert adds one, Delete removes one, and + and − move one.
type List[T any] struct {
	// Items are the things as they are now, and Store saves other ones.
	Items func() []T
	Store func([]T) error
	// Form asks for the thing at an index, which is past the end for a new one. Its dialog's OnOK calls put.
	Form func(index int, item T, put func(T) error)
	// Fixed is set if nothing can be added, and Ordered if things can be moved.
	Fixed, Ordered bool
	// PickOnly is set if Form is only for new things.
	PickOnly bool
	// Remove, if set, replaces dropping the thing from the list.
	Remove func(index int) error
	// Empty is shown while there are none.
	Empty string
	Table *widgets.Table[Item[T]]

	ctx     *ui.Context
	columns []Column[T]
	buttons []*widgets.Button
	lock    string
}

// Item is a thing and its place in the list.
type Item[T any] struct {
	Index int
	Value T
	// cells are worded at each Refresh, as the table may be drawn again after the event has moved on.
	cells []string
}

// Column is a column of a List.
type Column[T any] struct {
	title string
	grow  float32
	text  func(index int, item T) string
}

// Col makes a column with its share of the spare width.
func Col[T any](title string, grow float32, text func(index int, item T) string) Column[T] {
	return Column[T]{title, grow, text}
}

// Build makes the table and its buttons, with any further ones after them.
func (l *List[T]) Build(c *ui.Context, columns []Column[T], more ...fyne.CanvasObject) fyne.CanvasObject {
	var cols []widgets.Col[Item[T]]
	for i, column := range columns {
		cols = append(cols, widgets.Col[Item[T]]{Title: column.title, Grow: column.grow, Text: func(item Item[T]) string { return item.cells[i] }})
	}
	l.ctx, l.columns, l.Table = c, columns, widgets.NewTable(cols...)
	l.Table.Empty = l.Empty
	row := widgets.Flow()
	button := func(shown bool, text string, icon fyne.Resource, do func()) func() {
		if !shown {
			return func() {}
		}
		b := widgets.NewButton(text, do).WithIcon(icon)
		l.buttons = append(l.buttons, b)
		row.Add(b)
		return b.Press
	}
	add := button(!l.Fixed, widgets.Asking(c.T("forms.add")), theme.ContentAddIcon(), func() { l.open(Item[T]{Index: len(l.Items())}) })
	edit := button(!l.PickOnly, widgets.Asking(c.T("forms.edit")), nil, l.Table.WithSelected(l.open))
	remove := button(true, c.T("forms.remove"), nil, l.Table.WithSelected(l.remove))
	up := button(l.Ordered, c.T("forms.up"), theme.MoveUpIcon(), func() { l.move(-1) })
	down := button(l.Ordered, c.T("forms.down"), theme.MoveDownIcon(), func() { l.move(1) })
	row.Objects = append(row.Objects, more...)

	l.Table.OnActivate, l.Table.OnDelete = func(Item[T]) { edit() }, func(Item[T]) { remove() }
	l.Table.OnKey = func(key fyne.KeyName) bool {
		adds := key == fyne.KeyInsert || widgets.IsEnter(key) && (l.PickOnly || len(l.Table.Rows()) == 0)
		if adds {
			add()
		}
		return adds
	}
	l.Table.OnRune = func(r rune) bool {
		move, moves := map[rune]func(){'+': up, '-': down}[r]
		if moves {
			move()
		}
		return moves
	}
	return widgets.Column(widgets.Grow(l.Table), row)
}

// Keys is the help on a list's keys.
func Keys(t ui.Translator) []ui.KeyHelp {
	return []ui.KeyHelp{
		{Key: t.T("forms.key.insert"), Does: t.T("forms.help.add")},
		{Key: t.T("key.delete"), Does: t.T("forms.help.remove")},
		{Key: "+, −", Does: t.T("forms.help.move")},
	}
}

// Lock keeps the list from being changed, for a reason. The empty one lifts that.
func (l *List[T]) Lock(reason string) { l.lock = reason }

// Refresh shows the things as they are now.
func (l *List[T]) Refresh() {
	var rows []Item[T]
	for i, value := range l.Items() {
		rows = append(rows, Item[T]{i, value, xslices.Map(l.columns, func(column Column[T]) string { return column.text(i, value) })})
	}
	l.Table.SetRows(rows)
	for i, b := range l.buttons {
		if b.WaitFor(l.lock); l.lock == "" && (i > 0 || l.Fixed) {
			b.WaitIf(len(rows) == 0, l.Empty)
		}
	}
}

func (l *List[T]) open(item Item[T]) {
	l.Form(item.Index, item.Value, func(value T) error {
		items := slices.Clone(l.Items())
		err := l.store(slices.Replace(items, item.Index, min(item.Index+1, len(items)), value), item.Index)
		if now, _ := l.Table.Selected(); err == nil && !reflect.DeepEqual(now.Value, value) { // as in a list that is kept in order
			l.Table.SelectWhere(func(other Item[T]) bool { return reflect.DeepEqual(other.Value, value) })
		}
		return err
	})
}

func (l *List[T]) remove(item Item[T]) {
	if l.Remove != nil {
		l.ctx.Dialogs.Check(l.Remove(item.Index))
		l.Refresh()
		return
	}
	l.ctx.Dialogs.Check(l.store(slices.Delete(slices.Clone(l.Items()), item.Index, item.Index+1), item.Index))
}

func (l *List[T]) move(by int) {
	items, from := slices.Clone(l.Items()), l.Table.Index()
	if to := from + by; to >= 0 && to < len(items) {
		items[from], items[to] = items[to], items[from]
		l.ctx.Dialogs.Check(l.store(items, to))
	}
}

func (l *List[T]) store(items []T, selected int) error {
	err := l.Store(items)
	if l.Refresh(); err == nil {
		l.Table.Select(selected)
	}
	return err
}

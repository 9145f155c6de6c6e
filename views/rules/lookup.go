package rules

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"boutdesk/assets/locale"
	"boutdesk/model/message"
	"boutdesk/model/rulebook"
	"boutdesk/model/tables"
	"boutdesk/model/xslices"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// lookUp is the rulebook with its search.
type lookUp struct {
	ctx    *ui.Context
	index  *rulebook.Index
	search *widgets.Entry
	topics *widgets.Table[rulebook.Found]
	page   *widgets.Switch
	scroll *container.Scroll
}

func newLookUp(ctx *ui.Context) *tool {
	l := &lookUp{ctx: ctx, page: widgets.NewSwitch(nil)}
	l.topics = widgets.NewTable(
		widgets.Col[rulebook.Found]{Width: 175, Grow: 1, Text: func(f rulebook.Found) string { return ctx.Translate(f.Title) }},
		widgets.Col[rulebook.Found]{
			Width: 125, Align: fyne.TextAlignTrailing,
			Text: func(f rulebook.Found) string { return ctx.Translate(f.Chapter) }, Tone: func(rulebook.Found) widgets.Tone { return widgets.Muted },
		})
	l.topics.Lines = 2
	l.topics.Empty = ctx.T("rules.nothing-found")
	l.topics.OnSelect = l.read
	l.search = widgets.NewSearch(ctx.T("rules.search"), l.topics, l.find)
	l.scroll = widgets.Scroll(l.page.Object)
	reader := widgets.NewArea(widgets.Card("", l.scroll))
	reader.OnKey = func(key fyne.KeyName) bool { return widgets.ScrollByKey(l.scroll, key, 40) }
	l.topics.OnActivate = func(rulebook.Found) { ctx.Focus.Set(reader) }
	content := widgets.Beside(widgets.Share(2, widgets.Column(l.search, widgets.Grow(l.topics))), widgets.Share(3.6, reader))
	return &tool{content: content, firstFocus: l.search, show: l.show, reset: func() { l.search.SetText("") }}
}

func (l *lookUp) show() {
	var languages []rulebook.Translator
	for _, language := range locale.Languages() {
		languages = append(languages, func(m message.Source) string { return locale.For(language).Say(m) })
	}
	l.index = rulebook.NewIndex(rulebook.All(l.ctx.Event()), languages...)
	l.find(l.search.Text)
}

func (l *lookUp) find(typed string) {
	l.page.Show(nil)
	l.topics.SetRows(l.index.Search(typed))
	l.topics.Select(0)
}

func (l *lookUp) read(found rulebook.Found) {
	mentions := func(texts ...message.Message) bool { return l.index.Mentions(l.search.Text, texts...) }
	l.page.Show(topicPage{l.ctx, mentions}.of(found.Topic))
	l.scroll.Refresh()
	l.scroll.ScrollToTop()
}

// topicPage lays a topic out, and points at the passages and rows that hold the words searched for.
type topicPage struct {
	ctx      ui.Translator
	mentions func(texts ...message.Message) bool
}

func (p topicPage) of(topic rulebook.Topic) fyne.CanvasObject {
	page := widgets.SpacedColumn(4, widgets.Pad(widgets.Gap, 2, widgets.NewParagraph(p.ctx.Translate(topic.Title)).Strong().Sized(widgets.HeadingText+3)))
	for _, passage := range topic.Passages {
		page.Add(p.passage(passage))
	}
	if len(topic.Grid.Rows) > 0 {
		page.Add(p.grid(topic.Grid))
	}
	notes := topic.Grid.Notes
	if topic.HasReading() {
		notes = append(slices.Clone(notes), rulebook.ReadingNote())
	}
	for _, note := range notes {
		page.Add(p.marked(widgets.NewHint(p.ctx.Translate(note)), "", note))
	}
	return page
}

func (p topicPage) passage(passage rulebook.Passage) fyne.CanvasObject {
	var text fyne.CanvasObject = widgets.NewParagraph(p.ctx.Translate(passage.Text)).Sized(widgets.BodyText + 1)
	if passage.Number > 0 {
		number := widgets.NewLabel(strconv.Itoa(passage.Number) + ".").Strong().Sized(widgets.BodyText + 1)
		text = widgets.SpacedBeside(widgets.Gap, widgets.Column(number), widgets.Grow(text))
	}
	return p.marked(text, "", passage.Text)
}

// marked puts an object on a band of the given colour, or a framed tint if its texts are a match.
func (p topicPage) marked(object fyne.CanvasObject, fill fyne.ThemeColorName, texts ...message.Message) fyne.CanvasObject {
	band := widgets.NewFill(fill)
	if p.mentions(texts...) {
		band.Tint, band.Border, band.Radius = widgets.Warn, theme.ColorNameWarning, 3
	}
	return container.NewStack(band, widgets.Pad(widgets.Gap, 3, object))
}

// grid sets a long list of modifiers in two halves, so that it needs no scrolling.
func (p topicPage) grid(g tables.Grid) fyne.CanvasObject {
	const longest = 14
	middle := (len(g.Rows) - 1) / 2
	split := slices.IndexFunc(g.Rows[middle:], func(row []tables.Cell) bool { return len(row) == 1 })
	if len(g.Rows) <= longest || split < 0 {
		return p.rows(g, g.Rows)
	}
	return widgets.Beside(widgets.Grow(p.rows(g, g.Rows[:middle+split])), widgets.Grow(p.rows(g, g.Rows[middle+split:])))
}

func (p topicPage) rows(g tables.Grid, rows [][]tables.Cell) fyne.CanvasObject {
	head := xslices.Map(g.Head, func(title message.Message) tables.Cell { return tables.Cell{Text: title} })
	columns, list := p.columns(g.Columns(), append([][]tables.Cell{head}, rows...)), widgets.SpacedColumn(0)
	if len(head) > 0 {
		list.Add(p.row(head, columns, theme.ColorNameHeaderBackground))
	}
	for i, cells := range rows {
		fill := []fyne.ThemeColorName{"", widgets.ColorStripe}[i%2]
		if len(cells) == 1 {
			fill = theme.ColorNameHeaderBackground
		}
		list.Add(p.row(cells, columns, fill))
	}
	return list
}

func (p topicPage) row(cells []tables.Cell, columns []column, fill fyne.ThemeColorName) fyne.CanvasObject {
	row, texts := widgets.Row(), make([]message.Message, len(cells))
	for i, cell := range cells {
		label := widgets.NewParagraph(p.ctx.Translate(cell.Text))
		if label.Bold = cell.House || fill == theme.ColorNameHeaderBackground; cell.House {
			label.Tone = widgets.Accent
		}
		texts[i] = cell.Text
		row.Add(widgets.Share(columns[i].share, widgets.Width(columns[i].least, label)))
	}
	return p.marked(row, fill, texts...)
}

// column is a share of a table's width, and the least that keeps its words whole.
type column struct{ share, least float32 }

func (p topicPage) columns(count int, rows [][]tables.Cell) []column {
	const margin, widest = 20, 280
	width := func(text string) float32 {
		return fyne.MeasureText(text, widgets.BodyText, fyne.TextStyle{Bold: true}).Width
	}
	columns := make([]column, count)
	for _, cells := range rows {
		if len(cells) < count {
			continue
		}
		for i, cell := range cells {
			text := p.ctx.Translate(cell.Text)
			columns[i].share = max(columns[i].share, margin+min(widest, width(text)))
			for word := range strings.FieldsSeq(text) {
				columns[i].least = max(columns[i].least, width(word)+1)
			}
		}
	}
	return columns
}

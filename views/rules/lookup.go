package rules

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"boutdesk/assets/locale"
	"boutdesk/model/message"
	"boutdesk/model/rulebook"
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
		widgets.Col[rulebook.Found]{Width: 200, Grow: 1, Text: func(f rulebook.Found) string { return ctx.Translate(f.Title) }},
		widgets.Col[rulebook.Found]{
			Width: 100, Align: fyne.TextAlignTrailing,
			Text: func(f rulebook.Found) string { return ctx.Translate(f.Chapter) }, Tone: func(rulebook.Found) widgets.Tone { return widgets.Muted },
		})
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
	l.index = rulebook.NewIndex(rulebook.All(l.ctx.Event().Settings), languages...)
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

// Package rules is the Rules screen: the handouts with a search, and the referee's aids.
package rules

import (
	"reflect"

	"fyne.io/fyne/v2"

	"boutdesk/model/rules"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
	"boutdesk/printing"
	"boutdesk/views/printout"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// tool is one tab of the screen.
type tool struct {
	content    fyne.CanvasObject
	firstFocus fyne.Focusable
	// show brings the tool up to date with the event's settings.
	show func()
	// reset makes it ready for the next question.
	reset func()
}

type toolMaker struct {
	name  string
	key   fyne.KeyName
	build func(*ui.Context) *tool
	// handout is the document that Ctrl+P prints from this tab.
	handout string
}

// toolMakers lists the tabs. Each is built when it is first opened.
var toolMakers = []toolMaker{
	{"look-up", fyne.KeyF2, newLookUp, "rules"},
	{"to-hit", fyne.KeyF3, newToHit, "tables"},
	{"location", fyne.KeyF4, newLocation, "tables"},
	{"quick", fyne.KeyF5, newQuickAnswers, "tables"},
	{"40k", fyne.KeyF6, newResolver, "vehicles-40k"},
}

type screen struct {
	ui.Basis
	ctx     *ui.Context
	tabs    *widgets.Tabs
	pages   []*widgets.Switch
	tools   []*tool
	handout *printout.Offer
	makers  []toolMaker
	// shown is all that the tools' words depend on.
	shown []any
}

// New builds the screen.
func New(ctx *ui.Context) ui.Screen {
	s := &screen{ctx: ctx, tools: make([]*tool, len(toolMakers)), shown: wordsOf(ctx.Event())}
	s.Basis = ui.BuiltFor(ctx, func(in rules.Settings) any { return in.FollowsTotalWarfare() })
	s.makers = xslices.Filter(toolMakers, func(m toolMaker) bool { return m.handout != "tables" || ctx.Event().Settings.FollowsTotalWarfare() })
	var tabs []widgets.Tab
	for _, maker := range s.makers {
		page := widgets.NewSwitch(nil)
		s.pages, tabs = append(s.pages, page), append(tabs, widgets.Tab{Title: ctx.T("rules.tab." + maker.name), Content: page.Object})
	}
	s.tabs = widgets.NewTabs(tabs...)
	s.tabs.OnChanged = func(int) { s.tool() }
	s.handout = printout.NewOffer(ctx, "", func() (string, printing.Selection) { return s.makers[s.tabs.Index()].handout, printing.Selection{} })
	s.tool()
	return s
}

// tool returns the tool of the open tab.
func (s *screen) tool() *tool {
	i := s.tabs.Index()
	if s.tools[i] == nil {
		s.tools[i] = s.makers[i].build(s.ctx)
		s.tools[i].show()
		s.pages[i].Show(s.tools[i].content)
	}
	return s.tools[i]
}

func (s *screen) Content() fyne.CanvasObject {
	var handouts []fyne.CanvasObject
	for _, document := range printing.DocumentsOf(s.ctx.Event()) {
		if document.Handout {
			handouts = append(handouts, printout.NewOffer(s.ctx, s.ctx.Translate(document.Title()), printout.Whole(document.ID)).Button)
		}
	}
	page := widgets.Page(widgets.NewHeader(s.ctx.Title(ui.RulesScreen), handouts...), s.tabs)
	// A narrow window has no room for the last one, which its own tab still prints.
	return widgets.Adaptive(page, func(narrow bool) { widgets.SetVisible(!narrow, handouts[len(handouts)-1]) })
}

func wordsOf(e *tournament.Event) []any { return []any{e.Settings, e.Timetable, e.Prizes, e.Details} }

func (s *screen) Refresh() {
	words := wordsOf(s.ctx.Event())
	if reflect.DeepEqual(words, s.shown) {
		return
	}
	s.shown = words
	for _, t := range s.tools {
		if t != nil {
			t.show()
		}
	}
}

func (s *screen) FirstFocus() fyne.Focusable { return s.tool().firstFocus }

// Key lets Escape clear the open tab.
func (s *screen) Key(key fyne.KeyName) bool {
	if key == fyne.KeyEscape {
		s.tool().reset()
		s.ctx.Focus.Reset()
	}
	return key == fyne.KeyEscape
}

func (s *screen) Shortcuts() (shortcuts []ui.Shortcut) {
	for i, maker := range s.makers {
		shortcuts = append(shortcuts, ui.Shortcut{Key: maker.key, Label: s.ctx.T("rules.tab." + maker.name), Run: func() {
			s.tabs.Select(i)
			s.ctx.Focus.Reset()
		}})
	}
	find := ui.Shortcut{Key: fyne.KeyF, Modifier: ui.Ctrl, Label: s.ctx.T("rules.key.find"), Run: shortcuts[0].Run}
	return append(append(shortcuts, find), s.handout.Shortcuts()...)
}

func (s *screen) Help() ui.Help {
	return ui.Help{Text: s.ctx.T("rules.help"), Keys: []ui.KeyHelp{
		{Key: s.ctx.T("key.up-down"), Does: s.ctx.T("rules.key.topics")},
		{Key: s.ctx.T("key.enter"), Does: s.ctx.T("rules.key.enter")},
		{Key: s.ctx.T("key.escape"), Does: s.ctx.T("rules.key.reset")},
	}}
}

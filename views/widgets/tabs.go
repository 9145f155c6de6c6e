package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Tab is one page of Tabs.
type Tab struct {
	Title   string
	Content fyne.CanvasObject
}

// Tabs shows one of several pages. Its bar takes the arrows, and Ctrl+Tab works anywhere on the screen.
type Tabs struct {
	widget.BaseWidget
	Bar *Choice
	// OnChanged is called after each change of page.
	OnChanged func(index int)

	tabs []Tab
	page *Switch
	tree fyne.CanvasObject
}

// NewTabs returns tabs that show their first page.
func NewTabs(tabs ...Tab) *Tabs {
	t := &Tabs{tabs: tabs, page: NewSwitch(tabs[0].Content)}
	titles := make([]string, len(tabs))
	for i, tab := range tabs {
		titles[i] = tab.Title
	}
	t.Bar = NewChoice(titles, func(index int) {
		t.page.Show(t.tabs[index].Content)
		notify(t.OnChanged, index)
	})
	t.tree = SpacedColumn(10, Row(t.Bar), Grow(t.page.Object))
	t.ExtendBaseWidget(t)
	return t
}

// Index is the page that is shown.
func (t *Tabs) Index() int { return t.Bar.Index }

// Select shows a page.
func (t *Tabs) Select(index int) { t.Bar.Choose(index) }

// Page is the content of the page that is shown.
func (t *Tabs) Page() fyne.CanvasObject { return t.page.Object }

// SetTitle changes a page's title, to add a count for example.
func (t *Tabs) SetTitle(index int, title string) {
	titles := slices.Clone(t.Bar.Options)
	titles[index] = title
	t.Bar.SetOptions(titles)
}

// Children implements Parent.
func (t *Tabs) Children() []fyne.CanvasObject { return []fyne.CanvasObject{t.tree} }

// CreateRenderer implements fyne.Widget.
func (t *Tabs) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(t.tree) }

// FindTabs finds the first tabs within root, or nil.
func FindTabs(root fyne.CanvasObject) (tabs *Tabs) {
	pathTo(root, func(o fyne.CanvasObject) bool {
		tabs, _ = o.(*Tabs)
		return tabs != nil
	})
	return tabs
}

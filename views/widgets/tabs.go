package widgets

import (
	"slices"

	"boutdesk/model/xslices"

	"fyne.io/fyne/v2"
)

// Tab is one page of Tabs.
type Tab struct {
	Title   string
	Content fyne.CanvasObject
}

// Tabs shows one of several pages. Its bar takes the arrows, and Ctrl+Tab works anywhere on the screen.
type Tabs struct {
	Group
	Bar *Choice
	// OnChanged is called after each change of page.
	OnChanged func(index int)

	tabs []Tab
	page *Switch
}

// NewTabs returns tabs that show their first page.
func NewTabs(tabs ...Tab) *Tabs {
	t := &Tabs{tabs: tabs, page: NewSwitch(tabs[0].Content)}
	titles := xslices.Map(tabs, func(tab Tab) string { return tab.Title })
	t.Bar = NewChoice(titles, func(index int) {
		t.page.Show(t.tabs[index].Content)
		notify(t.OnChanged, index)
	})
	t.Extend(t, SpacedColumn(10, Row(t.Bar), Grow(t.page.Object)))
	return t
}

// Index is the page that is shown.
func (t *Tabs) Index() int { return t.Bar.Index }

// Page is the content that is shown.
func (t *Tabs) Page() fyne.CanvasObject { return t.page.Object }

// Select shows a page.
func (t *Tabs) Select(index int) { t.Bar.Choose(index) }

// Turn steps through the pages, and returns the content of the one that it shows.
func (t *Tabs) Turn(step int) fyne.CanvasObject {
	t.Select((t.Index() + step + len(t.tabs)) % len(t.tabs))
	return t.page.Object
}

// SetTitle changes a page's title, to add a count for example.
func (t *Tabs) SetTitle(index int, title string) {
	titles := slices.Clone(t.Bar.Options)
	titles[index] = title
	t.Bar.SetOptions(titles)
}

// FindTabs finds the first tabs within root, or nil.
func FindTabs(root fyne.CanvasObject) (tabs *Tabs) {
	pathTo(root, func(o fyne.CanvasObject) bool {
		tabs, _ = o.(*Tabs)
		return tabs != nil
	})
	return tabs
}

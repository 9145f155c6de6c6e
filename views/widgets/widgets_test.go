package widgets_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"

	"boutdesk/assets/locale"
	"boutdesk/views/ui"
	"boutdesk/views/uitest"
	"boutdesk/views/widgets"
)

type page struct{ fyne.CanvasObject }

func (p page) Content() fyne.CanvasObject { return p.CanvasObject }
func (page) Refresh()                     {}
func (page) Help() ui.Help                { return ui.Help{} }

func show(t *testing.T, objects ...fyne.CanvasObject) *uitest.Driver {
	t.Helper()
	return uitest.Open(t, nil, locale.English, func(*ui.Context) ui.Screen { return page{widgets.Column(objects...)} })
}

func want[T comparable](t *testing.T, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("got %v, want %v", got, want)
	}
}

func numbers(count int) *widgets.Table[int] {
	table := widgets.NewTable(widgets.Col[int]{Title: "N", Grow: 1, Text: func(n int) string { return "row " + strconv.Itoa(n) }, Compare: widgets.By(func(n int) int { return n })})
	table.ID = func(n int) any { return n }
	rows := make([]int, count)
	for i := range rows {
		rows[i] = i
	}
	table.SetRows(rows)
	return table
}

func TestATableDrawsOnlyWhatIsInViewAndFollowsItsSelection(t *testing.T) {
	table, activated := numbers(5000), -1
	table.OnActivate = func(n int) { activated = n }
	d := show(t, widgets.Grow(table))
	d.Press(fyne.KeyEnd, fyne.KeyUp, fyne.KeyReturn)
	want(t, activated, 4998)
	d.Expect("row 4999")
	if rows := strings.Count(d.Text(), "row "); rows > 30 {
		t.Errorf("%d rows are drawn", rows)
	}
	table.SetRows([]int{3, 4998, 7})
	want(t, table.Index(), 1)
	d.Press(fyne.KeyRight, fyne.KeyRight, fyne.KeyReturn)
	if want(t, activated, 4998); !slices.Equal(table.Rows(), []int{4998, 7, 3}) {
		t.Errorf("sorted down: %v", table.Rows())
	}
}

func TestASearchFieldSteersItsTable(t *testing.T) {
	table, activated := numbers(9), -1
	table.OnActivate = func(n int) { activated = n }
	search := widgets.NewSearch("", table, nil)
	d := show(t, search, widgets.Grow(table))
	d.Type("abc")
	d.Press(fyne.KeyDown, fyne.KeyDown, fyne.KeyEnter, fyne.KeyEscape)
	want(t, activated, 2)
	want(t, search.Text, "")
}

func TestControlsWorkByKeyboard(t *testing.T) {
	pressed := 0
	button, waiting := widgets.NewButton("Go", func() { pressed++ }), widgets.NewButton("Later", func() { pressed += 100 })
	waiting.WaitFor("Draw first.")
	check, list := widgets.NewCheck("On", nil), widgets.NewSelect([]string{"a", "b", "c"}, nil)
	d := show(t, button, waiting, check, list)
	d.Type("\n \t\n\t \t ")
	d.Press(fyne.KeyDown, fyne.KeyDown, fyne.KeyReturn, fyne.KeyLeft)
	d.Expect("Draw first.")
	want(t, pressed, 2)
	want(t, check.Checked, true)
	want(t, list.Index, 1)
}

func TestALongTextWrapsOrIsCut(t *testing.T) {
	text := strings.Repeat("Möllenkrüger ", 40) + strings.Repeat("W", 300)
	paragraph, line := widgets.NewParagraph(text), widgets.NewLine(text)
	d := show(t, paragraph, line)
	d.ExpectFits()
	if paragraph.Size().Height < 5*line.Size().Height || !line.IsCut() {
		t.Errorf("the paragraph is %v high; the line is cut: %v", paragraph.Size().Height, line.IsCut())
	}
}

func TestTabTakesTheMarkedOptionAndGoesOn(t *testing.T) {
	list, next := widgets.NewSelect([]string{"a", "b", "c"}, nil), widgets.NewEntry("")
	d := show(t, list, next)
	d.Type(" c\ttext")
	want(t, list.Index, 2)
	want(t, next.Text, "text")
}

func TestAScrolledTableStaysPutAndTakesClicksOnTheRowsInView(t *testing.T) {
	table := numbers(100)
	d := show(t, widgets.Grow(table))
	table.Select(1)
	d.Expect("row 1")
	test.Scroll(d.Window.Canvas(), fyne.NewPos(50, 100), 0, -260)
	table.Refresh()
	d.ExpectNo("row 29")
	test.TapAt(table, fyne.NewPos(50, 100))
	want(t, table.Index(), 32)
}

func TestTheWheelScrollsThePageOverAFieldOrAShortTable(t *testing.T) {
	field, table := widgets.NewEntry(""), numbers(2)
	d := show(t, field, table, widgets.AtLeast(0, 2000, widgets.NewLabel("")))
	page := uitest.All[*container.Scroll](d)[0]
	test.Scroll(d.Window.Canvas(), fyne.NewPos(50, 20), 0, -10)
	want(t, page.Offset.Y, 10)
	test.Scroll(d.Window.Canvas(), fyne.NewPos(50, 70), 0, -10)
	want(t, page.Offset.Y, 20)
}

func TestTruncateCountsLettersAndTheEllipsis(t *testing.T) {
	want(t, widgets.Truncate("Möller", 6), "Möller")
	want(t, widgets.Truncate("Möllers", 6), "Mölle…")
}

func TestAClickOnAButtonLeavesTheFocusWhereTheTypingIs(t *testing.T) {
	field := widgets.NewEntry("")
	d := show(t, field, widgets.NewButton("Print", nil))
	d.Tap("Print")
	d.Type("Eva")
	want(t, field.Text, "Eva")
}

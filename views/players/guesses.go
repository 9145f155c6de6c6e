package players

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"boutdesk/app/formats/charset"
	"boutdesk/app/formats/playerlist"
	"boutdesk/app/formats/table"
	"boutdesk/model/xslices"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// headingChoices is how many rows from the top are offered as the headings.
const headingChoices = 30

// guesses are the preview's controls, one for each thing that was guessed.
type guesses struct {
	preview *preview
	object  fyne.CanvasObject

	sheet, encoding, separator, heading *widgets.Select
	sheetBox, encodingBox, separatorBox fyne.CanvasObject
	columns                             *widgets.Switch
	// headingLines holds the line of each choice of heading.
	headingLines []int
}

func newGuesses(p *preview) *guesses {
	g := &guesses{preview: p, columns: widgets.NewSwitch(nil)}
	encodings := xslices.Map(charset.Encodings(), func(e charset.Encoding) string { return string(e) })
	g.sheet = widgets.NewSelect(nil, func(i int) {
		p.options = playerlist.Options{}
		p.options.Sheet = g.sheet.Options[i]
		g.readAfresh()
	})
	g.encoding = widgets.NewSelect(encodings, func(i int) {
		p.options.Encoding = charset.Encodings()[i]
		g.readAgain()
	})
	g.separator = widgets.NewSelect(ui.TranslateAll(p.ctx, table.Separators()), func(i int) {
		p.options.Separator, p.options.HeadingLine = table.Separators()[i], 0
		g.readAfresh()
	})
	g.heading = widgets.NewSelect(nil, func(i int) {
		p.options.HeadingLine = g.headingLines[i]
		g.readAfresh()
	})
	labelled := func(label string, control fyne.CanvasObject) fyne.CanvasObject {
		return widgets.Row(widgets.NewLabel(label).Toned(widgets.Muted), control, widgets.Width(widgets.Gap, widgets.Column()))
	}
	g.sheetBox = labelled(p.ctx.T("players.preview.sheet"), g.sheet)
	g.encodingBox = labelled(p.ctx.T("players.preview.encoding"), g.encoding)
	g.separatorBox = labelled(p.ctx.T("players.preview.separator"), g.separator)
	g.object = widgets.Column(
		widgets.Flow(g.sheetBox, g.encodingBox, g.separatorBox, labelled(p.ctx.T("players.preview.headings"), g.heading)),
		widgets.Separator(), g.columns.Object)
	return g
}

// readAfresh drops what the desk chose about rows and columns, since those are now others.
func (g *guesses) readAfresh() {
	g.preview.options.Roles, g.preview.toggled = nil, nil
	g.readAgain()
}

func (g *guesses) readAgain() {
	g.preview.read()
	g.showAll()
	g.preview.show()
}

func (g *guesses) showAll() {
	p := g.preview
	t := p.result.List.Table
	if len(t.Rows) > 0 { // a wrong choice must stay on screen to be taken back
		g.sheet.SetOptions(t.Sheets)
		g.sheet.SetIndex(slices.Index(t.Sheets, t.Sheet))
		g.encoding.SetIndex(slices.Index(charset.Encodings(), t.Encoding))
		g.separator.SetIndex(slices.Index(table.Separators(), t.Separator))
		widgets.SetVisible(len(t.Sheets) > 1, g.sheetBox)
		widgets.SetVisible(t.Encoding != "" && !p.options.Pasted, g.encodingBox)
		widgets.SetVisible(t.Separator != "", g.separatorBox)
	}
	g.showHeadings()
	g.showColumns()
}

func (g *guesses) showHeadings() {
	ctx, list := g.preview.ctx, g.preview.result.List
	texts := []string{ctx.T("players.preview.no_headings")}
	g.headingLines = []int{playerlist.NoHeading}
	for _, row := range list.Table.Rows[:min(len(list.Table.Rows), headingChoices)] {
		texts = append(texts, ctx.T("players.preview.heading_line", "Line", row.Line, "Text", widgets.Truncate(strings.Join(row.Cells, ", "), 31)))
		g.headingLines = append(g.headingLines, row.Line)
	}
	g.heading.SetOptions(texts)
	g.heading.SetIndex(max(0, slices.Index(g.headingLines, list.Headings.Line)))
}

// showColumns puts a choice of role under each heading, or under the first value of a column that has none.
func (g *guesses) showColumns() {
	ctx, list := g.preview.ctx, g.preview.result.List
	roleNames := ui.TranslateAll(ctx, g.preview.options.PossibleRoles())
	var boxes []fyne.CanvasObject
	for column, role := range list.Roles {
		title := list.Headings.Cell(column)
		for _, entry := range list.Entries {
			title = cmp.Or(title, entry.Row.Cell(column))
		}
		choice := widgets.NewSelect(roleNames, func(i int) { g.setRole(column, g.preview.options.PossibleRoles()[i]) })
		choice.SetIndex(slices.Index(g.preview.options.PossibleRoles(), role))
		if title != "" {
			boxes = append(boxes, widgets.SpacedColumn(2, widgets.NewLine(title).Sized(widgets.SmallText).Strong(), choice))
		}
	}
	g.columns.Show(widgets.Flow(boxes...))
}

// setRole leaves the other columns as they are, so that the arrows can step through the roles.
// Of two columns with one role, the right one counts where it is filled.
func (g *guesses) setRole(column int, role playerlist.Role) {
	p := g.preview
	p.options.Roles = slices.Clone(p.result.List.Roles)
	p.options.Roles[column] = role
	p.read()
	p.show()
}

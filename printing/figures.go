package printing

import (
	"slices"
	"strconv"
	"strings"

	"boutdesk/model/rules"
	"boutdesk/model/xslices"
	"boutdesk/printing/page"
)

// figureColumns are the columns that a list of places has under a pack, after the points.
type figureColumns struct {
	// paper is turned, and the type made smaller, as far as the columns need.
	paper   page.Size
	size    float64
	columns []page.Column
	// cells has a row for each record.
	cells [][]string
	// legend explains the titles that are abbreviated.
	legend []string
}

// fitFigures leaves the list's other columns at least rest times the type size.
func (j *Job) fitFigures(records []rules.Record, size, rest float64) figureColumns {
	// The type shrinks to the share upright before the paper is turned, and never below smallest.
	const upright, smallest = 0.9, 6.9
	figures := j.Event.Settings.StandingsFigures()
	f := figureColumns{paper: j.Size, size: size}
	for _, record := range records {
		f.cells = append(f.cells, xslices.Map(figures, func(figure rules.Figure) string { return j.Say(figure.Of(&record)) }))
	}
	// Widths grow with the type, so they are measured at size 1.
	style, widths, total := page.Style{Size: 1, Bold: true}, make([]float64, len(figures)), rest
	taken := map[string]int{}
	for i, figure := range figures {
		title := j.Say(figure.Title)
		if short := j.Say(figure.Short); short != title && (len(figures) > 3 || style.Width(title) > 3) {
			if taken[short]++; taken[short] > 1 {
				short += strconv.Itoa(taken[short])
			}
			f.legend, title = append(f.legend, short+": "+title), short
		}
		title = onTwoLines(title, style)
		widths[i] = 0.88 * style.Widest(strings.Split(title, "\n")...)
		for _, row := range f.cells {
			widths[i] = max(widths[i], style.Width(row[i]))
		}
		widths[i] += 0.4
		f.columns, total = append(f.columns, page.Column{Title: title, Align: page.Centre}), total+widths[i]
	}
	if total*size*upright > f.paper.Body().W {
		f.paper = f.paper.Landscape()
	}
	f.size = max(smallest, min(size, f.paper.Body().W/total))
	for i, width := range widths {
		f.columns[i].Width = width * f.size
	}
	return f
}

// onTwoLines breaks a title of several words where that makes it narrowest.
func onTwoLines(title string, style page.Style) string {
	words, best := strings.Fields(title), []string{title}
	for i := 1; i < len(words); i++ {
		if lines := []string{strings.Join(words[:i], " "), strings.Join(words[i:], " ")}; style.Widest(lines...) < style.Widest(best...) {
			best = lines
		}
	}
	return page.Stacked(best...)
}

// figuresKey says how to read the figures, and in which order they decide.
func (j *Job) figuresKey(f figureColumns) []page.Block {
	pack := j.Event.Settings.Own
	style := page.Style{Size: j.wallType(8.5)}
	return []page.Block{page.Together{
		page.Paragraph{Lead: j.T("packpaper.ranked-by"), Text: page.Dotted(xslices.Map(pack.Ranking.Keys, func(id rules.KeyID) string { return j.Say(pack.KeyName(id)) })...), Style: style},
		page.Paragraph{Lead: j.T("packpaper.columns"), Text: page.Dotted(append(slices.Clone(f.legend), j.T("packpaper.pairs"))...), Style: style},
	}}
}

// championshipFigures are kills and losses, each in a column of its own.
func (j *Job) championshipFigures(records []rules.Record, size float64) figureColumns {
	pack := j.Event.Settings.Pack()
	return figureColumns{
		paper: j.Size, size: size, cells: xslices.Map(records, func(r rules.Record) []string { return pack.Texts(r.Tally) }),
		columns: []page.Column{
			{Title: j.Say(pack.Main()), Width: 1.7 * size, Align: page.Centre},
			{Title: j.Say(pack.Main().Opposite()), Width: 1.4 * size, Align: page.Centre},
		},
	}
}

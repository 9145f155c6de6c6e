package printing

import (
	"slices"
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
	const smallest = 6.9 // at which the titles are still legible
	figures := j.Event.Settings.StandingsFigures()
	f := figureColumns{paper: j.Size, size: size}
	for _, record := range records {
		f.cells = append(f.cells, xslices.Map(figures, func(figure rules.Figure) string { return j.Say(figure.Of(&record)) }))
	}
	// Widths grow with the type, so they are measured at size 1.
	style, widths, total := page.Style{Size: 1, Bold: true}, make([]float64, len(figures)), rest
	for i, figure := range figures {
		title := j.Say(figure.Title)
		if short := j.Say(figure.Short); short != title && (len(figures) > 3 || style.Width(title) > 3) {
			f.legend, title = append(f.legend, short+": "+title), short
		}
		widths[i] = max(0.88*style.Widest(strings.Fields(title)...), 0.6*style.Width(title))
		for _, row := range f.cells {
			widths[i] = max(widths[i], style.Width(row[i]))
		}
		widths[i] += 0.4
		f.columns, total = append(f.columns, page.Column{Title: title, Align: page.Centre}), total+widths[i]
	}
	if total*size > f.paper.Body().W {
		f.paper = f.paper.Landscape()
	}
	f.size = max(smallest, min(size, f.paper.Body().W/total))
	for i, width := range widths {
		f.columns[i].Width = width * f.size
	}
	return f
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

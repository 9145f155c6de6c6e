package projector

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"boutdesk/model/hall"
	"boutdesk/model/hall/slide"
	"boutdesk/model/knockout"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
)

// pagesOf gives at least one page for any slide but the empty one.
func (s stage) pagesOf(shown slide.Slide, bout int) []page {
	switch shown {
	case slide.Automatic:
		return nil
	case slide.Seating:
		if len(s.event.Seeds) > 0 {
			return s.knockOutTables()
		}
		return s.seating(bout)
	case slide.Standings:
		return s.standings()
	case slide.SwordFights:
		return s.swordFights()
	case slide.Bracket:
		return s.bracket()
	case slide.Timetable:
		return s.timetable()
	case slide.Forces:
		return s.forces()
	case slide.Notice:
		if s.event.Hall.Notice != "" {
			return s.sentence(s.loc.Say(shown), s.event.Hall.Notice)
		}
	case slide.Clock:
	}
	return []page{{title: s.loc.Say(hall.TimingOf(s.event).Title)}}
}

// sentence sets a text as large as the page allows.
func (s stage) sentence(title, text string) []page {
	return []page{{title, func(out *scene) {
		st := s.strong(14)
		for st.size > bodyText*s.unit && !fits(wrap(text, s.body.w, st), s.body, st) {
			st.size *= 0.9
		}
		out.writeLines(s.body, wrap(text, s.body.w, st), st)
	}}}
}

func fits(lines []string, b box, st style) bool {
	tooWide := slices.ContainsFunc(lines, func(line string) bool { return st.measure(line).Width > b.w })
	return !tooWide && float32(len(lines))*lineHeight*st.size <= b.h
}

// list is a table that runs down its columns and on over as many pages as it needs.
type list struct {
	title string
	count int
	// leastWidth is the room that a row needs, in units.
	leastWidth float32
	// rowHeight is in units too.
	rowHeight float32
	heading   func(*scene, box)
	row       func(out *scene, b box, index int)
	// empty is shown in place of a list without rows.
	empty string
}

func (s stage) paginate(l list) []page {
	if l.count == 0 {
		return s.sentence(l.title, l.empty)
	}
	var headings box
	area := s.body
	if l.heading != nil {
		headings, area = area.top(lineHeight * smallText * s.unit)
	}
	height := l.rowHeight * s.unit
	rows := max(1, int(area.h/height))
	columns := max(1, min(int(area.w/(l.leastWidth*s.unit)), (l.count+rows-1)/rows))
	// The rows are spread evenly, so that no last page holds a single name.
	count := (l.count + rows*columns - 1) / (rows * columns)
	rows = (l.count + count*columns - 1) / (count * columns)
	var pages []page
	for first := 0; first < l.count; first += rows * columns {
		pages = append(pages, page{l.title, func(out *scene) {
			for i := range min(rows*columns, l.count-first) {
				if i%rows == 0 && l.heading != nil {
					l.heading(out, headings.column(i/rows, columns, margin*s.unit).inset(s.unit, 0))
				}
				b := area.column(i/rows, columns, margin*s.unit).row(i%rows, height)
				if i%rows%2 == 0 {
					out.fill(b, panel)
				}
				l.row(out, b.inset(s.unit, 0), first+i)
			}
		}})
	}
	return pages
}

// seating is by name, since a player knows that and looks for the table.
func (s stage) seating(bout int) []page {
	tables := map[roster.ID]int{}
	var seated []roster.Player
	for _, pairing := range s.event.Bout(bout) {
		for _, id := range []roster.ID{pairing.A, pairing.B} {
			if p, ok := s.event.Player(id); ok && p.Attends(bout) {
				tables[id], seated = pairing.Table, append(seated, p)
			}
		}
	}
	seated = roster.SortedByName(seated)
	namesakes := roster.SharingAName(seated)
	if scenario := s.loc.Say(s.event.Settings.Own.Scenario(bout)); scenario != "" {
		var line box
		line, s.body = s.body.top(rowHeight * s.unit)
		pages := s.seatingPages(bout, seated, tables, namesakes)
		return xslices.Map(pages, func(p page) page {
			return page{p.title, func(out *scene) {
				out.write(line.inset(s.unit, 0), scenario, s.bright(bodyText))
				p.draw(out)
			}}
		})
	}
	return s.seatingPages(bout, seated, tables, namesakes)
}

func (s stage) seatingPages(bout int, seated []roster.Player, tables map[roster.ID]int, namesakes map[roster.ID]bool) []page {
	return s.paginate(list{
		title: s.loc.T("projector.seating", "Bout", bout), count: len(seated), leastWidth: 56, rowHeight: rowHeight,
		empty: s.loc.T("projector.not_drawn"),
		heading: func(out *scene, b box) {
			out.write(b, s.loc.T("projector.table"), s.quiet(smallText).aligned(fyne.TextAlignTrailing))
		},
		row: func(out *scene, b box, i int) {
			p := seated[i]
			name, table := p.ListName(), strconv.Itoa(tables[p.ID])
			if namesakes[p.ID] {
				name += " (" + p.Number.String() + ")"
			}
			if tables[p.ID] == 0 {
				table = s.loc.T("projector.bye")
			}
			st := s.bright(bodyText + 0.6).aligned(fyne.TextAlignTrailing)
			tableBox, nameBox := b.right(st.measure(table).Width + s.unit)
			out.write(nameBox, name, s.plain(bodyText))
			out.write(tableBox, table, st)
		},
	})
}

func (s stage) timetable() []page {
	settings := s.event.Settings
	slots := s.event.Timetable.For(settings)
	return s.paginate(list{
		title: s.loc.Say(slide.Timetable), count: len(slots), leastWidth: 110, rowHeight: rowHeight, empty: s.loc.T("projector.no_timetable"),
		row: func(out *scene, b box, i int) {
			if slots.HasDays() {
				var day box
				day, b = b.left(16 * s.unit)
				out.write(day, s.loc.T("timetable.day", "Day", slots[i].Day), s.quiet(bodyText))
			}
			span, what := b.left(32 * s.unit)
			out.write(span, slots[i].Span(settings), s.bright(bodyText))
			out.write(what, s.loc.Say(slots[i].What(settings)), s.plain(bodyText))
		},
	})
}

// duel is a row with two names, after a table or a place in the order.
type duel struct{ label, a, b string }

func (s stage) duels(title, empty string, duels []duel) []page {
	return s.paginate(list{
		title: title, count: len(duels), leastWidth: 120, rowHeight: 2 * rowHeight, empty: empty,
		row: func(out *scene, b box, i int) {
			label, names := b.left(18 * s.unit)
			out.write(label, duels[i].label, s.bright(bodyText+0.4))
			side := (names.w - 14*s.unit) / 2
			first, rest := names.left(side)
			second, between := rest.right(side)
			out.write(first, duels[i].a, s.strong(bodyText+0.4).aligned(fyne.TextAlignTrailing))
			out.write(between, s.loc.T("projector.against"), s.quiet(smallText).aligned(fyne.TextAlignCenter))
			out.write(second, duels[i].b, s.strong(bodyText+0.4))
		},
	})
}

func (s stage) swordFights() []page {
	var called []duel
	for i, fight := range s.event.OwedFights() {
		called = append(called, duel{s.loc.T("projector.fight", "Number", i+1), s.event.Label(fight.A), s.event.Label(fight.B)})
	}
	return s.duels(s.loc.T("projector.fights"), s.loc.T("projector.no_fights"), called)
}

func (s stage) knockOutTables() []page {
	bracket := s.event.Bracket()
	bouts := bracket.BoutsOf(bracket.Current())
	slices.SortFunc(bouts, func(a, b knockout.Bout) int { return a.Table - b.Table })
	var tables []duel
	for _, bout := range bouts {
		if bout.Paired() {
			tables = append(tables, duel{s.loc.T("projector.at_table", "Table", bout.Table), bout.Corners[0].Name, bout.Corners[1].Name})
		}
	}
	return s.duels(s.loc.Say(bracket.Current()), s.loc.T("projector.not_drawn"), tables)
}

// standing is a row of the standings, preliminary or final.
type standing struct {
	place     int
	player    roster.Player
	record    rules.Record
	highlight bool
}

func (s stage) standingRows() (title string, rows []standing, cut int) {
	if s.event.Stage() == tournament.Finished {
		for _, r := range s.event.FinalStandings() {
			rows = append(rows, standing{r.Place, r.Player, r.Record, r.Champion})
		}
		return s.loc.T("projector.final_standings"), rows, 0
	}
	standings := s.event.Standings()
	for _, r := range standings.Rows {
		rows = append(rows, standing{r.Place, r.Player, r.Record, r.Qualifies})
	}
	if standings.Provisional() {
		return s.loc.T("projector.provisional"), rows, standings.Cut
	}
	return s.loc.Say(slide.Standings), rows, standings.Cut
}

func (s stage) standings() []page {
	title, rows, cut := s.standingRows()
	const mostFigures = 3
	namesakes, columns := roster.SharingAName(s.event.Players), s.event.Settings.StandingsFigures()
	columns = columns[:min(len(columns), mostFigures)]
	headings, leastWidth := []string{s.loc.T("projector.points")}, float32(82)
	for _, column := range columns {
		headings = append(headings, s.loc.Say(column.Short))
	}
	if !s.event.Settings.IsChampionship() {
		leastWidth = 120 // its figures are longer
	}
	widest := make([]float32, len(headings)) // as a pair of BVs needs more room than a count
	for i, column := range columns {
		for _, r := range rows {
			widest[i+1] = max(widest[i+1], s.plain(bodyText).measure(s.loc.Say(column.Of(&r.record))).Width+3*s.unit)
		}
	}
	figures := func(out *scene, b box, st style, texts ...string) box {
		for i, text := range slices.Backward(texts) {
			var cell box
			cell, b = b.right(max(min(20*s.unit, b.w/8+s.unit), min(widest[i], b.w/3)))
			out.write(cell, text, st.aligned(fyne.TextAlignTrailing))
		}
		return b
	}
	return s.paginate(list{
		title: title, count: len(rows), leastWidth: leastWidth, rowHeight: rowHeight, empty: s.loc.T("projector.not_drawn"),
		heading: func(out *scene, b box) { figures(out, b, s.quiet(smallText), headings...) },
		row: func(out *scene, b box, i int) {
			r := rows[i]
			name, placeStyle := r.player.Name(), s.quiet(bodyText)
			if namesakes[r.player.ID] {
				name += " (" + r.player.Number.String() + ")"
			}
			if r.highlight {
				placeStyle = s.bright(bodyText)
			}
			if i+1 == cut {
				line, _ := b.inset(-s.unit, 0).bottom(s.unit / 2)
				out.fill(line, amber)
			}
			texts := xslices.Map(columns, func(column rules.Figure) string { return s.loc.Say(column.Of(&r.record)) })
			rest := figures(out, b, s.plain(bodyText), slices.Insert(texts, 0, strconv.Itoa(r.record.Points))...)
			place, rest := rest.left(8 * s.unit)
			_, rest = rest.left(2 * s.unit)
			out.write(place, strconv.Itoa(r.place), placeStyle.aligned(fyne.TextAlignTrailing))
			out.write(rest, name, s.plain(bodyText))
		},
	})
}

package forces

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"boutdesk/app/forces"
	"boutdesk/assets/armoury"
	"boutdesk/model/force"
	"boutdesk/model/forcerule"
	"boutdesk/model/knockout"
	"boutdesk/model/playerforce"
	"boutdesk/model/roster"
	"boutdesk/model/sheetcode"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
	"boutdesk/printing"
	"boutdesk/views/printout"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// lineUps lists what each player fields in one game.
type lineUps struct {
	object fyne.CanvasObject
	ctx    *ui.Context
	games  []tournament.Game
	// due is the game that was due at the last look. The choice follows it.
	due tournament.Game
	all []lineUpRow

	game   *widgets.Select
	search *widgets.Entry
	count  *widgets.Label
	table  *widgets.Table[lineUpRow]
	logs   *printout.Offer
}

type lineUpRow struct {
	player roster.Player
	playerforce.LineUp
}

func newLineUps(c *ui.Context) *lineUps {
	l := &lineUps{ctx: c, count: widgets.NewLabel("").Toned(widgets.Muted)}
	l.game = widgets.NewSelect(nil, func(int) { l.refresh() })
	entered := func(text func(lineUpRow) string) func(lineUpRow) string {
		return func(r lineUpRow) string {
			if !r.Entered {
				return ""
			}
			return text(r)
		}
	}
	l.table = widgets.NewTable(
		widgets.Col[lineUpRow]{Title: c.T("resultslip.player"), Width: 150, Grow: 2, Text: func(r lineUpRow) string { return r.player.Label() }},
		widgets.Col[lineUpRow]{Title: c.T("forcepaper.units"), Width: 110, Grow: 1, Text: entered(func(r lineUpRow) string { return knockout.FormatLineUp(r.Numbers()) })},
		widgets.Col[lineUpRow]{Title: c.T("mainpaper.bv"), Width: 66, Align: fyne.TextAlignTrailing, Text: entered(func(r lineUpRow) string { return c.Loc.Number(force.Total(r.Units)) })},
		widgets.Col[lineUpRow]{
			Title: c.T("bouts.check"), Width: 150, Grow: 5, Text: func(r lineUpRow) string { text, _ := checkOf(c, r.LineUp, " · "); return text },
			Tone: func(r lineUpRow) widgets.Tone { _, tone := checkOf(c, r.LineUp, ""); return tone },
		})
	l.table.ID, l.table.OnActivate = func(r lineUpRow) any { return r.player.ID }, l.ask
	l.table.OnDelete = func(r lineUpRow) { c.Dialogs.Check(forces.SetLineUp(c.Desk, l.appearance(r.player.ID), nil)) }
	l.search = widgets.NewSearch(c.T("forces.search"), l.table, func(typed string) {
		if l.filter(); typed != "" {
			l.table.Select(0)
		}
	})
	l.logs = printout.NewOffer(c, c.T("forces.print-logs"), l.chosenLogs)
	l.object = widgets.Column(widgets.Row(widgets.Width(160, l.game), widgets.Grow(l.search), l.count, l.logs.Button), widgets.Grow(l.table), widgets.NewHint(c.T("forces.help.line-ups")))
	return l
}

func checkOf(t ui.Translator, lineUp playerforce.LineUp, separator string) (string, widgets.Tone) {
	switch {
	case len(lineUp.Units) == 0:
		return t.T("forces.line-up.no-list"), widgets.Warn
	case !lineUp.Entered:
		return t.T("forces.line-up.awaited"), widgets.Muted
	case len(lineUp.Breaches) > 0:
		whys := xslices.Map(lineUp.Breaches, func(b forcerule.Breach) string { return t.Translate(b.Why) })
		return t.T("forces.line-up.illegal", "Why", strings.Join(whys, separator)), widgets.Bad
	}
	return t.Translate(forcerule.Legal), widgets.Good
}

func (l *lineUps) chosenLogs() (id string, s printing.Selection) {
	for _, r := range l.all {
		s.Sheets = append(s.Sheets, sheetcode.Code{Event: l.ctx.Event().Details.Code, Round: sheetcode.RosterLogs, Folder: int(r.player.Number), Sheet: l.game.Index + 1})
	}
	return "line-up-logs", s
}

func (l *lineUps) appearance(id roster.ID) tournament.Appearance {
	return tournament.Appearance{Game: l.games[l.game.Index], Player: id}
}

func (l *lineUps) refresh() {
	c, e := l.ctx, l.ctx.Event()
	l.games = playerforce.Games(e)
	l.game.SetOptions(ui.TranslateAll(c, l.games))
	if due := playerforce.DueGame(e); due != l.due {
		l.due = due
		l.game.SetIndex(max(slices.Index(l.games, due), 0))
	}
	l.all = xslices.Map(playerforce.Players(e, l.games[l.game.Index]), func(p roster.Player) lineUpRow {
		return lineUpRow{p, playerforce.Fielded(e, l.appearance(p.ID), armoury.Table())}
	})
	if l.table.Empty = c.T("forces.nobody-found"); len(l.all) == 0 {
		l.table.Empty = c.T("forces.line-up.nobody")
	}
	l.logs.Button.WaitIf(len(l.all) == 0, l.table.Empty)
	l.count.SetText(c.T("forces.line-up.count", "In", xslices.Count(l.all, func(r lineUpRow) bool { return r.Entered }), "All", len(l.all)))
	l.filter()
}

func (l *lineUps) filter() {
	l.table.SetRows(matching(l.all, func(r lineUpRow) roster.Player { return r.player }, l.search.Text))
}

// open asks for the line-up on a scanned log.
func (l *lineUps) open(code sheetcode.Code) bool {
	if code.Sheet < 1 || code.Sheet > len(l.games) {
		return false
	}
	l.game.Choose(code.Sheet - 1)
	l.search.SetText("")
	found := l.table.SelectWhere(func(r lineUpRow) bool { return int(r.player.Number) == code.Folder })
	if found {
		l.table.WithSelected(l.ask)()
	}
	return found
}

// ask takes the numbers on a log, and checks them as they are typed.
func (l *lineUps) ask(r lineUpRow) {
	c, at := l.ctx, l.appearance(r.player.ID)
	units, rules := playerforce.Units(c.Event(), at.Player, armoury.Table()), c.Event().Settings.Own.Force
	if len(units) == 0 {
		c.Toasts.Warn(c.T("forces.no-list", "Player", r.player.Label()))
		return
	}
	var picked []int
	numbers, check := widgets.NewEntry(c.T("forces.line-up.example")), widgets.NewBanner("", widgets.Good)
	table := widgets.NewTable(append([]widgets.Col[force.Unit]{
		{Width: 28, Icon: func(u force.Unit) fyne.Resource { return widgets.CheckIcon(slices.Contains(picked, u.Number)) }},
	}, unitColumns(c)...)...)
	table.LeastRows = min(len(units), 10)
	numbers.OnChanged = func(typed string) {
		picked, _ = parseNumbers(typed, len(units)) // saving says what is wrong with it
		lineUp := playerforce.Pick(rules, units, picked)
		text, tone := checkOf(c, lineUp, "\n")
		if check.Set(c.T("forces.line-up.check", "BV", force.Total(lineUp.Units), "Check", text), tone); len(lineUp.Units) == 0 {
			check.Set(c.Translate(forcerule.Sentences(rules.On(forcerule.Fielded))), widgets.Muted)
		}
		table.SetRows(units)
	}
	toggle := func(u force.Unit) {
		numbers.SetText(strings.Join(xslices.Map(xslices.Toggle(picked, u.Number), strconv.Itoa), " "))
	}
	table.OnTap, table.OnRune = func(u force.Unit, _ int) { toggle(u) }, widgets.OnSpace(table.WithSelected(toggle))
	if numbers.OnChanged(""); r.Entered {
		numbers.SetText(knockout.FormatLineUp(r.Numbers()))
	}
	c.Dialogs.Show(&ui.Dialog{
		Title: c.T("forces.line-up.title", "Game", at.Game, "Player", r.player.Label()), OK: c.T("units.save"), Width: 680,
		Body: widgets.Column(widgets.Form(widgets.Field{Label: c.T("forces.line-up.numbers"), Control: numbers}), table, check),
		OnOK: func() error {
			typed, err := parseNumbers(numbers.Text, len(units))
			if err == nil {
				err = forces.SetLineUp(c.Desk, at, typed)
			}
			return numbers.WrapError(err)
		},
		Then: func() {
			l.search.SetText("")
			l.table.SelectWhere(func(next lineUpRow) bool { return !next.Entered })
		},
	})
}

// parseNumbers needs no spaces between the numbers of a force in which each has one digit.
func parseNumbers(typed string, units int) ([]int, error) {
	if units < 10 && strings.Trim(typed, "123456789 ,") == "" {
		typed = strings.Join(strings.Split(typed, ""), " ")
	}
	return knockout.ParseLineUp(typed)
}

func unitColumns(c *ui.Context) []widgets.Col[force.Unit] {
	return []widgets.Col[force.Unit]{
		widgets.NumberCol(c.T("mainpaper.number"), fyne.TextAlignTrailing, func(u force.Unit) int { return u.Number }),
		{Title: c.T("mainpaper.unit"), Width: 120, Grow: 1, Text: force.Unit.Name},
		{Title: c.T("mainpaper.skills"), Width: 44, Align: fyne.TextAlignCenter, Text: force.Unit.Skills},
		{Title: c.T("mainpaper.bv"), Width: 66, Align: fyne.TextAlignTrailing, Text: func(u force.Unit) string { return priceOf(c, u) }},
	}
}

package awards

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"boutdesk/app/extras"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
	"boutdesk/views/forms"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// Prizes lists the organisers' named prizes with their winners.
type Prizes struct {
	Object fyne.CanvasObject
	*forms.List[tournament.Prize]
}

// NewPrizes is for any event.
func NewPrizes(c *ui.Context) *Prizes {
	p := &Prizes{List: &forms.List[tournament.Prize]{
		Ordered: true, Empty: c.T("awards.prizes.none"), Items: func() []tournament.Prize { return c.Event().Prizes },
		Store: func(prizes []tournament.Prize) error { return extras.SetPrizes(c.Desk, prizes) },
		Form:  func(_ int, prize tournament.Prize, put func(tournament.Prize) error) { askPrize(c, prize, put) },
	}}
	p.Object = p.Build(c, []forms.Column[tournament.Prize]{
		forms.Col(c.T("award.prize"), 1, func(_ int, prize tournament.Prize) string { return c.Translate(prize.Name) }),
		forms.Col(c.T("mainpaper.winner"), 1, func(_ int, prize tournament.Prize) string {
			return cmp.Or(c.Event().Label(prize.Winner), c.T("awards.prizes.open"))
		}),
	}, printButton(c, "award-certificates"))
	return p
}

func askPrize(c *ui.Context, prize tournament.Prize, put func(tournament.Prize) error) {
	players := slices.Insert(roster.SortedByName(c.Event().Players), 0, roster.Player{})
	names := xslices.Map(players, func(p roster.Player) string {
		return strings.TrimSpace(p.ListName() + "  " + widgets.NumberOr(p.Number, ""))
	})
	names[0] = c.T("awards.prizes.open")
	name, winner := forms.NewText(c.Texts, prize.Name, 1), widgets.NewSelect(names, nil)
	winner.SetIndex(slices.IndexFunc(players, func(p roster.Player) bool { return p.ID == prize.Winner }))
	forms.Ask(c, c.T("award.prize"), func() error {
		prize.Winner = players[winner.Index].ID
		return name.Require(&prize.Name, rules.MaxName)
	}, func() error { return put(prize) },
		widgets.Field{Label: c.T("event.name"), Control: name.Object},
		widgets.Field{Label: c.T("mainpaper.winner"), Control: winner})
}

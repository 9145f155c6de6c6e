package rules

import (
	"fyne.io/fyne/v2"

	"boutdesk/model/message"
	"boutdesk/model/vehicles40k"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// resolver gives the odds of a hit on a Warhammer 40,000 vehicle, and its result.
type resolver struct {
	inputs
	shot  vehicles40k.Shot
	odds  *widgets.Switch
	rolls *rollPanel
}

func newResolver(ctx *ui.Context) *tool {
	r := &resolver{shot: vehicles40k.Shot{Strength: 8, Armour: 12}, odds: widgets.NewSwitch(nil)}
	r.inputs = inputs{ctx: ctx, changed: r.show}
	r.rolls = r.rollPanel("die", r.follow)
	strength := r.number(&r.shot.Strength, 1, vehicles40k.MostStrength)
	form := widgets.Form(
		r.field("strength", strength),
		r.field("armour", r.number(&r.shot.Armour, 1, vehicles40k.MostArmour)),
		r.field("ap", choice(&r.inputs, &r.shot.AP, []vehicles40k.AP{"", vehicles40k.AP1, vehicles40k.APNone}, vehicles40k.AP.Message)),
		r.field("weapon", r.check(message.New("rules.40k.ordnance"), &r.shot.Ordnance)),
		r.field("vehicle", widgets.SpacedColumn(0,
			r.check(message.New("rules.40k.cover"), &r.shot.Cover), r.check(message.New("rules.40k.smoke"), &r.shot.Smoke),
			r.check(message.New("rules.40k.skimmer"), &r.shot.FastSkimmer), r.check(message.New("rules.40k.open-topped"), &r.shot.OpenTopped))),
	)
	content := widgets.Beside(
		widgets.Share(2, widgets.Card(r.ctx.T("rules.40k.title"), widgets.Column(form, widgets.NewHint(r.ctx.T("vehicles40k.our-reading"))))),
		widgets.Share(3, widgets.SpacedColumn(12, widgets.Card("", r.odds.Object), widgets.Grow(widgets.Card("", r.rolls.tree)))),
	)
	return r.tool(content, strength)
}

func (r *resolver) show() {
	const fractionWidth, percentWidth = 50, 56
	odds, rows := r.shot.Odds(), widgets.SpacedColumn(2)
	for _, result := range vehicles40k.Results() {
		share, _ := odds[result].Float64()
		exact, rounded := odds[result].RatString(), r.ctx.T("rules.percent", "Percent", r.ctx.Loc.Decimal(100*share, 1))
		if r.problem() != nil {
			exact, rounded = "–", ""
		}
		rows.Add(widgets.Row(widgets.Grow(widgets.NewLine(r.ctx.Translate(result)).Sized(widgets.HeadingText)),
			widgets.Width(fractionWidth, widgets.NewHeading(exact).Toned(widgets.Accent).Aligned(fyne.TextAlignTrailing)),
			widgets.Width(percentWidth, widgets.NewLabel(rounded).Toned(widgets.Muted).Aligned(fyne.TextAlignTrailing))))
	}
	r.odds.Show(rows)
	r.rolls.show()
}

func (r *resolver) follow(dice []int) (progress, error) {
	if err := r.problem(); err != nil {
		return progress{}, err
	}
	resolution, err := r.shot.Resolve(dice)
	return progress{resolution.Steps, resolution.Next, resolution.Result.Message()}, err
}

package forces

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"boutdesk/model/forcerule"
	"boutdesk/model/message"
	"boutdesk/model/xslices"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// finding is a sentence behind its tone's sign.
func finding(text string, tone widgets.Tone, more ...fyne.CanvasObject) fyne.CanvasObject {
	label := widgets.NewParagraph(text).Sized(widgets.SmallText + 1)
	if tone == widgets.Muted {
		label.Tone = tone
	}
	sign := widgets.Column(widget.NewIcon(tone.Paint(tone.Icon())))
	return widgets.SpacedBeside(widgets.Gap, append([]fyne.CanvasObject{sign, widgets.Grow(label)}, more...)...)
}

func faults(t ui.Translator, v forcerule.Verdict) (lines []fyne.CanvasObject) {
	for i, fault := range v.Faults() {
		tone := widgets.Warn
		if broken := i - len(v.List.Open); broken >= 0 && broken < len(v.Breaches) {
			tone = widgets.Bad
		}
		lines = append(lines, finding(t.Translate(fault), tone))
	}
	return lines
}

func remarks(t ui.Translator, v forcerule.Verdict) []fyne.CanvasObject {
	return xslices.Map(v.Remarks(), func(m message.Message) fyne.CanvasObject { return finding(t.Translate(m), widgets.Muted) })
}

// showFindings lists the verdict, what stands against the list, and the rules to tick.
func (d *detail) showFindings() {
	c, v, rules := d.ctx, d.status.Verdict, d.ctx.Event().Settings.Own.Force
	var lines []fyne.CanvasObject
	switch state := v.State(); {
	case d.status.Player.ID == 0:
	case state == forcerule.Missing:
		lines = xslices.Map(rules.Rules, func(r forcerule.Rule) fyne.CanvasObject { return finding(c.Translate(r), widgets.Muted) })
	case state == forcerule.Accepted:
		lines = append(lines, finding(c.T("forces.verdict.accepted", "Reason", v.List.Ruling), widgets.Accent))
	case state == forcerule.Legal:
		lines = append(lines, finding(c.T("forces.verdict.legal", "Rules", forcerule.Sentences(rules.On(forcerule.Roster))), widgets.Good))
	}
	lines = append(lines, faults(c, v)...)
	change, mends := v.Advice()
	if d.advice.WaitIf(!mends, c.T("forces.no-advice")); mends {
		lines = append(lines, finding(c.Translate(change), widgets.Accent, widgets.Column(d.advice)))
	}
	for i, rule := range rules.ByHand() {
		if i == len(d.ticks) { // they are kept, as one may have the focus
			d.ticks = append(d.ticks, widgets.NewCheck("", nil))
		}
		tick := d.ticks[i]
		tick.OnChanged = func(kept bool) { c.Dialogs.Check(d.editor().Tick(rule, kept)) }
		if tick.SetChecked(slices.Contains(v.List.Ticked, rule.ID)); !v.List.IsEmpty() {
			lines = append(lines, widgets.SpacedRow(0, tick, widgets.Grow(widgets.NewParagraph(c.T("forces.by-hand", "Rule", rule)).Sized(widgets.SmallText+1))))
		}
	}
	d.findings.Objects = slices.Concat(lines, remarks(c, v))
	d.findings.Refresh()
}

// tickNext ticks the first rule that the desk has yet to check by hand.
func (d *detail) tickNext() {
	if open := d.status.Unticked; len(open) > 0 {
		d.ctx.Dialogs.Report(d.editor().Tick(open[0], true), d.ctx.T("forces.log.ticked", "Player", d.status.Player.Label(), "Rule", open[0]))
	}
}

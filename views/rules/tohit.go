package rules

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"boutdesk/model/aids"
	"boutdesk/model/message"
	"boutdesk/model/tables"
	"boutdesk/model/unit"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// toHit is the calculator for weapon and physical attacks.
type toHit struct {
	inputs
	physical bool
	attack   aids.Attack
	weapon   aids.WeaponAttack
	blow     aids.PhysicalAttack

	form                 *widgets.Switch
	weaponForm, blowForm fyne.CanvasObject
	answer, chance       *widgets.Label
	terms                *widgets.Switch
}

const (
	mostHexes     = 99
	mostActuators = 2
)

func newToHit(ctx *ui.Context) *tool {
	t := &toHit{form: widgets.NewSwitch(nil), terms: widgets.NewSwitch(nil), answer: newAnswer(), chance: widgets.NewParagraph("").Toned(widgets.Muted)}
	t.inputs = inputs{ctx: ctx, changed: t.show}
	t.weapon.Skill, t.weapon.Distance, t.blow.Skill, t.blow.TargetSkill = 4, 3, 5, 5
	kind := choice(&t.inputs, &t.physical, []bool{false, true}, func(physical bool) message.Message {
		if physical {
			return message.New("rules.physical")
		}
		return message.New("rules.weapon")
	})
	t.weaponForm, t.blowForm = t.newWeaponForm(), t.newBlowForm()
	question := container.New(&pairLayout{}, widgets.Column(widgets.Row(kind), t.form.Object), t.newSituationForm())
	answer := widgets.Column(t.answer, t.chance, widgets.Separator(), widgets.Grow(widgets.Scroll(t.terms.Object)))
	return t.tool(widgets.Beside(widgets.Share(2.6, widgets.Card("", widgets.Scroll(question))), widgets.Grow(widgets.Width(260, widgets.Card("", answer)))), kind)
}

func (t *toHit) newWeaponForm() fyne.CanvasObject {
	w := &t.weapon
	secondary := func(m tables.Modifier) message.Message {
		if m == (tables.Modifier{}) {
			return message.New("rules.primary-target")
		}
		return m.Message()
	}
	return widgets.Form(
		t.field("gunnery", t.number(&w.Skill, 0, unit.MaxSkill)),
		t.field("range", choice(&t.inputs, &w.Range, []tables.Modifier{tables.ShortRange, tables.MediumRange, tables.LongRange}, tables.Modifier.Message)),
		t.field("distance", t.number(&w.Distance, 1, mostHexes)),
		t.field("minimum", t.number(&w.MinimumRange, 0, mostHexes)),
		t.field("secondary", dropDown(&t.inputs, &w.Secondary, []tables.Modifier{{}, tables.SecondaryInFront, tables.SecondaryElsewhere}, secondary)),
		t.field("heat", t.number(&w.Heat, 0, mostHexes)),
		t.field("damage", widgets.SpacedColumn(0, t.check(tables.SensorHit, &w.SensorHit), t.check(tables.ShoulderFiring, &w.ShoulderHit))),
		t.field("arm-actuators", t.count(&w.ArmActuatorHits, mostActuators)),
	)
}

func (t *toHit) newBlowForm() fyne.CanvasObject {
	b := &t.blow
	return widgets.Form(
		t.field("piloting", t.number(&b.Skill, 0, unit.MaxSkill)),
		t.field("attack", dropDown(&t.inputs, &b.Kind, tables.PhysicalAttacks(), tables.Modifier.Message)),
		t.field("target-piloting", t.number(&b.TargetSkill, 0, unit.MaxSkill)),
		t.field("target", t.check(message.New("rules.infantry"), &b.TargetIsInfantry)),
		t.field("shoulders", t.count(&b.ShoulderHits, mostActuators)),
		t.field("arm-actuators", t.count(&b.ArmActuatorHits, mostActuators)),
		t.field("leg-actuators", t.count(&b.LegActuatorHits, mostActuators)),
		t.field("damage", widgets.Flow(
			t.check(message.New("rules.hand"), &b.HandHit), t.check(message.New("rules.hip"), &b.HipHit), t.check(message.New("rules.foot"), &b.FootHit))),
	)
}

func (t *toHit) newSituationForm() fyne.CanvasObject {
	a := &t.attack
	moves := []tables.Modifier{tables.AttackerStill, tables.AttackerWalked, tables.AttackerRan, tables.AttackerJumped}
	return widgets.Form(
		t.field("attacker", widgets.SpacedColumn(2, dropDown(&t.inputs, &a.Movement, moves, tables.Modifier.Message),
			widgets.Flow(t.check(tables.AttackerProne, &a.Prone), t.check(tables.AttackerSkidding, &a.Skidding)))),
		t.field("target-moved", t.number(&a.Target.HexesMoved, 0, mostHexes)),
		t.field("target", widgets.SpacedColumn(0,
			t.check(tables.TargetJumped, &a.Target.Jumped), t.check(tables.AttackerProne, &a.Target.Prone),
			t.check(tables.TargetImmobile, &a.Target.Immobile), t.check(tables.TargetSkidding, &a.Target.Skidding),
			t.check(tables.PartialCover, &a.PartialCover))),
		t.field("light-woods", t.count(&a.LightWoods, 3)),
		t.field("heavy-woods", t.count(&a.HeavyWoods, 2)),
	)
}

func (t *toHit) working() aids.Working {
	attack := t.attack
	if t.physical {
		attack.Skill = t.blow.Skill
		t.blow.Attack = attack
		return t.blow.Working()
	}
	attack.Skill = t.weapon.Skill
	t.weapon.Attack = attack
	return t.weapon.Working()
}

func (t *toHit) show() {
	t.form.Show(map[bool]fyne.CanvasObject{false: t.weaponForm, true: t.blowForm}[t.physical])
	working := t.working()
	if err := t.problem(); err != nil {
		working = aids.Working{Barred: message.Of(err)}
	}
	widgets.SetVisible(working.Barred.IsZero(), t.chance, t.terms.Object)
	t.answer.Set(t.ctx.Translate(working), widgets.Accent)
	if working.Ways() == 0 {
		t.answer.Set(t.answer.Text, widgets.Bad)
	}
	percent := t.ctx.Loc.Decimal(100*float64(working.Ways())/aids.Outcomes, 1)
	t.chance.SetText(t.ctx.T("rules.chance", "Ways", working.Ways(), "Outcomes", aids.Outcomes, "Percent", percent))
	list := widgets.SpacedColumn(4)
	for _, term := range working.Terms {
		list.Add(widgets.Row(widgets.Grow(widgets.NewParagraph(t.ctx.Translate(term.Text))), widgets.NewLabel(tables.Signed(term.Value)).Strong()))
	}
	for _, note := range working.Notes {
		list.Add(widgets.NewBanner(t.ctx.Translate(note), widgets.Warn))
	}
	t.terms.Show(list)
}

// pairLayout sets two forms side by side, or one below the other in a narrow window.
type pairLayout struct{ width float32 }

const pairGap = 2 * widgets.WideGap

func (l *pairLayout) stacked(first, second fyne.Size) bool {
	return 2*max(first.Width, second.Width)+pairGap > l.width
}

func (l *pairLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	l.width = size.Width
	first, second := objects[0].MinSize(), objects[1].MinSize()
	width := (size.Width - pairGap) / 2
	objects[1].Move(fyne.NewPos(width+pairGap, 0))
	if l.stacked(first, second) {
		width = size.Width - widgets.WideGap // clear of the scroll bar
		objects[1].Move(fyne.NewPos(0, first.Height+widgets.Gap))
	}
	objects[0].Resize(fyne.NewSize(width, first.Height))
	objects[1].Resize(fyne.NewSize(width, second.Height))
}

func (l *pairLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	first, second := objects[0].MinSize(), objects[1].MinSize()
	least := first.Max(second).AddWidthHeight(widgets.WideGap, 0)
	if l.stacked(first, second) {
		least.Height = first.Height + widgets.Gap + second.Height
	}
	return least
}

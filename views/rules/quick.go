package rules

import (
	"fyne.io/fyne/v2"

	"boutdesk/model/aids"
	"boutdesk/model/message"
	"boutdesk/model/tables"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// quickAnswers has the aids that take a figure or two: cluster hits, the initiative bonus, and being shot down.
type quickAnswers struct {
	inputs
	size, roll, losses int
	// suffered follows the order of tables.ShotDownBy.
	suffered []int

	cluster, initiative, shotDown *widgets.Label
}

func newQuickAnswers(ctx *ui.Context) *tool {
	q := &quickAnswers{size: 20, roll: 7, cluster: newAnswer(), initiative: newAnswer(), shotDown: newAnswer()}
	q.inputs = inputs{ctx: ctx, changed: q.show}
	sizes := tables.ClusterSizes()
	size := q.number(&q.size, sizes[0], sizes[len(sizes)-1])
	cluster := widgets.Form(q.field("size", size), q.field("total", q.number(&q.roll, tables.LowestRoll, tables.HighestRoll)))
	initiative := widgets.Form(q.field("losses", q.number(&q.losses, 0, tables.LongestInitiativeRun)))
	content := widgets.Beside(
		widgets.Grow(widgets.SpacedColumn(12,
			widgets.Grow(widgets.Card(ctx.T("tables.title.cluster"), widgets.Column(cluster, q.cluster))),
			widgets.Grow(widgets.Card(ctx.T("rulebook.topic.initiative"), widgets.Column(initiative, q.initiative))))),
		widgets.Grow(widgets.Card(ctx.T("rulebook.topic.shot-down"), widgets.Column(q.newDamageForm(), q.shotDown))),
	)
	return q.tool(content, size)
}

func (q *quickAnswers) newDamageForm() fyne.CanvasObject {
	losses := tables.ShotDownBy()
	q.suffered = make([]int, len(losses))
	fields := make([]widgets.Field, len(losses))
	for i, loss := range losses {
		control := choice(&q.inputs, &q.suffered[i], []int{0, 1}, func(n int) message.Message {
			return []message.Message{message.New("rules.no"), message.New("rules.yes")}[n]
		})
		if loss.Limit > 1 {
			control = q.count(&q.suffered[i], loss.Limit)
		}
		fields[i] = q.field("suffered."+loss.ID, control)
	}
	return widgets.Form(fields...)
}

func (q *quickAnswers) show() {
	settings, damage := q.ctx.Event().Settings, aids.Damage{}
	for i, loss := range tables.ShotDownBy() {
		damage[loss] = q.suffered[i]
	}
	q.shotDown.SetText(q.ctx.Translate(damage.Verdict(settings)))
	q.cluster.SetText(q.ctx.Translate(aids.Cluster(q.size, q.roll)))
	q.initiative.SetText(q.ctx.Translate(aids.Initiative(settings, q.losses)))
	widgets.SetVisible(q.problem() == nil, q.cluster, q.initiative)
}

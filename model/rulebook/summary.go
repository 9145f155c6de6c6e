package rulebook

import (
	"slices"

	"boutdesk/model/message"
	"boutdesk/model/rules"
	"boutdesk/model/xslices"
)

// Summary is a pack's rules in brief: only what the organiser has set, and none of our readings.
func Summary(s rules.Settings) []Topic {
	p := s.Own
	bouts := topic("bouts", rule(either(s.Pairing == rules.RoundRobin,
		message.New("rulebook.summary.round-robin", "Minutes", s.Minutes.Bout),
		message.New("rulebook.summary.bouts", "Count", s.Bouts, "Minutes", s.Minutes.Bout, "Pairing", s.Pairing))))
	bouts.add(rule(either(s.HasPools(), message.New("rulebook.pack.units", "Count", s.MechsPerBout), message.New("rulebook.pack.own-units"))))
	if games := xslices.Filter(Games(s), func(g Game) bool { return !g.Name.IsZero() }); len(games) > 0 {
		bouts.add(rule(message.New("rulebook.summary.scenarios", "Names", xslices.Map(games, func(g Game) message.Text { return g.Name }))))
	}
	scoring := topic("scoring")
	for _, c := range p.Made() {
		scoring.add(rule(message.New("rulebook.pack.score", "Score", c, "Max", c.Score.Max)))
	}
	for _, sentence := range Outcome(p) {
		scoring.add(rule(sentence))
	}
	var steps []message.Message
	for i, step := range p.Outcome.Steps {
		steps = append(steps, message.New("rulebook.summary.step", "Lead", Leads(p.Outcome.Steps, i), "Leader", step.Leader, "Other", step.Other))
	}
	if len(steps) > 0 {
		scoring.add(rule(rules.Dotted(steps...)))
	}
	scoring.add(rule(message.New("rulebook.summary.bye", "Points", pointsOf(p.Outcome.Bye),
		"Scores", xslices.Map(p.Made(), func(c rules.Column) message.Message { return c.Amount(c.Score.Bye) }))))
	for _, a := range p.Awards {
		scoring.add(awardRule(a))
	}
	places := topic("ranking", cutRule(s))
	places.add(numbered(xslices.Map(p.Ranking.Keys, p.KeyName)...)...)
	return slices.Concat([]Topic{bouts}, forceRules(s), []Topic{scoring, places})
}

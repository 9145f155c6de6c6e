package rulebook

import (
	"boutdesk/model/forcerule"
	"boutdesk/model/knockout"
	"boutdesk/model/message"
	"boutdesk/model/rules"
	"boutdesk/model/tables"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
)

func packBouts(s rules.Settings) Chapter {
	length := message.New("rulebook.bouts.length", "Count", s.Bouts, "Minutes", s.Minutes.Bout)
	if s.Pairing == rules.RoundRobin {
		length = message.New("rulebook.pack.round-robin", "Minutes", s.Minutes.Bout)
	}
	bouts := topic("bouts", rule(length))
	if s.Pairing != rules.RoundRobin {
		bouts.add(reading(message.New("rulebook.bouts." + string(s.Pairing))))
	}
	if s.HasPools() {
		bouts.add(rule(message.New("rulebook.pack.units", "Count", s.MechsPerBout)))
	} else {
		bouts.add(rule(message.New("rulebook.pack.own-units")))
	}
	bouts.add(reading(slipsRule()))
	c := Chapter{s.PackName(), append([]Topic{bouts}, forceRules(s)...)}
	if t := scenarios(s); len(t.Passages) > 0 {
		c.Topics = append(c.Topics, t)
	}
	return c
}

func forceRules(s rules.Settings) []Topic {
	if len(s.Own.Force.Rules) == 0 {
		return nil
	}
	return []Topic{topic("forces", numbered(xslices.Map(s.Own.Force.Rules, forcerule.Rule.Message)...)...)}
}

// Game is a bout or a knock-out round, with its scenario.
type Game struct {
	// Number counts on from the preliminary bouts through the knock-out rounds.
	Number, Minutes int
	Title           message.Message
	rules.Scenario
}

// Games lists the bouts and knock-out rounds that have a scenario, in the order of the day.
func Games(s rules.Settings) []Game {
	return xslices.Filter(AllGames(s), func(g Game) bool { return g.Scenario != rules.Scenario{} })
}

// AllGames also lists those that have none.
func AllGames(s rules.Settings) (games []Game) {
	for bout := 1; bout <= s.Bouts; bout++ {
		games = append(games, Game{bout, s.BoutMinutes(bout), message.New("hall.period.bout", "Bout", bout), s.Own.Scenario(bout)})
	}
	if !s.HasKnockOut() {
		return games
	}
	for _, round := range knockout.FirstRound(s.Cut, s.Cut).Onward() {
		games = append(games, Game{len(games) + 1, tournament.MinutesOf(s, knockout.BoutID{Round: round}), round.Message(), tournament.ScenarioOf(s, round)})
	}
	return games
}

func scenarios(s rules.Settings) Topic {
	t := topic("scenarios")
	for _, g := range Games(s) {
		line := g.Message()
		if g.Scenario.Minutes > 0 || line.IsZero() {
			line = rules.Dotted(line, message.New("foldersheet.minutes", "Count", g.Minutes))
		}
		t.add(rule(message.New("rulebook.pack.scenario", "Bout", g.Title, "Scenario", line)))
	}
	return t
}

func packScoring(s rules.Settings) Chapter {
	p := s.Own
	scores := topic("scores")
	for _, c := range p.Made() {
		scores.add(rule(scoreRange(c)))
		if c.Score.From == rules.EnemyBV {
			scores.add(reading(either(c.Score.Crippled > 0,
				message.New("rulebook.pack.enemy-bv-crippled", "Percent", c.Score.Crippled), message.New("rulebook.pack.enemy-bv"))))
		}
	}
	points := topic("scoring")
	for _, sentence := range Outcome(p) {
		points.add(rule(sentence))
	}
	points.Grid = stepsGrid(p)
	byes := topic("byes",
		reading(message.New("rulebook.pack.bye", "Points", pointsOf(p.Outcome.Bye), "Scores", xslices.Map(p.Made(), func(c rules.Column) message.Message { return c.Amount(c.Score.Bye) }))),
		reading(message.New("rulebook.pack.forfeit")), reading(message.New("rulebook.pack.leaving")))
	c := Chapter{message.New("rulebook.chapter.scoring"), []Topic{scores, points, byes}}
	if len(p.Awards) > 0 {
		awards := topic("awards")
		for _, a := range p.Awards {
			awards.add(awardRule(a))
		}
		c.Topics = append(c.Topics, awards)
	}
	c.Topics = append(c.Topics, ranking(s))
	return c
}

func slipsRule() message.Message { return message.New("rulebook.pack.slips") }

// Reporting says how a result gets to the desk, in the organiser's wording if there is one.
func Reporting(s rules.Settings) message.Message {
	if own := s.Texts.Reading(reading(slipsRule()).reading); !own.IsZero() {
		return own.Message()
	}
	return slipsRule()
}

func scoreRange(c rules.Column) message.Message {
	return message.New("rulebook.pack.score", "Score", c, "Max", c.Score.Max)
}

// Scores says in a sentence each what a pack counts.
func Scores(p rules.Pack) []message.Message { return xslices.Map(p.Made(), scoreRange) }

func whoWins(p rules.Pack) []message.Message {
	o := p.Outcome
	sentences := []message.Message{either(o.DrawWithin > 0,
		message.New("rulebook.pack.wins-by", "Score", p.Main(), "Lead", o.DrawWithin+1), message.New("rulebook.pack.wins", "Score", p.Main()))}
	for _, id := range o.By[1:] {
		next, _ := xslices.Find(p.Made(), func(c rules.Column) bool { return c.Score.ID == id })
		sentences = append(sentences, message.New("rulebook.pack.then", "Score", next))
	}
	return sentences
}

// Outcome says in a few sentences who wins a bout under a pack, and what that is worth.
func Outcome(p rules.Pack) []message.Message {
	o := p.Outcome
	return append(whoWins(p), either(len(o.Steps) > 0, message.New("rulebook.pack.steps", "Score", p.Main()),
		message.New("rulebook.pack.points", "Win", pointsOf(o.Win), "Draw", pointsOf(o.Draw), "Loss", pointsOf(o.Loss))))
}

// KnockOutOutcome says who advances from a knock-out bout under a pack.
func KnockOutOutcome(p rules.Pack) []message.Message {
	return append(whoWins(p), either(p.Outcome.KnockOutDraw == rules.DeskDecides, message.New("rulebook.pack.else-desk"), message.New("rulebook.pack.else-seed")))
}

// Leads words the leads for which a step holds: "3–7" or "16+".
func Leads(steps []rules.Step, index int) message.Message {
	from := steps[index].Lead
	switch {
	case index == len(steps)-1:
		return message.New("rulebook.pack.lead-from", "From", from)
	case steps[index+1].Lead == from+1:
		return message.New("plain", "Text", from)
	}
	return message.New("rulebook.pack.lead-range", "From", from, "To", steps[index+1].Lead-1)
}

func stepsGrid(p rules.Pack) tables.Grid {
	if len(p.Outcome.Steps) == 0 {
		return tables.Grid{}
	}
	g := tables.Grid{Head: []message.Message{message.New("rulebook.pack.lead"), message.New("rulebook.pack.leader"), message.New("rulebook.pack.other")}}
	for i, step := range p.Outcome.Steps {
		g.Rows = append(g.Rows, []tables.Cell{{Text: Leads(p.Outcome.Steps, i)}, figure(step.Leader), figure(step.Other)})
	}
	return g
}

func ranking(s rules.Settings) Topic {
	keys := s.Own.Ranking.Keys
	t := topic("ranking", cutRule(s))
	t.add(numbered(xslices.Map(keys, s.Own.KeyRule)...)...)
	if !keys[len(keys)-1].IsFinal() {
		t.add(reading(either(s.HasKnockOut(), message.New("rulebook.pack.level-seeds"), message.New("rulebook.pack.level"))))
	}
	return t
}

func packKnockOut(s rules.Settings) Chapter {
	t := knockOut(s)
	t.add(rule(either(s.Own.Outcome.KnockOutDraw == rules.DeskDecides, message.New("rulebook.pack.draw-desk"), message.New("rulebook.pack.draw-seed"))))
	return Chapter{message.New("rulebook.chapter.main"), []Topic{t}}
}

// TimetableTopic is the ID of the topic that holds the timetable.
const TimetableTopic = "timetable"

// organisers is the organisers' own text, their timetable and their prizes.
func organisers(e *tournament.Event) Chapter {
	c := Chapter{Title: message.New("rulebook.chapter.organisers")}
	if text := e.Settings.Texts.Handout; !text.IsZero() {
		c.Topics = append(c.Topics, topic("welcome", rule(text.Message())))
	}
	if slots := e.Timetable.For(e.Settings); len(slots) > 0 {
		t := topic(TimetableTopic)
		for i, slot := range slots {
			if slots.HasDays() && (i == 0 || slot.Day != slots[i-1].Day) {
				t.Grid.Rows = append(t.Grid.Rows, []tables.Cell{{Text: e.Details.DayName(slot.Day)}})
			}
			t.Grid.Rows = append(t.Grid.Rows, []tables.Cell{figure(slot.Span(e.Settings)), {Text: slot.What(e.Settings)}})
		}
		c.Topics = append(c.Topics, t)
	}
	if len(e.Prizes) > 0 {
		names := xslices.Map(e.Prizes, func(p tournament.Prize) message.Text { return p.Name })
		c.Topics = append(c.Topics, topic("prizes", rule(message.New("rulebook.prizes", "Prizes", names))))
	}
	return c
}

func awardRule(a rules.Award) Passage {
	return rule(either(a.Counts, message.New("rulebook.pack.award-counts", "Award", a, "Max", a.Max), message.New("rulebook.pack.award", "Award", a, "Max", a.Max)))
}

func cutRule(s rules.Settings) Passage {
	return rule(either(s.HasKnockOut(), message.New("rulebook.qualification.cut", "Cut", s.Cut), message.New("rulebook.pack.final")))
}

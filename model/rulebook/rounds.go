package rulebook

import (
	"boutdesk/model/knockout"
	"boutdesk/model/message"
	"boutdesk/model/rules"
	"boutdesk/model/tables"
)

func preliminaryRound(s rules.Settings) Chapter {
	return Chapter{message.New("rulebook.chapter.preliminary"), []Topic{
		topic("folder",
			rule(message.New("rulebook.folder.contents", "Count", s.Bouts*s.MechsPerBout)),
			rule(message.New("rulebook.folder.missing")),
		),
		bouts(s),
		topic("scoring",
			rule(message.New("rulebook.scoring.points", "Win", pointsOf(s.Points.Win), "Draw", pointsOf(s.Points.Draw), "Loss", pointsOf(s.Points.Loss))),
			reading(message.New("rulebook.scoring.own-goal", "Mechs", s.MechsPerBout)),
		),
		topic("byes",
			reading(message.New("rulebook.byes.score", "Points", pointsOf(s.Walkover.Points), "Kills", kills(s.Walkover.Kills))),
			reading(message.New("rulebook.byes.forfeit", "Count", s.Walkover.Kills)),
			reading(message.New("rulebook.byes.leaving")),
		),
		qualification(s),
	}}
}

func bouts(s rules.Settings) Topic {
	return topic("bouts",
		rule(message.New("rulebook.bouts.length", "Count", s.Bouts, "Minutes", s.Minutes.Bout)),
		rule(message.New("rulebook.bouts.mechs", "Count", s.MechsPerBout)),
		reading(either(s.Pairing == rules.Swiss, message.New("rulebook.bouts.swiss"), message.New("rulebook.bouts.fixed"))),
	)
}

func qualification(s rules.Settings) Topic {
	t := topic("qualification", rule(message.New("rulebook.qualification.cut", "Cut", s.Cut)))
	t.add(numbered(
		message.New("rulebook.qualification.points"), message.New("rulebook.qualification.kills"),
		message.New("rulebook.qualification.ratio"), message.New("rulebook.qualification.sword-fight"),
	)...)
	t.add(
		reading(message.New("rulebook.qualification.ratios")),
		reading(message.New("rulebook.qualification.ties")),
		reading(message.New("rulebook.qualification.leaving")),
	)
	return t
}

func pointsOf(n int) message.Message { return message.New("rulebook.points", "Count", n) }

func kills(n int) message.Message { return message.New("rulebook.kills", "Count", n) }

func mainRound(s rules.Settings) Chapter {
	return Chapter{message.New("rulebook.chapter.main"), []Topic{knockOut(s), selection(s), exclusion(s), verdict(s)}}
}

func knockOut(s rules.Settings) Topic {
	finalOnly := s.Cut == 2
	t := topic("knock-out", rule(either(finalOnly,
		message.New("rulebook.knock-out.final-only", "Final", s.Minutes.Final),
		message.New("rulebook.knock-out.length", "Minutes", s.Minutes.KnockOut, "Final", s.Minutes.Final))))
	if places := int(knockout.FirstRound(s.Cut, s.Cut)); !finalOnly {
		t.add(
			reading(either(places == s.Cut, message.New("rulebook.knock-out.bracket", "Last", s.Cut, "NextToLast", s.Cut-1),
				message.New("rulebook.knock-out.byes", "Count", places-s.Cut))),
			reading(either(s.ThirdPlaceBout, message.New("rulebook.knock-out.third-place"), message.New("rulebook.knock-out.places"))),
		)
	}
	return t
}

func selection(s rules.Settings) Topic {
	return topic("selection",
		rule(message.New("rulebook.selection.folder")),
		rule(message.New("rulebook.selection.time", "Count", s.Minutes.Selection)),
		reading(message.New("rulebook.selection.pool")),
		reading(either(s.CarryLineUps, message.New("rulebook.selection.carried"), message.New("rulebook.selection.each-round"))),
	)
}

func exclusion(s rules.Settings) Topic {
	grounds := []message.Message{
		message.New("rulebook.exclusion.early"), message.New("rulebook.exclusion.help"), message.New("rulebook.exclusion.late"),
		message.New("rulebook.exclusion.illegal"), message.New("rulebook.exclusion.illegible"), message.New("rulebook.exclusion.not-ready"),
	}
	if s.Uses(rules.OrganisersDice) {
		grounds = append(grounds, message.New("rulebook.exclusion.dice"))
	}
	t := topic("exclusion", rule(message.New("rulebook.exclusion.grounds")))
	t.add(numbered(grounds...)...)
	t.add(reading(message.New("rulebook.exclusion.desk")))
	return t
}

func verdict(s rules.Settings) Topic {
	t := topic("verdict", rule(message.New("rulebook.verdict.order")))
	t.add(numbered(
		message.New("rulebook.verdict.concession"), message.New("rulebook.verdict.both-down"), message.New("rulebook.verdict.kills"),
		message.New("rulebook.verdict.battle-value"), message.New("rulebook.verdict.damage"), message.New("rulebook.verdict.level"),
	)...)
	t.add(
		reading(either(s.WipedOutLoses, message.New("rulebook.verdict.wiped-out-loses"), message.New("rulebook.verdict.wiped-out-may-win"))),
		reading(message.New("rulebook.verdict.carried-hits")),
		reading(message.New("rulebook.verdict.overrule")),
	)
	return t
}

func swordFight(s rules.Settings) Chapter {
	exchange := topic("exchange", rule(message.New("rulebook.exchange.dice")), reading(message.New("rulebook.exchange.two-hits")))
	exchange.Grid = tables.ConsciousnessGrid()
	outcome := topic("outcome",
		rule(message.New("rulebook.outcome.passing-out")),
		rule(message.New("rulebook.outcome.both-dead")),
		reading(message.New("rulebook.outcome.waking")),
		reading(either(s.MayRollDice, message.New("rulebook.outcome.program-rolls"), message.New("rulebook.outcome.players-roll"))),
	)
	if s.Edge != rules.NoEdge {
		outcome.add(reading(message.New("rulebook.outcome.edge")))
	}
	return Chapter{message.New("rulebook.chapter.sword-fight"), []Topic{exchange, outcome}}
}

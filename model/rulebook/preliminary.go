package rulebook

import (
	"boutdesk/model/message"
	"boutdesk/model/rules"
)

func preliminaryRound(s rules.Settings) Chapter {
	return Chapter{message.New("rulebook.chapter.preliminary"), []Topic{
		topic("folder",
			rule(message.New("rulebook.folder.contents", "Count", s.Bouts*s.MechsPerBout)),
			rule(message.New("rulebook.folder.missing")),
		),
		bouts(s),
		topic("scoring",
			rule(message.New("rulebook.scoring.points", "Win", points(s.Points.Win), "Draw", points(s.Points.Draw), "Loss", points(s.Points.Loss))),
			reading(message.New("rulebook.scoring.own-goal", "Mechs", s.MechsPerBout)),
		),
		topic("byes",
			reading(message.New("rulebook.byes.score", "Points", points(s.Walkover.Points), "Kills", kills(s.Walkover.Kills))),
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

func points(n int) message.Message { return message.New("rulebook.points", "Count", n) }

func kills(n int) message.Message { return message.New("rulebook.kills", "Count", n) }

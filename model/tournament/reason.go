package tournament

import (
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
)

// Step is the rule that puts a row below the one above.
type Step int

// The steps of the ranking.
const (
	Leads Step = iota
	// ByKey is one of the pack's ranking keys.
	ByKey
	BySwordFight
	AwaitsSwordFight
	Level
)

// Reason says why a row stands below the one above, with the figures of both.
type Reason struct {
	Step       Step
	Own, Above rules.Placing
	// Wins and AboveWins count the sword fights won in the pass that parted the
	// two, among so many Fighters.
	Wins, AboveWins, Fighters int
	Left                      roster.Departure
}

// Message puts the reason into words: "level on 6 points and 6 kills; lost 4 'Mechs against 3".
func (r Reason) Message() message.Message {
	switch {
	case r.Left.Cause != "":
		return message.New("reason.left."+string(r.Left.Cause), "Bout", r.Left.FromBout)
	case r.Own.Record == nil:
		return message.Message{}
	case r.Step == Leads:
		return r.Own.Leads()
	case r.Step == ByKey:
		return r.Own.Below(r.Above)
	}
	switch level := r.Own.LevelWith(r.Above); {
	case r.Step == AwaitsSwordFight:
		return message.New("reason.awaits_sword_fight", "Level", level)
	case r.Step == Level:
		return message.New("reason.shares_place", "Level", level)
	case r.Fighters > 2:
		return message.New("reason.by_sword_fights", "Level", level, "Count", r.Wins, "Above", r.AboveWins)
	default:
		return message.New("reason.by_sword_fight", "Level", level)
	}
}

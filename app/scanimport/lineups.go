package scanimport

import (
	"slices"

	"boutdesk/model/knockout"
	"boutdesk/model/message"
	"boutdesk/model/rules"
	"boutdesk/model/scanned"
	"boutdesk/model/tournament"
)

// lineUpPlace is a player's line-up for a knock-out round. A tick's number is its unit's in the pool.
type lineUpPlace struct {
	e *tournament.Event
	scanned.Subject
}

func (p lineUpPlace) corner(b *knockout.Bracket) knockout.Corner {
	corner, _ := b.Corner(p.Round, p.Player)
	return corner
}

func (p lineUpPlace) compare(m scanned.Marks) (taken, same bool) {
	log := p.corner(p.e.Bracket()).Log
	return log.Typed, log.Typed && slices.Equal(slices.Sorted(slices.Values(log.LineUp)), m.Ticks)
}

func (p lineUpPlace) doubt(m scanned.Marks) scanned.Doubt {
	trial, bracket := *p.e, p.e.Bracket()
	switch bout, _ := bracket.Bout(p.corner(bracket).Bout); {
	case bout.HasResult:
		return scanned.Ruled
	case lineUpPlace{&trial, p.Subject}.enter(m) != nil:
		return scanned.NotPlayed
	case !p.corner(trial.Bracket()).Legal():
		// It could cost the player the event, so a person looks at it first.
		return scanned.Illegal
	}
	return ""
}

func (p lineUpPlace) enter(m scanned.Marks) error {
	trial := *p.e
	if err := trial.ChangeMainRound(func(b *knockout.Bracket) (knockout.Facts, error) { return b.SetLineUp(p.Round, p.Player, m.Ticks) }); err != nil {
		return err
	}
	if knockout.Compare(p.e.Bracket(), trial.Bracket(), knockout.BoutID{}).Serious {
		return message.New("scan.overturns")
	}
	p.e.Main = trial.Main
	return nil
}

func (p lineUpPlace) describe(m scanned.Marks) message.Message {
	return message.Plain(knockout.FormatLineUp(m.Ticks))
}

func (p lineUpPlace) entry() message.Message {
	if log := p.corner(p.e.Bracket()).Log; log.Typed {
		return message.Plain(knockout.FormatLineUp(log.LineUp))
	}
	return message.Message{}
}

func (p lineUpPlace) judge(m scanned.Marks) (verdict message.Message, legal bool) {
	trial := *p.e
	if err := (lineUpPlace{&trial, p.Subject}).enter(m); err != nil {
		return message.Of(err), false
	}
	corner := p.corner(trial.Bracket())
	verdict = rules.Dotted(message.New("plain", "Text", corner.Force), corner.Force.Totals().Message())
	if !corner.Legal() {
		verdict = rules.Dotted(verdict, corner.Breaches.Message())
	}
	return verdict, corner.Legal()
}

package scanimport

import (
	"slices"

	"boutdesk/model/knockout"
	"boutdesk/model/message"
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
	trial, before := *p.e, p.e.Bracket()
	if (lineUpPlace{&trial, p.Subject}).enter(m) != nil {
		return scanned.NotPlayed
	}
	after := trial.Bracket()
	switch bout, _ := before.Bout(p.corner(before).Bout); {
	case bout.HasResult || knockout.Compare(before, after, knockout.BoutID{}).Serious:
		return scanned.Ruled
	case !p.corner(after).Legal():
		// It could cost the player the event, so a person looks at it first.
		return scanned.Illegal
	}
	return ""
}

func (p lineUpPlace) enter(m scanned.Marks) error {
	return p.e.ChangeMainRound(func(b *knockout.Bracket) (knockout.Facts, error) { return b.SetLineUp(p.Round, p.Player, m.Ticks) })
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

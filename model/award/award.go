// Package award keeps the marks of a pack's awards, such as painting, and the organisers' named prizes.
package award

import (
	"cmp"
	"slices"

	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
)

// MaxPrizes is the most named prizes that an event can have.
const MaxPrizes = 30

// Find returns one of the event's awards.
func Find(e *tournament.Event, id rules.AwardID) (rules.Award, error) {
	awards := e.Settings.Own.Awards
	if i := e.Settings.Own.AwardIndex(id); i >= 0 {
		return awards[i], nil
	}
	if len(awards) == 0 {
		return rules.Award{}, message.New("award.none")
	}
	return rules.Award{}, message.New("check.choice", "Value", string(id), "Choices", xslices.Map(awards, func(a rules.Award) string { return string(a.ID) }))
}

func same(id rules.AwardID, player roster.ID) func(tournament.Mark) bool {
	return func(m tournament.Mark) bool { return m.Award == id && m.Player == player }
}

// MarkOf returns what a player was given for an award, if they have been judged.
func MarkOf(e *tournament.Event, id rules.AwardID, player roster.ID) (value int, judged bool) {
	mark, judged := xslices.Find(e.Marks, same(id, player))
	return mark.Value, judged
}

// SetMark enters or corrects a mark.
func SetMark(e *tournament.Event, mark tournament.Mark) error {
	a, err := Find(e, mark.Award)
	switch _, known := e.Player(mark.Player); {
	case err != nil:
		return err
	case !known:
		return message.New("tournament.no_such_player")
	case mark.Value < 0 || mark.Value > a.Max:
		return message.New("check.range", "Value", mark.Value, "Min", 0, "Max", a.Max)
	}
	e.Marks = xslices.Put(e.Marks, mark, same(mark.Award, mark.Player))
	return nil
}

// ClearMark forgets a mark.
func ClearMark(e *tournament.Event, id rules.AwardID, player roster.ID) {
	e.Marks = slices.DeleteFunc(e.Marks, same(id, player))
}

// Row is one player's line in an award's own ranking.
type Row struct {
	Player roster.Player
	// Place is shared by equal marks.
	Place, Mark int
}

// EarnsCertificate holds for the first three places, unless nothing was given.
func (r Row) EarnsCertificate() bool { return r.Place <= 3 && r.Mark > 0 }

// Ranking orders the players who have been judged and were not excluded.
func Ranking(e *tournament.Event, id rules.AwardID) (rows []Row) {
	for _, mark := range e.Marks {
		if p, _ := e.Player(mark.Player); mark.Award == id && p.Left.Cause != roster.Excluded {
			rows = append(rows, Row{Player: p, Mark: mark.Value})
		}
	}
	slices.SortFunc(rows, func(a, b Row) int {
		return cmp.Or(b.Mark-a.Mark, int(a.Player.Number-b.Player.Number), int(a.Player.ID-b.Player.ID))
	})
	for i := range rows {
		if rows[i].Place = i + 1; i > 0 && rows[i].Mark == rows[i-1].Mark {
			rows[i].Place = rows[i-1].Place
		}
	}
	return rows
}

// SetPrizes replaces the named prizes.
func SetPrizes(e *tournament.Event, prizes []tournament.Prize) error {
	var c message.Checker
	c.Count("prizes", len(prizes), MaxPrizes)
	for _, prize := range prizes {
		_, known := e.Player(prize.Winner)
		c.Require(!prize.Name.IsZero(), "name", message.New("check.missing"))
		c.Length("name", prize.Name, rules.MaxName)
		c.Require(known || prize.Winner == 0, "winner", message.New("tournament.no_such_player"))
	}
	if c.Err == nil {
		e.Prizes = slices.Clone(prizes)
	}
	return c.Err
}

// Given lists the prizes that have a winner.
func Given(e *tournament.Event) []tournament.Prize {
	return xslices.Filter(e.Prizes, func(p tournament.Prize) bool { return p.Winner != 0 })
}

// DescribePrize names a prize, and its winner if it has one.
func DescribePrize(e *tournament.Event, p tournament.Prize) message.Message {
	if p.Winner == 0 {
		return p.Name.Message()
	}
	return message.New("award.won", "Prize", p.Name, "Player", e.Label(p.Winner))
}

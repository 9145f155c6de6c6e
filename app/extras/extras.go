// Package extras has the desk's actions on what surrounds the bouts: awards, prizes, fees and the timetable.
package extras

import (
	"cmp"
	"slices"

	"boutdesk/app"
	"boutdesk/model/award"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/timetable"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
)

// SetMark enters or corrects a player's mark for an award.
func SetMark(d *app.Desk, mark tournament.Mark) error {
	return d.Do(func(e *tournament.Event) (app.Action, error) {
		a, err := award.Find(e, mark.Award)
		what := message.New("award.log.marked", "Award", a, "Player", e.Label(mark.Player), "Value", mark.Value)
		return app.Action{Kind: "award-marked", What: what, Players: []roster.ID{mark.Player}}, cmp.Or(err, award.SetMark(e, mark))
	})
}

// ClearMark forgets a player's mark for an award.
func ClearMark(d *app.Desk, id rules.AwardID, player roster.ID) error {
	return d.Do(func(e *tournament.Event) (app.Action, error) {
		a, err := award.Find(e, id)
		award.ClearMark(e, id, player)
		return app.Action{Kind: "award-cleared", What: message.New("award.log.cleared", "Award", a, "Player", e.Label(player)), Players: []roster.ID{player}}, err
	})
}

// SetPrizes replaces the named prizes and their winners.
func SetPrizes(d *app.Desk, prizes []tournament.Prize) error {
	return d.Do(func(e *tournament.Event) (app.Action, error) {
		what := message.New("award.log.no-prizes")
		if len(prizes) > 0 {
			what = message.New("award.log.prizes", "Prizes", xslices.Map(prizes, func(p tournament.Prize) message.Message { return award.DescribePrize(e, p) }))
		}
		return app.Action{Kind: "prizes-set", What: what}, award.SetPrizes(e, prizes)
	})
}

// SetTimetable replaces the timetable.
func SetTimetable(d *app.Desk, slots []timetable.Slot) error {
	return d.Do(func(e *tournament.Event) (a app.Action, err error) {
		e.Timetable, err = timetable.New(slots)
		return app.Action{Kind: "timetable-set", What: message.New("timetable.log", "Count", len(slots))}, err
	})
}

// SetAccount changes a player's fee, paid mark and note.
func SetAccount(d *app.Desk, id roster.ID, account roster.Account) error {
	return d.Do(func(e *tournament.Event) (app.Action, error) {
		i := slices.IndexFunc(e.Players, func(p roster.Player) bool { return p.ID == id })
		if i < 0 {
			return app.Action{}, message.New("tournament.no_such_player")
		}
		p, key := &e.Players[i], "fee.log.changed"
		if account.Paid && !p.Account.Paid {
			key = "fee.log.paid"
		}
		account.Note = roster.CleanText(account.Note)
		p.Account = account
		return app.Action{Kind: "account-changed", What: message.New(key, "Player", p.Label()), Players: []roster.ID{id}}, account.Validate()
	})
}

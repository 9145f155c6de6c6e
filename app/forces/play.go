package forces

import (
	"boutdesk/app"
	"boutdesk/assets/armoury"
	"boutdesk/model/knockout"
	"boutdesk/model/message"
	"boutdesk/model/playerforce"
	"boutdesk/model/roster"
	"boutdesk/model/tournament"
)

// SetLineUp stores the numbers on a player's line-up log, legal or not. With none, it forgets the line-up.
func SetLineUp(d *app.Desk, at tournament.Appearance, numbers []int) error {
	return d.Do(func(e *tournament.Event) (app.Action, error) {
		err := playerforce.SetLineUp(e, at, numbers)
		what := message.New("lineup.log.entered", "Player", e.Label(at.Player), "Game", at.Game, "LineUp", playerforce.Fielded(e, at, armoury.Table()))
		if len(numbers) == 0 {
			what = message.New("lineup.log.cleared", "Player", e.Label(at.Player), "Game", at.Game)
		}
		return app.Action{Kind: "line-up-entered", What: what, Players: []roster.ID{at.Player}, Bout: at.Bout}, err
	})
}

// SetCasualties stores which of a player's units were destroyed and crippled in a game.
func SetCasualties(d *app.Desk, lost tournament.Casualties) error {
	return d.Do(func(e *tournament.Event) (app.Action, error) {
		what := message.New("casualties.log", "Player", e.Label(lost.Player), "Game", lost.Game,
			"Destroyed", knockout.FormatLineUp(lost.Destroyed), "Crippled", knockout.FormatLineUp(lost.Crippled))
		return app.Action{Kind: "casualties-ticked", What: what, Players: []roster.ID{lost.Player}, Bout: lost.Bout}, playerforce.SetCasualties(e, lost)
	})
}

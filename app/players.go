package app

import (
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/tournament"
)

// AddPlayer registers a person, and checks them in if they are here.
func (d *Desk) AddPlayer(person roster.Person, here bool) (id roster.ID, err error) {
	err = d.Do(func(e *tournament.Event) (Action, error) {
		if id, err = e.AddPlayer(person); err != nil {
			return Action{}, err
		}
		return about("player-added", message.New("did.player_added", "Player", e.Label(id)), id), e.CheckIn(id, here)
	})
	return id, err
}

// EditPlayer corrects a player's details and their fixed table, which is zero for none.
func (d *Desk) EditPlayer(id roster.ID, person roster.Person, fixedTable int) error {
	return d.Do(func(e *tournament.Event) (Action, error) {
		before, _ := e.Player(id)
		if err := e.EditPlayer(id, person); err != nil {
			return Action{}, err
		}
		var changes []message.Message
		after, _ := e.Player(id)
		for _, field := range roster.Fields() {
			if from, to := before.Get(field), after.Get(field); from != to {
				changes = append(changes, textChange(field, from, to))
			}
		}
		if fixedTable != before.FixedTable {
			if err := e.SetFixedTable(id, fixedTable); err != nil {
				return Action{}, err
			}
			changes = append(changes, message.New("did.fixed_table", "From", tableOrNone(before.FixedTable), "To", tableOrNone(fixedTable)))
		}
		return about("player-edited", message.New("did.player_edited", "Player", before.Label(), "Changes", changes), id), nil
	})
}

func tableOrNone(table int) message.Message {
	if table == 0 {
		return message.New("did.no_table")
	}
	return message.New("plain", "Text", table)
}

// RemovePlayer takes somebody who is not in the schedule off the list.
func (d *Desk) RemovePlayer(id roster.ID) error {
	what := message.New("did.player_removed", "Player", d.Event().Label(id))
	return d.act(about("player-removed", what, id), func(e *tournament.Event) error { return e.RemovePlayer(id) })
}

// CheckIn notes whether players are here.
func (d *Desk) CheckIn(here bool, players ...roster.ID) error {
	var who message.Source = message.New("did.players", "Count", len(players))
	if len(players) == 1 {
		who = message.Plain(d.Event().Label(players[0]))
	}
	a := about("checked-in", message.New("did.checked_in", "Who", who), players...)
	if !here {
		a = about("checked-out", message.New("did.checked_out", "Who", who), players...)
	}
	return d.act(a, func(e *tournament.Event) error {
		for _, id := range players {
			if err := e.CheckIn(id, here); err != nil {
				return err
			}
		}
		return nil
	})
}

package app

import (
	"strconv"

	"boutdesk/app/store/patch"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/tournament"
)

// Draw gives out the player numbers and makes the schedule.
func (d *Desk) Draw(draw tournament.Draw) error {
	before := d.Event()
	if !before.Settings.IsChampionship() {
		draw.Lot = draw.Seed
	}
	what := message.New("did.drawn", "Count", len(before.Entrants()), "Method", draw.Method)
	if draw.Method == tournament.ByLot {
		what = message.New("did.with_seed", "What", what, "Seed", strconv.FormatUint(draw.Seed, 10))
	} else {
		draw.Seed = 0
	}
	return d.act(Action{Kind: "numbers-drawn", What: what, Snapshot: before.Drawn()},
		func(e *tournament.Event) error { return e.DrawNumbers(draw) })
}

// SetNumber gives a player a number by hand. Whoever had it gets the player's former one.
func (d *Desk) SetNumber(id roster.ID, number roster.Number) error {
	return d.Do(func(e *tournament.Event) (Action, error) {
		a := about("number-set", message.New("did.number_set", "Player", e.Label(id), "Number", number), id)
		if holder, taken := e.PlayerByNumber(number); taken {
			a = about(a.Kind, message.New("did.numbers_swapped", "Player", e.Label(id), "Other", holder.Label()), id, holder.ID)
		}
		return a, e.SetNumber(id, number)
	})
}

// PairNext makes the next Swiss bout.
func (d *Desk) PairNext() error {
	bout := d.Event().PairedBouts() + 1
	return d.act(Action{Kind: "bout-paired", What: message.New("did.paired", "Bout", bout), Bout: bout}, (*tournament.Event).PairNext)
}

// SetTable names a table and its map.
func (d *Desk) SetTable(table tournament.Table) error {
	before := d.Event().Table(table.Number)
	what := message.New("did.table_set", "Table", table.Number,
		"FromName", before.Name, "Name", table.Name, "FromMap", before.Map, "Map", table.Map)
	return d.act(Action{Kind: "table-named", What: what}, func(e *tournament.Event) error { return e.SetTable(table) })
}

// ChangeField applies a no-show, a latecomer, a substitute, a withdrawal or the like.
func (d *Desk) ChangeField(change tournament.FieldChange) error {
	return d.Do(func(e *tournament.Event) (Action, error) { return ApplyFieldChange(e, change) })
}

// ApplyFieldChange is ChangeField for use within Do, so that adding a walk-in and seating them are one action.
func ApplyFieldChange(e *tournament.Event, change tournament.FieldChange) (Action, error) {
	before := patch.Clone(e)
	if err := e.ChangeField(change); err != nil {
		return Action{}, err
	}
	a := about(string(change.Kind), change.Describe(before, e), change.Player)
	a.Bout, a.Reason = change.Bout, change.Reason
	for _, moved := range tournament.ScheduleChanges(before, e) {
		a.Players, a.Bouts = append(a.Players, moved.Player), append(a.Bouts, moved.Bout)
	}
	return a, nil
}

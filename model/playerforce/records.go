package playerforce

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"boutdesk/model/equipment"
	"boutdesk/model/force"
	"boutdesk/model/knockout"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
)

// UnitRecord is how one design fared in the players' forces.
type UnitRecord struct {
	Name string
	// Lists counts the forces that have it, and Fielded how often one of it played a game.
	Lists, Fielded int
	Wins, Draws    int
	// Destroyed counts only the games whose casualties the desk ticked.
	Destroyed int
}

// outing is one side of a game that was played.
type outing struct {
	tournament.Appearance
	// lead is above zero for a win, and tally is what the player made and conceded.
	lead  int
	tally rules.Tally
}

// UnitRecords lists the designs in the field's forces, the most fielded first.
func UnitRecords(e *tournament.Event, table *equipment.Table) []UnitRecord {
	byName := map[string]UnitRecord{}
	count := func(name string, add func(*UnitRecord)) {
		record := byName[name]
		record.Name = name
		add(&record)
		byName[name] = record
	}
	for _, s := range Public(e, table) {
		for _, name := range slices.Compact(slices.Sorted(slices.Values(xslices.Map(s.Units, force.Unit.Name)))) {
			count(name, func(r *UnitRecord) { r.Lists++ })
		}
	}
	for _, o := range outings(e) {
		lineUp := Fielded(e, o.Appearance, table)
		if !lineUp.Entered {
			continue
		}
		destroyed := o.destroyed(e, lineUp.Units)
		for _, u := range lineUp.Units {
			count(u.Name(), func(r *UnitRecord) { r.add(o.lead, slices.Contains(destroyed, u.Number)) })
		}
	}
	return slices.SortedFunc(maps.Values(byName), func(a, b UnitRecord) int {
		return cmp.Or(b.Fielded-a.Fielded, b.Wins-a.Wins, strings.Compare(a.Name, b.Name))
	})
}

func (r *UnitRecord) add(lead int, destroyed bool) {
	if r.Fielded++; lead > 0 {
		r.Wins++
	} else if lead == 0 {
		r.Draws++
	}
	if destroyed {
		r.Destroyed++
	}
}

// destroyed passes over ticks that no longer add up to the result, as after a correction that was typed.
func (o outing) destroyed(e *tournament.Event, fielded []force.Unit) []int {
	lost, _ := CasualtiesOf(e, o.Appearance)
	addsUp := func(c rules.Column) bool { return EnemyBV(c.Score, fielded, lost) == o.tally.Get(c.Opposite()) }
	if !slices.ContainsFunc(e.Settings.FromEnemyBV(), addsUp) {
		return nil
	}
	return lost.Destroyed
}

func outings(e *tournament.Event) (all []outing) {
	add := func(game tournament.Game, players [2]roster.ID, lead int, tally rules.Tally) {
		all = append(all,
			outing{tournament.Appearance{Game: game, Player: players[0]}, lead, tally},
			outing{tournament.Appearance{Game: game, Player: players[1]}, -lead, tally.Reversed()})
	}
	for _, r := range tournament.InState(e.Results(), tournament.Confirmed, tournament.Unconfirmed, tournament.Ruled) {
		if r.Ruling == nil || r.Ruling.Kind == tournament.SetResult {
			add(tournament.Game{Bout: r.Bout}, [2]roster.ID{r.A, r.B}, e.Settings.Pack().Lead(r.ScoreA.Tally), r.ScoreA.Tally)
		}
	}
	for _, bout := range e.Bracket().Bouts {
		if scores := bout.Result.Report.Scores; scores != nil && bout.Verdict.Winner != knockout.Nobody {
			add(tournament.Game{Round: bout.ID.Round}, bout.Players(), 1-2*bout.Verdict.Winner.Index(), *scores)
		}
	}
	return all
}

package scanimport

import (
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/scanned"
	"boutdesk/model/tournament"
)

// Missing says whose paper the desk still waits for, one line for each player or table.
// A line that waits for review is not missing.
func Missing(e *tournament.Event) []message.Message {
	waiting := map[scanned.Subject]bool{}
	for _, item := range Waiting(e) {
		waiting[item.Subject] = true
	}
	switch {
	case e.Closed():
		return append(missingRosterLogs(e, waiting), missingLogs(e, waiting)...)
	case !e.Settings.IsChampionship():
		return append(missingRosterLogs(e, waiting), missingSlips(e, waiting)...)
	}
	bouts := map[roster.ID][]int{}
	for _, r := range tournament.InState(e.Results(), tournament.Open, tournament.Unconfirmed) {
		for _, id := range []roster.ID{r.A, r.B} {
			onSheet, onSlip := scanned.Subject{Kind: scanned.TournamentSheet, Player: id, Bout: r.Bout}, scanned.Subject{Kind: scanned.ResultSlip, Player: r.A, Bout: r.Bout}
			if r.LineOf(id) == nil && !waiting[onSheet] && !waiting[onSlip] {
				bouts[id] = append(bouts[id], r.Bout)
			}
		}
	}
	var missing []message.Message
	for _, p := range e.Field() {
		if own := bouts[p.ID]; len(own) > 0 {
			missing = append(missing, message.New("scan.missing.sheet", "Player", p.Label(), "Count", len(own), "Bouts", own))
		}
	}
	return missing
}

// missingSlips lists the tables of the earliest bout that lacks a result.
func missingSlips(e *tournament.Event, waiting map[scanned.Subject]bool) (missing []message.Message) {
	open := tournament.InState(e.Results(), tournament.Open)
	for _, r := range open {
		waits := func(kind scanned.Kind, id roster.ID) bool {
			return waiting[scanned.Subject{Kind: kind, Player: id, Bout: r.Bout}]
		}
		if r.Bout == open[0].Bout && !waits(scanned.ResultSlip, r.A) && !waits(scanned.TournamentSheet, r.A) && !waits(scanned.TournamentSheet, r.B) {
			missing = append(missing, message.New("scan.missing.slip", "Bout", r.Bout, "Table", r.Table, "A", e.Label(r.A), "B", e.Label(r.B)))
		}
	}
	return missing
}

func missingLogs(e *tournament.Event, waiting map[scanned.Subject]bool) (missing []message.Message) {
	if !e.Settings.HasKnockOut() {
		return nil
	}
	bracket := e.Bracket()
	round := bracket.Current()
	for _, f := range bracket.Folders(round) {
		bout, _ := bracket.Bout(f.Bout)
		subject := scanned.Subject{Kind: scanned.LineUpLog, Player: f.ID, Round: round}
		if bout.Playable() && !bout.HasResult && !f.Log.Typed && bracket.CanTypeLineUp(round, f.ID) == nil && !waiting[subject] {
			missing = append(missing, Title(e, subject))
		}
	}
	return missing
}

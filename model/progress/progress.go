// Package progress finds the next thing that an event waits for.
package progress

import (
	"boutdesk/model/equipment"
	"boutdesk/model/folder"
	"boutdesk/model/message"
	"boutdesk/model/playerforce"
	"boutdesk/model/rules"
	"boutdesk/model/sheetcode"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
)

// Topic is the part of the desk's work that a step belongs to.
type Topic string

// The topics of the next step.
const (
	Players   Topic = "players"
	Units     Topic = "units"
	Forces    Topic = "forces"
	Draw      Topic = "draw"
	Folders   Topic = "folders"
	Bouts     Topic = "bouts"
	Standings Topic = "standings"
	MainRound Topic = "mainround"
)

// Step is what the desk should do now.
type Step struct {
	Topic Topic
	What  message.Message
}

// Next finds the earliest thing that the event still waits for.
func Next(e *tournament.Event, table *equipment.Table) Step {
	switch {
	case e.Closed():
		what, _ := e.MainRoundStep()
		if e.ClosedWithoutCut {
			return Step{Standings, what}
		}
		return Step{MainRound, what}
	case e.Drawn():
		return preliminaryStep(e)
	case len(e.Players) < tournament.MinPlayers:
		return Step{Players, message.New("step.add_players")}
	case len(e.BoutsWithoutUnits()) > 0:
		return unitsStep(e)
	case e.CheckedIn() == 0:
		if step, due := listsStep(e, table); due {
			return step
		}
		return Step{Players, message.New("step.check_in", "Count", len(e.Players))}
	case e.CheckedIn() < len(e.Players):
		return Step{Draw, message.New("step.draw_some", "Here", e.CheckedIn(), "All", len(e.Players))}
	default:
		return Step{Draw, message.New("step.draw", "Count", len(e.Players))}
	}
}

// listsStep is for the days before the event. It ends with the first check-in, as a late list must not hold the day up.
func listsStep(e *tournament.Event, table *equipment.Table) (step Step, due bool) {
	switch {
	case !e.Settings.HasForces():
		return step, false
	case len(e.Forces.Lists) == 0:
		return Step{Forces, message.New("step.take-lists")}, len(e.Settings.Own.Force.Rules) > 0
	}
	open := xslices.Filter(playerforce.Statuses(e, table), func(s playerforce.Status) bool { return !s.State().MayPlay() })
	names := xslices.Map(open, func(s playerforce.Status) string { return s.Player.Name() })
	return Step{Forces, message.New("step.lists", "Count", len(open), "Players", tournament.FirstFew(names, 3))}, len(open) > 0
}

func unitsStep(e *tournament.Event) Step {
	bouts := e.BoutsWithoutUnits()
	return Step{Units, message.New("step.units", "Count", len(bouts), "Bouts", bouts)}
}

func preliminaryStep(e *tournament.Event) Step {
	if !e.HasResults() {
		if len(e.BoutsWithoutUnits()) > 0 {
			return unitsStep(e)
		}
		if what, due := folder.PrintingStep(e); due && folder.HasRecordSheets(e) {
			return Step{Folders, what}
		}
	}
	results := e.Results()
	if disputes := tournament.InState(results, tournament.Disputed, tournament.Unreadable); len(disputes) > 0 && len(tournament.InState(results, tournament.Open)) == 0 {
		return Step{Bouts, message.New("step.disputes", "Count", len(disputes), "Where", tournament.Places(disputes))}
	}
	if open := tournament.InState(results, tournament.Open); len(open) > 0 {
		if !e.Settings.IsChampionship() {
			return slipsStep(e, open)
		}
		if e.Settings.Pairing == rules.Swiss {
			return Step{Bouts, message.New("step.results", "Count", len(open), "Where", tournament.Places(open))}
		}
		return foldersOutStep(e, results)
	}
	if next := e.PairedBouts() + 1; next <= e.Settings.Bouts {
		return Step{Draw, message.New("step.pair", "Bout", next)}
	}
	if owed := e.OwedFights(); len(owed) > 0 {
		return Step{Standings, message.New("step.fights", "Count", len(owed), "Next", e.DescribeSwordFight(owed[0]))}
	}
	if len(e.FoldersOut(results)) > 0 {
		return Step{Standings, message.New("step.close_unconfirmed", "Numbers", tournament.FirstFew(e.FoldersOut(results), 6))}
	}
	return Step{Standings, message.New("step.close")}
}

// slipsStep gives the next step under a pack, where results come in on slips after each bout.
func slipsStep(e *tournament.Event, open []tournament.Result) Step {
	first := open[0]
	if first.Bout >= e.FirstOpenBout() && !e.Folders.Entry(sheetcode.Slips, first.Table).IsPrinted(first.Bout) {
		return Step{Draw, message.New("step.slips", "Bout", first.Bout)}
	}
	open = xslices.Filter(open, func(r tournament.Result) bool { return r.Bout == first.Bout })
	return Step{Bouts, message.New("step.results", "Count", len(open), "Where", tournament.Places(open))}
}

func foldersOutStep(e *tournament.Event, results []tournament.Result) Step {
	if !e.HasResults() {
		return Step{Bouts, message.New("step.enter")}
	}
	out := e.FoldersOut(results)
	return Step{Bouts, message.New("step.folders_out", "Count", len(out), "Numbers", tournament.FirstFew(out, 8))}
}

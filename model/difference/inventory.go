package difference

import (
	"slices"
	"time"

	"boutdesk/model/award"
	"boutdesk/model/clock"
	"boutdesk/model/folder/ledger"
	"boutdesk/model/hall"
	"boutdesk/model/knockout"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/scanned"
	"boutdesk/model/sheetcode"
	"boutdesk/model/tournament"
	"boutdesk/model/unit"
	"boutdesk/model/xslices"
)

func (in *inventory) details() {
	d := in.Details
	in.add(nil, message.New("did.detail.name"), d.Name, plain(d.Name))
	in.add(nil, message.New("did.detail.date"), d.Date, plain(d.Date.Format(time.DateOnly)))
	in.add(nil, message.New("did.detail.last_day"), d.LastDay, plain(d.LastDay.Format(time.DateOnly)))
	in.add(nil, message.New("did.detail.fee"), d.Fee, d.Fee)
	in.add(nil, message.New("did.detail.place"), d.Place, plain(d.Place))
	in.add(nil, message.New("did.detail.paper"), d.Paper, message.New("printcentre.paper."+string(d.Paper)))
	in.add(nil, message.New("did.detail.logo"), d.Logo, message.New("difference.picture"))
	in.add(nil, message.New("did.detail.t3"), d.T3Number, plain(d.T3Number))
}

func (in *inventory) players() {
	for _, p := range in.Players {
		var details []string
		for _, field := range roster.Fields() {
			if p.Get(field) != "" {
				details = append(details, p.Get(field))
			}
		}
		name, yes := p.Name(), message.New("difference.yes")
		in.add(p.ID, message.New("difference.player", "Player", name), p.Person, plain(details))
		in.add(p.ID, message.New("difference.number", "Player", name), p.Number, plain(p.Number))
		in.add(p.ID, message.New("difference.checked-in", "Player", name), p.CheckedIn, yes)
		in.add(p.ID, message.New("difference.fixed-table", "Player", name), p.FixedTable, plain(p.FixedTable))
		in.add(p.ID, message.New("difference.stand-in", "Player", name), p.StandIn, yes)
		in.add(p.ID, message.New("difference.joins", "Player", name), p.JoinsAt, plain(p.JoinsAt))
		in.add(p.ID, message.New("difference.fee", "Player", name), roster.Account{OwnFee: p.Account.OwnFee, Fee: p.Account.Fee}, p.Account.Fee)
		in.add(p.ID, message.New("difference.paid", "Player", name), p.Account.Paid, yes)
		in.add(p.ID, message.New("difference.note", "Player", name), p.Account.Note, plain(p.Account.Note))
		left := message.New("difference.left."+string(p.Left.Cause), "Bout", p.Left.FromBout)
		in.add(p.ID, message.New("difference.departure", "Player", name), p.Left, withReason(left, p.Left.Reason))
	}
}

func (in *inventory) units() {
	for i, pool := range in.Pools {
		bout := i + 1
		in.add(bout, message.New("difference.split", "Bout", bout), pool.Split, message.New("difference.yes"))
		for side, entries := range [][]unit.Entry{pool.A, pool.B} {
			for n, entry := range entries {
				subject := message.New("difference.unit", "Bout", bout, "Side", tournament.Side(side), "Number", n+1)
				in.add([3]int{bout, side, n}, subject, entry, entryWords(entry))
			}
		}
	}
}

func entryWords(entry unit.Entry) message.Message {
	return message.New("difference.entry", "Unit", entry.Name(), "Crew", entry.Crew, "BV", entry.BV())
}

func (in *inventory) schedule() {
	for _, t := range in.Tables {
		in.add(t.Number, message.New("difference.table-name", "Table", t.Number), t.Name, plain(t.Name))
		in.add(t.Number, message.New("difference.table-map", "Table", t.Number), t.Map, plain(t.Map))
	}
	in.add(nil, message.New("difference.draw"), in.Draw, in.Draw.Method)
	for _, p := range in.Pairings {
		words := message.New("ties.against", "A", in.Label(p.A), "B", in.Label(p.B))
		if p.IsBye() {
			words = plain(in.Label(p.A))
		}
		in.add([2]int{p.Bout, p.Table}, p.Message(), p, words)
	}
}

func (in *inventory) results() {
	for _, l := range in.Lines {
		in.add([2]any{l.Player, l.Bout}, message.New("log.sheet-line", "Player", in.Label(l.Player), "Bout", l.Bout), l, l.Describe(in.Settings.Pack()))
	}
	for _, r := range in.Rulings {
		in.add([2]any{r.Player, r.Bout}, message.New("difference.ruling"), r, withReason(in.DescribeRuling(r), r.Reason))
	}
	for _, f := range in.SwordFights {
		in.add([2]roster.ID{f.A, f.B}, message.New("difference.sword-fight"), f, in.DescribeSwordFight(f))
	}
	for i, id := range in.Seeds {
		in.add(i, message.New("difference.seed", "Seed", i+1), id, plain(in.Label(id)))
	}
}

func (in *inventory) extras() {
	in.add(nil, message.New("difference.closed"), in.ClosedWithoutCut, message.New("difference.yes"))
	for _, mark := range in.Marks {
		a, _ := award.Find(in.Event, mark.Award)
		in.add([2]any{mark.Award, mark.Player}, message.New("award.won", "Prize", a, "Player", in.Label(mark.Player)), mark, plain(mark.Value))
	}
	for _, prize := range in.Prizes {
		in.add(prize.Name, message.New("award.prize"), prize, award.DescribePrize(in.Event, prize))
	}
	for _, slot := range in.Timetable {
		when := message.New("timetable.when", "Day", slot.Day, "Span", slot.Span(in.Settings))
		in.add([2]any{slot.Bout, slot.Title}, message.New("timetable.title"), slot, rules.Dotted(when, slot.What(in.Settings)))
	}
}

func (in *inventory) folders() {
	for _, f := range in.Folders {
		id, folder := [2]int{f.Round, f.Number}, message.New("difference.folder", "Number", roster.Number(f.Number))
		switch f.Round {
		case sheetcode.Preliminary:
		case sheetcode.Slips:
			folder = message.New("difference.slips", "Table", f.Number)
		case sheetcode.RosterLogs:
			folder = message.New("difference.roster-logs", "Number", roster.Number(f.Number))
		case sheetcode.ByName:
			folder = message.New("difference.force-sheets", "Player", in.Label(roster.ID(f.Number)))
		default:
			folder = message.New("difference.main-folder", "Number", f.Number, "Round", f.Round)
		}
		printed := len(slices.DeleteFunc(slices.Clone(f.Printed), func(s ledger.Digest) bool { return s == 0 }))
		in.add(id, message.New("difference.printed", "Folder", folder), f.Printed, message.New("difference.sheets", "Count", printed))
		in.add(id, message.New("difference.whereabouts", "Folder", folder), f.Whereabouts, f.Whereabouts)
		for _, fault := range f.Faults {
			in.add([2]any{id, fault.Sheet}, message.New("difference.sheet", "Folder", folder, "Sheet", fault.Sheet), fault, fault.Condition)
		}
	}
}

func (in *inventory) hall() {
	h := in.Hall
	in.add(nil, message.New("difference.period"), h.Period, h.Period)
	in.add(nil, message.New("difference.length"), h.Clock.Length, plain(clock.Format(h.Clock.Length)))
	in.add(nil, message.New("difference.started"), h.Clock.Started, timeOfDay(h.Clock.Started))
	in.add(nil, message.New("difference.paused-at"), h.Clock.PausedAt, timeOfDay(h.Clock.PausedAt))
	in.add(nil, message.New("difference.paused"), h.Clock.Paused, plain(clock.Format(h.Clock.Paused)))
	for _, extra := range h.Clock.Extras {
		in.add(extra.Table, message.New("difference.extra", "Table", extra.Table), extra, plain(clock.Format(extra.Time)))
	}
	in.add(nil, message.New("difference.warnings"), hall.WarningTimes(in.Event), plain(hall.WarningTimes(in.Event)))
	in.add(nil, message.New("difference.muted"), h.Muted, message.New("difference.yes"))
	in.add(nil, message.New("difference.notice"), h.Notice, plain(h.Notice))
	in.add(nil, message.New("difference.slide"), h.Slide, h.Slide)
}

func timeOfDay(t time.Time) message.Message { return plain(t.Format(time.TimeOnly)) }

func (in *inventory) selection() {
	for _, plan := range in.Main.Plans {
		var from message.Source = plan.From
		if plan.From == knockout.Last32 {
			from = message.New("stage.main")
		}
		in.add(plan.From, message.New("difference.specs", "Round", from), plan.Specs, plan.Specs)
		for i, entry := range plan.Pool {
			in.add([2]any{plan.From, i}, message.New("difference.pool", "Round", from, "Number", i+1), entry, entryWords(entry))
		}
	}
	for _, move := range in.Main.MoveUps {
		in.add(move.Leaver, message.New("difference.move-up"), move, withReason(in.DescribeMoveUp(move), move.Reason))
	}
	for _, s := range in.Main.Signals {
		in.add(s.Round, message.New("difference.signal", "Round", s.Round), s.At, timeOfDay(s.At))
		in.add(s.Round, message.New("difference.deadline", "Round", s.Round), s.Deadline, timeOfDay(s.Deadline))
	}
	for _, l := range in.Main.Logs {
		id, whose := [2]any{l.Round, l.Player}, message.New("difference.in-round", "Player", in.Label(l.Player), "Round", l.Round)
		in.add(id, message.New("difference.handed-in", "Whose", whose), l.HandedIn, timeOfDay(l.HandedIn))
		in.add(id, message.New("difference.ready", "Whose", whose), l.Ready, message.New("difference.yes"))
		if lineUp := message.New("difference.line-up", "Whose", whose); len(l.LineUp) > 0 {
			in.add(id, lineUp, l.LineUp, plain(l.LineUp))
		} else {
			in.add(id, lineUp, l.Typed, message.New("results.mark.blank"))
		}
	}
}

func (in *inventory) knockOut() {
	for _, x := range in.Main.Exits {
		whose := message.New("difference.in-round", "Player", in.Label(x.Player), "Round", x.Round)
		in.add(x.Player, message.New("difference.departure", "Player", whose), x, withReason(x.Ground, x.Reason))
	}
	for _, r := range in.Main.Results {
		player := func(side knockout.Side) string {
			if side == knockout.Nobody {
				return ""
			}
			return in.Label(r.Players[side.Index()])
		}
		report := r.Report
		in.add(r.Bout, message.New("difference.bout", "Bout", r.Bout), r.Players, message.New("ties.against", "A", player(knockout.A), "B", player(knockout.B)))
		in.add(r.Bout, message.New("difference.surrender", "Bout", r.Bout), report.Surrendered, plain(player(report.Surrendered)))
		in.forces(r)
		if report.Scores != nil {
			in.add(r.Bout, message.New("difference.scores", "Bout", r.Bout), report.Scores, in.Settings.Pack().Describe(*report.Scores))
		}
		if report.SameTurn != nil {
			answer := map[bool]message.Message{true: message.New("difference.yes"), false: message.New("difference.no")}
			in.add(r.Bout, message.New("difference.same-turn", "Bout", r.Bout), report.SameTurn, answer[*report.SameTurn])
		}
		in.add(r.Bout, message.New("difference.fight-winner", "Bout", r.Bout), report.Fight, plain(player(report.Fight.Winner)))
		in.add(r.Bout, message.New("difference.winner", "Bout", r.Bout), string(r.Winner)+r.Reason, withReason(plain(player(r.Winner)), r.Reason))
	}
}

// forces lists what became of each player's units and last pilot.
func (in *inventory) forces(r knockout.Result) {
	for i, id := range r.Players {
		whose := message.New("difference.in-round", "Player", in.Label(id), "Round", r.Bout.Round)
		for _, fate := range r.Report.Fates[i] {
			words := message.New("difference.survived")
			if fate.ShotDown {
				words = message.New("difference.shot-down")
			} else if fate.PointsLost != nil {
				words = message.New("difference.points-lost", "Count", *fate.PointsLost)
			}
			in.add([3]any{r.Bout, id, fate.Number}, message.New("difference.fate", "Whose", whose, "Number", fate.Number), fate, words)
		}
		if hits := r.Report.PilotHits[i]; hits != nil {
			in.add([2]any{r.Bout, id}, message.New("difference.pilot-hits", "Whose", whose), hits, plain(*hits))
		}
	}
}

func (in *inventory) scans() {
	for _, sheet := range in.Scans {
		waiting := xslices.Filter(sheet.Lines, func(l scanned.Line) bool { return l.State == scanned.Waiting })
		in.add(sheet.Picture, message.New("scan.difference.sheet", "File", sheet.File, "Page", sheet.Page), sheet,
			message.New("scan.difference.lines", "Count", len(sheet.Lines), "Waiting", len(waiting)))
	}
}

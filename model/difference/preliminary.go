package difference

import (
	"slices"
	"time"

	"boutdesk/model/clock"
	"boutdesk/model/folder/ledger"
	"boutdesk/model/hall"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/tournament"
	"boutdesk/model/unit"
)

func (in *inventory) details() {
	d := in.Details
	in.add(nil, message.New("did.detail.name"), d.Name, plain(d.Name))
	in.add(nil, message.New("did.detail.date"), d.Date, plain(d.Date.Format(time.DateOnly)))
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

func (in *inventory) folders() {
	for _, f := range in.Folders {
		id, folder := [2]int{f.Round, f.Number}, message.New("difference.folder", "Number", roster.Number(f.Number))
		if f.Round != 0 {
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

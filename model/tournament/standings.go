package tournament

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/xslices"
)

// Row is one player's line in the standings.
type Row struct {
	Player roster.Player
	// Place is shared while players are level: 9, 10, 10, 12.
	Place int
	rules.Record
	// Adjustment is the part of the points that rulings gave or took.
	Adjustment int
	// Unconfirmed counts the bouts that rest on one line.
	Unconfirmed int
	// SwordFight is set while the player's tie waits for a sword fight.
	SwordFight bool
	// Qualifies is set for the rows above the cut line.
	Qualifies bool
	// Reason says why the row stands below the one above.
	Reason Reason
}

// Standings is the order of the preliminary round.
type Standings struct {
	Rows []Row
	// Cut is the number of rows above the cut line.
	Cut int
	// Complete is set when every bout has a settled result.
	Complete bool
	// Owed lists the sword fights to be held next, in order. They have no winner yet.
	Owed []SwordFight
	// Counted lists the fights held that are part of this order, and Lapsed
	// those whose tie a correction has changed.
	Counted, Lapsed []SwordFight

	// foughtFor is the last place for which sword fights are held.
	foughtFor int
}

// Provisional reports whether results or sword fights are still to come.
func (s Standings) Provisional() bool { return !s.Complete || len(s.Owed) > 0 }

// Row finds a player's row.
func (s Standings) Row(id roster.ID) (Row, bool) {
	return xslices.Find(s.Rows, func(r Row) bool { return r.Player.ID == id })
}

// Qualifiers lists the players above the cut line, the best first.
func (s Standings) Qualifiers() []roster.ID { return idsOf(s.Rows[:s.Cut]) }

func idsOf(rows []Row) []roster.ID {
	return xslices.Map(rows, func(row Row) roster.ID { return row.Player.ID })
}

// Standings ranks everybody who has a number, except stand-ins and no-shows.
func (e *Event) Standings() Standings {
	results := e.Results()
	complete := e.PairedBouts() == e.Settings.Bouts && len(Unsettled(results)) == 0
	rows := e.totals(results)
	if complete && !e.Settings.IsChampionship() {
		drawLots(rows, e.Draw.Lot+uint64(e.Details.Code))
	}
	return Rank(e.Settings.Pack(), rows, e.Settings.Cut, complete, e.SwordFights)
}

// OwedFights is Standings().Owed, without the work where no fight can be owed.
func (e *Event) OwedFights() []SwordFight {
	if !e.Settings.Pack().RanksBy(rules.BySwordFight) {
		return nil
	}
	return e.Standings().Owed
}

// totals adds up the records of the ranked players. They point to those of the opponents, ranked or not.
func (e *Event) totals(results []Result) []*Row {
	all, ranked := make([]Row, len(e.Players)), make([]*Row, 0, len(e.Players))
	rows := make(map[roster.ID]*Row, len(e.Players))
	for i, p := range e.Players {
		all[i].Player, all[i].Meetings, rows[p.ID] = p, make([]rules.Meeting, 0, e.Settings.Bouts), &all[i]
		if e.Drawn() && p.Number != 0 && !p.StandIn && p.Left.Cause != roster.NoShow {
			// Events of the first release lack AfterClosing. A seeded player must have left after the closing.
			if p.HasLeft() && slices.Contains(e.Seeds, p.ID) {
				all[i].Player.Left.AfterClosing = true
			}
			ranked = append(ranked, &all[i])
		}
	}
	for _, r := range results {
		a, b := rows[r.A], rows[r.B]
		switch {
		case !r.Counts:
		case r.IsBye():
			a.Add(r.Bout, r.ScoreA, nil)
		default:
			a.Add(r.Bout, r.ScoreA, &b.Record)
			b.Add(r.Bout, r.ScoreB, &a.Record)
			if r.State == Unconfirmed {
				a.Unconfirmed, b.Unconfirmed = a.Unconfirmed+1, b.Unconfirmed+1
			}
		}
	}
	for _, r := range e.Rulings {
		rows[r.Player].Points += r.Points
		rows[r.Player].Adjustment += r.Points
	}
	for _, mark := range e.Marks {
		i := e.Settings.Own.AwardIndex(mark.Award)
		if rows[mark.Player].Marks[i] = mark.Value; e.Settings.Own.Awards[i].Counts {
			rows[mark.Player].Points += mark.Value
		}
	}
	return ranked
}

// drawLots numbers the rows in an order that follows from the seed and from nothing that happens in the event.
func drawLots(rows []*Row, seed uint64) {
	for _, row := range rows {
		row.Lot = int(rand.NewPCG(seed, uint64(row.Player.ID)).Uint64() >> 1)
	}
	for i, row := range slices.SortedFunc(slices.Values(rows), func(a, b *Row) int { return cmp.Compare(a.Lot, b.Lot) }) {
		row.Lot = i + 1
	}
}

// Rank orders rows that hold a player and their totals. Sword fights are owed only when complete is set.
func Rank(pack rules.Pack, rows []*Row, cut int, complete bool, held []SwordFight) Standings {
	s := Standings{Rows: make([]Row, 0, len(rows)), Complete: complete}
	for _, group := range byLeaving(rows) {
		if cut > 0 { // the lot orders the seeds of players who share a place
			slices.SortStableFunc(group, func(a, b *Row) int { return a.Lot - b.Lot })
		}
		records := xslices.Map(group, func(row *Row) *rules.Record { return &row.Record })
		for _, placing := range pack.Rank(records) {
			s.add(*group[placing.Index], placing, cut)
		}
	}
	if pack.RanksBy(rules.BySwordFight) {
		const podium = 3
		if s.foughtFor = s.Cut; cut == 0 {
			s.foughtFor = min(podium, len(byLeaving(rows)[0]))
		}
		s.settleTies(held)
		for i := 1; i < len(s.Rows); i++ { // the fights have changed who stands above whom
			s.Rows[i].Reason.Above = s.Rows[i-1].Reason.Own
		}
	}
	for i := range s.Cut {
		s.Rows[i].Qualifies = true
	}
	return s
}

func (s *Standings) add(row Row, placing rules.Placing, cut int) {
	row.Place, row.Reason = len(s.Rows)+1, Reason{Step: Leads, Own: placing}
	if leavingRank(row.Player) > 0 {
		row.Reason.Left = row.Player.Left
	}
	if len(s.Rows) > 0 {
		above := &s.Rows[len(s.Rows)-1]
		row.Reason.Step, row.Reason.Above = ByKey, above.Reason.Own
		if placing.Level {
			row.Place, row.Reason.Step = above.Place, Level
		}
	}
	if len(s.Rows) < cut && leavingRank(row.Player) == 0 {
		s.Cut++
	}
	s.Rows = append(s.Rows, row)
}

// byLeaving parts those who stayed, those who withdrew and the excluded, each in the order of their numbers.
func byLeaving(rows []*Row) (groups [3][]*Row) {
	for _, row := range rows {
		rank := leavingRank(row.Player)
		groups[rank] = append(groups[rank], row)
	}
	for _, group := range groups {
		slices.SortStableFunc(group, func(a, b *Row) int { return cmp.Compare(a.Player.Number, b.Player.Number) })
	}
	return groups
}

func leavingRank(p roster.Player) int {
	switch {
	case !p.HasLeft() || p.Left.AfterClosing:
		return 0
	case p.Left.Cause == roster.Excluded:
		return 2
	default:
		return 1
	}
}

// Step is the rule that puts a row below the one above.
type Step int

// The steps of the ranking.
const (
	Leads Step = iota
	// ByKey is one of the pack's ranking keys.
	ByKey
	BySwordFight
	AwaitsSwordFight
	Level
)

// Reason says why a row stands below the one above, with the figures of both.
type Reason struct {
	Step       Step
	Own, Above rules.Placing
	// Wins and AboveWins count the sword fights won in the pass that parted the
	// two, among so many Fighters.
	Wins, AboveWins, Fighters int
	Left                      roster.Departure
}

// Message puts the reason into words: "level on 6 points and 6 kills; lost 4 'Mechs against 3".
func (r Reason) Message() message.Message {
	switch {
	case r.Left.Cause != "":
		return message.New("reason.left."+string(r.Left.Cause), "Bout", r.Left.FromBout)
	case r.Own.Record == nil:
		return message.Message{}
	case r.Step == Leads:
		return r.Own.Leads()
	case r.Step == ByKey:
		return r.Own.Below(r.Above)
	}
	switch level := r.Own.LevelWith(r.Above); {
	case r.Step == AwaitsSwordFight:
		return message.New("reason.awaits_sword_fight", "Level", level)
	case r.Step == Level:
		return message.New("reason.shares_place", "Level", level)
	case r.Fighters > 2:
		return message.New("reason.by_sword_fights", "Level", level, "Count", r.Wins, "Above", r.AboveWins)
	default:
		return message.New("reason.by_sword_fight", "Level", level)
	}
}

package tournament

import (
	"cmp"
	"slices"

	"boutdesk/model/knockout"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/xslices"
)

// FinalRow is one player's line in the final standings.
type FinalRow struct {
	Player roster.Player
	// Place is 0 while the main round has yet to settle it. Below the cut it is shared while players are level.
	Place int
	// Seed is 0 for a player who was not in the main round.
	Seed int
	// Record is that of the preliminary round.
	rules.Record
	// KnockOutWins counts the knock-out bouts won, byes apart.
	KnockOutWins       int
	Champion, Excluded bool
	// Outcome says how far the player came, or why they stand where they do.
	Outcome message.Message
	// Reason is Outcome for a list that itself says where the preliminary round's places begin.
	Reason message.Message
}

// EarnsCertificate reports whether the place is settled and the player was not excluded.
// If the title was not awarded, the first row gets no certificate.
func (r FinalRow) EarnsCertificate() bool { return r.Champion || r.Place > 1 && !r.Excluded }

// FinalStandings places the whole field, each player once: the qualifiers by
// how far they came, then the rest by the preliminary round.
func (e *Event) FinalStandings() []FinalRow {
	bracket, standings := e.Bracket(), e.Standings()
	var rows []FinalRow
	for _, p := range bracket.Placings() {
		row, _ := standings.Row(p.ID)
		rows = append(rows, FinalRow{
			Player: row.Player, Place: p.Place, Seed: p.Seed, Record: row.Record, KnockOutWins: winsOf(bracket, p.ID),
			Champion: p.Won() && p.Last.ID == knockout.TheFinal, Excluded: p.Out.Excludes(), Outcome: p.Message(), Reason: p.Message(),
		})
	}
	above := map[roster.ID]roster.Player{}
	for i, row := range standings.Rows[min(1, len(standings.Rows)):] {
		above[row.Player.ID] = standings.Rows[i].Player
	}
	rest := slices.DeleteFunc(standings.Rows, func(r Row) bool { return slices.Contains(e.Seeds, r.Player.ID) })
	slices.SortStableFunc(rest, func(a, b Row) int { return cmp.Compare(e.finalRank(a.Player), e.finalRank(b.Player)) })
	for i, row := range rest {
		final := FinalRow{Player: row.Player, Place: len(rows) + 1, Record: row.Record, Excluded: row.Player.Left.Cause == roster.Excluded}
		if i > 0 && row.Place == rest[i-1].Place && e.finalRank(row.Player) == e.finalRank(rest[i-1].Player) {
			final.Place = rows[len(rows)-1].Place
		}
		final.Champion = e.ClosedWithoutCut && final.Place == 1 && !final.Excluded
		reason := row.Reason.Message()
		// A reason compares a player with the row above in the standings, who may be elsewhere in this list.
		if other := above[row.Player.ID]; other.ID != 0 && row.Reason.Left.Cause == "" && (i == 0 || rest[i-1].Player.ID != other.ID) {
			reason = message.New("reason.behind", "Player", other.Name(), "Reason", reason)
		}
		final.Outcome, final.Reason = e.preliminaryOutcome(row.Player, reason)
		rows = append(rows, final)
	}
	return rows
}

// finalRank lists a qualifier who gave up their seed like any who withdrew: after those who stayed.
func (e *Event) finalRank(p roster.Player) int {
	if p.Left.Cause == roster.Excluded {
		p.Left.AfterClosing = false // an exclusion costs the final place whenever it comes
	}
	if e.leftMainRound(p.ID) {
		return max(leavingRank(p), 1)
	}
	return leavingRank(p)
}

func (e *Event) preliminaryOutcome(p roster.Player, why message.Message) (outcome, reason message.Message) {
	switch {
	case e.leftMainRound(p.ID):
		why = message.New("knockout.placing.gave-up-seed")
	case p.Left.Cause == roster.Excluded:
		why = Reason{Left: p.Left}.Message()
	}
	if !e.Settings.HasKnockOut() || e.leftMainRound(p.ID) {
		return why, why
	}
	return message.New("knockout.placing.preliminary", "Reason", why), why
}

func winsOf(bracket *knockout.Bracket, id roster.ID) int {
	return xslices.Count(bracket.Bouts, func(bout knockout.Bout) bool { return bout.Paired() && bout.Winner().ID == id })
}

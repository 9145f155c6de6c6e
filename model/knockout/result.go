package knockout

import (
	"slices"
	"strings"

	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/swordfight"
	"boutdesk/model/tables"
	"boutdesk/model/xslices"
)

// ErrNoReason refuses a decision of the desk that comes without its reason.
var ErrNoReason = message.New("knockout.error.reason")

// Record enters or corrects a bout's result. A report that still lacks an
// answer is kept, and leaves the bout open.
func (b *Bracket) Record(result Result) (Facts, error) {
	bout, ok := b.Bout(result.Bout)
	if !ok {
		return Facts{}, message.New("knockout.error.no-such-round")
	}
	result.Players, result.Reason = bout.Players(), strings.TrimSpace(result.Reason)
	if result.Winner == Nobody {
		result.Reason = ""
	}
	if err := bout.Check(result); err != nil {
		return Facts{}, err
	}
	result.Report = bout.Contest(result.Report).withoutUnaskedAnswers()
	facts := b.draft()
	facts.Results = xslices.Put(facts.Results, result, func(r Result) bool { return r.Bout == result.Bout })
	return facts, nil
}

// ClearResult opens a bout again.
func (b *Bracket) ClearResult(id BoutID) (Facts, error) {
	if bout, _ := b.Bout(id); !bout.HasResult {
		return Facts{}, message.New("knockout.error.no-result")
	}
	facts := b.draft()
	facts.Results = slices.DeleteFunc(facts.Results, func(r Result) bool { return r.Bout == id })
	return facts, nil
}

// CanRecord says why a bout takes no result.
func (b Bout) CanRecord() error {
	if !b.Paired() {
		return message.New("knockout.error.not-paired", "Bout", b.ID)
	}
	if corner, out := xslices.Find(b.Corners[:], Corner.Out); out {
		return message.New("knockout.error.player-out", "Player", corner.Name, "Out", corner.Exit.Ground.Outcome())
	}
	return nil
}

// Check refuses a result that cannot be true of this bout.
func (b Bout) Check(result Result) error {
	if err := b.CanRecord(); err != nil {
		return err
	}
	return b.CheckReport(result)
}

// CheckReport is Check for a result that stands, whoever has left since.
func (b Bout) CheckReport(result Result) error {
	result.Bout, result.Players = b.ID, b.Players()
	report := result.Report
	if err := b.checkScores(report.Scores); err != nil {
		return err
	}
	switch {
	case !result.Winner.valid() || !report.Surrendered.valid() || !report.Fight.Winner.valid() || !b.accepts(result):
		return message.New("knockout.error.foreign-report")
	case result.Winner == Nobody && report.IsZero():
		return message.New("knockout.error.empty-result")
	case result.Winner != Nobody && !report.IsZero() && strings.TrimSpace(result.Reason) == "" && b.Judge(Result{Report: report}).Need != NeedChoice:
		return ErrNoReason
	}
	for i, fates := range report.Fates {
		if hits := report.PilotHits[i]; hits != nil && (*hits < 0 || *hits > tables.FatalPilotHits) {
			return message.New("knockout.error.pilot-hits", "Max", tables.FatalPilotHits)
		}
		if err := b.Corners[i].Force.checkFates(fates); err != nil {
			return err
		}
	}
	return report.Fight.check()
}

func (s Side) valid() bool { return s == Nobody || s == A || s == B }

func (f Force) checkFates(fates []Fate) error {
	for _, fate := range fates {
		if u, _ := f.Unit(fate.Number); !fate.ShotDown && fate.PointsLost != nil {
			if err := u.CheckPointsLost(*fate.PointsLost); err != nil {
				return err
			}
		}
	}
	return nil
}

// SideOf turns a side of a sword fight into the side of its bout.
func SideOf(side swordfight.Side) Side { return Sides()[side] }

// check refuses a transcript that leads to another winner, or to none.
func (s SwordFight) check() error {
	if len(s.Rolls) == 0 {
		return nil
	}
	fight, err := swordfight.Replay(s.StartingHits, s.Rolls, s.Edge...)
	if err != nil {
		return err
	}
	if winner, over := fight.Winner(); !over || SideOf(winner) != s.Winner {
		return message.New("knockout.error.transcript")
	}
	return nil
}

// withoutUnaskedAnswers drops answers that the verdict no longer needs after a correction, so
// that the event's report lists no sword fight that decided nothing.
func (c Contest) withoutUnaskedAnswers() Report {
	report, asked := c.Report, c.Questions()
	if !slices.Contains(asked, NeedSameTurn) {
		report.SameTurn = nil
	}
	if !slices.Contains(asked, NeedPilotHits) {
		report.PilotHits = [2]*int{}
	}
	if verdict := c.Judge(); !verdict.BySwordFight() || !verdict.Decided() {
		report.Fight = SwordFight{}
	}
	return report
}

// Exits lists everyone whom the desk has put out.
func (b *Bracket) Exits() []Exit { return b.facts.Exits }

// ExitOf finds the desk's ruling that put a player out.
func (b *Bracket) ExitOf(player roster.ID) (Exit, bool) {
	return xslices.Find(b.facts.Exits, func(x Exit) bool { return x.Player == player })
}

// PutOut excludes a player, or notes that they are absent. Their opponent advances.
func (b *Bracket) PutOut(exit Exit) (Facts, error) {
	exit.Reason = strings.TrimSpace(exit.Reason)
	if _, ok := b.Corner(exit.Round, exit.Player); !ok {
		return Facts{}, message.New("knockout.error.not-in-round")
	}
	if !slices.Contains(Grounds(), exit.Ground) || exit.Reason == "" {
		return Facts{}, ErrNoReason
	}
	facts := b.draft()
	facts.Exits = xslices.Put(facts.Exits, exit, func(x Exit) bool { return x.Player == exit.Player })
	return facts, nil
}

// TakeBack lifts an exclusion or an absence.
func (b *Bracket) TakeBack(player roster.ID) (Facts, error) {
	if _, out := b.ExitOf(player); !out {
		return Facts{}, message.New("knockout.error.not-out")
	}
	facts := b.draft()
	facts.Exits = slices.DeleteFunc(facts.Exits, func(x Exit) bool { return x.Player == player })
	return facts, nil
}

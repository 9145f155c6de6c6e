package knockout

import (
	"slices"

	"boutdesk/model/message"
	"boutdesk/model/xslices"
)

// NextStep says what the desk should do now, or who has won.
func (b *Bracket) NextStep() message.Message {
	if b.Finished() {
		if champion, ok := b.Champion(); ok {
			return message.New("knockout.step.champion", "Player", champion.Name)
		}
		return message.New("knockout.step.no-champion")
	}
	round := b.Current()
	out := b.LogsOut(round)
	_, signalled := b.Signal(round)
	untyped := b.untyped(round)
	open := xslices.Filter(b.BoutsOf(round), Bout.Open)
	switch level, toFight := xslices.Find(open, func(bout Bout) bool { return bout.Verdict.Need == NeedSwordFight }); {
	case toFight:
		return message.New("knockout.step.sword-fight", "Table", level.Table)
	case b.awaitsSignal(round):
		return message.New("knockout.step.signal", "Round", round)
	case signalled && len(out) > 0:
		return message.New("knockout.step.logs", "Round", round, "Count", len(out))
	case signalled && len(untyped) > 0:
		return message.New("knockout.step.line-ups", "Round", round, "Count", len(untyped))
	}
	tables := xslices.Map(open, func(bout Bout) int { return bout.Table })
	slices.Sort(tables)
	return message.New("knockout.step.results", "Round", round, "Count", len(open), "Tables", tables)
}

// awaitsSignal reports whether a round is ready for its signal, and is not being run without one.
func (b *Bracket) awaitsSignal(round Round) bool {
	return b.CanSignal(round) == nil && !slices.ContainsFunc(b.BoutsOf(round), func(bout Bout) bool { return bout.HasResult })
}

// Selecting reports whether a round waits for its signal, or for line-ups after it.
func (b *Bracket) Selecting(round Round) bool {
	return b.awaitsSignal(round) || b.PoolIsPublic(round) && len(b.untyped(round)) > 0
}

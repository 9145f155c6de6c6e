package knockout

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/xslices"
)

// Signal finds the start of a round's selection.
func (b *Bracket) Signal(round Round) (Signal, bool) {
	return xslices.Find(b.facts.Signals, func(s Signal) bool { return s.Round == round })
}

// untyped lists the players who still have a bout to fight in this round, and no line-up for it.
func (b *Bracket) untyped(round Round) []Corner {
	var corners []Corner
	for _, bout := range b.BoutsOf(round) {
		if bout.Playable() && !bout.HasResult {
			corners = append(corners, bout.Corners[:]...)
		}
	}
	return xslices.Filter(corners, func(c Corner) bool { return !c.Log.Typed })
}

// LogsOut lists the players whose log the desk still waits for.
func (b *Bracket) LogsOut(round Round) []Corner {
	return slices.DeleteFunc(b.untyped(round), func(c Corner) bool { return c.Log.IsIn() })
}

// PoolIsPublic reports whether the players may see a round's pool.
func (b *Bracket) PoolIsPublic(round Round) bool {
	_, given := b.Signal(round)
	return given
}

// LineUpsArePublic reports whether the players may see a round's line-ups: only once all are in.
func (b *Bracket) LineUpsArePublic(round Round) bool {
	return b.isSeated(round) && len(b.LogsOut(round)) == 0
}

func (b *Bracket) isSeated(round Round) bool {
	return !slices.ContainsFunc(b.BoutsOf(round), func(bout Bout) bool { return bout.Verdict.Need == NeedPlayers })
}

// CanSignal says what the signal for a round still waits for.
func (b *Bracket) CanSignal(round Round) error {
	_, given := b.Signal(round)
	switch {
	case len(b.Qualifiers) == 0:
		return message.New("knockout.error.not-closed")
	case given:
		return message.New("knockout.error.signal-given")
	case !b.isSeated(round):
		return message.New("knockout.error.round-before")
	case len(b.LogsOut(round)) == 0:
		return message.New("knockout.error.nobody-chooses")
	}
	return b.Plan(round).Check()
}

// GiveSignal starts a round's selection.
func (b *Bracket) GiveSignal(round Round, now time.Time, length time.Duration) (Facts, error) {
	facts := b.draft()
	facts.Signals = append(facts.Signals, Signal{round, now, now.Add(length)})
	return facts, b.CanSignal(round)
}

// ExtendSelection moves a round's deadline.
func (b *Bracket) ExtendSelection(round Round, more time.Duration) (Facts, error) {
	signal, given := b.Signal(round)
	if !given {
		return Facts{}, message.New("knockout.error.no-signal")
	}
	if signal.Deadline = signal.Deadline.Add(more); !signal.Deadline.After(signal.At) {
		return Facts{}, message.New("knockout.error.deadline")
	}
	facts := b.draft()
	facts.Signals = xslices.Put(facts.Signals, signal, func(s Signal) bool { return s.Round == round })
	return facts, nil
}

// HandIn notes that a log is handed in now. Noting it again must not make a punctual log late.
func (b *Bracket) HandIn(round Round, player roster.ID, now time.Time) (Facts, error) {
	if corner, _ := b.Corner(round, player); !corner.Log.HandedIn.IsZero() {
		return Facts{}, message.New("knockout.error.stamped", "Player", corner.Name, "Time", TimeOfDay(corner.Log.HandedIn))
	}
	return b.SetHandedIn(round, player, now)
}

// SetHandedIn corrects when a log came in. The zero time takes the stamp back.
func (b *Bracket) SetHandedIn(round Round, player roster.ID, at time.Time) (Facts, error) {
	signal, given := b.Signal(round)
	if !given {
		return Facts{}, message.New("knockout.error.no-signal")
	}
	if !at.IsZero() && at.Before(signal.At) {
		return Facts{}, message.New("knockout.error.before-signal", "Time", TimeOfDay(signal.At))
	}
	return b.changeLog(round, player, func(l *Log) { l.HandedIn = at })
}

// CanTypeLineUp says why a player has no line-up to type in this round.
func (b *Bracket) CanTypeLineUp(round Round, player roster.ID) error {
	if len(b.Plan(round).Pool) == 0 {
		return message.New("knockout.error.empty-pool")
	}
	if corner, _ := b.Corner(round, player); corner.Carried {
		return message.New("knockout.error.carried-line-up", "Player", corner.Name)
	}
	return nil
}

// SetLineUp stores a line-up as it was written, legal or not.
func (b *Bracket) SetLineUp(round Round, player roster.ID, lineUp []int) (Facts, error) {
	if err := b.CanTypeLineUp(round, player); err != nil {
		return Facts{}, err
	}
	if len(lineUp) > MaxPool {
		return Facts{}, message.New("knockout.error.line-up-too-long", "Max", MaxPool)
	}
	return b.changeLog(round, player, func(l *Log) { l.Typed, l.LineUp = true, slices.Clone(lineUp) })
}

// SetReady notes whether a player sits ready at their table.
func (b *Bracket) SetReady(round Round, player roster.ID, ready bool) (Facts, error) {
	return b.changeLog(round, player, func(l *Log) { l.Ready = ready })
}

func (b *Bracket) changeLog(round Round, player roster.ID, change func(*Log)) (Facts, error) {
	if _, ok := b.Corner(round, player); !ok {
		return Facts{}, message.New("knockout.error.not-in-round")
	}
	theirs := func(l Log) bool { return l.Round == round && l.Player == player }
	log, _ := xslices.Find(b.facts.Logs, theirs)
	log.Round, log.Player = round, player
	change(&log)
	facts := b.draft()
	facts.Logs = xslices.Put(facts.Logs, log, theirs)
	return facts, nil
}

// Suspicion is a ground for exclusion that Boutdesk points out. Only the desk excludes.
type Suspicion struct {
	Ground Ground
	Detail message.Message
}

// Message gives the figures.
func (s Suspicion) Message() message.Message { return s.Detail }

// Suspicions lists what speaks against a player at this moment.
func (b *Bracket) Suspicions(c Corner, now time.Time) []Suspicion {
	var found []Suspicion
	signal, given := b.Signal(c.Bout.Round)
	if c.Late > 0 {
		late := (c.Late + time.Second - 1) / time.Second
		found = append(found, Suspicion{LateLog, message.New("knockout.late", "Minutes", int(late/60), "Seconds", int(late%60))})
	} else if given && b.owesLog(c) && now.After(signal.Deadline) {
		found = append(found, Suspicion{LateLog, message.New("knockout.overdue")})
	}
	if len(c.Breaches) > 0 {
		found = append(found, Suspicion{IllegalLineUp, c.Breaches.Message()})
	}
	return found
}

// owesLog reports whether a player's log is missing. Having an opponent who
// was excluded for a late log is no excuse for being late as well.
func (b *Bracket) owesLog(c Corner) bool {
	bout, _ := b.Bout(c.Bout)
	opponent := bout.Corner(c.Side.Other())
	return bout.Paired() && !bout.HasResult && !c.Out() && !c.Log.IsIn() && (!opponent.Out() || opponent.Exit.Ground == LateLog)
}

// ParseLineUp reads pool numbers with anything but letters between them: "3 7 12", "3,7,12", "3+7+12".
func ParseLineUp(text string) ([]int, error) {
	var numbers []int
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) }) {
		number, err := strconv.ParseUint(word, 10, 16)
		if err != nil {
			return nil, message.New("knockout.error.not-a-pool-number", "Text", word)
		}
		numbers = append(numbers, int(number))
	}
	return numbers, nil
}

// FormatLineUp writes pool numbers as ParseLineUp reads them, and a blank log as a dash.
func FormatLineUp(numbers []int) string {
	return cmp.Or(strings.Join(xslices.Map(numbers, strconv.Itoa), ", "), "–")
}

// TimeOfDay writes an instant as the desk's clock showed it.
func TimeOfDay(t time.Time) string { return t.Format(time.TimeOnly) }

// ParseTime reads a time of day, "14:09:30" or "14:09", as the instant nearest to the signal.
func (s Signal) ParseTime(text string) (time.Time, error) {
	text = strings.NewReplacer(".", ":", ",", ":", " ", ":").Replace(strings.TrimSpace(text))
	for _, layout := range []string{time.TimeOnly, "15:04"} {
		if t, err := time.Parse(layout, text); err == nil {
			year, month, day := s.At.Date()
			at := time.Date(year, month, day, t.Hour(), t.Minute(), t.Second(), 0, s.At.Location())
			if s.At.Sub(at) > 12*time.Hour {
				at = at.AddDate(0, 0, 1)
			}
			return at, nil
		}
	}
	return time.Time{}, message.New("knockout.error.not-a-time")
}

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

package clock

import "boutdesk/model/message"

// Period is a part of the day that is timed.
type Period struct {
	Kind PeriodKind `json:"kind"`
	// Bout is set for a preliminary bout.
	Bout int `json:"bout,omitempty"`
}

// PeriodKind is what the clock times.
type PeriodKind string

// The kinds of period.
const (
	BoutPeriod      PeriodKind = "bout"
	SelectionPeriod PeriodKind = "selection"
	KnockOutPeriod  PeriodKind = "knock-out"
	FinalPeriod     PeriodKind = "final"
	BreakPeriod     PeriodKind = "break"
)

// Message names the period: "Bout 2".
func (p Period) Message() message.Message {
	return message.New("hall.period."+string(p.Kind), "Bout", p.Bout)
}

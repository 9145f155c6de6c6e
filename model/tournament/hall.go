package tournament

import (
	"boutdesk/model/clock"
	"boutdesk/model/hall/slide"
	"boutdesk/model/knockout"
)

// Hall is what is stored about the clock and the projector. Package hall works with it.
type Hall struct {
	Clock  clock.Clock  `json:"clock,omitzero"`
	Period clock.Period `json:"period,omitzero"`
	// StartedIn is the knock-out round in which the clock was started, or zero before the main round.
	StartedIn knockout.Round `json:"started_in,omitempty"`
	// LastBout is the preliminary bout that was last timed.
	LastBout int `json:"last_bout,omitempty"`
	// Warnings replace the default ones if OwnWarnings is set.
	Warnings    clock.Warnings `json:"warnings,omitempty"`
	OwnWarnings bool           `json:"own_warnings,omitempty"`
	Muted       bool           `json:"muted,omitempty"`
	// Notice is the desk's message on the projector.
	Notice string `json:"notice,omitempty"`
	// Slide is what the projector shows. Empty, it follows the event.
	Slide slide.Slide `json:"slide,omitempty"`
}

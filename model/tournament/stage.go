package tournament

import (
	"boutdesk/model/message"
)

// Stage is a part of the day.
type Stage string

// The stages of an event.
const (
	Registration Stage = "registration"
	Preliminary  Stage = "preliminary"
	Main         Stage = "main"
	Finished     Stage = "finished"
)

// Stages lists the stages in order.
func Stages() []Stage { return []Stage{Registration, Preliminary, Main, Finished} }

// Message names the stage.
func (s Stage) Message() message.Message { return message.New("stage." + string(s)) }

// Stage tells how far the event is.
func (e *Event) Stage() Stage {
	switch {
	case !e.Drawn():
		return Registration
	case !e.Closed():
		return Preliminary
	}
	if _, finished := e.MainRoundStep(); finished {
		return Finished
	}
	return Main
}

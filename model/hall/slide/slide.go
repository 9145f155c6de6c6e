// Package slide names what the projector can show.
package slide

import "boutdesk/model/message"

// Slide is one subject on the projector. None holds a pool or a line-up, which may be secret.
type Slide string

// The slides.
const (
	// Automatic stands for whatever suits the moment.
	Automatic   Slide = ""
	Clock       Slide = "clock"
	Seating     Slide = "seating"
	Standings   Slide = "standings"
	SwordFights Slide = "sword-fights"
	Bracket     Slide = "bracket"
	Notice      Slide = "notice"
	Timetable   Slide = "timetable"
	Forces      Slide = "forces"
)

// All lists what the desk can put on the projector.
func All() []Slide {
	return []Slide{Automatic, Clock, Seating, Forces, Standings, SwordFights, Bracket, Timetable, Notice}
}

// Message names the slide.
func (s Slide) Message() message.Message {
	if s == Automatic {
		return message.New("hall.slide.automatic")
	}
	return message.New("hall.slide." + string(s))
}

package hall

import (
	"slices"
	"time"
	"unicode/utf8"

	"boutdesk/model/clock"
	"boutdesk/model/hall/slide"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
)

// seatingTime is how long into a bout players still look for their table.
const seatingTime = 3 * time.Minute

// Programme is what the projector shows, in turn.
type Programme struct {
	// One or two slides; the second is slide.Automatic if there is only one.
	First, Second slide.Slide
	// Bout is the preliminary bout whose seating is wanted.
	Bout int
}

// ProgrammeFor chooses the slides for this moment, unless the desk has chosen one.
func ProgrammeFor(e *tournament.Event, t Timing, r clock.Reading) Programme {
	p := Programme{First: e.Hall.Slide, Bout: upcomingBout(e)}
	playing := r.Phase == clock.Running || r.Phase == clock.Warned
	if playing && t.Period.Kind == clock.BoutPeriod {
		p.Bout = t.Period.Bout
	}
	if p.First == slide.Automatic {
		settling := playing && t.Period.Kind != clock.SelectionPeriod && t.Clock.Length-r.Remaining < seatingTime
		phase := r.Phase
		if slices.ContainsFunc(r.Extras, func(x clock.Extra) bool { return x.Time > 0 }) {
			phase = clock.Running // a table still plays, and needs to see its time
		}
		p.First, p.Second = automaticSlides(e, t.Period, phase, settling)
		// Between bouts, show the timetable, so that players see when the next one starts.
		if waiting := phase == clock.Ready || t.Period.Kind == clock.BreakPeriod; waiting && p.Second == slide.Automatic && len(e.Timetable) > 0 && e.Stage() != tournament.Finished {
			p.Second = slide.Timetable
		}
	}
	return p
}

func automaticSlides(e *tournament.Event, period clock.Period, phase clock.Phase, settling bool) (first, second slide.Slide) {
	const none = slide.Automatic
	timed := phase != clock.Ready && period.Kind != clock.BreakPeriod
	moreBouts := upcomingBout(e) > e.Hall.LastBout && upcomingBout(e) >= e.FirstOpenBout()
	switch {
	case timed && phase != clock.Over && !settling, !e.Drawn():
		return slide.Clock, none
	case e.ClosedWithoutCut:
		return slide.Standings, none
	case e.Stage() == tournament.Finished:
		return slide.Bracket, slide.Standings
	case timed && phase == clock.Over && (e.Closed() || !moreBouts && !e.HasResults()):
		return slide.Clock, none
	case e.Closed():
		return slide.Bracket, none
	case timed && settling, !e.HasResults():
		return slide.Seating, none
	case len(e.OwedFights()) > 0:
		return slide.SwordFights, slide.Standings
	case moreBouts:
		return slide.Seating, slide.Standings
	}
	return slide.Standings, none
}

// SetNotice puts a message on the projector, or with no text takes it off.
func SetNotice(e *tournament.Event, text string) error {
	if text = roster.CleanText(text); utf8.RuneCountInString(text) > tournament.MaxNotice {
		return message.New("hall.notice_too_long", "Max", tournament.MaxNotice)
	}
	e.Hall.Notice = text
	return nil
}

// Slides lists what the projector can show of this event.
func Slides(e *tournament.Event) []slide.Slide {
	unused := map[slide.Slide]bool{
		slide.SwordFights: !e.Settings.Pack().RanksBy(rules.BySwordFight), slide.Bracket: !e.Settings.HasKnockOut(), slide.Timetable: len(e.Timetable) == 0,
		slide.Forces: !e.Settings.HasForces(),
	}
	return slices.DeleteFunc(slide.All(), func(s slide.Slide) bool { return unused[s] && s != e.Hall.Slide })
}
